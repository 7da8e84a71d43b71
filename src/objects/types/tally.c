// The Tally script counts another object's events, and turns its own object on after enough.
// It lets a map wire anything that happens to a door or a goal.
#include "objects/registry.h"

enum {
    SUBJECT,
    KIND,
    TARGET,
    COUNT,
    LAST_TICK
};

#define MOST_PIPS 12

/// In the order of AzEventKind.
static const char *const KINDS[AZ_EVENT_KINDS + 1] = {
    "position", "patch", "texture", "offset", "size", "activate", "collision", "death", "delete"};

static void start(AzActor actor)
{
    actor.memory[LAST_TICK] = -AZ_FAR;
    az_stage_listen(actor.stage, (AzListener){(int)actor.memory[SUBJECT], actor.id, actor.script,
                                              AZ_HEAR((int)actor.memory[KIND])});
}

static void count(AzActor actor, AzEvent event)
{
    actor.memory[COUNT] += az_stage_is_news(actor.stage, event, &actor.memory[LAST_TICK]);
    actor.self->on = actor.memory[COUNT] >= actor.memory[TARGET];
}

static void draw(const AzStage *stage, const AzObject *self, const double *memory, AzGui *gui)
{
    int pips = (int)az_min(memory[TARGET], MOST_PIPS);
    for (int i = 0; i < pips; i++) {
        az_gui_pip(gui, &stage->level->world, self->pose, az_gui_pip_offset(self->radius, i, pips),
                   memory[COUNT] * pips >= (i + 1) * memory[TARGET]);
    }
}

const AzScript az_tally_script = {
    .name = "Tally",
    .params = {{"of", SUBJECT, AZ_PARAM_OBJECT, .required = true},
               {"event", KIND, AZ_PARAM_CHOICE, .choices = KINDS, .required = true},
               {"count", TARGET, AZ_PARAM_INTEGER, 1, 1, 1e6}},
    .start = start,
    .event = count,
    .gui = draw,
};
