#include "world/corner.h"

/// A site this near the end of a face, in each coordinate, is at it.
#define AT_END 1e-6

#define MOST_SITES 4096

static bool ends_at(const AzWorld *world, AzEndId end, AzVec3 point)
{
    AzVec3 at = az_world_end(world, end);
    return !az_world_face(world, az_end_face(end))->wall && fabs(at.x - point.x) < AT_END &&
           fabs(at.y - point.y) < AT_END;
}

// Sweeps from a face into the floor before it, to the next face. Adds the angle to `*radians`.
static AzEndId sweep(const AzWorld *world, AzEndId end, double *radians)
{
    const AzPatch *patch = az_world_patch(world, az_world_face(world, az_end_face(end))->patch);
    AzFrame frame = az_frame_at(patch->k, az_world_end(world, end));
    AzVec2 from = az_frame_offset_to(patch->k, frame, az_world_end(world, az_end_opposite(end)));
    AzEndId next = AZ_NONE;
    double least = AZ_FAR;
    AZ_EACH_FACE (face, patch) {
        AzEndId other = az_face_end(face, !az_end_is_right(end));
        if (ends_at(world, other, frame.p)) {
            AzVec2 to =
                az_frame_offset_to(patch->k, frame, az_world_end(world, az_end_opposite(other)));
            double angle =
                atan2((az_end_is_right(end) ? 1 : -1) * az_cross2(from, to), az_dot2(from, to));
            if (angle < AZ_COINCIDENT) {
                angle += 2 * AZ_PI;
            }
            if (angle < least) {
                next = other;
                least = angle;
            }
        }
    }
    *radians += least;
    return next;
}

static AzEndId first_link_end(const AzWorld *world, AzSite site)
{
    const AzPatch *patch = az_world_patch(world, site.patch);
    AZ_EACH_END (end, patch) {
        if (az_world_face(world, az_end_face(end))->link != AZ_NONE &&
            ends_at(world, end, site.point)) {
            return end;
        }
    }
    return AZ_NONE;
}

AzCorner az_corner(const AzWorld *world, AzSite site, AzSites *sites)
{
    AzCorner corner = {.first = true};
    if (sites) {
        AZ_PUSH(*sites, site);
    }
    AzEndId start = first_link_end(world, site);
    double radians = 0;
    AzEndId end = start;
    for (int count = 0; end != AZ_NONE && count < MOST_SITES; count++) {
        AzEndId out = sweep(world, end, &radians);
        if (out == AZ_NONE || az_world_face(world, az_end_face(out))->link == AZ_NONE) {
            break;
        }
        end = az_world_end_beyond(world, out);
        corner.first &= start <= out && start <= end;
        if (end == start) {
            corner.closed = true;
            corner.degrees = radians * 180 / AZ_PI;
            break;
        }
        if (sites) {
            AZ_PUSH(*sites, (AzSite){az_world_face(world, az_end_face(end))->patch,
                                     az_world_end(world, end)});
        }
    }
    return corner;
}
