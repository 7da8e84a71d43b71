#include "map/edit/snap.h"

#include "document/number.h"
#include "map/edit/item.h"
#include "map/edit/uncut.h"
#include "world/walk.h"

/// A shorter face is part of a curve, and its ends are nothing to aim at.
#define SHORTEST_FEATURE 0.45

/// A bearing within NEARLY_ROUND degrees of a multiple of ROUND_DEGREES becomes that multiple.
#define ROUND_DEGREES 15
#define NEARLY_ROUND 4

/// A line that ends this near to a wall ends on it.
#define NEAR_WALL 0.15

typedef struct Nearest {
    double k;
    AzVec3 from, point;
    double distance;
    bool found;
} Nearest;

static void offer(Nearest *nearest, AzVec3 point)
{
    double distance = az_distance(nearest->k, nearest->from, point);
    if (distance < nearest->distance) {
        *nearest = (Nearest){nearest->k, nearest->from, point, distance, true};
    }
}

static void offer_face(Nearest *features, Nearest *sides, const AzFace *face, AzSnapDesc desc)
{
    const AzSegment *segment = &face->segment;
    bool solid = face->blocks != 0;
    bool drawn = solid || face->link != AZ_NONE || face->wall;
    if (!drawn || (solid && !desc.to_walls) ||
        (face->source >= desc.from && face->source < desc.to)) {
        return;
    }
    double along = az_segment_along(features->k, segment, features->from);
    if (2 * segment->half >= SHORTEST_FEATURE) {
        offer(features, segment->left);
        offer(features, segment->right);
        offer(features, segment->frame.p);
        along = az_round(along, 1);
    }
    if (solid && fabs(along) <= segment->half) {
        offer(sides, az_segment_frame_at(features->k, segment, along).p);
    }
}

AzSnap az_snap(const AzLevel *level, AzPose pose, AzSnapDesc desc)
{
    const AzWorld *world = &level->world;
    const AzPatch *patch = az_world_patch(world, pose.patch);
    Nearest features = {patch->k, pose.frame.p, .distance = desc.reach * pose.size};
    Nearest sides = features;
    AZ_EACH_FACE (i, patch) {
        const AzFace *face = az_world_face(world, i);
        if (face->link == AZ_NONE || !az_world_link(world, face->link)->quiet) {
            offer_face(&features, &sides, face, desc);
        }
    }
    if (features.found || sides.found) {
        AzVec3 point = features.found ? features.point : sides.point;
        pose.frame =
            az_frame_move(patch->k, pose.frame, az_frame_offset_to(patch->k, pose.frame, point));
        pose.beside = AZ_NONE;
        return (AzSnap){pose, features.found};
    }
    double tolerance = desc.reach > 0 ? AZ_ROUGHLY * az_min(pose.size, 1) : AZ_CLOSELY;
    AzAddress address = az_address_of(level, &pose, tolerance);
    if (address.found) {
        AzRelation step = az_relate(world, &pose, &address.pose, 2 * tolerance / pose.size);
        az_walk_by(world, &pose, step.offset, 0);
    }
    return (AzSnap){pose, false};
}

// The course starts on the uncut floor of `level`.
static void round_course(AzCourse *course, const AzLevel *level)
{
    double nearest = ROUND_DEGREES * round(course->bearing / ROUND_DEGREES);
    course->bearing =
        fabs(course->bearing - nearest) < NEARLY_ROUND ? nearest : round(course->bearing);
    AzVec2 direction = az_bearing(course->bearing);
    AzPose pose = course->start.pose;
    double clear = az_max(course->length - NEAR_WALL, course->length / 2);
    az_walk_by(az_uncut_world(level), &pose, az_scale2(direction, clear), 0);
    pose = az_cut_pose_on_floor(level, pose);
    AzWalk rest =
        az_walk_by(&level->world, &pose, az_scale2(direction, 2 * NEAR_WALL), AZ_BLOCKS_BODIES);
    course->length = rest.stopped ? clear + rest.length : az_round(course->length, 1);
}

// `level` has no holes. `walls` is the same level with them, and with the walls of its lines.
static AzCourse make_course(const AzLevel *level, const AzLevel *walls, const AzPose *start,
                            AzVec2 offset, bool round)
{
    AzCourse course = {az_address_of(level, start, AZ_EXACTLY)};
    if (!course.start.found) {
        return course;
    }
    AzRelation relation =
        az_relate(&level->world, start, &course.start.pose, AZ_CLOSELY / start->size);
    course.bearing = az_degrees(az_turn_into(relation.turn, offset));
    course.length = az_length2(offset) * start->size / course.start.pose.size;
    if (round) {
        round_course(&course, walls);
    }
    course.bearing = fmod(az_round(course.bearing, 3), 360);
    AzPose pose = course.start.pose;
    course.length =
        az_round(az_walk_by(&level->world, &pose, az_course_offset(&course), 0).length, 4);
    return course;
}

AzCourse az_course_make(const AzLevel *level, const AzPose *start, AzVec2 offset, bool round)
{
    AzLevel uncut = az_uncut_level(level);
    AzPose place = az_uncut_pose(level, *start);
    AzCourse course = make_course(&uncut, level, &place, offset, round);
    az_uncut_level_release(&uncut);
    if (course.start.found) {
        course.start.home = az_item_first_patch(level, az_item_of_patch(level, start->patch));
        course.start.pose = az_cut_pose(level, course.start.pose);
    }
    return course;
}

AzPose az_course_end(const AzLevel *level, const AzCourse *course)
{
    AzPose pose = az_uncut_pose(level, course->start.pose);
    az_walk_by(az_uncut_world(level), &pose, az_course_offset(course), 0);
    return az_cut_pose(level, pose);
}
