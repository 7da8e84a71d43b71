#include "map/edit/seams.h"

#include "document/number.h"
#include "map/build/seam.h"
#include "map/edit/address.h"
#include "map/edit/remove.h"
#include "map/edit/seam_ends.h"
#include "map/spaces/registry.h"

/// An edge as the text names it.
typedef struct Edge {
    AzItem floor;
    const char *name;
    double length; ///< Of all of it.
    AzRange part;  ///< Zeroed for all of it.
} Edge;

/// Of a room that is grown behind a doorway.
#define ROOM_PERIMETER 16.0

/// A seam is taken out by a click that is this near to it, along its edge.
#define UNSEW_REACH 0.3

#define DIGITS 6

static bool is_part(const Edge *edge)
{
    return edge->part.high > 0 && !az_lengths_agree(edge->part.high - edge->part.low, edge->length);
}

static double sewn_length(const Edge *edge)
{
    return is_part(edge) ? edge->part.high - edge->part.low : edge->length;
}

// A part that `follows` leaves its end to the loader, and so keeps in step with the other side.
static const char *side_text(AzEdit *edit, const Edge *edge, bool follows)
{
    bool numbered =
        edge->floor.kind == AZ_ITEM_PATCH && !az_item_name(&edit->document, edge->floor);
    const char *floor =
        numbered ? az_edit_refer(edit, edge->floor) : az_edit_name(edit, edge->floor);
    const char *name = az_edit_quote(edit, az_edit_format(edit, "%s.%s", floor, edge->name));
    if (!is_part(edge)) {
        return name;
    }
    return az_edit_format(edit, "{\"edge\": %s, \"from\": %s, \"to\": %s}", name,
                          az_edit_number(edit, edge->part.low, DIGITS),
                          follows ? "\"auto\"" : az_edit_number(edit, edge->part.high, DIGITS));
}

static void add_seam(AzEdit *edit, Edge first, Edge second, bool mirror)
{
    const char *names[2];
    names[0] = side_text(edit, &first, !is_part(&second));
    names[1] = side_text(edit, &second, true);
    bool resize = !az_lengths_agree(sewn_length(&first), sewn_length(&second));
    if (resize) {
        edit->notice = "resized";
    }
    az_edit_add(edit, (AzItem){AZ_ITEM_SEAM},
                az_edit_format(edit, "{\"join\": [%s, %s]%s%s}", names[0], names[1],
                               mirror ? ", \"mirror\": true" : "",
                               resize ? ", \"resize\": true" : ""));
}

static AzItem add_patch(AzEdit *edit, const char *json)
{
    az_edit_pin_only_patch(edit);
    az_edit_add(edit, (AzItem){AZ_ITEM_PATCH}, json);
    return edit->made;
}

// Whether a space is no more than one flat rectangle and its seams.
static bool is_plain_rect(const AzSpaceKind *kind, const cJSON *space, double k)
{
    bool plain = kind->rect.size_key && k == 0;
    AzMapKeys keys = az_keys_of(&az_space_keys, space);
    AZ_EACH (const AzMapKey, key, keys) {
        plain &= key->arity == AZ_ONE_VALUE || !az_member(space, key->name);
    }
    AZ_RELEASE(keys);
    return plain;
}

// Its size becomes a "rect". Of its other keys, only its name and its look mean the same in a
// patch.
static void turn_into_patch(AzEdit *edit, const AzSpaceKind *kind, cJSON *space)
{
    const char *size_key = kind->rect.size_key;
    const cJSON *rect = az_splice_set(&edit->document, space, "rect",
                                      az_edit_text_of(edit, az_member(space, size_key)), size_key);
    AzMapKeys look = az_keys_of(&az_floor_keys, space);
    for (cJSON *member = space->child, *next; member; member = next) {
        next = member->next;
        if (member != rect && !az_text_matches(member->string, "name") &&
            !az_keys_find(&look, member->string)) {
            az_splice_remove(&edit->document, space, member);
        }
    }
    AZ_RELEASE(look);
}

static void wrap_round(AzEdit *edit, AzItem patch, int from, int to, AzWrap wrap)
{
    if (wrap != AZ_WRAP_NONE) {
        add_seam(edit, (Edge){patch, az_compass_name(from)}, (Edge){patch, az_compass_name(to)},
                 wrap == AZ_WRAP_MIRRORED);
    }
}

static bool write_out(AzEdit *edit, AzItem space)
{
    AzDocument *document = &edit->document;
    cJSON *value = az_item_value(document, space);
    const AzPatch *patch =
        az_world_patch(&edit->level->world, az_item_first_patch(edit->level, space));
    const AzSpaceKind *kind = az_space_kind_named(cJSON_GetStringValue(az_member(value, "kind")));
    if (!is_plain_rect(kind, value, patch->k)) {
        return az_edit_refuse(edit,
                              "this is inside a generated space; change its fields, or write it "
                              "out as patches with 'azimuth expand'");
    }
    az_edit_name(edit, space);
    bool is_alone = !az_item_value(document, (AzItem){AZ_ITEM_PATCH}) &&
                    !az_item_value(document, (AzItem){AZ_ITEM_SPACE, 1});
    if (space.index == 0 && !is_alone) {
        az_edit_pin_homes(edit);
    }
    turn_into_patch(edit, kind, value);
    AzItem floor = add_patch(edit, az_edit_text_of(edit, value));
    cJSON *spaces = az_item_list(document, space);
    az_splice_remove(document, spaces, value);
    if (!spaces->child) {
        az_splice_remove(document, document->root, spaces);
    }
    wrap_round(edit, floor, AZ_EAST, AZ_WEST, kind->rect.east_west);
    wrap_round(edit, floor, AZ_SOUTH, AZ_NORTH, kind->rect.south_north);
    edit->made = floor;
    edit->notice = "writtenOut";
    return true;
}

bool az_edit_find_floors(AzEdit *edit, const AzPatchId patches[2], const bool wanted[2],
                         AzItem floors[2])
{
    az_edit_name_spaces(edit);
    floors[0] = az_item_of_patch(edit->level, patches[0]);
    floors[1] = az_item_of_patch(edit->level, patches[1]);
    // The later space goes first, so that the earlier one keeps its index.
    int later = floors[1].index > floors[0].index ? 1 : 0;
    for (int turn = 0; turn < 2; turn++) {
        int i = turn == 0 ? later : 1 - later;
        AzItem space = floors[i];
        if (!wanted[i] || space.kind != AZ_ITEM_SPACE) {
            continue;
        }
        if (!write_out(edit, space)) {
            return false;
        }
        for (int j = 0; j < 2; j++) {
            if (az_item_is(floors[j], space)) {
                floors[j] = edit->made;
            } else if (floors[j].kind == AZ_ITEM_SPACE && floors[j].index > space.index) {
                floors[j].index--;
            }
        }
    }
    return true;
}

static bool has_compass(const cJSON *patch)
{
    return !az_member(patch, "polygon") &&
           (!az_member(patch, "regular") ||
            cJSON_GetNumberValue(az_member(az_member(patch, "regular"), "sides")) == 4);
}

static Edge name_edge(AzEdit *edit, AzBorder border, AzItem floor)
{
    Edge edge = {floor, az_border_name(edit->level, border),
                 az_border_run_length(edit->level, border)};
    if (floor.kind == AZ_ITEM_PATCH) {
        edge.name = has_compass(az_item_value(&edit->document, floor))
                        ? az_compass_name(border.index)
                        : az_edit_format(edit, "%d", border.index);
    }
    return edge;
}

static bool find_edges(AzEdit *edit, AzBorder first, AzBorder second, Edge edges[2])
{
    AzItem floors[2];
    const bool wanted[] = {!az_border_name(edit->level, first),
                           !az_border_name(edit->level, second)};
    if (!az_edit_find_floors(edit, (AzPatchId[]){first.patch, second.patch}, wanted, floors)) {
        return false;
    }
    edges[0] = name_edge(edit, first, floors[0]);
    edges[1] = name_edge(edit, second, floors[1]);
    return true;
}

typedef AZ_ARRAY(const cJSON *) Seams;

// Those that take any of that part of a run. The level finds them by byte, so before any splice.
static void find_seams(const AzEdit *edit, AzBorder border, AzRange part, Seams *seams)
{
    const AzWorld *world = &edit->level->world;
    AzBorders run = az_border_run(edit->level, border);
    double start = 0;
    AZ_EACH (const AzBorder, edge, run) {
        const AzPatch *patch = az_world_patch(world, edge->patch);
        AZ_EACH_FACE (i, patch) {
            const AzFace *face = az_world_face(world, i);
            if (!face->outer || !face->fronts_link) {
                continue;
            }
            AzBorder on = az_border_of_face(world, face);
            double half = face->segment.half - AZ_CLOSELY;
            AzItem item = az_item_at(&edit->document, face->source);
            if (item.kind == AZ_ITEM_SEAM && on.index == edge->index &&
                start + on.along + half > part.low && start + on.along - half < part.high) {
                AZ_PUSH(*seams, az_item_value(&edit->document, item));
            }
        }
        start += 2 * az_border_segment(world, *edge).half;
    }
    AZ_RELEASE(run);
}

// Those of all of the edge. A space that has just been written out has some that the level lacks.
static void find_whole_seams(const AzEdit *edit, const Edge *edge, Seams *seams)
{
    AzSeamEnds ends = az_find_seam_ends(&edit->document);
    AZ_EACH (const AzSeamEnd, end, ends) {
        if (!end->stretch && az_item_is(end->floor, edge->floor) &&
            az_text_matches(az_seam_end_edge(end), edge->name)) {
            AZ_PUSH(*seams, end->seam);
        }
    }
    AZ_RELEASE(ends);
}

// Names parts of two edges, that wide, and takes out the seams that they have. Returns how many it
// found, or AZ_NONE if it refuses.
static int clear_edges(AzEdit *edit, const AzBorder borders[2], double width, Edge edges[2])
{
    Seams seams = {0};
    AzRange parts[2];
    for (int i = 0; i < 2; i++) {
        parts[i] = az_border_part(edit->level, borders[i], width);
        find_seams(edit, borders[i], parts[i], &seams);
    }
    bool found = find_edges(edit, borders[0], borders[1], edges);
    for (int i = 0; i < 2 && found; i++) {
        edges[i].part = parts[i];
        find_whole_seams(edit, &edges[i], &seams);
    }
    for (int i = 0; i < seams.count; i++) {
        az_edit_delete_seam(edit, seams.items[i]);
    }
    int count = found ? seams.count : AZ_NONE;
    AZ_RELEASE(seams);
    return count;
}

// A square if one fits. On a small sphere, a shallower rectangle does.
static const char *shape_text(AzEdit *edit, int sides, double k, double length, int side)
{
    if (sides != 4) {
        return az_edit_format(edit, "\"regular\": {\"sides\": %d, \"edge\": %.13g}", sides, length);
    }
    AzVec3 corners[4];
    double depth = length;
    while (depth > 0.2 && !az_polygon_rect(k, length, 1.1 * depth, corners)) {
        depth = az_round(0.7 * depth, 1);
    }
    bool is_upright = side == AZ_EAST || side == AZ_WEST;
    return az_edit_format(edit, "\"rect\": [%.13g, %.13g]", is_upright ? depth : length,
                          is_upright ? length : depth);
}

// The side of a new rectangle that leaves its north the same way as its neighbour's.
static int facing_side(const Edge *edge)
{
    for (int side = AZ_SOUTH; side <= AZ_WEST; side++) {
        if (strcmp(edge->name, az_compass_name(side)) == 0) {
            return (side + 2) % AZ_COMPASS_POINTS;
        }
    }
    return AZ_SOUTH;
}

bool az_edit_grow(AzEdit *edit, AzBorder border, int sides, double curvature, double width)
{
    Edge edges[2];
    if (clear_edges(edit, (AzBorder[]){border, border}, width, edges) == AZ_NONE) {
        return false;
    }
    width = sewn_length(&edges[0]);
    double side =
        is_part(&edges[0]) ? az_round(az_max(width + 1, ROOM_PERIMETER / sides), 1) : width;
    int facing = facing_side(&edges[0]);
    const char *stem = "room";
    if (curvature != 0) {
        stem = curvature > 0 ? "dome" : "saddle";
    }
    const char *name = az_edit_fresh_name(edit, (AzItem){AZ_ITEM_PATCH}, stem);
    const char *curved =
        curvature != 0 ? az_edit_format(edit, "\"curvature\": %s, ", az_number_text(curvature).text)
                       : "";
    AzItem patch =
        add_patch(edit, az_edit_format(edit, "{\"name\": \"%s\", %s%s}", name, curved,
                                       shape_text(edit, sides, curvature, side, facing)));
    add_seam(edit, edges[0],
             (Edge){patch,
                    sides == 4 ? az_compass_name(facing) : "0",
                    side,
                    {(side - width) / 2, (side + width) / 2}},
             false);
    edit->made = patch;
    return true;
}

// A hole's rim is sewn whole, so it is given the length of the other edge. Returns whether the edge
// is one.
static bool fit_hole(AzEdit *edit, Edge *edge, double length)
{
    AzItem hole = {AZ_ITEM_HOLE, 0, edge->floor.index};
    for (; edge->floor.kind == AZ_ITEM_SPACE && az_item_value(&edit->document, hole);
         hole.index++) {
        const char *name = az_item_name(&edit->document, hole);
        if (name && strcmp(name, edge->name) == 0) {
            az_splice_set(&edit->document, az_item_value(&edit->document, hole), "radius",
                          "\"auto\"", NULL);
            edge->length = length;
            return true;
        }
    }
    return false;
}

static bool is_rim_of_hole(const AzLevel *level, AzBorder border)
{
    const char *name = az_border_name(level, border);
    for (int i = 0; level->holes && i < level->holes->list.count; i++) {
        if (name && level->holes->list.items[i].name == name) {
            return true;
        }
    }
    return false;
}

bool az_edit_join(AzEdit *edit, AzBorder first, AzBorder second, AzSeamStyle style)
{
    const AzLevel *level = edit->level;
    bool has_hole = is_rim_of_hole(level, first) || is_rim_of_hole(level, second);
    double width = az_min(az_border_run_length(level, first), az_border_run_length(level, second));
    if (style.resizes || has_hole) {
        width = 0;
    } else if (style.width > 0) {
        width = az_min(width, style.width);
    }
    Edge edges[2];
    if (clear_edges(edit, (AzBorder[]){first, second}, width, edges) == AZ_NONE) {
        return false;
    }
    if (has_hole && !style.resizes) {
        edges[0].part = edges[1].part = (AzRange){0};
        if (!fit_hole(edit, &edges[1], edges[0].length)) {
            fit_hole(edit, &edges[0], edges[1].length);
        }
    }
    add_seam(edit, edges[0], edges[1], style.mirror);
    return true;
}

// The written link that lies on an edge, or the map if there is none.
static AzItem link_on(const AzEdit *edit, AzBorder border)
{
    const AzWorld *world = &edit->level->world;
    const AzPatch *patch = az_world_patch(world, border.patch);
    AZ_EACH_FACE (i, patch) {
        const AzFace *face = az_world_face(world, i);
        AzItem item = az_item_at(&edit->document, face->source);
        if (face->outer && item.kind == AZ_ITEM_LINK &&
            az_border_of_face(world, face).index == border.index) {
            return item;
        }
    }
    return (AzItem){0};
}

bool az_edit_unjoin(AzEdit *edit, AzBorder border)
{
    AzItem link = link_on(edit, border);
    if (link.kind == AZ_ITEM_LINK) {
        return az_edit_delete(edit, link);
    }
    Edge edges[2];
    return clear_edges(edit, (AzBorder[]){border, border}, 2 * UNSEW_REACH, edges) > 0 ||
           az_edit_refuse(edit, "this edge is not sewn to anything here");
}

void az_edit_add_floor(AzEdit *edit, AzNewFloor kind)
{
    const AzSpaceKind *plainest = az_space_kind_at(0);
    const char *const shapes[AZ_NEW_FLOORS] = {
        [AZ_NEW_RECT] = "\"rect\": [4, 4]",
        [AZ_NEW_REGULAR] = "\"regular\": {\"sides\": 6, \"radius\": 3}",
        [AZ_NEW_SPACE] = az_edit_format(edit, "\"kind\": \"%s\", \"%s\": [4, 4]", plainest->name,
                                        plainest->rect.size_key),
        [AZ_NEW_BOARD] = az_edit_format(edit, "\"kind\": \"%s\", %s", az_board_space.name,
                                        az_board_space.starter.keys)};
    static const char *const stems[AZ_NEW_FLOORS] = {"room", "room", "space", "board"};
    az_edit_name_spaces(edit);
    az_edit_pin_only_patch(edit);
    AzItem item = {kind >= AZ_NEW_SPACE ? AZ_ITEM_SPACE : AZ_ITEM_PATCH};
    const char *name = az_edit_fresh_name(edit, item, stems[kind]);
    az_edit_add(edit, item, az_edit_format(edit, "{\"name\": \"%s\", %s}", name, shapes[kind]));
}
