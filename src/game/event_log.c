#include "game/event_log.h"

#include "objects/draw.h"

static void add(AzEventLog *log, AzLogKind kind, AzObjectId object, AzObjectId by)
{
    AZ_PUSH(log->entries, (AzLogEntry){.kind = kind, .object = object, .by = by, .link = AZ_NONE});
}

static AzLogMemory memory_of(const AzObject *object)
{
    return (AzLogMemory){.on = object->exists && object->on,
                         .state = object->state,
                         .tile = object->tile,
                         .carrier = object->exists ? object->grip.carrier : AZ_NONE};
}

void az_event_log_begin(AzEventLog *log, const AzStage *stage)
{
    log->before.count = 0;
    AZ_EACH (const AzObject, object, stage->state.objects) {
        AZ_PUSH(log->before, memory_of(object));
    }
    log->was_won = stage->state.won;
}

static void add_push(AzEventLog *log, AzObjectId id)
{
    bool follows = false;
    AZ_EACH (const AzLogEntry, entry, log->entries) {
        follows |= entry->kind == AZ_LOG_PUSH;
    }
    add(log, AZ_LOG_PUSH, id, AZ_NONE);
    log->entries.items[log->entries.count - 1].follows = follows;
}

static void add_change(AzEventLog *log, AzObjectId id, AzLogMemory before, AzLogMemory now)
{
    if (now.tile != before.tile && now.tile != AZ_NONE && before.tile != AZ_NONE) {
        add_push(log, id);
    } else if (now.carrier != before.carrier && now.carrier != AZ_NONE) {
        add(log, AZ_LOG_TAKE, id, now.carrier);
    } else if (now.carrier != before.carrier) {
        add(log, AZ_LOG_DROP, id, before.carrier);
    } else if (now.on != before.on) {
        add(log, now.on ? AZ_LOG_ON : AZ_LOG_OFF, id, AZ_NONE);
    } else if (now.state != before.state) {
        add(log, AZ_LOG_STATE, id, AZ_NONE);
    }
}

void az_event_log_read(AzEventLog *log, const AzStage *stage)
{
    log->entries.count = 0;
    if (stage->input.press & AZ_PRESS_FIRE && az_stage_can_fire(stage)) {
        add(log, AZ_LOG_SHOT, stage->level->player, AZ_NONE);
    }
    AZ_EACH (const AzLinkUse, use, stage->physics.link_uses) {
        AZ_PUSH(log->entries,
                (AzLogEntry){
                    .kind = AZ_LOG_CROSS, .object = use->body, .by = AZ_NONE, .link = use->link});
    }
    AZ_EACH (const AzEvent, event, stage->uses_and_deaths) {
        add(log, event->kind == AZ_EVENT_DEATH ? AZ_LOG_DEATH : AZ_LOG_USE, event->object,
            event->other);
    }
    for (AzObjectId id = 0; id < log->before.count && id < stage->state.objects.count; id++) {
        add_change(log, id, log->before.items[id], memory_of(az_stage_object(stage, id)));
    }
    if (stage->state.won && !log->was_won) {
        add(log, AZ_LOG_WIN, AZ_NONE, AZ_NONE);
    }
    az_event_log_begin(log, stage);
}

void az_event_log_release(AzEventLog *log)
{
    AZ_RELEASE(log->entries);
    AZ_RELEASE(log->before);
}

const char *az_log_kind_name(AzLogKind kind)
{
    static const char *const names[AZ_LOG_KINDS] = {
        [AZ_LOG_TAKE] = "take",   [AZ_LOG_DROP] = "drop",   [AZ_LOG_USE] = "use",
        [AZ_LOG_PUSH] = "push",   [AZ_LOG_ON] = "on",       [AZ_LOG_OFF] = "off",
        [AZ_LOG_STATE] = "state", [AZ_LOG_CROSS] = "cross", [AZ_LOG_SHOT] = "shot",
        [AZ_LOG_DEATH] = "death", [AZ_LOG_WIN] = "win"};
    return names[kind];
}
