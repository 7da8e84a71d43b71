#include "audio/game_sound.h"

static const AzSound SIGN_SHOWS = {{{.ratio = 9, .fade = 0.05, .level = 0.04},
                                    {.ratio = 12, .delay = 0.05, .fade = 0.09, .level = 0.03}}};

static int count_sign_texts(const AzGui *gui)
{
    int count = 0;
    AZ_EACH (const AzSignText, sign, gui->sign_texts) {
        if (sign->opacity > 0) {
            count++;
        }
    }
    return count;
}

static void take_sounds(AzGameSound *listener, const AzGame *game, AzAudioState *audio)
{
    const AzSoundLog *log = &game->stage.sounds;
    unsigned fresh =
        listener->game == game && log->count > listener->heard ? log->count - listener->heard : 0;
    audio->sound_count = 0;
    for (unsigned age = fresh < AZ_RECENT_SOUNDS ? fresh : AZ_RECENT_SOUNDS; age > 0; age--) {
        az_audio_add_sound(audio, log->recent[(log->count - age) % AZ_RECENT_SOUNDS]);
    }
    *listener = (AzGameSound){.game = game, .heard = log->count};
}

void az_game_sound_update(AzGameSound *listener, const AzGame *game, const AzGui *gui,
                          AzAudioState *audio)
{
    const AzStage *stage = &game->stage;
    const AzObject *eye = az_stage_object(stage, stage->state.eye);
    int shown_before = listener->game == game ? listener->sign_texts : INT_MAX;
    take_sounds(listener, game, audio);
    listener->sign_texts = count_sign_texts(gui);
    if (listener->sign_texts > shown_before) {
        az_audio_add_sound(audio, &SIGN_SHOWS);
    }

    double k = az_world_curvature(&game->level->world, eye->pose.patch);
    audio->curvature = k * eye->pose.size * eye->pose.size;
    audio->views = gui->gazes.count;
    audio->mirrored = az_frame_is_mirrored(eye->pose.frame);
    audio->solved = stage->state.won;
    audio->carrying = eye->load != AZ_NONE;
    if (audio->carrying) {
        const AzFrame *load = &az_stage_object(stage, eye->load)->pose.frame;
        AzVec3 direction = az_frame_apply(az_frame_invert(k, az_frame_at(k, load->p)), load->v1);
        audio->load_turns = atan2(direction.y, direction.x) / (2 * AZ_PI);
    }
}
