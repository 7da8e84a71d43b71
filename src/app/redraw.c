#include "app/redraw.h"

#include "base/hash.h"
#include "image/bitmap.h"
#include "render/gl.h"

/// The ambient speed rises over the first of these, holds for the second after the last activity,
/// and then falls over the third.
#define RISING_SECONDS 0.25
#define HOLDING_SECONDS 0.2
#define FALLING_SECONDS 1.0

/// The picture is still if two frames this far apart are the same. Even a slow fade shows by then.
#define SAMPLE_SECONDS 0.3

/// A stick that nobody is touching wanders within this, out of 32,767.
#define STICK_NOISE 4000

void az_redraw_until_still(AzRedraw *redraw)
{
    redraw->is_asleep = redraw->has_sample = false;
    redraw->sample_age = 0;
    redraw->owes_frame = true;
}

void az_redraw_note_activity(AzRedraw *redraw)
{
    az_redraw_until_still(redraw);
    redraw->quiet_seconds = 0;
}

void az_redraw_handle(AzRedraw *redraw, const SDL_Event *event)
{
    // SDL reports each move of a stick twice, and the game reads only the controller's report.
    bool is_noise = event->type == SDL_JOYAXISMOTION || (event->type == SDL_CONTROLLERAXISMOTION &&
                                                         abs(event->caxis.value) < STICK_NOISE);
    if (!is_noise) {
        az_redraw_note_activity(redraw);
    }
}

void az_redraw_once(AzRedraw *redraw)
{
    redraw->owes_frame = true;
}

bool az_redraw_advance(AzRedraw *redraw, double seconds, bool is_away)
{
    bool is_active = redraw->quiet_seconds < HOLDING_SECONDS;
    double change = is_active ? seconds / RISING_SECONDS : -seconds / FALLING_SECONDS;
    redraw->ambient_speed = az_clamp(redraw->ambient_speed + change, 0, 1);
    redraw->ambient_seconds += redraw->ambient_speed * seconds;
    redraw->quiet_seconds += seconds;
    redraw->sample_age += seconds;

    bool draws = redraw->owes_frame || (!redraw->is_asleep && !is_away);
    redraw->owes_frame = false;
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

void az_redraw_compare_pixels(AzRedraw *redraw, AzWindowSize size)
{
    bool is_active = redraw->ambient_speed > 0 || redraw->quiet_seconds < HOLDING_SECONDS;
    if (redraw->is_asleep || is_active || redraw->sample_age < SAMPLE_SECONDS) {
        return;
    }
    redraw->is_asleep = !az_has_changed(&redraw->sample, hash_pixels(size)) && redraw->has_sample;
    redraw->has_sample = true;
    redraw->sample_age = 0;
}
