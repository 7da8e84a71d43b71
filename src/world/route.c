#include "world/route.h"

#include "world/spread.h"
#include "world/walk.h"

#define MOST_SECTORS 40000

/// Routes that differ by less than this are as long as each other.
#define TIE 1e-5

#define MAX_CORRECTIONS 12

/// In radians: more than the gap that rounding can leave between two sectors.
#define SECTOR_GAP 1e-6

// Far away, and soonest in hyperbolic space, the gap between two sectors is wide enough to hold a
// point. So each is widened by an angle, and not only by a length.
static bool holds(AzSector sector, const AzWorld *world, AzVec3 point)
{
    sector.from = az_rotate2(sector.from, (AzVec2){1, -SECTOR_GAP});
    sector.to = az_rotate2(sector.to, (AzVec2){1, SECTOR_GAP});
    return az_sector_admits(&sector, world, point, 1e-6);
}

static void consider(AzRoute *route, const AzWorld *world, const AzSector *sector, AzVec3 point,
                     double radius)
{
    double k = az_world_curvature(world, sector->patch);
    AzVec2 offset = az_scale2(az_frame_offset_to(k, sector->frame, point), 1 / sector->size);
    double length = az_length2(offset);
    if (length > radius || !holds(*sector, world, point)) {
        return;
    }
    double best = route->found ? az_length2(route->offset) : AZ_FAR;
    if (length < best - TIE) {
        route->found = true;
        route->offset = offset;
        route->tied =
            length * sector->size > az_half_turn(k) - TIE; // Every way leads to an antipode.
    } else if (length < best + TIE) {
        route->tied |= az_length2(az_subtract2(offset, route->offset)) > 100 * TIE;
    }
}

// How far the end of a walk is from the nearest site, as an offset in the walker's frame.
static AzVec2 miss_of(const AzWorld *world, const AzPose *from, AzVec2 offset, const AzSites *sites)
{
    AzPose pose = *from;
    az_walk(world, &pose, (AzWalkDesc){az_unit2(offset), .length = az_length2(offset)});
    AzVec2 miss = {0, 0};
    AZ_EACH (const AzSite, site, *sites) {
        if (site->patch == pose.patch) {
            AzVec2 to =
                az_frame_offset_to(az_world_curvature(world, pose.patch), pose.frame, site->point);
            to = az_scale2(to, 1 / pose.size);
            miss = (miss.x == 0 && miss.y == 0) || az_length2(to) < az_length2(miss) ? to : miss;
        }
    }
    return miss;
}

// Sectors are only approximate beyond a lens, so the aim is corrected by Newton's method.
static void correct(AzRoute *route, const AzWorld *world, const AzPose *from, const AzSites *sites)
{
    AzVec2 offset = route->offset;
    const double nudge = 1e-7;
    AzVec2 miss = miss_of(world, from, offset, sites);
    for (int i = 0; i < MAX_CORRECTIONS && az_length2(miss) > 1e-11; i++) {
        AzVec2 back = az_scale2(miss, -1);
        AzVec2 by_x =
            az_add2(miss_of(world, from, (AzVec2){offset.x + nudge, offset.y}, sites), back);
        AzVec2 by_y =
            az_add2(miss_of(world, from, (AzVec2){offset.x, offset.y + nudge}, sites), back);
        double scale = nudge / az_cross2(by_x, by_y);
        AzVec2 step = {scale * az_cross2(back, by_y), scale * az_cross2(by_x, back)};
        if (!(az_length2(step) < 1)) {
            break;
        }
        AzVec2 next_miss = miss_of(world, from, az_add2(offset, step), sites);
        if (az_length2(next_miss) >= az_length2(miss)) {
            break;
        }
        offset = az_add2(offset, step);
        miss = next_miss;
    }
    route->offset = offset;
}

AzRoute az_route(const AzWorld *world, const AzPose *from, AzSite to, double longest)
{
    AzSites sites = {0};
    az_corner(world, to, &sites);
    AzSpread spread = {.limit = MOST_SECTORS};
    AzRoute route = {0};
    for (double radius = 0;
         !route.found && radius < longest && spread.sectors.count < MOST_SECTORS;) {
        radius = az_min(longest, az_max(radius + 0.7, 1.2 * radius));
        az_spread(&spread, world, from, radius + TIE, 0);
        AZ_EACH (const AzSector, sector, spread.sectors) {
            AZ_EACH (const AzSite, site, sites) {
                if (site->patch == sector->patch) {
                    consider(&route, world, sector, site->point, radius + TIE);
                }
            }
        }
        route.effort += spread.sectors.count;
    }
    if (route.found && !route.tied) {
        correct(&route, world, from, &sites);
    }
    az_spread_release(&spread);
    AZ_RELEASE(sites);
    return route;
}

AzRoute az_route_like(const AzWorld *world, const AzPose *from, AzSite to, AzVec2 guess)
{
    AzSpread spread = {.limit = MOST_SECTORS};
    AzRoute best = {0};
    double least = AZ_FAR;
    double radius = az_length2(guess) + 1;
    az_spread(&spread, world, from, radius, 0);
    AZ_EACH (const AzSector, sector, spread.sectors) {
        AzRoute route = {0};
        if (sector->patch == to.patch) {
            consider(&route, world, sector, to.point, radius);
        }
        double difference = az_length2(az_subtract2(route.offset, guess));
        if (route.found && difference < least) {
            best = route;
            least = difference;
        }
    }
    if (best.found) {
        correct(&best, world, from, &(AzSites){&to, 1, 1});
    }
    az_spread_release(&spread);
    return best;
}
