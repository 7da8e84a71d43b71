#include "render/shadows.h"

#include "base/sort.h"

/// In pixels: the shortest edge that is drawn, and half a soft edge's width where it starts.
#define SHORTEST 6
#define NARROWEST 0.8

/// It widens by this much for each pixel of its length, up to a share of the disc.
#define SPREAD 0.03
#define WIDEST 0.011

/// Pieces whose sides are within this angle are neighbours.
#define TOUCHING 1e-3

typedef struct AzBlind {
    double bearing;
    AzVec2 sides[2];  ///< Directions, counter-clockwise.
    double pixels[2]; ///< How far each of those rays gets.
} AzBlind;

// The light is on the left of the ray for side 1, and on its right for side 0.
static void add_edge(AzStrokes *strokes, const AzBlind *blind, int side, const AzBlind *neighbour,
                     const AzView *view)
{
    AzVec2 ray = blind->sides[side];
    AzVec2 other = neighbour->sides[1 - side];
    bool touching = fabs(az_cross2(ray, other)) < TOUCHING && az_dot2(ray, other) > 0;
    double near = blind->pixels[side];
    double far = touching ? neighbour->pixels[1 - side] : view->disc;
    if (far - near < SHORTEST) {
        return;
    }
    AzRange half = {NARROWEST, az_min(NARROWEST + SPREAD * (far - near),
                                      az_max(NARROWEST, WIDEST * view->disc))};
    // It starts just inside the dark, over the floor's own fringe.
    AzVec2 out = side ? (AzVec2){-ray.y, ray.x} : (AzVec2){ray.y, -ray.x};
    AzVec2 from = az_add2(az_scale2(ray, near), az_scale2(out, half.low - 1));
    AzVec2 to = az_add2(az_scale2(ray, far), az_scale2(out, half.high - 1));
    if (side) {
        az_add_stroke(strokes, to, from, (AzRange){half.high, half.low}, AZ_INK, AZ_LINE_SHADOW);
    } else {
        az_add_stroke(strokes, from, to, half, AZ_INK, AZ_LINE_SHADOW);
    }
}

void az_add_shadows(AzStrokes *strokes, AzBlinds *blinds, const AzWorld *world,
                    const AzSight *sight, const AzView *view)
{
    blinds->count = 0;
    AZ_EACH (const AzPiece, piece, sight->pieces) {
        if (piece->exit_extent.low >= view->radius ||
            world->faces.items[piece->exit].link != AZ_NONE) {
            continue;
        }
        AzBlind *blind = AZ_APPEND(*blinds);
        blind->bearing = atan2(piece->fan.middle.y, piece->fan.middle.x);
        for (int side = 0; side < 2; side++) {
            double u = side ? piece->fan.half : -piece->fan.half;
            blind->sides[side] = az_fan_direction(&piece->fan, u);
            blind->pixels[side] = az_view_pixels(
                view, az_clamp(az_curve_at(&piece->fan, &piece->exit_curve, u), 0, view->radius));
        }
    }
    az_sort(blinds->items, blinds->count, sizeof(AzBlind), az_compare_doubles);
    for (int i = 0; i < blinds->count; i++) {
        add_edge(strokes, &blinds->items[i], 0,
                 &blinds->items[(i + blinds->count - 1) % blinds->count], view);
        add_edge(strokes, &blinds->items[i], 1, &blinds->items[(i + 1) % blinds->count], view);
    }
}
