// A Plate is on while a block covers it, with the angle and the hand that it demands.
#include "objects/types/plate.h"

#include "objects/registry.h"
#include "objects/types/block.h"
#include "objects/types/key.h"

/// Its texture has two rows of two: no demand, an angle; a hand, both.
#define SHEET_SIDE 2

/// In tiles: the pips that mark a plate under a block that does not suit it.
#define PIP_RADIUS 0.075
#define PIP_REACH 0.5

AzPlate *az_plate(AzObject *object)
{
    return (void *)object->data[az_object_own_script(object)];
}

static bool is_satisfied(const AzStage *stage, const AzPlate *plate)
{
    const AzBlock *block = az_block_on(stage, plate->demand.tile);
    return block && az_demand_is_met(plate->demand, block->cell);
}

static void update_plate(AzStage *stage, AzObject *object)
{
    const AzPlate *plate = az_plate(object);
    object->on = is_satisfied(stage, plate);
    if (object->on) {
        az_block_on(stage, plate->demand.tile)->seated = true;
    }
}

void az_plates_update(AzStage *stage)
{
    AZ_EACH (const AzObjectId, id, *az_stage_objects_of(stage, &az_plate_type)) {
        update_plate(stage, az_stage_object(stage, *id));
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
    update_plate(actor.stage, actor.self);
}

// A block that suits a plate turns gold. One that does not would only hide it, so pips show it.
static void draw(AzConstActor actor, AzGui *gui)
{
    const AzPlate *plate = actor.data;
    const AzBlock *block = az_block_on(actor.stage, plate->demand.tile);
    if (!block || block->glide > 0 || az_demand_is_met(plate->demand, block->cell)) {
        return;
    }
    double edge = az_tile_grid(actor.world, plate->demand.tile)->edge;
    for (int corner = 0; corner < AZ_SIDES; corner++) {
        AzPose pose = actor.self->pose;
        az_walk_by(actor.world, &pose, az_scale2(az_bearing(45 + 90 * corner), PIP_REACH * edge),
                   0);
        AZ_PUSH(gui->dots, (AzDot){pose, PIP_RADIUS * edge, AZ_CORAL, .under = false});
    }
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
