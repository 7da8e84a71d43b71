// A Plate is on while a block covers it, with the angle and the hand that it demands.
#include "objects/types/plate.h"

#include "objects/motion.h"
#include "objects/parts.h"
#include "objects/registry.h"
#include "objects/types/block.h"
#include "objects/types/handedness.h"
#include "objects/types/tile_look.h"

/// Its texture has two rows of two: no demand, an angle; a hand, both.
#define SHEET_SIDE 2

/// In tiles: from its centre to the badges for how a block does not suit it.
#define BADGE_REACH 0.3

AzPlate *az_plate(AzObject *object)
{
    return (void *)object->data[az_object_own_script(object)];
}

static bool is_satisfied(const AzStage *stage, const AzPlate *plate)
{
    const AzBlock *block = az_block_on(stage, plate->demand.tile);
    return block && az_demand_is_met(plate->demand, block->cell);
}

void az_plates_seat_blocks(AzStage *stage)
{
    AZ_EACH (const AzObjectId, id, *az_stage_objects_of(stage, &az_plate_type)) {
        const AzPlate *plate = az_plate(az_stage_object(stage, *id));
        if (is_satisfied(stage, plate)) {
            az_block_seat(stage, plate->demand.tile);
        }
    }
}

void az_plates_update(AzStage *stage)
{
    AZ_EACH (const AzObjectId, id, *az_stage_objects_of(stage, &az_plate_type)) {
        AzObject *object = az_stage_object(stage, *id);
        object->on = is_satisfied(stage, az_plate(object));
        if (object->on) {
            az_block_seat(stage, az_plate(object)->demand.tile);
        }
    }
}

bool az_plates_are_all_on(const AzStage *stage)
{
    AZ_EACH (const AzObjectId, id, *az_stage_objects_of(stage, &az_plate_type)) {
        AzObject *object = az_stage_object(stage, *id);
        if (!object->on || !is_satisfied(stage, az_plate(object))) {
            return false;
        }
    }
    return true;
}

static int cell_in_sheet(const AzPlate *plate)
{
    return (plate->demand.hand != 0 ? 2 : 0) + (plate->aimed ? 1 : 0);
}

static void start(AzActor actor)
{
    AzPlate *plate = actor.data;
    bool handed = plate->hand == 1 || plate->hand == -1;
    az_apply_hand(actor.self, &plate->hand);
    AzCell cell = az_cell_at(&actor.stage->level->world, &actor.self->pose);
    plate->demand = (AzDemand){.tile = cell.tile,
                               .turns = plate->aimed ? cell.turns : AZ_NONE,
                               .hand = handed ? cell.hand : 0};
    az_stage_set_cell(actor.stage, actor.id, cell_in_sheet(plate), SHEET_SIDE);
    actor.self->on = is_satisfied(actor.stage, plate);
}

static void draw_faults(AzConstActor actor, const AzBlock *block, AzGui *gui)
{
    AzDemand demand = ((const AzPlate *)actor.data)->demand;
    AzBadge badges[2];
    int count = 0;
    if (demand.turns != AZ_NONE && demand.turns != block->cell.turns) {
        badges[count++] = (AzBadge){.part = AZ_PART_WRONG_ANGLE};
    }
    if (demand.hand != 0 && demand.hand != block->cell.hand) {
        badges[count++] = (AzBadge){.part = AZ_PART_WRONG_HAND};
    }
    double reach = BADGE_REACH * az_tile_grid(actor.world, demand.tile)->edge;
    for (int i = 0; i < count; i++) {
        AzVec2 corner = {i == 0 ? -reach : reach, reach};
        az_gui_badge(gui, actor.world, az_pose_beside(actor.world, actor.self->pose, corner),
                     badges[i]);
    }
}

// A block hides its plate, so the plate's border is drawn again over it, with its demand in a
// corner.
static void draw(AzConstActor actor, AzGui *gui)
{
    const AzPlate *plate = actor.data;
    const AzBlock *block = az_block_on(actor.stage, plate->demand.tile);
    az_gui_answer_change(gui, actor, AZ_GOLD);
    if (!block || block->glide > 0) {
        return;
    }
    az_gui_move(gui, (AzMotion){.object = actor.id, .hidden = true});
    const AzTileGrid *grid = az_tile_grid(actor.world, plate->demand.tile);
    AZ_PUSH(gui->dots, (AzDot){.pose = actor.self->pose,
                               .radius = AZ_TILE_PICTURE_SCALE * grid->edge / 2,
                               .color = AZ_WHITE,
                               .textured = true,
                               .texture = plate->covered_texture,
                               .crop = az_sheet_cell(cell_in_sheet(plate), SHEET_SIDE),
                               .tile = grid});
    draw_faults(actor, block, gui);
}

static void add_legend(AzLegend *legend, const AzLevel *level, AzObjectId id)
{
    const AzPlate *plate = az_object_data(&level->objects.items[id]);
    if (plate->aimed || plate->hand == 1 || plate->hand == -1) {
        az_legend_add(legend, "demand");
    }
}

const AzObjectType az_plate_type = {
    .name = "Plate",
    .about = "On while a block covers it, with its angle and its hand if it gives them.",
    .radius = 0.5,
    .body = AZ_BODY_NONE,
    .picture = "sprites/plates",
    .tiled = true,
    .legend = "plate",
    .add_legend = add_legend,
    .script =
        {
            AZ_DATA(AzPlate),
            .params =
                {
                    {"hand", AZ_FIELD(HAND, AzPlate, hand), .nullable = true,
                     .about = "The hand of block that it wants. Without it, either will do."},
                    {"aimed", AZ_FIELD(FLAG, AzPlate, aimed),
                     .about = "The block must point its way. Giving an angle implies this."},
                    {"textureCovered", AZ_FIELD(TEXTURE, AzPlate, covered_texture),
                     .picture = "sprites/plates_covered",
                     .about = "What shows of it over a block."},
                },
            .start = start,
            .draw = draw,
            .hash_position = az_hash_nothing,
        },
};
