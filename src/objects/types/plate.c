// A Plate is on while a block covers it, with the angle and the hand that it demands.
#include "objects/types/plate.h"

#include "objects/motion.h"
#include "objects/registry.h"
#include "objects/types/block.h"
#include "objects/types/key.h"

/// Its texture has two rows of two: no demand, an angle; a hand, both.
#define SHEET_SIDE 2

/// In tiles: the copy of a plate that shows on the block that covers it.
#define INSET_RADIUS 0.19
#define INSET_REACH 0.42

/// The share of the plate's picture that the copy shows.
#define INSET_CROP 0.7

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

static void start(AzActor actor)
{
    AzPlate *plate = actor.data;
    bool handed = plate->hand == 1 || plate->hand == -1;
    az_apply_hand(actor.self, &plate->hand);
    AzCell cell = az_cell_at(&actor.stage->level->world, &actor.self->pose);
    plate->demand = (AzDemand){.tile = cell.tile,
                               .turns = plate->aimed ? cell.turns : AZ_NONE,
                               .hand = handed ? cell.hand : 0};
    az_stage_set_cell(actor.stage, actor.id, (handed ? 2 : 0) + (plate->aimed ? 1 : 0), SHEET_SIDE);
    actor.self->on = is_satisfied(actor.stage, plate);
}

// A block hides its plate, so a copy of the plate lies on its corner. That has a
// thick red ring if the block does not suit it.
static void draw(AzConstActor actor, AzGui *gui)
{
    const AzPlate *plate = actor.data;
    const AzBlock *block = az_block_on(actor.stage, plate->demand.tile);
    az_gui_answer_change(gui, actor, AZ_GOLD);
    if (!block || block->glide > 0) {
        return;
    }
    double edge = az_tile_grid(actor.world, plate->demand.tile)->edge;
    const AzLook *look = &actor.self->look;
    bool suits = az_demand_is_met(plate->demand, block->cell);
    AzDot dot = {.pose = actor.self->pose,
                 .radius = (suits ? 1.08 : 1.3) * INSET_RADIUS * edge,
                 .color = suits ? AZ_INK : AZ_CORAL};
    az_walk_by(actor.world, &dot.pose, az_scale2(az_bearing(-45), INSET_REACH * edge), 0);
    AZ_PUSH(gui->dots, dot);
    dot.radius = INSET_RADIUS * edge;
    dot.color = AZ_WHITE;
    dot.textured = true;
    dot.texture = look->texture;
    dot.crop =
        (AzCrop){az_add2(look->crop.offset, az_scale2(look->crop.size, (1 - INSET_CROP) / 2)),
                 az_scale2(look->crop.size, INSET_CROP)};
    AZ_PUSH(gui->dots, dot);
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
                },
            .start = start,
            .draw = draw,
            .hash_position = az_hash_nothing,
        },
};
