#include "objects/condition.h"

#include "objects/colors.h"

enum {
    INDEX,
    HELD_FOR,
    TRUE_FOR
};

#define WIRE_HALF_WIDTH 0.014
#define DIAL_HALF_WIDTH 0.035
#define MOST_PIPS 16

static bool term_holds(const AzStage *stage, const AzTerm *term)
{
    const AzObject *object = az_stage_object(stage, term->object);
    return (object->exists && object->on) != term->negated;
}

bool az_condition_advance(const AzStage *stage, double *slots, int ticks, bool absent)
{
    if (!az_condition_exists(slots)) {
        return absent;
    }
    const AzCondition *condition = &stage->level->conditions.items[(int)slots[INDEX]];
    bool all = true;
    for (int i = 0; i < condition->count && all; i++) {
        all = term_holds(stage, &stage->level->terms.items[condition->first + i]);
    }
    slots[HELD_FOR] = all ? az_min(slots[HELD_FOR] + ticks, condition->dwell) : 0;
    if (all && slots[HELD_FOR] >= condition->dwell) {
        slots[TRUE_FOR] = condition->hold + 1;
    } else if (!condition->latch) {
        slots[TRUE_FOR] = az_max(0, slots[TRUE_FOR] - ticks);
    }
    return slots[TRUE_FOR] > 0;
}

static void draw_pip(const AzStage *stage, const AzObject *self, int index, int count, bool lit,
                     AzGui *gui)
{
    const AzWorld *world = &stage->level->world;
    if (self->shape != AZ_SHAPE_SEGMENT) {
        az_gui_pip(gui, world, self->pose, az_gui_pip_offset(self->radius, index, count), lit);
        return;
    }
    // A row on each side, since a closed door hides one of them.
    const AzFace *front = &world->faces.items[self->face];
    double pitch = az_min(0.18, 2 * front->segment.half / count);
    for (int side = -1; side <= 1; side += 2) {
        AzPose pose = self->pose;
        pose.beside = side < 0 ? self->face : front->reverse;
        az_gui_pip(gui, world, pose, (AzVec2){0.16 * side, pitch * (index - (count - 1) / 2.0)},
                   lit);
    }
}

// A dial that fills during the dwell, and drains during the hold.
static void draw_timer(const AzStage *stage, const AzObject *self, const double *slots, AzGui *gui)
{
    const AzCondition *condition = &stage->level->conditions.items[(int)slots[INDEX]];
    bool holding = slots[TRUE_FOR] > 0;
    double share = holding ? slots[TRUE_FOR] / (condition->hold + 1)
                           : slots[HELD_FOR] / (condition->dwell + 1);
    if (share <= 0 || share >= 1) {
        return;
    }
    gui->timer = share;
    if (self->shape != AZ_SHAPE_SEGMENT) {
        az_gui_arc(gui, &stage->level->world, self->pose, self->radius,
                   (AzRange){90 - 360 * share, 90},
                   (AzNib){DIAL_HALF_WIDTH, AZ_GOLD, AZ_LINE_EDGED});
    }
}

void az_condition_draw(const AzStage *stage, const AzObject *self, const double *slots, AzGui *gui)
{
    if (!az_condition_exists(slots)) {
        return;
    }
    const AzCondition *condition = &stage->level->conditions.items[(int)slots[INDEX]];
    int count = (int)az_min(condition->count, MOST_PIPS);
    bool done = condition->latch && slots[TRUE_FOR] > 0;
    for (int i = 0; i < count; i++) {
        const AzTerm *term = &stage->level->terms.items[condition->first + i];
        const AzObject *source = az_stage_object(stage, term->object);
        bool lit = done || term_holds(stage, term);
        if (source->exists && source->grip.carrier == AZ_NONE && self->grip.carrier == AZ_NONE) {
            az_gui_walk(
                gui, &stage->level->world, stage->level->objects.items[term->object].pose,
                term->wire, 0,
                lit ? (AzNib){2.5 * WIRE_HALF_WIDTH, AZ_GOLD, AZ_LINE_EDGED}
                    : (AzNib){WIRE_HALF_WIDTH, az_color_faded(AZ_INK, 0.4), AZ_LINE_DASHED});
        }
        draw_pip(stage, self, i, count, lit, gui);
    }
    draw_timer(stage, self, slots, gui);
}
