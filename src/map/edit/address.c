#include "map/edit/address.h"

#include "document/number.h"
#include "document/splice.h"
#include "map/edit/uncut.h"
#include "world/route.h"
#include "world/spread.h"
#include "world/walk.h"

#define LONGEST_ROUTE 60
#define MOST_DIGITS 9

/// The loader takes a place that is this little off the floor.
#define OFF_FLOOR 5e-4

/// A detour is looked for from this many bearings, in a space that takes less effort than this.
#define DETOUR_BEARINGS 12
#define DETOUR_EFFORT 5000

/// From a space's origin. The first leg is zero unless the place is hidden from there.
typedef struct Way {
    AzVec2 detour, last;
} Way;

static void consider(AzRelation *best, double k, AzFrame frame, double size, const AzFrame *to,
                     double reach)
{
    AzVec2 offset = az_frame_offset_to(k, frame, to->p);
    if (az_length2(offset) / size <= (best->found ? az_length2(best->offset) : reach)) {
        AzFrame local = az_frame_compose(az_frame_invert(k, az_frame_move(k, frame, offset)), *to);
        *best = (AzRelation){true,
                             az_scale2(offset, 1 / size),
                             {az_unit2(az_xy(local.v1)), az_frame_is_mirrored(local)}};
    }
}

AzRelation az_relate(const AzWorld *world, const AzPose *from, const AzPose *to, double reach)
{
    double k = az_world_curvature(world, to->patch);
    AzRelation best = {.turn = AZ_NO_TURN};
    if (from->patch == to->patch) {
        consider(&best, k, from->frame, from->size, &to->frame, reach);
    }
    AzSpread spread = {0};
    az_spread(&spread, world, from, reach, 0);
    AZ_EACH (const AzSector, sector, spread.sectors) {
        if (sector->patch == to->patch && sector->entry != AZ_NONE &&
            az_sector_admits(sector, world, to->frame.p, 1e-4)) {
            consider(&best, k, sector->frame, sector->size, &to->frame,
                     best.found ? az_length2(best.offset) - AZ_EXACTLY : reach);
        }
    }
    az_spread_release(&spread);
    return best;
}

static bool find_way(const AzWorld *world, AzPatchId home, const AzPose *pose, Way *way)
{
    AzPose origin = az_pose_make(home, AZ_FRAME_ORIGIN);
    AzSite site = {pose->patch, pose->frame.p};
    AzRoute route = az_route(world, &origin, site, LONGEST_ROUTE);
    *way = (Way){.last = route.offset};
    bool simple = route.effort < DETOUR_EFFORT;
    for (int i = 0; i < 4 * DETOUR_BEARINGS && !route.found && simple; i++) {
        AzPose turning = origin;
        way->detour =
            (AzVec2){7 + 360.0 / DETOUR_BEARINGS * (i % DETOUR_BEARINGS), 1 << i / DETOUR_BEARINGS};
        if (!az_walk_by(world, &turning, az_scale2(az_bearing(way->detour.x), way->detour.y), 0)
                 .stopped) {
            route = az_route(world, &turning, site, LONGEST_ROUTE);
            way->last = route.offset;
        }
    }
    return route.found;
}

static AzVec2 rounded(AzVec2 vector, int x_digits, int y_digits)
{
    return (AzVec2){az_round(vector.x, x_digits), az_round(vector.y, y_digits)};
}

// These three write the address with that many digits, and return whether it is on the floor.

static bool write_point(AzAddress *address, const AzWorld *world, const AzPose *pose, int digits)
{
    double k = az_world_curvature(world, pose->patch);
    AzVec2 at = rounded(az_point_to_offset(k, pose->frame.p), digits, digits);
    AzVec3 point = az_point_from_offset(k, at);
    snprintf(address->at, sizeof address->at, "[%s, %s]", az_number_text(at.x).text,
             az_number_text(at.y).text);
    address->pose = point.z > 0 ? az_pose_make(pose->patch, az_frame_at(k, point)) : *pose;
    return point.z > 0 && (az_polygon_contains(az_world_polygon(world, pose->patch), point) ||
                           az_distance(k, point, pose->frame.p) < OFF_FLOOR);
}

static bool write_bearing(AzAddress *address, const AzLevel *level, const AzPose *pose, int digits)
{
    const AzPatch *patch = az_world_patch(&level->world, pose->patch);
    const AzSpace *cone = &level->spaces.items[patch->space];
    AzVec2 at = az_point_to_offset(patch->k, pose->frame.p);
    double wedge = cone->apex_degrees / cone->patch_count;
    double middle = (pose->patch - cone->first_patch + 0.5) * wedge;
    AzVec2 leg = rounded((AzVec2){middle + remainder(az_degrees(at) - middle, 360), az_length2(at)},
                         digits - 1, digits);
    leg.x = leg.x < cone->apex_degrees ? az_max(leg.x, 0) : 0;
    snprintf(address->at, sizeof address->at, "{\"go\": [[%s, %s]]}", az_number_text(leg.x).text,
             az_number_text(leg.y).text);
    address->pose = az_pose_make(
        cone->first_patch + (int)az_min(leg.x / wedge, cone->patch_count - 1), AZ_FRAME_ORIGIN);
    AzVec2 offset = az_scale2(az_bearing(leg.x), leg.y);
    return az_walk_by(&level->world, &address->pose, offset, 0).length > leg.y - OFF_FLOOR;
}

static bool write_walk(AzAddress *address, const AzWorld *world, Way way, int digits)
{
    AzVec2 last = rounded(way.last, digits, digits);
    address->pose = az_pose_make(address->home, AZ_FRAME_ORIGIN);
    snprintf(address->at, sizeof address->at, "[%s, %s]", az_number_text(last.x).text,
             az_number_text(last.y).text);
    if (way.detour.y > 0) {
        AzVec2 leg =
            rounded((AzVec2){az_degrees(way.last), az_length2(way.last)}, digits - 1, digits);
        snprintf(address->at, sizeof address->at, "{\"go\": [[%g, %g], [%s, %s]]}", way.detour.x,
                 way.detour.y, az_number_text(leg.x).text, az_number_text(leg.y).text);
        az_walk_by(world, &address->pose, az_scale2(az_bearing(way.detour.x), way.detour.y), 0);
        last = az_scale2(az_bearing(leg.x), leg.y);
    }
    return az_walk_by(world, &address->pose, last, 0).length > az_length2(last) - OFF_FLOOR;
}

static AzAddress find_address(const AzLevel *level, const AzPose *pose, double tolerance)
{
    const AzWorld *world = &level->world;
    int index = az_world_patch(world, pose->patch)->space;
    const AzSpace *space = index != AZ_NONE ? &level->spaces.items[index] : NULL;
    AzAddress address = {.home = space ? space->first_patch : pose->patch};
    // A whole disc's wedges all have the space's own coordinates.
    bool is_point = !space || space->apex_degrees == 360;
    Way way = {0};
    if (!is_point && space->apex_degrees == 0 && !find_way(world, address.home, pose, &way)) {
        return address;
    }
    AzPose unit = *pose;
    unit.size = 1;
    for (int digits = 1; digits <= MOST_DIGITS && !address.found; digits++) {
        if (is_point) {
            address.found = write_point(&address, world, pose, digits);
        } else if (space->apex_degrees > 0) {
            address.found = write_bearing(&address, level, pose, digits);
        } else {
            address.found = write_walk(&address, world, way, digits);
        }
        address.found = address.found && az_relate(world, &unit, &address.pose, tolerance).found;
    }
    return address;
}

AzAddress az_address_of(const AzLevel *level, const AzPose *pose, double tolerance)
{
    AzLevel uncut = az_uncut_level(level);
    AzPose place = az_uncut_pose(level, *pose);
    AzAddress address = find_address(&uncut, &place, tolerance);
    az_uncut_level_release(&uncut);
    int space = az_world_patch(&level->world, pose->patch)->space;
    address.home = space != AZ_NONE ? level->spaces.items[space].first_patch : pose->patch;
    if (address.found) {
        address.pose = az_cut_pose(level, address.pose);
    }
    return address;
}

char *az_address_text(const AzLevel *level, const AzPose *pose)
{
    AzAddress address = az_address_of(level, pose, AZ_CLOSELY);
    const AzPatch *home = az_world_patch(&level->world, address.home);
    if (!address.found) {
        return NULL;
    }
    AzText text = {0};
    if (home->name != AZ_NONE) {
        char *name = az_json_quote(level->patch_names.items[home->name]);
        az_text_append(&text, "\"patch\": %s, ", name);
        free(name);
    } else if (home->space != 0) { // The first space is the default.
        az_text_append(&text, "\"patch\": %d, ",
                       home->space != AZ_NONE ? az_uncut_first_patch(level, home->space)
                                              : address.home);
    }
    az_text_append(&text, "\"at\": %s", address.at);
    return text.items;
}

AzPose az_written_pose(const AzLevel *level, const AzPose *pose)
{
    AzAddress address = az_address_of(level, pose, AZ_EXACTLY);
    return address.found ? address.pose : *pose;
}
