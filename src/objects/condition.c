#include "objects/condition.h"

bool az_term_holds(const AzStage *stage, const AzTerm *term)
{
    const AzObject *object = az_stage_object(stage, term->object);
    return (object->exists && object->on) != term->negated;
}

static bool terms_hold(const AzStage *stage, const AzCondition *condition)
{
    const AzTerm *terms = stage->level->terms.items;
    int first_any = condition->count - condition->any_count;
    for (int i = 0; i < first_any; i++) {
        if (!az_term_holds(stage, &terms[condition->first + i])) {
            return false;
        }
    }
    for (int i = first_any; i < condition->count; i++) {
        if (az_term_holds(stage, &terms[condition->first + i])) {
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

bool az_condition_advance(const AzStage *stage, double *slots, int ticks, bool absent)
{
    AzWhen when = az_when_from_slots(slots);
    bool is_true = az_when_advance(stage, &when, ticks, absent);
    slots[1] = when.held_for;
    slots[2] = when.true_for;
    return is_true;
}
