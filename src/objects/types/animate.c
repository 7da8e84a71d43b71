// The Animate script shows the cells of its object's texture in turn, in reading order.
#include "objects/registry.h"

typedef struct Animate {
    int columns, rows;
    double rate;
} Animate;

static void show(AzActor actor)
{
    const Animate *animate = actor.data;
    double columns = animate->columns;
    double rows = animate->rows;
    double cell = floor(actor.stage->state.tick * animate->rate / AZ_TICKS_PER_SECOND);
    double row = fmod(floor(cell / columns), rows);
    AzCrop crop = {.offset = {fmod(cell, columns) / columns, (rows - 1 - row) / rows},
                   .size = {1 / columns, 1 / rows}};
    az_stage_set_crop(actor.stage, actor.id, crop);
}

const AzScript az_animate_script = {
    .name = "Animate",
    .about = "Shows the cells of its texture in reading order.",
    AZ_DATA(Animate),
    .params =
        {
            {"columns", AZ_FIELD(INTEGER, Animate, columns), .fallback = 1, .low = 1, .high = 256,
             .about = "How many cells across the texture is."},
            {"rows", AZ_FIELD(INTEGER, Animate, rows), .fallback = 1, .low = 1, .high = 256,
             .about = "How many cells down the texture is."},
            {"rate", AZ_FIELD(NUMBER, Animate, rate), .fallback = 8, .high = AZ_TICKS_PER_SECOND,
             .about = "Cells a second."},
        },
    .start = show,
    .update = show,
};
