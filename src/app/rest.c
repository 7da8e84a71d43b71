#include "app/rest.h"

#include "base/hash.h"
#include "image/bitmap.h"
#include "render/gl.h"

/// The pace rises over the first of these, holds for the second after the last stir, and then falls
/// over the third.
#define RISING_SECONDS 0.25
#define HOLDING_SECONDS 0.2
#define FALLING_SECONDS 1.0

/// The picture is still if two frames this far apart are the same. Even a slow fade shows by then.
#define SAMPLE_SECONDS 0.3

/// A stick that nobody is touching wanders within this, out of 32,767.
#define STICK_NOISE 4000

void az_rest_wake(AzRest *rest)
{
    rest->is_asleep = rest->has_sample = false;
    rest->sample_age = 0;
    rest->owes_frame = true;
}

void az_rest_stir(AzRest *rest)
{
    az_rest_wake(rest);
    rest->quiet_seconds = 0;
}

void az_rest_handle(AzRest *rest, const SDL_Event *event)
{
    // SDL reports each move of a stick twice, and the game reads only the controller's report.
    bool is_noise = event->type == SDL_JOYAXISMOTION || (event->type == SDL_CONTROLLERAXISMOTION &&
                                                         abs(event->caxis.value) < STICK_NOISE);
    if (!is_noise) {
        az_rest_stir(rest);
    }
}

void az_rest_ask_for_frame(AzRest *rest)
{
    rest->owes_frame = true;
}

bool az_rest_advance(AzRest *rest, double seconds, bool is_away)
{
    bool is_lively = rest->quiet_seconds < HOLDING_SECONDS;
    double change = is_lively ? seconds / RISING_SECONDS : -seconds / FALLING_SECONDS;
    rest->pace = az_clamp(rest->pace + change, 0, 1);
    rest->seconds += rest->pace * seconds;
    rest->quiet_seconds += seconds;
    rest->sample_age += seconds;

    bool draws = rest->owes_frame || (!rest->is_asleep && !is_away);
    rest->owes_frame = false;
    return draws;
}

static uint64_t hash_pixels(AzWindowSize size)
{
    size_t bytes = (size_t)size.width * (size_t)size.height * AZ_BYTES_PER_PIXEL;
    size_t count = (bytes + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    uint64_t *words = az_allocate(count, sizeof *words);
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, words);
    AzHash hash = {0};
    for (size_t i = 0; i < count; i++) {
        az_hash_bits(&hash, words[i]);
    }
    free(words);
    return hash.value;
}

void az_rest_look(AzRest *rest, AzWindowSize size)
{
    bool is_lively = rest->pace > 0 || rest->quiet_seconds < HOLDING_SECONDS;
    if (rest->is_asleep || is_lively || rest->sample_age < SAMPLE_SECONDS) {
        return;
    }
    rest->is_asleep = !az_has_changed(&rest->sample, hash_pixels(size)) && rest->has_sample;
    rest->has_sample = true;
    rest->sample_age = 0;
}
