#include "sight/locate.h"

/// A point this near to the line of every ray is where they all meet.
#define AT_FOCUS 1e-5

AzSighting az_piece_pass(const AzPiece *piece, double u, AzVec3 point)
{
    const AzFan *fan = &piece->fan;
    AzRay ray = az_fan_ray(fan, u);
    double ahead = az_dot(az_dual(fan->k, ray.heading, ray.point), point);
    double level = az_inner(fan->k, ray.point, point);
    double t = fan->k < 0 ? az_arc_ratio(fan->k, ahead, level) : az_arc(fan->k, ahead, level);
    return (AzSighting){u, fan->distance + t / fan->size,
                        az_combine(ray.heading, level, ray.point, -fan->k * ahead)};
}

int az_piece_locate(const AzPiece *piece, const AzWorld *world, AzVec3 point, double slack,
                    AzSighting images[2])
{
    const AzFan *fan = &piece->fan;
    const AzFace *faces = world->faces.items;
    if ((piece->exit != AZ_NONE && az_dot(faces[piece->exit].segment.normal, point) < -slack) ||
        (piece->entry != AZ_NONE && az_dot(faces[piece->entry].segment.normal, point) < -slack)) {
        return 0;
    }
    AzQuadratic side = az_fan_form(&fan->line, point);
    double roots[2] = {0, 0};
    bool at_focus = fabs(side.c0) + fabs(side.c1) + fabs(side.c2) < AT_FOCUS;
    int count =
        at_focus
            ? 1
            : az_quadratic_roots(side, (AzRange){-fan->half - slack, fan->half + slack}, roots);
    int found = 0;
    for (int i = 0; i < count; i++) {
        images[found] = az_piece_pass(piece, roots[i], point);
        if (images[found].distance >= piece->extent.low - slack &&
            images[found].distance <= piece->extent.high + slack) {
            found++;
        }
    }
    return found;
}
