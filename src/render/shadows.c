#include "render/shadows.h"

#include "base/sort.h"

/// In pixels: the shortest edge that is drawn, and half a soft edge's width where it starts.
#define SHORTEST 6
#define NARROWEST 0.8

/// A soft edge widens by this much for each pixel of its length, up to a share of the disc.
#define SPREAD 0.03
#define WIDEST 0.011

/// Pieces whose sides are within this angle are neighbours.
#define TOUCHING 1e-3

// The light is on the left of the ray for side 1, and on its right for side 0.
static void add_edge(AzStrokes *strokes, const AzOccluder *occluder, int side,
                     const AzOccluder *neighbour, const AzView *view)
{
    AzVec2 ray = occluder->sides[side];
    AzVec2 other = neighbour->sides[1 - side];
    bool touching = fabs(az_cross2(ray, other)) < TOUCHING && az_dot2(ray, other) > 0;
    double start = occluder->pixels[side];
    double end = touching ? neighbour->pixels[1 - side] : view->disc;
    if (end - start < SHORTEST) {
        return;
    }
    AzRange half = {NARROWEST, az_min(NARROWEST + SPREAD * (end - start),
                                      az_max(NARROWEST, WIDEST * view->disc))};
    // It starts just inside the dark, over the floor's own fringe.
    AzVec2 out = side ? (AzVec2){-ray.y, ray.x} : (AzVec2){ray.y, -ray.x};
    AzVec2 from = az_add2(az_scale2(ray, start), az_scale2(out, half.low - 1));
    AzVec2 to = az_add2(az_scale2(ray, end), az_scale2(out, half.high - 1));
    if (side) {
        az_add_stroke(strokes, to, from, (AzRange){half.high, half.low}, AZ_SLATE, AZ_LINE_SHADOW);
    } else {
        az_add_stroke(strokes, from, to, half, AZ_SLATE, AZ_LINE_SHADOW);
    }
}

void az_occluders_find(AzOccluders *occluders, const AzWorld *world, const AzSight *sight,
                       const AzView *view)
{
    occluders->count = 0;
    AZ_EACH (const AzPiece, piece, sight->pieces) {
        if (piece->exit_extent.low >= view->radius ||
            az_world_face(world, piece->exit)->link != AZ_NONE) {
            continue;
        }
        AzOccluder *occluder = AZ_APPEND(*occluders);
        occluder->bearing = atan2(piece->fan.middle.y, piece->fan.middle.x);
        occluder->half_angle = 2 * atan(piece->fan.half);
        occluder->nearest = az_view_pixels(view, piece->exit_extent.low);
        for (int side = 0; side < 2; side++) {
            double u = side ? piece->fan.half : -piece->fan.half;
            occluder->sides[side] = az_fan_direction(&piece->fan, u);
            occluder->pixels[side] = az_view_pixels(
                view, az_clamp(az_curve_at(&piece->fan, &piece->exit_curve, u), 0, view->radius));
        }
    }
    az_sort(occluders->items, occluders->count, sizeof(AzOccluder), az_compare_doubles);
}

void az_add_shadows(AzStrokes *strokes, const AzOccluders *occluders, const AzView *view)
{
    for (int i = 0; i < occluders->count; i++) {
        add_edge(strokes, &occluders->items[i], 0,
                 &occluders->items[(i + occluders->count - 1) % occluders->count], view);
        add_edge(strokes, &occluders->items[i], 1, &occluders->items[(i + 1) % occluders->count],
                 view);
    }
}
