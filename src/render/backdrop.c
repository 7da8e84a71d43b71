#include "render/backdrop.h"

enum {
    WEDGES = 24 ///< Their straight ends cut off only the rim's last 1%, which has faded away.
};

// It may be less than 0 or more than the last.
static int wedge_at(double bearing)
{
    return (int)floor(bearing * WEDGES / (2 * AZ_PI));
}

void az_backdrop_cover(AzBackdrop *backdrop, const AzOccluders *occluders, const AzView *view)
{
    double nearest[WEDGES];
    for (int i = 0; i < WEDGES; i++) {
        nearest[i] = view->disc;
    }
    AZ_EACH (const AzOccluder, occluder, *occluders) {
        int last = wedge_at(occluder->bearing + occluder->half_angle);
        for (int i = wedge_at(occluder->bearing - occluder->half_angle); i <= last; i++) {
            double *pixels = &nearest[(i + WEDGES) % WEDGES];
            *pixels = az_min(*pixels, occluder->nearest);
        }
    }
    backdrop->count = 0;
    for (int i = 0; i < WEDGES; i++) {
        if (nearest[i] < view->disc) {
            AzVec2 first = az_bearing(360.0 * i / WEDGES);
            AzVec2 last = az_bearing(360.0 * ((i + 1) % WEDGES) / WEDGES);
            AzBackdropWedge *wedge = AZ_APPEND(*backdrop);
            az_store4(wedge->sides, first.x, first.y, last.x, last.y);
            az_store4(wedge->reach, az_max(0, nearest[i] - 1), view->disc, 0, 0);
        }
    }
}
