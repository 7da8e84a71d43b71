#include "audio/game_sound.h"

#include "objects/registry.h"

static int count_lit(const AzStage *stage)
{
    int lit = 0;
    AZ_EACH (const int, id, stage->scripted) {
        const AzObject *object = az_stage_object(stage, *id);
        if (object->shape != AZ_SHAPE_SEGMENT && !az_object_is(object, &az_key_type)) {
            lit += object->state != AZ_NONE ? object->state : object->on;
        }
    }
    return lit;
}

static unsigned cues_between(const AzGameSound *before, const AzGameSound *now)
{
    const bool happened[AZ_CUE_COUNT] = {
        [AZ_CUE_TAKE] = now->load != AZ_NONE && before->load == AZ_NONE,
        [AZ_CUE_DROP] = now->load == AZ_NONE && before->load != AZ_NONE,
        [AZ_CUE_ON] = now->lit > before->lit,
        [AZ_CUE_OFF] = now->lit < before->lit,
        [AZ_CUE_SHIFT] = now->layout != before->layout,
        [AZ_CUE_WIN] = now->won && !before->won,
    };
    unsigned cues = 0;
    for (int cue = 0; cue < AZ_CUE_COUNT; cue++) {
        cues |= happened[cue] ? 1U << cue : 0;
    }
    return cues;
}

void az_game_sound_update(AzGameSound *ear, const AzGame *game, const AzGui *gui, AzMood *mood)
{
    const AzStage *stage = &game->stage;
    const AzObject *eye = az_stage_object(stage, stage->state.eye);
    AzGameSound now = {game,      stage->state.tick, count_lit(stage),
                       eye->load, stage->layout,     stage->state.won};
    // A new level, a restart and a rewind are not things that happen in the world.
    if (ear->game == game && now.tick > ear->tick) {
        mood->cues |= cues_between(ear, &now);
    }
    *ear = now;

    double k = game->level->world.patches.items[eye->pose.patch].k;
    mood->curvature = k * eye->pose.size * eye->pose.size;
    mood->views = gui->gazes.count;
    mood->mirrored = az_frame_is_mirrored(eye->pose.frame);
    mood->solved = stage->state.won;
    mood->carrying = eye->load != AZ_NONE;
    if (mood->carrying) {
        const AzFrame *key = &az_stage_object(stage, eye->load)->pose.frame;
        AzVec3 direction = az_frame_apply(az_frame_invert(k, az_frame_at(k, key->p)), key->v1);
        mood->key_turns = atan2(direction.y, direction.x) / (2 * AZ_PI);
    }
}
