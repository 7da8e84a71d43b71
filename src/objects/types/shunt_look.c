#include "objects/types/shunt_look.h"

#include "objects/motion.h"
#include "objects/registry.h"
#include "objects/types/link_tags.h"
#include "objects/wiring.h"

#define HALF_WIDTH 0.06
#define SEWING_SECONDS 0.5
#define NEEDLE_RADIUS 0.3

/// An object's hourglass goes above its letter, since on its right it would cover a neighbour's.
/// A dial has numbers there, so its hourglass goes underneath.
#define HOURGLASS_BEARING 140
#define DIAL_HOURGLASS_BEARING 270

bool az_shunt_link_look(const AzStage *stage, const AzLink *link, AzLinkLook *look)
{
    (void)stage;
    if (!(link->tags & AZ_LINK_SHUNT)) {
        return false;
    }
    *look = (AzLinkLook){.band = {HALF_WIDTH, AZ_GOLD, AZ_LINE_SOLID}, .stitch_opacity = 0.7};
    return true;
}

bool az_shunt_face_look(const AzFace *face, AzNib *nib)
{
    if (!face->fronts_link) {
        return false;
    }
    *nib = (AzNib){0.05, AZ_GOLD, face->outer ? AZ_LINE_DASHED : AZ_LINE_DOTTED};
    return true;
}

static int count_states(const AzObject *object)
{
    return az_object_is(object, &az_switch_type) ? (int)az_object_param(object, "states") : 2;
}

static bool is_sewn_in(const AzLevel *level, const AzTerminal *terminal, int state)
{
    return state < AZ_TERMINAL_STATES
               ? (terminal->states >> state & 1U) != 0
               : level->link_controls.items[terminal->control].state == state;
}

// The numbers of the states that sew it, or only the present one's if they all do.
static int list_digits(const AzTerminal *terminal, int states, int sewn, AzBadge *badges)
{
    int count = 0;
    for (int i = 0; i < AZ_PART_DIGITS; i++) {
        if (terminal->states >> i & 1U && (terminal->count < states || i == sewn)) {
            badges[count++] =
                (AzBadge){.part = (AzPart)(AZ_PART_DIGIT + i), .color = az_badge_color(i == sewn)};
        }
    }
    return count;
}

// The object's letter, a dial's numbers, and what the seam waits for.
static void draw_terminal(const AzStage *stage, const AzShuntStatus *status,
                          const AzTerminal *terminal, AzGui *gui)
{
    const AzLevel *level = stage->level;
    const AzObject *object = az_stage_object(stage, status->object);
    int states = count_states(object);
    int next = az_object_state(object);
    bool sewn = is_sewn_in(level, terminal, status->state);
    bool wanted = is_sewn_in(level, terminal, next);
    // An edge that is sewn both ways is lit as its object is.
    bool both_ways = states == 2 && terminal->count > 1;
    bool lit = both_ways ? status->state > 0 : sewn;
    if (object->exists && object->grip.carrier == AZ_NONE) {
        az_gui_wire(gui, stage, terminal->wire, both_ways ? next > 0 : wanted,
                    states == 2 && terminal->states == 1);
    }
    AzBadge badges[3 + AZ_PART_DIGITS] = {{.part = lit ? AZ_PART_PIP_ON : AZ_PART_PIP_OFF}};
    az_letter_of(level, status->object, lit, &badges[0]);
    int count = 1 + (states > 2 ? list_digits(terminal, states, status->state, badges + 1) : 0);
    AzLinkId link = level->link_controls.items[terminal->control].link;
    if (az_world_link(&level->world, link)->tags & AZ_LINK_UNSEEN) {
        badges[count++] = (AzBadge){.part = AZ_PART_UNSEEN};
    }
    if (status->waiting && (sewn || wanted)) {
        badges[count++] = (AzBadge){.part = AZ_PART_HOURGLASS};
    }
    az_gui_badge_row(gui, &level->world, terminal->pose, badges, count);
}

// A bright needle runs along each link that has changed, and ahead of it the link is as it was.
static void draw_sewing(const AzStage *stage, const AzShuntStatus *status, AzGui *gui)
{
    const AzWorld *world = &stage->level->world;
    AzPlaying sewing = az_gui_effect(gui, stage, status->object, AZ_EFFECT_SEWED, SEWING_SECONDS);
    if (!sewing.playing) {
        return;
    }
    AZ_EACH (const AzLinkControl, control, stage->level->link_controls) {
        bool sewn = control->state == status->state;
        if (control->object != status->object ||
            (!sewn && control->state != sewing.effect.previous)) {
            continue;
        }
        const AzFace *face = az_world_face(world, az_world_link(world, control->link)->face);
        az_gui_face_part(gui, world, face, (AzRange){sewing.share, 1},
                         (AzNib){1.4 * HALF_WIDTH, sewn ? AZ_STONE : AZ_GOLD, AZ_LINE_EDGED});
        AzPose needle = az_pose_before_face(world, face, az_clamp(sewing.share, 0.02, 0.98));
        az_gui_part(gui, AZ_PART_GLOW,
                    (AzDot){.pose = needle, .radius = NEEDLE_RADIUS, .color = AZ_CREAM});
    }
}

static void draw_waiting(const AzStage *stage, const AzShuntStatus *status, AzGui *gui)
{
    const AzObject *object = az_stage_object(stage, status->object);
    if (object->exists) {
        double bearing = count_states(object) > 2 ? DIAL_HOURGLASS_BEARING : HOURGLASS_BEARING;
        az_gui_badge_arc(gui, &stage->level->world, az_gui_pose(gui, stage, object),
                         az_picture_radius(object), bearing, &(AzBadge){.part = AZ_PART_HOURGLASS},
                         1);
    }
    if (status->view) {
        AzVec2 way =
            az_scale2(az_fan_direction(&status->view->fan, 0), az_piece_exit_at(status->view, 0));
        AZ_PUSH(gui->gazes, (AzGaze){.offset = way, .wanted = false});
    }
}

void az_shunt_draw(const AzStage *stage, const AzShuntStatus *status, AzGui *gui)
{
    const AzLevel *level = stage->level;
    if (status->waiting) {
        draw_waiting(stage, status, gui);
    }
    AZ_EACH (const AzTerminal, terminal, level->terminals) {
        if (level->link_controls.items[terminal->control].object == status->object) {
            draw_terminal(stage, status, terminal, gui);
        }
    }
    draw_sewing(stage, status, gui);
}
