#include "app/play/framing.h"

#include "ui/layout.h"

/// Seeing farther multiplies the view's radius by this, over that long.
#define FARTHER 2.0
#define FARTHER_SECONDS 0.25

/// The view covers about two thirds of the way to a wider fit in this long.
#define WIDENING_SECONDS 0.15

/// The last of the way, which moves nothing by half a pixel, is taken at once, so that frames stop.
#define NEAR_ENOUGH 2e-4

/// What is in sight is measured once in this many ticks.
#define MEASURING_TICKS 4

void az_framing_measure(AzFraming *framing, const AzScene *scene, const AzGame *game)
{
    int tick = game->stage.state.tick;
    bool due = framing->needed == 0 || abs(tick - framing->measured_at) >= MEASURING_TICKS;
    if (due && framing->needed < 1) {
        framing->needed =
            az_max(framing->needed, az_fit_measure(&framing->scratch, &scene->contents, game));
        framing->measured_at = tick;
    }
}

void az_framing_prepare(AzFraming *framing, AzScene *scene, const AzGame *game)
{
    if (framing->needed == 0) {
        az_scene_update_contents(scene, game, &(AzView){0});
        az_framing_measure(framing, scene, game);
        framing->fit = framing->needed;
    }
}

void az_framing_stop_fitting(AzFraming *framing)
{
    framing->needed = framing->fit = 1;
}

void az_framing_advance(AzFraming *framing, bool sees_farther, bool at_once, double seconds)
{
    double change = at_once ? 1 : seconds / FARTHER_SECONDS;
    framing->farther = az_clamp(framing->farther + (sees_farther ? change : -change), 0, 1);
    double left = exp(-seconds / WIDENING_SECONDS) * (framing->fit - framing->needed);
    framing->fit = framing->needed + (fabs(left) > NEAR_ENOUGH ? left : 0);
}

double az_framing_factor(const AzFraming *framing)
{
    return framing->fit * pow(FARTHER, az_ease(framing->farther));
}

void az_framing_reset(AzFraming *framing)
{
    *framing = (AzFraming){.scratch = framing->scratch};
}

void az_framing_release(AzFraming *framing)
{
    az_fit_release(&framing->scratch);
}
