// The Tally script counts another object's events, and turns its own object on after enough.
// It lets a map wire anything that happens to a door or a goal.
#include "objects/registry.h"

typedef struct Tally {
    AzObjectId subject;
    int kind, target;
    int count; ///< It stops at the target.
    double last_tick;
} Tally;

/// In the order of AzEventKind.
static const char *const KINDS[AZ_EVENT_KINDS + 1] = {
    "position", "patch", "texture", "offset", "size", "activate", "collision", "death", "delete"};

static void start(AzActor actor)
{
    Tally *tally = actor.data;
    tally->last_tick = -AZ_FAR;
    az_stage_listen(actor.stage, (AzListener){.subject = tally->subject,
                                              .object = actor.id,
                                              .script = actor.script,
                                              .kinds = AZ_HEAR(tally->kind)});
}

static void count(AzActor actor, AzEvent event)
{
    Tally *tally = actor.data;
    if (az_stage_is_news(actor.stage, event, &tally->last_tick) && tally->count < tally->target) {
        tally->count++;
    }
    actor.self->on = tally->count == tally->target;
}

static void hash_position(AzHash *hash, const void *data, int tick)
{
    const Tally *tally = data;
    AZ_HASH(hash, tally->count);
    if (tally->kind == AZ_EVENT_COLLISION) {
        az_hash_last_touch(hash, tally->last_tick, tick);
    }
}

static double progress(const void *data)
{
    const Tally *tally = data;
    return (double)tally->count / tally->target;
}

static void hash_roughly(AzHash *hash, const void *data, double grain)
{
    const Tally *tally = data;
    (void)grain;
    AZ_HASH(hash, tally->count);
}

static void draw(AzConstActor actor, AzGui *gui)
{
    const Tally *tally = actor.data;
    az_gui_count(gui, actor.world, actor.self->pose, actor.self->radius, tally->count,
                 tally->target);
}

const AzScript az_tally_script = {
    .name = "Tally",
    .about = "Turns its object on after counting another's events.",
    AZ_DATA(Tally),
    .params =
        {
            {"of", AZ_FIELD(OBJECT, Tally, subject), .required = true, .wired = true,
             .about = "Whose events it counts."},
            {"event", AZ_FIELD(CHOICE, Tally, kind), .choices = KINDS, .required = true,
             .about = "The kind that it counts."},
            {"count", AZ_FIELD(INTEGER, Tally, target), .fallback = 1, .low = 1, .high = 1e6,
             .about = "How many it needs."},
        },
    .start = start,
    .event = count,
    .draw = draw,
    .hash_position = hash_position,
    .progress = progress,
    .hash_roughly = hash_roughly,
};
