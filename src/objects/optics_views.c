// What objects see of the player, and how much of the player's view they fill.
//
// Sight is mutual, so an object's own visibility tree tells where the player can be seen from it.
// Watchers seldom move, so each keeps its tree, and a tick only has to find one point in it.
#include "objects/optics.h"

#include "base/sort.h"
#include "objects/optics_cache.h"
#include "objects/optics_rays.h"
#include "sight/locate.h"

#define MOST_SIGHT_LINES 256
#define MOST_BLOCKED_LINES 100

/// Nodes in the tree of an object that is still, of one that moves, and of the player's for
/// degrees.
#define STILL_BUDGET 4000
#define MOVING_BUDGET 1500
#define DEGREES_BUDGET 300

// Costs, in the units of AZ_OPTICS_TICK_EFFORT.
#define PIECE_COST 10    ///< Looking for a point in a piece of a tree.
#define IMAGE_COST 200   ///< Working out where it is.
#define ANGLE_COST 40    ///< Trying a sector against a piece.
#define SORTING_COST 100 ///< For each range of bearings that is found.

const AzSight *az_optics_view(const AzStage *stage, AzObjectId id, double range)
{
    static const AzSight nothing = {0};
    if (az_optics_is_exhausted(stage->optics)) {
        return &nothing;
    }
    bool moves = az_object_can_move(az_stage_object(stage, id));
    const AzSight *sight = az_optics_tree(stage, id, range, moves ? MOVING_BUDGET : STILL_BUDGET);
    stage->optics->effort += PIECE_COST * sight->pieces.count;
    return sight;
}

// The walk from the player to the object whose tree has that image of the player.
static AzVec2 way_back(const AzPose *player, const AzPiece *piece, AzSighting image)
{
    AzVec3 heading = az_frame_apply(az_frame_invert(piece->fan.k, player->frame), image.heading);
    double length = image.distance * piece->fan.size / player->size;
    return az_scale2(az_unit2(az_xy(heading)), -length);
}

// Neighbouring pieces overlap, so they may both have an image.
static bool is_listed(const AzSightLines *lines, AzVec2 from_player)
{
    double near = 20 * AZ_OPTICS_TOLERANCE * (1 + az_length2(from_player));
    AZ_EACH (const AzSightLine, line, *lines) {
        AzVec2 apart = az_subtract2(line->from_player, from_player);
        if (az_dot2(apart, apart) < near * near) {
            return true;
        }
    }
    return false;
}

static int locate_player(const AzStage *stage, const AzPose *player, const AzPiece *piece,
                         AzSighting images[2])
{
    if (piece->patch != player->patch) {
        return 0;
    }
    int count =
        az_piece_locate(piece, &stage->level->world, player->frame.p, AZ_OPTICS_TOLERANCE, images);
    stage->optics->effort += IMAGE_COST * count;
    return count;
}

const AzSightLines *az_optics_sight_lines(const AzStage *stage, AzObjectId id, double range)
{
    AzSightLines *lines = &stage->optics->lines;
    lines->count = 0;
    if (stage->level->player == AZ_NONE) {
        return lines;
    }
    const AzPose *player = &az_stage_object(stage, stage->level->player)->pose;
    const AzSight *sight = az_optics_view(stage, id, range);
    az_optics_find_opaque(stage);
    int blocked = 0;
    for (int i = 0;
         i < sight->pieces.count && lines->count < MOST_SIGHT_LINES && blocked < MOST_BLOCKED_LINES;
         i++) {
        const AzPiece *piece = &sight->pieces.items[i];
        AzSighting images[2];
        int count = locate_player(stage, player, piece, images);
        for (int j = 0; j < count; j++) {
            AzSightLine line = {.from_object = az_fan_direction(&piece->fan, images[j].u),
                                .from_player = way_back(player, piece, images[j])};
            if (is_listed(lines, line.from_player)) {
                continue;
            }
            if (az_optics_is_clear(stage, player, line.from_player)) {
                AZ_PUSH(*lines, line);
            } else {
                blocked++;
            }
        }
    }
    return lines;
}

// Adds the bearings of some of a piece's rays, if the middle one meets the disc within the piece.
static void add_angle(const AzStage *stage, const AzPiece *piece, AzRange rays,
                      const AzSector *sector, double radius)
{
    const AzFan *fan = &piece->fan;
    double u = (rays.low + rays.high) / 2;
    double miss = az_dot(az_fan_ray(fan, u).line, sector->frame.p);
    if (fabs(miss) > az_trig(fan->k, radius).s) {
        return;
    }
    stage->optics->effort += IMAGE_COST;
    double distance = az_piece_pass(piece, u, sector->frame.p).distance;
    double reach = radius / fan->size;
    if (distance < 0 || distance < piece->extent.low - reach ||
        distance > az_min(piece->extent.high, az_piece_exit_at(piece, u)) + reach) {
        return;
    }
    const AzPose *player = &az_stage_object(stage, stage->level->player)->pose;
    if (az_optics_is_clear(stage, player, az_scale2(az_fan_direction(fan, u), distance))) {
        // No piece spans the cut of atan2, since the tree starts as four quadrants.
        double middle = atan2(fan->middle.y, fan->middle.x);
        AZ_PUSH(stage->optics->angles,
                (AzRange){middle + 2 * atan(rays.low), middle + 2 * atan(rays.high)});
    }
}

static void add_angles(const AzStage *stage, const AzPiece *piece, const AzSector *sector,
                       double radius)
{
    AzQuadratic side = az_fan_form(&piece->fan.line, sector->frame.p);
    double width = az_trig(piece->fan.k, radius).s;
    AzRange misses = az_fan_bound(&piece->fan, side);
    stage->optics->effort += ANGLE_COST;
    if (misses.low > width || misses.high < -width) {
        return;
    }
    AzRange all = {-piece->fan.half, piece->fan.half};
    double cuts[6] = {all.low, all.high};
    int count = 2;
    for (int sign = -1; sign <= 1; sign += 2) {
        count += az_quadratic_roots(
            (AzQuadratic){side.c0 + sign * width, side.c1, side.c2 + sign * width}, all,
            cuts + count);
    }
    az_sort(cuts, count, sizeof *cuts, az_compare_doubles);
    for (int i = 1; i < count; i++) {
        add_angle(stage, piece, (AzRange){cuts[i - 1], cuts[i]}, sector, radius);
    }
}

static void add_bearings(AzOptics *optics, double middle, double half)
{
    AzRange whole = {-AZ_PI, AZ_PI};
    AZ_PUSH(optics->angles,
            (AzRange){az_max(middle - half, whole.low), az_min(middle + half, whole.high)});
    if (middle - half < whole.low) {
        AZ_PUSH(optics->angles, (AzRange){middle - half + 2 * AZ_PI, whole.high});
    } else if (middle + half > whole.high) {
        AZ_PUSH(optics->angles, (AzRange){whole.low, middle + half - 2 * AZ_PI});
    }
}

// Images beyond `nearest` come from the object's own tree, which is kept, and count as wholly seen
// if their centre is. Rays that leave one end of a geodesic δ apart pass the other end J·δ apart,
// and J is the same both ways. So a disc of radius r fills 2·asin(S(r)/J) of the far end's view.
static void add_far_angles(const AzStage *stage, AzObjectId id, double nearest, double range)
{
    const AzPose *player = &az_stage_object(stage, stage->level->player)->pose;
    const AzObject *object = az_stage_object(stage, id);
    double size = object->pose.size;
    double width =
        az_trig(az_world_curvature(&stage->level->world, object->pose.patch), object->radius * size)
            .s /
        size;
    const AzSight *sight = az_optics_view(stage, id, range);
    AZ_EACH (const AzPiece, piece, sight->pieces) {
        AzSighting images[2];
        int count = locate_player(stage, player, piece, images);
        for (int i = 0; i < count; i++) {
            AzVec2 way = way_back(player, piece, images[i]);
            if (az_length2(way) >= nearest && az_optics_is_clear(stage, player, way)) {
                AzQuadratic side = az_fan_form(&piece->fan.line, player->frame.p);
                double spread = fabs(side.c1 / 2 + side.c2 * images[i].u) / piece->fan.size;
                double half = width < spread ? asin(az_max(width, 0) / spread) : AZ_PI / 2;
                add_bearings(stage->optics, atan2(way.y, way.x), half);
            }
        }
    }
}

double az_optics_degrees(const AzStage *stage, AzObjectId id, double range)
{
    AzOptics *optics = stage->optics;
    if (stage->level->player == AZ_NONE || az_optics_is_exhausted(optics)) {
        return 0;
    }
    const AzObject *object = az_stage_object(stage, id);
    const AzSight *sight = az_optics_tree(stage, stage->level->player, range, DEGREES_BUDGET);
    const AzSpread *disc = az_optics_disc(stage, &object->pose, object->radius);
    az_optics_find_opaque(stage);
    optics->angles.count = 0;
    for (int i = 0; i < sight->pieces.count && !az_optics_is_exhausted(optics); i++) {
        optics->effort += PIECE_COST + disc->sectors.count;
        AZ_EACH (const AzSector, sector, disc->sectors) {
            if (sector->patch == sight->pieces.items[i].patch) {
                add_angles(stage, &sight->pieces.items[i], sector, object->radius * sector->size);
            }
        }
    }
    if (sight->reach < range) {
        add_far_angles(stage, id, sight->reach, range);
    }
    optics->effort += SORTING_COST * optics->angles.count;
    az_sort(optics->angles.items, optics->angles.count, sizeof(AzRange), az_compare_doubles);
    double radians = 0;
    double covered = -AZ_FAR;
    AZ_EACH (const AzRange, angle, optics->angles) {
        radians += az_max(0, angle->high - az_max(angle->low, covered));
        covered = az_max(covered, angle->high);
    }
    return radians * 180 / AZ_PI;
}
