// An Eye is on while it sees enough: of the player, or as a sensor of a beam.
#include "objects/optics.h"
#include "objects/registry.h"
#include "objects/types/key.h"

enum {
    SEES,
    VIEWS,
    DEGREES,
    RANGE,
    TAG,
    SLITS,
    SLIT_COUNT,
    SEEN,
    SENTRY
};
enum {
    PLAYER,
    BEAM
};

/// Its texture has three rows of three: shut and open, the same for a sentry, then each sensor.
enum {
    SHEET_SIDE = 3,
    SENTRY_CELL = 2,
    SENSOR_CELL = 4
};

#define MOST_PIPS 12
#define HATCH_DEGREES 10

/// Dark enough to show on amber floor.
#define GAZE ((AzColor){0x6B, 0x3A, 0x12, 0xFF})

static const char *const THINGS[] = {"player", "beam", NULL};

static bool looks_towards(const AzLevel *level, const double *memory, AzVec2 direction)
{
    for (int i = 0; i < memory[SLIT_COUNT]; i++) {
        const AzSlit *slit = &level->slits.items[(int)memory[SLITS] + i];
        if (az_dot2(direction, az_bearing(slit->bearing)) >= az_bearing(slit->half_angle).x) {
            return true;
        }
    }
    return memory[SLIT_COUNT] == 0;
}

static int count_beams(AzActor actor)
{
    const AzStage *stage = actor.stage;
    int count = 0;
    AZ_EACH (const int, id, stage->keys) {
        const AzObject *lamp = az_stage_object(stage, *id);
        AzKeyTraits traits = az_key_traits(lamp);
        if (!traits.beam || traits.tag != actor.memory[TAG]) {
            continue;
        }
        const AzTrail *beam = az_optics_shine(stage, lamp->pose, (AzVec2){AZ_BEAM_LENGTH, 0});
        const AzEntries *entries =
            az_optics_entries(stage, beam, &actor.self->pose, actor.self->radius);
        AZ_EACH (const AzEntry, entry, *entries) {
            count += looks_towards(stage->level, actor.memory, entry->source);
        }
    }
    return count;
}

static int count_views(AzActor actor)
{
    const AzSightLines *lines = az_optics_sight_lines(actor.stage, actor.id, actor.memory[RANGE]);
    int count = 0;
    AZ_EACH (const AzSightLine, line, *lines) {
        count += looks_towards(actor.stage->level, actor.memory, line->from_object);
    }
    return count;
}

static void update(AzActor actor)
{
    double *memory = actor.memory;
    if (memory[SEES] == BEAM) {
        memory[SEEN] = count_beams(actor);
        actor.self->on = memory[SEEN] >= memory[VIEWS];
        az_stage_set_cell(actor.stage, actor.id, SENSOR_CELL + (int)memory[TAG], SHEET_SIDE);
        return;
    }
    if (memory[DEGREES] > 0) {
        memory[SEEN] = az_optics_degrees(actor.stage, actor.id, memory[RANGE]);
        actor.self->on = memory[SEEN] >= memory[DEGREES] - 1e-6;
    } else {
        memory[SEEN] = count_views(actor);
        actor.self->on = memory[SEEN] >= memory[VIEWS];
    }
    az_stage_set_cell(actor.stage, actor.id,
                      (memory[SENTRY] != 0 ? SENTRY_CELL : 0) + actor.self->on, SHEET_SIDE);
}

static void start(AzActor actor)
{
    AZ_EACH (const AzTerm, term, actor.stage->level->terms) {
        actor.memory[SENTRY] += term->object == actor.id && term->negated;
    }
    if (actor.memory[SEES] == BEAM) {
        actor.self->body = AZ_BODY_PASS;
    }
    update(actor);
}

// Each slit's gaze is hatched with rays.
static void draw_slits(const AzStage *stage, const AzObject *self, const double *memory, AzGui *gui)
{
    AzColor color = memory[SENTRY] != 0 ? az_tag_color(1) : GAZE;
    double length = memory[SEES] == BEAM ? 3 * self->radius : memory[RANGE];
    for (int i = 0; i < memory[SLIT_COUNT]; i++) {
        const AzSlit *slit = &stage->level->slits.items[(int)memory[SLITS] + i];
        int gaps = 2 * (int)az_min(ceil(slit->half_angle / HATCH_DEGREES), 2);
        for (int ray = 0; ray <= gaps; ray++) {
            AzVec2 direction =
                az_bearing(slit->bearing + slit->half_angle * (2.0 * ray / gaps - 1));
            bool side = ray == 0 || ray == gaps;
            AzNib nib = {0.012, az_color_faded(color, side ? 0.7 : 0.5),
                         side ? AZ_LINE_SOLID : AZ_LINE_DASHED};
            az_gui_trail(gui, az_optics_shine(stage, self->pose, az_scale2(direction, length)), nib,
                         0);
        }
    }
}

static void draw_gazes(const AzStage *stage, const AzObject *self, const double *memory, AzGui *gui)
{
    const AzSightLines *lines =
        az_optics_sight_lines(stage, (int)(self - stage->state.objects.items), memory[RANGE]);
    AZ_EACH (const AzSightLine, line, *lines) {
        if (looks_towards(stage->level, memory, line->from_object)) {
            AZ_PUSH(gui->gazes, (AzGaze){line->from_player, memory[SENTRY] == 0});
        }
    }
}

static void draw(const AzStage *stage, const AzObject *self, const double *memory, AzGui *gui)
{
    const AzWorld *world = &stage->level->world;
    bool sensor = memory[SEES] == BEAM;
    draw_slits(stage, self, memory, gui);
    if (!sensor) {
        draw_gazes(stage, self, memory, gui);
    }
    if (!sensor && memory[SLIT_COUNT] == 0 && memory[RANGE] <= 3) {
        az_gui_arc(gui, world, self->pose, memory[RANGE], (AzRange){0, 360},
                   (AzNib){0.012, memory[SENTRY] != 0 ? az_tag_color(1) : GAZE, AZ_LINE_DASHED});
    }
    if (!sensor && memory[DEGREES] > 0) {
        double share = az_min(1, memory[SEEN] / memory[DEGREES]);
        gui->gauge = az_max(gui->gauge, share);
        az_gui_arc(gui, world, self->pose, self->radius + 0.1, (AzRange){0, 360},
                   (AzNib){0.02, AZ_INK, AZ_LINE_SOLID});
        az_gui_arc(gui, world, self->pose, self->radius + 0.1, (AzRange){90 - 360 * share, 90},
                   (AzNib){0.05, AZ_GOLD, AZ_LINE_EDGED});
        return;
    }
    int pips = memory[VIEWS] > 1 || sensor ? (int)az_min(memory[VIEWS], MOST_PIPS) : 0;
    for (int i = 0; i < pips; i++) {
        az_gui_pip(gui, world, self->pose, az_gui_pip_offset(self->radius, i, pips),
                   memory[SEEN] * pips >= (i + 1) * memory[VIEWS]);
    }
    if (sensor && self->on) {
        AZ_PUSH(gui->dots, (AzDot){self->pose, 1.3 * self->radius, AZ_GOLD, true});
    }
}

const AzObjectType az_eye_type = {
    .name = "Eye",
    .radius = 0.3,
    .most = 64,
    .body = AZ_BODY_STOP,
    .picture = "sprites/eyes",
    .tone = {0x1B, 0x1F, 0x2A, 0xFF},
    .script =
        {
            .params = {{"sees", SEES, AZ_PARAM_CHOICE, PLAYER, .choices = THINGS},
                       {"views", VIEWS, AZ_PARAM_INTEGER, 1, 1, 100},
                       {"degrees", DEGREES, AZ_PARAM_NUMBER, 0, 0, 360},
                       {"range", RANGE, AZ_PARAM_NUMBER, 6, 0.01, 50},
                       {"slits", SLITS, AZ_PARAM_SLITS},
                       {"tag", TAG, AZ_PARAM_TAG}},
            .start = start,
            .update = update,
            .gui = draw,
        },
};
