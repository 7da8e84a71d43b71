// The Animate script shows the cells of its object's texture in turn, in reading order.
#include "objects/registry.h"

enum {
    COLUMNS,
    ROWS,
    RATE
};

static void show(AzActor actor)
{
    double columns = actor.memory[COLUMNS];
    double rows = actor.memory[ROWS];
    double cell = floor(actor.stage->state.tick * actor.memory[RATE] / AZ_TICKS_PER_SECOND);
    double row = fmod(floor(cell / columns), rows);
    AzCrop crop = {{fmod(cell, columns) / columns, (rows - 1 - row) / rows},
                   {1 / columns, 1 / rows}};
    az_stage_set_crop(actor.stage, actor.id, crop);
}

const AzScript az_animate_script = {
    .name = "Animate",
    .params = {{"columns", COLUMNS, AZ_PARAM_INTEGER, 1, 1, 256},
               {"rows", ROWS, AZ_PARAM_INTEGER, 1, 1, 256},
               {"rate", RATE, AZ_PARAM_NUMBER, 8, 0, AZ_TICKS_PER_SECOND}},
    .start = show,
    .update = show,
};
