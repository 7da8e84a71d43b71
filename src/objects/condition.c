#include "objects/condition.h"

#include "objects/parts.h"

#define WIRE_HALF_WIDTH 0.014
#define DIAL_HALF_WIDTH 0.035
#define MOST_PIPS 16

static bool term_holds(const AzStage *stage, const AzTerm *term)
{
    const AzObject *object = az_stage_object(stage, term->object);
    return (object->exists && object->on) != term->negated;
}

static bool terms_hold(const AzStage *stage, const AzCondition *condition)
{
    const AzTerm *terms = stage->level->terms.items;
    int first_any = condition->count - condition->any_count;
    for (int i = 0; i < first_any; i++) {
        if (!term_holds(stage, &terms[condition->first + i])) {
            return false;
        }
    }
    for (int i = first_any; i < condition->count; i++) {
        if (term_holds(stage, &terms[condition->first + i])) {
            return true;
        }
    }
    return condition->any_count == 0;
}

bool az_when_advance(const AzStage *stage, AzWhen *when, int ticks, bool absent)
{
    if (!az_when_exists(when)) {
        return absent;
    }
    const AzCondition *condition = &stage->level->conditions.items[when->condition];
    bool holds = terms_hold(stage, condition);
    when->held_for = holds ? (int)az_min(when->held_for + ticks, condition->dwell) : 0;
    if (holds && when->held_for >= condition->dwell) {
        when->true_for = condition->hold + 1;
    } else if (!condition->latch && when->true_for > 0) {
        when->true_for -= ticks;
    }
    return when->true_for > 0;
}

static void draw_pip(const AzStage *stage, const AzObject *self, int index, int count, AzPart part,
                     AzGui *gui)
{
    const AzWorld *world = &stage->level->world;
    if (self->shape != AZ_SHAPE_SEGMENT) {
        AzPose pose =
            az_pose_beside(world, self->pose, az_gui_pip_offset(self->radius, index, count));
        az_gui_part(gui, part, (AzDot){.pose = pose, .radius = 0.1});
        return;
    }
    // A row on each side, since a closed segment hides one of them.
    const AzFace *front = az_world_face(world, self->face);
    double pitch = az_min(0.18, 2 * front->segment.half / count);
    for (int side = -1; side <= 1; side += 2) {
        AzPose pose = self->pose;
        pose.beside = side < 0 ? self->face : front->reverse;
        pose =
            az_pose_beside(world, pose, (AzVec2){0.16 * side, pitch * (index - (count - 1) / 2.0)});
        az_gui_part(gui, part, (AzDot){.pose = pose, .radius = 0.1});
    }
}

// A dial that fills during the dwell, and drains during the hold.
static void draw_timer(const AzStage *stage, const AzObject *self, const AzWhen *when, AzGui *gui)
{
    const AzCondition *condition = &stage->level->conditions.items[when->condition];
    bool holding = when->true_for > 0;
    double share = holding ? when->true_for / (condition->hold + 1.0)
                           : when->held_for / (condition->dwell + 1.0);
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

void az_when_draw(const AzStage *stage, const AzObject *self, const AzWhen *when, AzGui *gui)
{
    if (!az_when_exists(when)) {
        return;
    }
    const AzCondition *condition = &stage->level->conditions.items[when->condition];
    int count = (int)az_min(condition->count, MOST_PIPS);
    bool done = condition->latch && when->true_for > 0;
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
        AzPart unlit =
            i < condition->count - condition->any_count ? AZ_PART_PIP_OFF : AZ_PART_DIAMOND_OFF;
        draw_pip(stage, self, i, count, lit ? unlit + 1 : unlit, gui);
    }
    draw_timer(stage, self, when, gui);
}

static AzWhen from_slots(const double *slots)
{
    return (AzWhen){(int)slots[0], (int)slots[1], (int)slots[2]};
}

bool az_condition_advance(const AzStage *stage, double *slots, int ticks, bool absent)
{
    AzWhen when = from_slots(slots);
    bool is_true = az_when_advance(stage, &when, ticks, absent);
    slots[1] = when.held_for;
    slots[2] = when.true_for;
    return is_true;
}

void az_condition_draw(const AzStage *stage, const AzObject *self, const double *slots, AzGui *gui)
{
    AzWhen when = from_slots(slots);
    az_when_draw(stage, self, &when, gui);
}
