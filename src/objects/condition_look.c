// How a condition is drawn on its object: its pips, wires, badges and timer.
#include "objects/condition.h"

#include "objects/motion.h"
#include "objects/registry.h"
#include "objects/wiring.h"

#define DIAL_HALF_WIDTH 0.05

/// From a segment to the middle of the timer beside it.
#define BAR_GAP 0.19

enum {
    MOST_PIPS = 16,
    MOST_NOTES = 3
};

static bool has_timer(const AzCondition *condition)
{
    return condition->dwell >= AZ_NOTICEABLE_TICKS ||
           (condition->hold >= AZ_NOTICEABLE_TICKS && !condition->latch);
}

// It fills during the dwell, and drains during the hold.
static double timer_share(const AzCondition *condition, const AzWhen *when)
{
    return when->true_for > 0 ? when->true_for / (condition->hold + 1.0)
                              : when->held_for / (condition->dwell + 1.0);
}

// The badges that say how it keeps time. Returns how many there are.
static int list_notes(const AzCondition *condition, const AzWhen *when, AzBadge notes[MOST_NOTES])
{
    int count = 0;
    if (condition->dwell >= AZ_NOTICEABLE_TICKS) {
        notes[count++] = (AzBadge){.part = AZ_PART_HOURGLASS};
    }
    if (condition->latch) {
        notes[count++] =
            (AzBadge){.part = when->true_for > 0 ? AZ_PART_LOCK_SHUT : AZ_PART_LOCK_OPEN};
    } else if (condition->hold >= AZ_NOTICEABLE_TICKS) {
        notes[count++] = (AzBadge){.part = AZ_PART_CLOCK};
    }
    return count;
}

/// All that a condition shows on its object.
typedef struct Display {
    AzBadge badges[2 * MOST_PIPS + MOST_NOTES]; ///< The pips and letters, and then the notes.
    int pips, notes;
    bool timed;
    double share; ///< Of the timer.
} Display;

// A letter takes the place of a round pip, but follows a diamond, which says more.
static void add_pip(Display *display, const AzLevel *level, const AzCondition *condition, int index,
                    bool lit)
{
    const AzTerm *term = &level->terms.items[condition->first + index];
    bool is_any = index >= condition->count - condition->any_count;
    AzBadge pip = {.part = lit ? AZ_PART_PIP_ON : AZ_PART_PIP_OFF, .small = true};
    bool lettered = term->wire.count == 0 && az_letter_of(level, term->object, lit, &pip);
    if (is_any) {
        display->badges[display->pips++] =
            (AzBadge){.part = lit ? AZ_PART_DIAMOND_ON : AZ_PART_DIAMOND_OFF, .small = true};
    }
    if (lettered || !is_any) {
        display->badges[display->pips++] = pip;
    }
}

static AzNib timer_nib(bool filled)
{
    return (AzNib){DIAL_HALF_WIDTH, filled ? AZ_GOLD : AZ_DIM,
                   filled ? AZ_LINE_EDGED : AZ_LINE_SOLID};
}

static void draw_on_disc(const AzStage *stage, const AzObject *self, const Display *display,
                         AzGui *gui)
{
    const AzWorld *world = &stage->level->world;
    AzPose pose = az_pose_upright(world, az_gui_pose(gui, stage, self));
    double radius = az_picture_radius(self);
    if (display->timed) {
        radius += DIAL_HALF_WIDTH;
    }
    if (display->timed && display->share > 0) {
        double end = 90 - 360 * display->share;
        az_gui_arc(gui, world, pose, radius, (AzRange){-270, end}, timer_nib(false));
        az_gui_arc(gui, world, pose, radius, (AzRange){end, 90}, timer_nib(true));
    }
    az_gui_badge_arc(gui, world, pose, radius, 90, display->badges, display->pips);
    az_gui_badge_arc(gui, world, pose, radius, -60, display->badges + display->pips,
                     display->notes);
}

// Behind the middle of a face, or with a negative gap in front of it. The walk starts just on the
// other side, since one that starts on a seam cannot cross it.
static AzPose pose_by_face(const AzWorld *world, const AzFace *front, double gap)
{
    const AzFace *face = gap > 0 ? front : az_world_face(world, front->reverse);
    AzPose pose = az_pose_before_face(world, face, 0.5);
    az_walk_by(world, &pose, (AzVec2){fabs(gap), 0}, 0);
    return gap > 0 ? pose : az_pose_turned(pose, 180);
}

// On each side, since a closed segment hides one of them.
static void draw_on_segment(const AzStage *stage, const AzObject *self, const Display *display,
                            AzGui *gui)
{
    const AzWorld *world = &stage->level->world;
    const AzFace *front = az_world_face(world, az_badge_face(world, self));
    double bar = 1.6 * az_min(front->segment.half, 1);
    double gap = BAR_GAP + (display->timed ? gui->badge_radius + DIAL_HALF_WIDTH : 0.03);
    for (int side = -1; side <= 1; side += 2) {
        az_gui_badge_row(gui, world, pose_by_face(world, front, gap * side), display->badges,
                         display->pips + display->notes);
        if (display->timed && display->share > 0) {
            AzPose pose = az_pose_beside(world, pose_by_face(world, front, BAR_GAP * side),
                                         (AzVec2){0, -bar / 2});
            az_gui_walk(gui, world, pose, (AzVec2){0, bar}, AZ_BLOCKS_SIGHT, timer_nib(false));
            az_gui_walk(gui, world, pose, (AzVec2){0, bar * display->share}, AZ_BLOCKS_SIGHT,
                        timer_nib(true));
        }
    }
}

void az_when_draw(const AzStage *stage, const AzObject *self, const AzWhen *when, AzGui *gui)
{
    if (!az_when_exists(when)) {
        return;
    }
    const AzCondition *condition = &stage->level->conditions.items[when->condition];
    Display display = {.timed = has_timer(condition), .share = timer_share(condition, when)};
    bool done = condition->latch && when->true_for > 0;
    for (int i = 0; i < condition->count && i < MOST_PIPS; i++) {
        const AzTerm *term = &stage->level->terms.items[condition->first + i];
        const AzObject *source = az_stage_object(stage, term->object);
        bool holds = az_term_holds(stage, term);
        if (source->exists && source->grip.carrier == AZ_NONE && self->grip.carrier == AZ_NONE) {
            az_gui_wire(gui, stage, term->wire, holds, term->negated);
        }
        add_pip(&display, stage->level, condition, i, holds || done);
    }
    display.notes = list_notes(condition, when, display.badges + display.pips);
    if (display.share > 0 && display.share < 1) {
        gui->timer = display.share;
    }
    if (self->shape == AZ_SHAPE_SEGMENT) {
        draw_on_segment(stage, self, &display, gui);
    } else {
        draw_on_disc(stage, self, &display, gui);
    }
}

void az_condition_draw(const AzStage *stage, const AzObject *self, const double *slots, AzGui *gui)
{
    AzWhen when = az_when_from_slots(slots);
    az_when_draw(stage, self, &when, gui);
}
