#include "world/clearance.h"

/// How far a viewpoint stands from a face: well under a pixel, and enough that the directions to
/// nearby corners keep eight digits.
#define VIEWPOINT_GAP 1e-7

/// Faces whose normals have a smaller sine than this between them are parallel.
#define PARALLEL 1e-6

/// Numbers that no map would type, so that a point moved clear does not land on anything else: the
/// second face's gap as a multiple of the first's, and a step aside in gaps.
#define SECOND_GAP 1.37
#define ASIDE ((AzVec2){0.2718, 0.1414})

typedef struct Touches {
    AzVec2 normals[2];
    double shortfalls[2];
    int count;
    bool at_end;
} Touches;

// Notes the face if the pose is beside it, less than half a gap in front and at most `behind` it.
static void note_touch(Touches *touches, double k, const AzFrame *frame, const AzSegment *segment,
                       double gap, double behind)
{
    double depth = az_dot(segment->normal, frame->p);
    if (depth > gap / 2 || depth < -behind || touches->count == 2) {
        return;
    }
    double past_end = fabs(az_segment_along(k, segment, frame->p)) - segment->half;
    if (past_end > gap) {
        return;
    }
    touches->at_end |= past_end > -gap;
    AzVec2 normal = az_xy(az_frame_pull_line(*frame, segment->normal));
    if (touches->count == 1 && fabs(az_cross2(touches->normals[0], normal)) < PARALLEL) {
        return;
    }
    // Unequal gaps keep the result off the corner's bisector, where a wall may well lie.
    touches->normals[touches->count] = normal;
    touches->shortfalls[touches->count] = (touches->count == 0 ? gap : SECOND_GAP * gap) - depth;
    touches->count++;
}

AzClearance az_clearance(const AzWorld *world, const AzPose *pose, double gap)
{
    const AzPatch *patch = az_world_patch(world, pose->patch);
    const AzFace *faces = world->faces.items;
    double astray = 2 * AZ_COINCIDENT + 8 * patch->skin;
    Touches touches = {0};
    if (pose->beside != AZ_NONE) {
        note_touch(&touches, patch->k, &pose->frame, &faces[pose->beside].segment, gap, astray);
    }
    AZ_EACH_FACE (i, patch) {
        double behind = faces[i].outer ? astray : patch->skin / 8;
        note_touch(&touches, patch->k, &pose->frame, &faces[i].segment, gap, behind);
    }

    AzVec2 a = touches.normals[0];
    AzVec2 b = touches.normals[1];
    const double *need = touches.shortfalls;
    AzVec2 straight = az_scale2(a, need[0]);
    if (touches.count == 2) {
        AzVec2 solved = {need[0] * b.y - need[1] * a.y, need[1] * a.x - need[0] * b.x};
        straight = az_scale2(solved, 1 / az_cross2(a, b));
    }
    // A corner exactly at the antipode would lie on every ray, so step aside in an odd direction.
    AzVec2 aside = az_scale2(ASIDE, gap);
    return (AzClearance){az_add2(straight, aside), touches.count > 0,
                         touches.count == 2 || touches.at_end, straight};
}

AzFrame az_viewpoint(const AzWorld *world, const AzPose *pose)
{
    const AzPatch *patch = az_world_patch(world, pose->patch);
    double gap = az_max(VIEWPOINT_GAP, 16 * patch->skin);
    return az_frame_move(patch->k, pose->frame, az_clearance(world, pose, gap).offset);
}
