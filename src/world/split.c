// A face is met by the rays that have its left end on their left and its right end on their right.
// That changes only at the roots of two quadratics, so the fan is cut at those, recursively, until
// each part has a fixed set of faces; the nearest of them wins. Only the rays' lines are used,
// never distances, so the answer is consistent even for a fitted fan.
#include "world/split.h"

/// Roots nearer than this to the end of a range, in u, are that end seen through rounding error.
#define SAME_ROOT 2e-8

/// A face must be this much nearer than an earlier one to win. Otherwise rounding error would
/// choose between two walls on one line, and cut the fan into thousands of spans.
#define NEARER 1e-12

typedef struct AzCandidate {
    AzFaceId face;
    AzVec3 left, right; ///< The ends of its part in front of the entry.
    AzQuadratic left_side, right_side;
    AzVec3 normal;
    double roots[4];
    int root_count;
} AzCandidate;

/// Some candidates: a slice of the split's stack.
typedef struct Group {
    int first, count;
} Group;

static bool is_met(const AzCandidate *candidate, double u)
{
    return az_quadratic_at(candidate->left_side, u) > 0 &&
           az_quadratic_at(candidate->right_side, u) <= 0;
}

// Trims the candidate to what lies beyond the entry. Returns false if nothing does.
static bool clip_to_entry(AzCandidate *candidate, const AzFace *face, AzVec3 entry, double skin)
{
    // A wall that lies on the entry stops the rays at once; anything else there is behind them.
    double lenience = face->wall ? AZ_COINCIDENT : 0;
    double left = az_dot(entry, candidate->left) + lenience;
    double right = az_dot(entry, candidate->right) + lenience;
    if (az_max(left, right) <= (face->wall ? 0 : AZ_COINCIDENT + skin)) {
        return false;
    }
    if (az_min(left, right) < -skin) {
        double share = left / (left - right);
        AzVec3 cut = az_combine(candidate->left, 1 - share, candidate->right, share);
        *(left < 0 ? &candidate->left : &candidate->right) = cut;
    }
    return true;
}

static void consider(AzSplit *split, const AzWorld *world, const AzSplitDesc *desc, AzFaceId index)
{
    const AzFace *face = az_world_face(world, index);
    const AzFan *fan = desc->fan;
    if (index == desc->entry || !az_face_matters(face, desc->blocks)) {
        return;
    }
    AzCandidate *candidate = &split->candidates.items[split->candidates.count];
    candidate->left = face->segment.left;
    candidate->right = face->segment.right;
    bool ahead =
        desc->entry == AZ_NONE
            ? az_dot(face->segment.normal, fan->point.v1) > 0
            : clip_to_entry(candidate, face, az_world_face(world, desc->entry)->segment.normal,
                            az_world_patch(world, desc->patch)->skin);
    if (!ahead) {
        return;
    }
    AzRange inside = {SAME_ROOT - fan->half, fan->half - SAME_ROOT};
    candidate->left_side = az_fan_form(&fan->line, candidate->left);
    candidate->right_side = az_fan_form(&fan->line, candidate->right);
    int count = az_quadratic_roots(candidate->left_side, inside, candidate->roots);
    count += az_quadratic_roots(candidate->right_side, inside, candidate->roots + count);
    if (count == 0 && !is_met(candidate, 0)) {
        return;
    }
    candidate->root_count = count;
    candidate->face = index;
    candidate->normal = face->segment.normal;
    // Moving a wall's line forward a little makes it win against a link that it lies on.
    candidate->normal.z -= face->wall ? 2 * AZ_COINCIDENT : -2 * AZ_COINCIDENT;
    if (face->fronts_link && face->link == AZ_NONE) { // A closed link gives way to an open one.
        candidate->normal.z += 4 * AZ_COINCIDENT;
    }
    AZ_PUSH(split->stack, split->candidates.count++);
}

// All of the group are met by ray u.
static AzFaceId nearest_face(const AzSplit *split, Group group, double u)
{
    const int *members = split->stack.items + group.first;
    const AzCandidate *nearest = &split->candidates.items[members[0]];
    for (int i = 1; i < group.count; i++) {
        const AzCandidate *other = &split->candidates.items[members[i]];
        double left = az_quadratic_at(nearest->left_side, u);
        double right = az_quadratic_at(nearest->right_side, u);
        AzVec3 meeting = az_combine(nearest->left, -right, nearest->right, left);
        double lead = az_dot(nearest->normal, meeting) - az_dot(other->normal, meeting);
        if (lead > NEARER * (left - right)) {
            nearest = other;
        }
    }
    return nearest->face;
}

static void emit(AzSplit *split, AzRange rays, AzFaceId face)
{
    AzSpan *last = split->spans.count > 0 ? &split->spans.items[split->spans.count - 1] : NULL;
    if (last && last->face == face) {
        last->rays.high = rays.high;
    } else {
        AZ_PUSH(split->spans, (AzSpan){rays, face});
    }
}

// Every ray meets all of the group. Where two faces cross, the nearest changes; bisection finds it.
static void emit_nearest(AzSplit *split, Group group, AzRange rays)
{
    double middle = (rays.low + rays.high) / 2;
    double inset = az_max(SAME_ROOT, 1e-7 * (rays.high - rays.low));
    AzFaceId face = nearest_face(split, group, middle);
    if (group.count == 1 || rays.high - rays.low < 4 * SAME_ROOT ||
        (nearest_face(split, group, rays.low + inset) == face &&
         nearest_face(split, group, rays.high - inset) == face)) {
        emit(split, rays, face);
        return;
    }
    emit_nearest(split, group, (AzRange){rays.low, middle});
    emit_nearest(split, group, (AzRange){middle, rays.high});
}

static void resolve(AzSplit *split, Group outer, AzRange rays)
{
    double middle = (rays.low + rays.high) / 2;
    double cut = AZ_FAR;
    Group group = {split->stack.count, 0};
    for (int i = 0; i < outer.count; i++) {
        int member = split->stack.items[outer.first + i];
        const AzCandidate *candidate = &split->candidates.items[member];
        bool changes = false;
        for (int j = 0; j < candidate->root_count; j++) {
            double root = candidate->roots[j];
            if (root > rays.low + SAME_ROOT && root < rays.high - SAME_ROOT) {
                changes = true;
                cut = fabs(root - middle) < fabs(cut - middle) ? root : cut;
            }
        }
        if (changes || is_met(candidate, middle)) {
            AZ_PUSH(split->stack, member);
            group.count++;
        }
    }

    if (cut != AZ_FAR) {
        resolve(split, group, (AzRange){rays.low, cut});
        resolve(split, group, (AzRange){cut, rays.high});
    } else if (group.count > 0) {
        emit_nearest(split, group, rays);
    } else {
        emit(split, rays, AZ_NONE);
    }
    split->stack.count = group.first;
}

void az_split(AzSplit *split, const AzWorld *world, const AzSplitDesc *desc)
{
    const AzPatch *patch = az_world_patch(world, desc->patch);
    int count = desc->faces ? desc->faces->count : patch->face_count;
    split->spans.count = split->candidates.count = split->stack.count = 0;
    AZ_RESERVE(split->candidates, count);
    for (int i = 0; i < count; i++) {
        consider(split, world, desc, desc->faces ? desc->faces->items[i] : patch->first_face + i);
    }
    resolve(split, (Group){0, split->stack.count}, (AzRange){-desc->fan->half, desc->fan->half});
}

void az_split_release(AzSplit *split)
{
    AZ_RELEASE(split->spans);
    AZ_RELEASE(split->candidates);
    AZ_RELEASE(split->stack);
}
