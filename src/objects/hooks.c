#include "objects/hooks.h"

#include "objects/registry.h"

static AzActor actor_for(AzStage *stage, AzObjectId id, int script)
{
    AzObject *object = az_stage_object(stage, id);
    return (AzActor){.stage = stage,
                     .id = id,
                     .self = object,
                     .script = script,
                     .memory = object->memory[script],
                     .data = object->data[script]};
}

static const AzScript *script_of(const AzStage *stage, AzObjectId id, int script)
{
    return az_script(az_stage_object(stage, id)->scripts[script]);
}

void az_hooks_start_object(AzStage *stage, AzObjectId id, bool late)
{
    for (int i = 0; i < az_stage_object(stage, id)->script_count; i++) {
        const AzScript *script = script_of(stage, id, i);
        az_stage_object(stage, id)->heard |= script->hears;
        if (script->start && script->starts_late == late) {
            script->start(actor_for(stage, id, i));
        }
    }
}

void az_hooks_run_object(AzStage *stage, AzObjectId id, AzHook which)
{
    for (int i = 0; i < az_stage_object(stage, id)->script_count; i++) {
        const AzScript *script = script_of(stage, id, i);
        void (*hook)(AzActor) = script->restore;
        if (which != AZ_HOOK_RESTORE) {
            hook = which == AZ_HOOK_UPDATE ? script->update : script->follow;
        }
        if (hook) {
            hook(actor_for(stage, id, i));
        }
        if (hook && which == AZ_HOOK_RESTORE && script->data_size == 0) {
            az_stage_note_layout(stage);
        }
    }
}

void az_hooks_run_scripts(AzStage *stage, AzHook which)
{
    AZ_EACH (const AzObjectId, id, stage->scripted) {
        az_hooks_run_object(stage, *id, which);
    }
}

typedef void (*RuleHook)(AzStage *stage);

void az_hooks_run_rules(AzStage *stage, AzHook which)
{
    for (int i = 0; i < az_rule_count(); i++) {
        const AzRule *rule = az_rule(i);
        const RuleHook hooks[AZ_HOOKS] = {
            [AZ_HOOK_RESET] = rule->reset,           [AZ_HOOK_START] = rule->start,
            [AZ_HOOK_BEGIN_TICK] = rule->begin_tick, [AZ_HOOK_UPDATE] = rule->update,
            [AZ_HOOK_END_TICK] = rule->end_tick,     [AZ_HOOK_RESTORE] = rule->restore};
        if (hooks[which]) {
            hooks[which](stage);
        }
    }
}

void az_hooks_deliver(AzStage *stage, AzEvent event)
{
    for (int i = 0; i < az_stage_object(stage, event.object)->script_count; i++) {
        const AzScript *script = script_of(stage, event.object, i);
        if (script->event && script->hears & AZ_HEAR(event.kind)) {
            script->event(actor_for(stage, event.object, i), event);
        }
    }
    // A listener may add others, which moves the list.
    int count = az_stage_first_listener(stage, event.object + 1) -
                az_stage_first_listener(stage, event.object);
    for (int i = 0; i < count; i++) {
        AzListener listener =
            stage->state.listeners.items[az_stage_first_listener(stage, event.object) + i];
        const AzScript *script = script_of(stage, listener.object, listener.script);
        if (script->event && listener.kinds & AZ_HEAR(event.kind)) {
            script->event(actor_for(stage, listener.object, listener.script), event);
        }
    }
}
