#include "app/play/framing.h"

#include "ui/layout.h"

/// Seeing farther multiplies the view's radius by this, over that long.
#define FARTHER 2.0
#define FARTHER_SECONDS 0.25

/// A small room is magnified to no less than this share of the radius that its map asks for.
#define CLOSEST_FIT 0.6

/// The view covers about two thirds of the way to a wider fit in this long.
#define WIDENING_SECONDS 0.15

/// The farthest corner may lie this far into the rim's fade, as a share of the disc's radius.
#define FARTHEST_CORNER (1 - AZ_RIM_FADE / 2)

static double shown_fit(const AzFraming *framing)
{
    return framing->fit > 0 ? framing->fit : 1;
}

void az_framing_measure(AzFraming *framing, const AzScene *scene, double level_radius)
{
    double farthest = 0;
    AZ_EACH (const AzPiece, piece, scene->sight.pieces) {
        farthest = az_max(farthest, piece->extent.high);
    }
    bool goes_on = farthest >= scene->reach - AZ_COINCIDENT;
    double share = (goes_on ? shown_fit(framing) : farthest / level_radius) / FARTHEST_CORNER;
    framing->needed = az_max(framing->needed, az_clamp(share, CLOSEST_FIT, 1));
}

void az_framing_stop_fitting(AzFraming *framing)
{
    framing->needed = framing->fit = 1;
}

void az_framing_advance(AzFraming *framing, bool sees_farther, bool at_once, double seconds)
{
    double change = at_once ? 1 : seconds / FARTHER_SECONDS;
    framing->farther = az_clamp(framing->farther + (sees_farther ? change : -change), 0, 1);
    double left = framing->fit == 0 ? 0 : exp(-seconds / WIDENING_SECONDS);
    framing->fit = framing->needed + left * (framing->fit - framing->needed);
}

double az_framing_factor(const AzFraming *framing)
{
    return shown_fit(framing) * pow(FARTHER, az_ease(framing->farther));
}
