#include "atlas/model/rooms.h"

#include "atlas/model/disjoint_sets.h"
#include "atlas/model/rotation.h"

/// A room bends as far from its doorway as this share of the doorway's length, or this many times
/// as far as any of the doorway has to move.
#define BEND_OF_LENGTH 0.6
#define BEND_OF_GAP 3.5

/// A flat room that lies apart on the page may have to pass over another, so it is tilted up by
/// this many radians.
#define RAMP 0.15

/// A curved room has a top if its mean normal is longer than this, so that most of a globe has.
#define DOME_SHARE 0.1

/// A room grows by no more than this to fit a doorway that the room before it has stretched.
#define MOST_GROWTH 1.2

enum {
    MOST_SEAMS = 64 ///< Trying each takes a pass over all of them.
};

/// One side of a doorway, where it is in the model.
typedef struct Opening {
    AzVec3 centre;
    AzFrame frame; ///< Along the stitches, into the room, and up. It may be left-handed.
    double length, flat_length; ///< There, and on the page.
} Opening;

static bool is_doorway(const AzPart *part, AzRoomDoorway *seam)
{
    const AzStitch *first = seam->stitches;
    const AzStitch *last = first + seam->count - 1;
    int vertex_count = part->mesh->vertices.count;
    AzInts sets = az_sets_make(vertex_count + part->level->world.patches.count);
    AZ_EACH (const AzStitch, stitch, part->stitches) {
        if (stitch < first || stitch > last) {
            az_sets_join(&sets, stitch->vertices[0], stitch->vertices[1]);
        }
    }
    for (int side = 0; side < 2; side++) {
        seam->is_ring[side] = az_sets_together(&sets, first->vertices[side], last->vertices[side]);
    }
    AZ_EACH (const int, vertex, part->vertices) {
        az_sets_join(&sets, *vertex, vertex_count + az_part_vertex(part, *vertex)->patch);
    }
    bool divides = !az_sets_together(&sets, first->vertices[0], first->vertices[1]);
    AZ_RELEASE(sets);
    // Two rings make one smooth tube, which is better shaped whole.
    return divides && !(seam->is_ring[0] && seam->is_ring[1]);
}

// Lists the links that are drawn as seams, whether or not they are doorways.
static void list_seams(AzRooms *rooms, const AzPart *part)
{
    AzLinkId last = AZ_NONE;
    AZ_EACH (const AzStitch, stitch, part->stitches) {
        if (stitch->link == AZ_NONE || az_world_link(&part->level->world, stitch->link)->quiet) {
            continue;
        }
        if (stitch->link != last) {
            AZ_PUSH(rooms->doorways, (AzRoomDoorway){stitch});
            last = stitch->link;
        }
        rooms->doorways.items[rooms->doorways.count - 1].count++;
    }
}

static bool is_flat(const AzPart *room)
{
    return az_part_placement(room, room->vertices.items[0])->k == 0;
}

static int choose_main_room(const AzParts *parts)
{
    const AzPart *main_room = parts->list.items;
    AZ_EACH (const AzPart, room, parts->list) {
        if (is_flat(room) != is_flat(main_room)
                ? is_flat(room)
                : room->vertices.count > main_room->vertices.count) {
            main_room = room;
        }
    }
    return (int)(main_room - parts->list.items);
}

AzRooms az_rooms_find(const AzPart *part)
{
    AzRooms rooms = {0};
    list_seams(&rooms, part);
    int seam_count = rooms.doorways.count <= MOST_SEAMS ? rooms.doorways.count : 0;
    bool *is_cut = az_allocate((size_t)part->stitches.count, sizeof *is_cut);
    rooms.doorways.count = 0;
    for (int i = 0; i < seam_count; i++) {
        AzRoomDoorway seam = rooms.doorways.items[i];
        if (is_doorway(part, &seam)) {
            rooms.doorways.items[rooms.doorways.count++] = seam;
            memset(is_cut + (seam.stitches - part->stitches.items), true, (size_t)seam.count);
        }
    }
    if (rooms.doorways.count > 0) {
        rooms.parts = az_part_split(part, is_cut);
        rooms.main_room = choose_main_room(&rooms.parts);
    }
    free(is_cut);
    return rooms;
}

static const AzPart *room_on(const AzRooms *rooms, const AzRoomDoorway *doorway, int side)
{
    return az_part_with(&rooms->parts, doorway->stitches->vertices[side]);
}

// A room that has a top is kept level. Any other goes on from its doorway without a crease.
static AzFrame find_opening_frame(const AzPart *room, int middle, AzVec3 along)
{
    AzVec3 normal = {0, 0, 0};
    AzVec3 inward = {0, 0, 0};
    for (int corner = 0; corner < room->corners.count; corner++) {
        const int *corners = room->corners.items;
        if (corners[corner] == middle) {
            AzVec3 across = az_mix(room->positions[corners[az_next_corner(corner)]],
                                   room->positions[corners[az_previous_corner(corner)]], 0.5);
            inward = az_add(inward, az_subtract(across, room->positions[middle]));
            normal = az_add(normal, az_part_normal(room, corners + (corner - corner % 3)));
        }
    }
    AzVec3 top = az_part_mean_normal(room);
    AzFrame frame = az_rotation_to(
        along, az_length(top) > (is_flat(room) ? AZ_SHEET_SHARE : DOME_SHARE) ? top : normal);
    frame.v2 = az_scale(frame.v2, az_dot(az_cross(along, inward), normal) < 0 ? -1 : 1);
    return frame;
}

static Opening find_opening(const AzPart *room, const AzRoomDoorway *doorway, int side)
{
    Opening opening = {.length = 1e-100};
    AzVec3 along = {0, 0, 0};
    for (int i = 0; i < doorway->count; i++) {
        int vertex = doorway->stitches[i].vertices[side];
        int before = doorway->stitches[i > 0 ? i - 1 : 0].vertices[side];
        AzVec3 at = room->positions[vertex];
        opening.centre = az_combine(opening.centre, 1, at, 1.0 / doorway->count);
        opening.length += az_distance3(at, room->positions[before]);
        opening.flat_length += az_distance3(az_part_flat(room, vertex), az_part_flat(room, before));
        along = az_combine(along, 1, at, i - (doorway->count - 1) / 2.0);
    }
    opening.frame =
        find_opening_frame(room, doorway->stitches[doorway->count / 2].vertices[side], along);
    return opening;
}

// Turns, moves and scales the room on one side of a doorway, to face the room on the other.
static void attach_room(const AzRooms *rooms, const AzRoomDoorway *doorway, int side)
{
    const AzPart *room = room_on(rooms, doorway, side);
    Opening own = find_opening(room, doorway, side);
    Opening other = find_opening(room_on(rooms, doorway, 1 - side), doorway, 1 - side);
    bool is_ramp = is_flat(room) && !az_stitch_is_flat(room->mesh, doorway->stitches);
    other.frame.v2 = az_scale(other.frame.v2, -1);
    AzFrame facing =
        az_frame_compose(other.frame, az_rotation((AzVec3){1, 0, 0}, is_ramp ? RAMP : 0));
    AzFrame turn = az_frame_compose(facing, az_rotation_invert(own.frame));
    double scale = az_min(other.length, MOST_GROWTH * other.flat_length) / own.length;
    AZ_EACH (const int, vertex, room->vertices) {
        AzVec3 out = az_frame_apply(turn, az_subtract(room->positions[*vertex], own.centre));
        room->positions[*vertex] = az_combine(other.centre, 1, out, scale);
    }
}

/// How one side of a doorway has to move, to meet the other.
typedef struct Bend {
    AzPoints from, moves;
    double reach;
} Bend;

static Bend find_bend(const AzVec3 *positions, const AzRoomDoorway *doorway, int side)
{
    Bend bend = {0};
    double length = 0;
    for (int i = 0; i < doorway->count; i++) {
        const int *ends = doorway->stitches[i].vertices;
        AzVec3 move = az_subtract(positions[ends[1 - side]], positions[ends[side]]);
        length += i > 0 ? az_distance3(positions[ends[side]], bend.from.items[i - 1]) : 0;
        bend.reach = az_max(bend.reach, BEND_OF_GAP * az_length(move));
        AZ_PUSH(bend.from, positions[ends[side]]);
        AZ_PUSH(bend.moves, move);
    }
    bend.reach = az_max(bend.reach, BEND_OF_LENGTH * length);
    return bend;
}

// Each point moves as the nearest of the doorway's do. That goes by distances in space, so the
// room's own seams stay closed.
static void apply_bend(const Bend *bend, const AzPart *room)
{
    AZ_EACH (const int, vertex, room->vertices) {
        AzVec3 *at = &room->positions[*vertex];
        AzVec3 sum = {0, 0, 0};
        double weights = 0;
        double nearest = AZ_FAR;
        for (int i = 0; i < bend->from.count; i++) {
            AzVec3 out = az_subtract(*at, bend->from.items[i]);
            double squared = az_dot(out, out) + 1e-30;
            sum = az_combine(sum, 1, bend->moves.items[i], 1 / (squared * squared));
            weights += 1 / (squared * squared);
            nearest = az_min(nearest, squared);
        }
        double share = az_max(1 - sqrt(nearest) / bend->reach, 0);
        *at = az_combine(*at, 1, sum, share * share * (2 - share) / weights);
    }
}

// The new room gives way, unless its side is a ring. Then all that was placed before it does.
static void close_doorway(const AzRooms *rooms, const AzRoomDoorway *doorway, int side,
                          const bool *placed)
{
    const AzPart *room = room_on(rooms, doorway, side);
    bool is_firm = doorway->is_ring[side];
    Bend bend = find_bend(room->positions, doorway, is_firm ? 1 - side : side);
    for (int i = 0; i < rooms->parts.list.count; i++) {
        const AzPart *other = &rooms->parts.list.items[i];
        if (is_firm ? placed[i] : other == room) {
            apply_bend(&bend, other);
        }
    }
    AZ_RELEASE(bend.from);
    AZ_RELEASE(bend.moves);
}

void az_rooms_join(const AzRooms *rooms)
{
    const int *owners = rooms->parts.owners;
    bool *placed = az_allocate((size_t)rooms->parts.list.count, sizeof *placed);
    placed[rooms->main_room] = true;
    for (int round = 0; round < rooms->doorways.count; round++) {
        AZ_EACH (const AzRoomDoorway, doorway, rooms->doorways) {
            const int *ends = doorway->stitches->vertices;
            if (placed[owners[ends[0]]] != placed[owners[ends[1]]]) {
                int side = placed[owners[ends[0]]] ? 1 : 0;
                attach_room(rooms, doorway, side);
                close_doorway(rooms, doorway, side, placed);
                placed[owners[ends[side]]] = true;
            }
        }
    }
    free(placed);
}

void az_rooms_release(AzRooms *rooms)
{
    az_parts_release(&rooms->parts);
    AZ_RELEASE(rooms->doorways);
}
