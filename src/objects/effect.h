// Effects: what has just happened to objects, kept for a moment so that their looks can answer.
//
// Like sounds, they are no part of the state, and no tick reads them.
#pragma once

#include "geometry/vector.h"
#include "world/ids.h"

enum {
    AZ_RECENT_EFFECTS = 32
};

typedef enum AzEffectKind {
    AZ_EFFECT_CHANGED, ///< It went on or off, or to another state. The tick adds these itself.
    AZ_EFFECT_JUMPED,  ///< It was put somewhere else at once.
    AZ_EFFECT_REFUSED, ///< It did not do what was asked of it.
    AZ_EFFECT_WORKED,  ///< It did what it is for.
    AZ_EFFECT_SEWED,   ///< The links that it controls changed.
} AzEffectKind;

typedef struct AzEffect {
    AzEffectKind kind;
    AzObjectId object;
    int tick;
    int previous;  ///< The state that it was in.
    AzVec2 offset; ///< In its own frame: the way back after a jump, or the way that it was urged.
} AzEffect;

/// Starts zeroed.
typedef struct AzEffectLog {
    AzEffect recent[AZ_RECENT_EFFECTS]; ///< A ring.
    int next, count;
} AzEffectLog;

/// `age` is 0 for the latest, and less than the log's count.
static inline const AzEffect *az_effect_at(const AzEffectLog *log, int age)
{
    return &log->recent[(log->next + AZ_RECENT_EFFECTS - 1 - age) % AZ_RECENT_EFFECTS];
}

static inline void az_effects_add(AzEffectLog *log, AzEffect effect)
{
    log->recent[log->next] = effect;
    log->next = (log->next + 1) % AZ_RECENT_EFFECTS;
    if (log->count < AZ_RECENT_EFFECTS) {
        log->count++;
    }
}

static inline void az_effects_forget_after(AzEffectLog *log, int tick)
{
    while (log->count > 0 && az_effect_at(log, 0)->tick > tick) {
        log->next = (log->next + AZ_RECENT_EFFECTS - 1) % AZ_RECENT_EFFECTS;
        log->count--;
    }
}
