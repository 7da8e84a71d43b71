#include "world/corner.h"

/// A site this near the end of a face, in each coordinate, is at it.
#define AT_END 1e-6

#define MOST_SITES 4096

static bool ends_at(const AzWorld *world, int end, AzVec3 point)
{
    AzVec3 at = az_world_end(world, end);
    return !az_world_face(world, end / 2)->wall && fabs(at.x - point.x) < AT_END &&
           fabs(at.y - point.y) < AT_END;
}

// Sweeps from a face into the floor before it, to the next face. Adds the angle to `*radians`.
static int sweep(const AzWorld *world, int end, double *radians)
{
    const AzPatch *patch = az_world_patch(world, az_world_face(world, end / 2)->patch);
    AzFrame frame = az_frame_at(patch->k, az_world_end(world, end));
    AzVec2 from = az_frame_offset_to(patch->k, frame, az_world_end(world, end ^ 1));
    int next = AZ_NONE;
    double least = AZ_FAR;
    AZ_EACH_FACE (face, patch) {
        int other = 2 * face + 1 - end % 2;
        if (ends_at(world, other, frame.p)) {
            AzVec2 to = az_frame_offset_to(patch->k, frame, az_world_end(world, other ^ 1));
            double angle = atan2((end % 2 ? 1 : -1) * az_cross2(from, to), az_dot2(from, to));
            angle += angle < AZ_COINCIDENT ? 2 * AZ_PI : 0;
            next = angle < least ? other : next;
            least = az_min(least, angle);
        }
    }
    *radians += least;
    return next;
}

static int first_link_end(const AzWorld *world, AzSite site)
{
    const AzPatch *patch = az_world_patch(world, site.patch);
    for (int end = 2 * patch->first_face; end < 2 * (patch->first_face + patch->face_count);
         end++) {
        if (az_world_face(world, end / 2)->link != AZ_NONE && ends_at(world, end, site.point)) {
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
    int start = first_link_end(world, site);
    double radians = 0;
    for (int end = start, count = 0; end != AZ_NONE && count < MOST_SITES; count++) {
        int out = sweep(world, end, &radians);
        if (out == AZ_NONE || az_world_face(world, out / 2)->link == AZ_NONE) {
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
            AZ_PUSH(*sites,
                    (AzSite){az_world_face(world, end / 2)->patch, az_world_end(world, end)});
        }
    }
    return corner;
}
