// A body that walks into a block's side leans on it, is eased into line, and then follows it to the
// centre of the tile that it has left. This rule also works the plates.
#include "objects/types/pushing.h"

#include "objects/registry.h"
#include "objects/types/block.h"
#include "objects/types/plate.h"

/// The cosine of the widest angle to a side's normal at which walking pushes: 40°, so that two keys
/// held together slide along it.
#define STRAIGHT_ENOUGH 0.766

/// Slower than this, a stick is only resting off centre.
#define SLOWEST_PUSH 0.4

/// The speed at which a body is eased into line.
#define EASING_SPEED 3

/// A body within this of a block touches it, and one that overlaps a tile by less is not on it.
#define TOUCH 1e-3

/// A body this near to a side's middle is in line with it, in tiles. One that meets a block farther
/// than this from straight on has met its corner.
#define IN_LINE 0.01

/// A pusher that ends this near to a tile's own frame is given exactly that.
#define ROUNDING 1e-6

/// A body that is leaning on a block, or following it.
typedef struct Pusher {
    int tile, side; ///< Where the block is, or was.
    int lean;       ///< Ticks, up to AZ_LEAN_TICKS.
    int began;      ///< The tick.
    bool refused;   ///< That has been shown.
    bool following;
    int ticks_left;
    AzVec2 way_left;
} Pusher;

static void hash_pusher(AzHash *hash, const void *item)
{
    const Pusher *pusher = item;
    AZ_HASH(hash, pusher->tile, pusher->side, pusher->lean, pusher->following, pusher->ticks_left);
}

static const AzListKind PUSHER = {"pusher", sizeof(Pusher), hash_pusher};

/// Where a body touches the side of a block. Offsets are in the body's frame and units.
typedef struct Touch {
    int tile, side;
    AzVec2 to_middle; ///< Along the side.
    AzVec2 to_centre; ///< From the body to the tile's.
    double leeway;    ///< How far from the middle it can be, and still pass between two walls.
} Touch;

static bool read_touch(const AzStage *stage, const AzObject *body, const AzContact *contact,
                       Touch *touch)
{
    const AzWorld *world = &stage->level->world;
    double radius = az_body_radius(body);
    AzVec2 inwards = az_scale2(contact->normal, radius + contact->gap + TOUCH);
    AzPose inside = body->pose;
    if (az_walk_by(world, &inside, inwards, AZ_BLOCKS_BODIES).stopped) {
        return false;
    }
    AzPose heading = inside;
    heading.frame = az_frame_turn(inside.frame, contact->normal);
    AzCell cell = az_cell_at(world, &heading);
    const AzBlock *block = az_block_on(stage, cell.tile);
    if (!block || block->glide > 0) {
        return false;
    }
    const AzPatch *patch = az_world_patch(world, inside.patch);
    AzFrame centre = az_cell_pose(world, cell).frame;
    AzVec3 middle = az_frame_advance(patch->k, centre, TOUCH * inside.size - patch->tiles.half).p;
    double edge = patch->tiles.edge / inside.size;
    AzVec2 to_centre = az_frame_offset_to(patch->k, inside.frame, centre.p);
    *touch = (Touch){
        .tile = cell.tile,
        .side = az_side_opposite(cell.turns),
        .to_middle = az_scale2(az_frame_offset_to(patch->k, inside.frame, middle), 1 / inside.size),
        .to_centre = az_add2(inwards, az_scale2(to_centre, 1 / inside.size)),
        .leeway = az_max(edge / 2 - radius - TOUCH, IN_LINE * edge),
    };
    return fabs(az_dot2(touch->to_middle, contact->normal)) < IN_LINE * edge;
}

// Finds the block that the body is walking into.
static bool find_touch(AzStage *stage, AzObjectId id, Touch *touch)
{
    const AzObject *body = az_stage_object(stage, id);
    if (az_length2(body->velocity) < SLOWEST_PUSH) {
        return false;
    }
    const AzContacts *contacts = az_stage_survey(
        stage, (AzProbe){body->pose, az_body_radius(body), TOUCH, id, .walls_only = true});
    AZ_EACH (const AzContact, contact, *contacts) {
        if (az_dot2(az_unit2(body->velocity), contact->normal) > STRAIGHT_ENOUGH &&
            read_touch(stage, body, contact, touch)) {
            return true;
        }
    }
    return false;
}

// A body that a block would shut in on that tile, or AZ_NONE. Blocks slide over what lies on the
// floor: all that has no mass and that bodies pass through.
static AzObjectId body_on(AzStage *stage, int tile)
{
    const AzWorld *world = &stage->level->world;
    AzPose centre = az_tile_pose(world, tile);
    double k = az_world_curvature(world, centre.patch);
    AzVec3 corners[AZ_SIDES];
    az_tile_corners(world, tile, corners);
    AzProbe probe = {centre, .range = az_distance(k, centre.frame.p, corners[0]), .self = AZ_NONE};
    const AzContacts *contacts = az_stage_survey(stage, probe);
    AZ_EACH (const AzContact, contact, *contacts) {
        const AzObject *body =
            contact->other != AZ_NONE ? az_stage_object(stage, contact->other) : NULL;
        if (!body || (body->material.mass == 0 && body->body == AZ_BODY_PASS)) {
            continue;
        }
        double radius = az_body_radius(body) * contact->other_unit;
        AzVec3 at =
            az_frame_move(k, centre.frame, az_scale2(contact->normal, contact->gap + radius)).p;
        AzVec3 nearest;
        if (az_tile_distance(world, tile, at, &nearest) < radius * (1 - TOUCH)) {
            return contact->other;
        }
    }
    return AZ_NONE;
}

// Makes the result a refusal if a body is in the way of a piece that could move, and returns it.
static AzObjectId find_body_in_the_way(AzStage *stage, const AzCell *moved, int count,
                                       AzPushResult *result)
{
    for (int i = 0; i < count; i++) {
        bool was_free = az_tile_occupant(&stage->level->world, moved[i].tile) == AZ_NONE;
        AzObjectId body = was_free ? body_on(stage, moved[i].tile) : AZ_NONE;
        if (body != AZ_NONE) {
            result->outcome = AZ_PUSH_OCCUPIED;
            result->cell = i;
            result->tile = moved[i].tile;
            return body;
        }
    }
    return AZ_NONE;
}

static void try_push(AzStage *stage, AzObjectId id, Pusher *pusher, const Touch *touch)
{
    const AzWorld *world = &stage->level->world;
    AzObject *body = az_stage_object(stage, id);
    AzBoardPiece piece;
    AzCell moved[AZ_MAX_CELLS];
    az_board_piece_of(stage, az_tile_occupant(world, touch->tile), &piece);
    AzPushFloor floor = {.world = world, .occupants = world->occupants.items};
    AzPushResult result = az_push(&floor, &piece.shape, piece.cells, 0, touch->side, moved);

    bool in_own_way = result.outcome == AZ_PUSH_MOVES &&
                      find_body_in_the_way(stage, moved, piece.shape.count, &result) == id;
    double off_line = az_length2(touch->to_middle);
    if ((result.outcome == AZ_PUSH_MOVES && off_line > touch->leeway) ||
        (in_own_way && off_line > TOUCH)) {
        body->velocity =
            az_scale2(az_unit2(touch->to_middle), az_min(EASING_SPEED, off_line / AZ_TICK_SECONDS));
    } else if (result.outcome == AZ_PUSH_MOVES) {
        az_board_piece_glide(stage, &piece, moved, result.direction);
        az_stage_mark_act(stage, id, pusher->began);
        body->velocity = (AzVec2){0, 0};
        pusher->following = true;
        pusher->ticks_left = AZ_GLIDE_TICKS;
        pusher->way_left = touch->to_centre;
    } else if (!pusher->refused) {
        az_board_piece_refuse(stage, &piece, &result);
        pusher->refused = true;
    }
}

static void lean(AzStage *stage, AzObjectId id, Pusher *pusher)
{
    Touch touch;
    if (!find_touch(stage, id, &touch)) {
        if (pusher) {
            az_state_resize_list(&stage->state, &PUSHER, id, 0);
        }
        return;
    }
    if (!pusher || pusher->tile != touch.tile || pusher->side != touch.side) {
        pusher = az_state_resize_list(&stage->state, &PUSHER, id, 1);
        *pusher = (Pusher){.tile = touch.tile, .side = touch.side, .began = stage->state.tick};
    }
    if (pusher->lean < AZ_LEAN_TICKS) {
        pusher->lean++;
    } else {
        try_push(stage, id, pusher, &touch);
    }
}

// Takes away the rounding of the walk, so that equal arrangements are equal positions.
static void settle(AzStage *stage, AzObjectId id)
{
    const AzWorld *world = &stage->level->world;
    const AzPose *pose = &az_stage_object(stage, id)->pose;
    AzCell cell = az_cell_at(world, pose);
    if (cell.tile == AZ_NONE) {
        return;
    }
    AzPose exact = az_cell_pose(world, cell);
    exact.size = pose->size;
    if (az_length2(az_xy(az_subtract(exact.frame.p, pose->frame.p))) < ROUNDING &&
        az_length2(az_xy(az_subtract(exact.frame.v1, pose->frame.v1))) < ROUNDING) {
        az_stage_place(stage, id, exact);
    }
}

static void follow(AzStage *stage, AzObjectId id, Pusher *pusher)
{
    const AzWorld *world = &stage->level->world;
    AzObject *body = az_stage_object(stage, id);
    if (az_tile_at(world, &body->pose) == pusher->tile) {
        AzVec2 offset =
            az_frame_offset_to(az_world_curvature(world, body->pose.patch), body->pose.frame,
                               az_tile_pose(world, pusher->tile).frame.p);
        pusher->way_left = az_scale2(offset, 1 / body->pose.size);
    } else {
        pusher->way_left = az_subtract2(pusher->way_left, body->moved);
    }
    body->velocity = (AzVec2){0, 0};
    if (pusher->ticks_left == 0) {
        settle(stage, id);
        az_state_resize_list(&stage->state, &PUSHER, id, 0);
        return;
    }
    body->velocity = az_scale2(pusher->way_left, 1 / (pusher->ticks_left * AZ_TICK_SECONDS));
    pusher->ticks_left--;
}

bool az_is_pushing(const AzStage *stage, AzObjectId id)
{
    const Pusher *pusher = az_state_list(&stage->state, &PUSHER, id, NULL);
    return pusher && pusher->following;
}

int az_pusher_tile(const AzStage *stage, AzObjectId id)
{
    const AzWorld *world = &stage->level->world;
    const Pusher *pusher = az_state_list(&stage->state, &PUSHER, id, NULL);
    if (pusher && pusher->following && az_tile_occupant(world, pusher->tile) == AZ_NONE) {
        return pusher->tile;
    }
    return az_tile_at(world, &az_stage_object(stage, id)->pose);
}

static bool has_any(const AzStage *stage, const AzObjectType *type)
{
    return az_stage_objects_of(stage, type)->count > 0;
}

static void update(AzStage *stage)
{
    // Plates wait for the end of a glide, so that no seam closes on a piece that is crossing it.
    if (!az_any_block_glides(stage)) {
        az_plates_update(stage);
    }
    if (has_any(stage, &az_plate_type) && !has_any(stage, &az_goal_type) &&
        az_plates_are_all_on(stage)) {
        stage->state.won = true;
    }
    AZ_EACH (const AzObjectId, id, stage->movers) {
        if (!az_stage_object(stage, *id)->material.driven || !has_any(stage, &az_block_type)) {
            continue;
        }
        Pusher *pusher = az_state_list(&stage->state, &PUSHER, *id, NULL);
        if (pusher && pusher->following) {
            follow(stage, *id, pusher);
        } else {
            lean(stage, *id, pusher);
        }
    }
}

const AzRule az_pushing_rule = {.start = az_plates_seat_blocks, .update = update};
