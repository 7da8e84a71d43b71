// A Block fills a tile, and glides to the next when it is pushed. Joined blocks move as one piece.
#include "objects/types/block.h"

#include "objects/motion.h"
#include "objects/parts.h"
#include "objects/registry.h"
#include "objects/types/handedness.h"
#include "objects/types/key.h"
#include "objects/types/load.h"
#include "objects/types/tile_look.h"

#define REFUSAL_TICKS 72

/// A piece that cannot move strains this far, in tiles, and falls back.
#define STRAIN 0.07
#define STRAIN_SECONDS 0.2

/// Of the sign on what stopped a push, in tiles.
#define SIGN_RADIUS 0.2

/// In tiles: the dot that closes a piece's outline at an inner corner, and its place on each axis.
#define CORNER_RADIUS 0.055
#define CORNER_REACH 0.475

#define USUAL_COLOR ((AzColor){0x7D, 0xB4, 0xE6, 0xFF})

static const AzSound GLIDING = {{{.ratio = 1.5, .fade = 0.07, .level = 0.2},
                                 {.ratio = 2, .delay = 0.03, .fade = 0.06, .level = 0.1},
                                 {.ratio = 3, .delay = 0.17, .fade = 0.025, .level = 0.09}}};
static const AzSound REFUSING = {{{.ratio = 1, .fade = 0.05, .level = 0.25},
                                  {.ratio = 1.41, .fade = 0.04, .level = 0.16},
                                  {.ratio = 0.94, .delay = 0.09, .fade = 0.06, .level = 0.2}}};

AzBlock *az_block(AzObject *object)
{
    return (void *)object->data[az_object_own_script(object)];
}

AzBlock *az_block_on(const AzStage *stage, int tile)
{
    AzObjectId id = az_tile_occupant(&stage->level->world, tile);
    AzObject *object = id != AZ_NONE ? az_stage_object(stage, id) : NULL;
    return object && az_object_is(object, &az_block_type) ? az_block(object) : NULL;
}

// The block's place among the piece's cells. It is added if it is new.
static int include(const AzStage *stage, AzBoardPiece *piece, AzObjectId id)
{
    for (int i = 0; i < piece->shape.count; i++) {
        if (piece->blocks[i] == id) {
            return i;
        }
    }
    piece->blocks[piece->shape.count] = id;
    piece->cells[piece->shape.count] = az_block(az_stage_object(stage, id))->cell;
    return piece->shape.count++;
}

void az_board_piece_of(const AzStage *stage, AzObjectId block, AzBoardPiece *piece)
{
    piece->shape.count = 0;
    include(stage, piece, block);
    for (int i = 0; i < piece->shape.count; i++) {
        const AzBlock *cell = az_block(az_stage_object(stage, piece->blocks[i]));
        for (int direction = 0; direction < AZ_SIDES; direction++) {
            AzObjectId other = cell->neighbours[direction];
            bool joined = cell->joins & 1U << direction && az_stage_object(stage, other)->exists;
            piece->shape.joined[i][direction] = joined ? include(stage, piece, other) : AZ_NONE;
        }
    }
}

void az_board_piece_glide(AzStage *stage, const AzBoardPiece *piece, const AzCell *moved,
                          int direction)
{
    const AzWorld *world = &stage->level->world;
    for (int i = 0; i < piece->shape.count; i++) {
        az_stage_fill_tile(stage, piece->blocks[i], AZ_NONE);
    }
    for (int i = 0; i < piece->shape.count; i++) {
        AzBlock *block = az_block(az_stage_object(stage, piece->blocks[i]));
        const AzTileGrid *from = az_tile_grid(world, block->cell.tile);
        const AzTileGrid *to = az_tile_grid(world, moved[i].tile);
        block->cell = moved[i];
        block->direction = direction;
        block->glide = AZ_GLIDE_TICKS;
        block->stride = to->half + from->half * to->edge / from->edge;
        block->seated = false;
        block->refusal = 0;
        az_stage_fill_tile(stage, piece->blocks[i], moved[i].tile);
        az_fit_to_tile(az_stage_object(stage, piece->blocks[i]), to);
    }
    az_stage_play(stage, &GLIDING);
}

void az_board_piece_refuse(AzStage *stage, const AzBoardPiece *piece, const AzPushResult *result)
{
    AzBlock *block = az_block(az_stage_object(stage, piece->blocks[result->cell]));
    block->direction = result->direction;
    block->refusal = REFUSAL_TICKS;
    block->parted = AZ_NONE;
    for (int direction = 0; direction < AZ_SIDES && result->other != AZ_NONE; direction++) {
        if (piece->shape.joined[result->cell][direction] == result->other) {
            block->parted = direction;
        }
    }
    // The log of effects is short, and half a piece must not strain without the rest.
    for (int i = 0; i < piece->shape.count && piece->shape.count <= AZ_RECENT_EFFECTS / 2; i++) {
        az_stage_show(stage, (AzEffect){.kind = AZ_EFFECT_REFUSED,
                                        .object = piece->blocks[i],
                                        .offset = az_bearing(90 * result->direction)});
    }
    az_stage_play(stage, &REFUSING);
}

void az_block_seat(AzStage *stage, int tile)
{
    AzObject *object = az_stage_object(stage, az_tile_occupant(&stage->level->world, tile));
    az_block(object)->seated = true;
    object->look.color = AZ_GOLD;
}

bool az_any_block_glides(const AzStage *stage)
{
    AZ_EACH (const AzObjectId, id, *az_stage_objects_of(stage, &az_block_type)) {
        if (az_block(az_stage_object(stage, *id))->glide > 0) {
            return true;
        }
    }
    return false;
}

// A load points the way that its block does, but a mirror would then only ever lie along or across
// a beam. So one that starts in the block's patch keeps its own angle.
static AzTurn turn_of_load(AzActor actor, const AzObject *load)
{
    const AzPose *pose = &actor.self->pose;
    if (!az_object_is(load, &az_key_type) || !az_key(load)->mirror ||
        load->pose.patch != pose->patch) {
        return AZ_NO_TURN;
    }
    double k = az_world_curvature(&actor.stage->level->world, pose->patch);
    AzVec3 along = az_frame_apply(az_frame_invert(k, pose->frame), load->pose.frame.v1);
    return (AzTurn){.direction = az_unit2(az_xy(along))};
}

static void start(AzActor actor)
{
    AzBlock *block = actor.data;
    const AzWorld *world = &actor.stage->level->world;
    az_apply_hand(actor.self, &block->hand);
    block->cell = az_cell_at(world, &actor.self->pose);
    block->color = az_color_or(actor.self->look.color, USUAL_COLOR);
    actor.self->look.color = block->color;
    const AzObject *load =
        block->carries != AZ_NONE ? az_stage_object(actor.stage, block->carries) : NULL;
    if (load && az_can_be_load(load) && load->grip.carrier == AZ_NONE) {
        az_take_load(actor, block->carries, turn_of_load(actor, load));
    }
}

// The share of its stride that a block has yet to go. It sets off briskly, and settles.
static double share_left(int ticks)
{
    double share = (double)ticks / AZ_GLIDE_TICKS;
    return share * share;
}

static void glide(AzActor actor)
{
    AzBlock *block = actor.data;
    const AzWorld *world = &actor.stage->level->world;
    AzVec2 stride = az_scale2(az_bearing(90 * block->direction), block->stride);
    double before = share_left(block->glide);
    double after = share_left(--block->glide);
    AzPose pose = az_cell_pose(world, block->cell);
    az_walk_by(world, &pose, az_scale2(stride, -after), 0);
    az_stage_place(actor.stage, actor.id, pose);
    if (block->glide > 0) {
        actor.self->moved = az_scale2(stride, before - after);
    }
}

static void update(AzActor actor)
{
    AzBlock *block = actor.data;
    if (block->glide > 0) {
        glide(actor);
    }
    if (block->refusal > 0) {
        block->refusal--;
    }
    actor.self->look.color = block->seated ? AZ_GOLD : block->color;
}

// Whether the block is joined in a direction and the next, and no block lies between those two.
static bool has_inner_corner(AzConstActor actor, int direction)
{
    const AzBlock *block = actor.data;
    int next = (direction + 1) % AZ_SIDES;
    if (!(block->joins & 1U << direction) || !(block->joins & 1U << next)) {
        return false;
    }
    const AzBlock *beside = az_block(az_stage_object(actor.stage, block->neighbours[direction]));
    return !(beside->joins & 1U << next);
}

static void draw_inner_corners(AzConstActor actor, AzVec2 strain, AzGui *gui)
{
    double edge = az_tile_grid(actor.world, ((const AzBlock *)actor.data)->cell.tile)->edge;
    for (int direction = 0; direction < AZ_SIDES; direction++) {
        if (has_inner_corner(actor, direction)) {
            AzVec2 corner =
                az_scale2(az_bearing(90 * direction + 45), sqrt(2) * CORNER_REACH * edge);
            AzPose pose = az_gui_pose(gui, actor.stage, actor.self);
            AZ_PUSH(gui->dots,
                    (AzDot){.pose = az_pose_beside(actor.world, pose, az_add2(corner, strain)),
                            .radius = CORNER_RADIUS * edge,
                            .color = AZ_INK});
        }
    }
}

// A sign on the side that was stopped, or on the corner at which the piece caught.
static void draw(AzConstActor actor, AzGui *gui)
{
    const AzBlock *block = actor.data;
    const AzTileGrid *grid = az_tile_grid(actor.world, block->cell.tile);
    AzPlaying strain = az_gui_effect(gui, actor.stage, actor.id, AZ_EFFECT_REFUSED, STRAIN_SECONDS);
    AzVec2 offset =
        az_scale2(strain.effect.offset, STRAIN * grid->edge * sin(AZ_PI * strain.share));
    az_gui_move(gui, (AzMotion){.object = actor.id, .offset = offset});
    draw_inner_corners(actor, offset, gui);
    if (block->refusal == 0) {
        return;
    }
    AzPose pose = actor.self->pose;
    az_walk_by(actor.world, &pose, az_scale2(az_bearing(90 * block->direction), 0.99 * grid->half),
               0);
    if (block->parted != AZ_NONE) {
        az_walk_by(actor.world, &pose, az_scale2(az_bearing(90 * block->parted), 0.49 * grid->edge),
                   0);
    }
    double opacity = 3.0 * block->refusal / REFUSAL_TICKS;
    AZ_PUSH(gui->dots, (AzDot){pose, SIGN_RADIUS * grid->edge, az_color_faded(AZ_WHITE, opacity),
                               .textured = true, .texture = block->refusal_texture});
}

static void hash_position(AzHash *hash, const void *data, int tick)
{
    const AzBlock *block = data;
    (void)tick;
    AZ_HASH(hash, block->cell.tile, block->glide);
}

static void add_legend(AzLegend *legend, const AzLevel *level, AzObjectId id)
{
    const AzBlock *block = az_object_data(&level->objects.items[id]);
    if (block->joins != 0) {
        az_legend_add(legend, "piece");
    }
}

const AzObjectType az_block_type = {
    .name = "Block",
    .about = "Fills a tile. Walking into its side pushes it to the next.",
    .radius = 0.5,
    .body = AZ_BODY_NONE,
    .picture = "sprites/blocks",
    .layer = AZ_LAYER_LOOSE,
    .portable = true,
    .tiled = true,
    .fills_tile = true,
    .legend = "block",
    .add_legend = add_legend,
    .script =
        {
            AZ_DATA(AzBlock),
            .params =
                {
                    {"hand", AZ_FIELD(HAND, AzBlock, hand), .fallback = 1,
                     .about = "With -1 it is mirrored."},
                    {"joined", AZ_FIELD(FLAG, AzBlock, joined),
                     .about = "It is one piece with each joined block of its number beside it."},
                    {"piece", AZ_FIELD(INTEGER, AzBlock, piece), .high = 1e6,
                     .about = "That number. Each character of a legend has its own."},
                    {"carries", AZ_FIELD(OBJECT, AzBlock, carries),
                     .about = "An object with no mass, which goes with it."},
                    {"textureRefused", AZ_FIELD(TEXTURE, AzBlock, refusal_texture),
                     .picture = "sprites/refused", .about = "The sign on what stops a push."},
                },
            .start = start,
            .update = update,
            .draw = draw,
            .hash_position = hash_position,
        },
};
