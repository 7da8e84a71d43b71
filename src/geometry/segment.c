#include "geometry/segment.h"

AzSegment az_segment_make(double k, AzVec3 left, AzVec3 right)
{
    // The ends are C(half)·middle ± S(half)·v2.
    double half = az_distance(k, left, right) / 2;
    AzTrig trig = az_trig(k, half);
    AzVec3 middle = az_point_repair(k, az_scale(az_add(left, right), 0.5 / trig.c));

    AzFrame upright = az_frame_at(k, middle);
    AzVec3 chord = az_subtract(left, right);
    AzVec2 leftward = az_unit2(az_xy(az_frame_apply(az_frame_invert(k, upright), chord)));
    AzFrame frame = az_frame_turn(upright, (AzVec2){leftward.y, -leftward.x});
    return (AzSegment){left, right, az_scale(az_dual(k, frame.v1, middle), -1), frame, half};
}

AzSegment az_segment_reverse(const AzSegment *segment)
{
    return (AzSegment){segment->right, segment->left, az_scale(segment->normal, -1),
                       az_frame_turn(segment->frame, (AzVec2){-1, 0}), segment->half};
}

double az_segment_along(double k, const AzSegment *segment, AzVec3 point)
{
    // In the segment's frame the point is (-S(d), C(d)·S(along), C(d)·C(along)).
    const AzFrame *frame = &segment->frame;
    double depth = az_dot(segment->normal, point);
    double c = sqrt(az_max(1 - k * depth * depth, 1e-300));
    double y = az_dot(az_dual(k, frame->v2, frame->p), point);
    return az_arc(k, y / c, az_inner(k, frame->p, point) / c);
}

AzFrame az_segment_frame_at(double k, const AzSegment *segment, double along)
{
    const AzFrame *frame = &segment->frame;
    AzTrig trig = az_trig(k, along);
    return (AzFrame){frame->v1, az_combine(frame->v2, trig.c, frame->p, -k * trig.s),
                     az_combine(frame->v2, trig.s, frame->p, trig.c)};
}

AzVec3 az_segment_nearest(double k, const AzSegment *segment, AzVec3 point)
{
    double along = az_segment_along(k, segment, point);
    if (fabs(along) >= segment->half) {
        return along > 0 ? segment->left : segment->right;
    }
    return az_segment_frame_at(k, segment, along).p;
}

// Whether the ends of `a` are on the line of `b` or on both sides of it. Collinear segments are
// left to the caller.
static bool straddles(const AzSegment *a, const AzSegment *b)
{
    return az_dot(b->normal, a->left) * az_dot(b->normal, a->right) <= 0;
}

bool az_segments_meet(const AzSegment *a, const AzSegment *b)
{
    const double collinear = 1e-9;
    if (fabs(az_dot(b->normal, a->left)) > collinear ||
        fabs(az_dot(b->normal, a->right)) > collinear) {
        return straddles(a, b) && straddles(b, a);
    }
    // On one line, b overlaps a unless it lies wholly past one end.
    AzVec3 past_left = az_cross(a->frame.v1, a->left);
    AzVec3 past_right = az_cross(a->right, a->frame.v1);
    return az_max(az_dot(past_left, b->left), az_dot(past_left, b->right)) >= 0 &&
           az_max(az_dot(past_right, b->left), az_dot(past_right, b->right)) >= 0;
}

AzFrame az_crossing_emerge(const AzCrossing *crossing, double along, AzVec2 heading, bool mirrored)
{
    double side = crossing->mirror ? 1 : -1;
    double arrival = side * along * (crossing->to->half / crossing->from->half);
    AzFrame frame = az_frame_turn(az_segment_frame_at(crossing->to_k, crossing->to, arrival),
                                  (AzVec2){-heading.x, side * heading.y});
    if (mirrored != crossing->mirror) {
        frame.v2 = az_scale(frame.v2, -1);
    }
    return frame;
}

AzFrame az_crossing_matrix(const AzCrossing *crossing)
{
    double ratio = crossing->to->half / crossing->from->half;
    const AzFrame *to = &crossing->to->frame;
    AzFrame turned = {az_scale(to->v1, -ratio), az_scale(to->v2, crossing->mirror ? ratio : -ratio),
                      to->p};
    return az_frame_compose(turned, az_frame_invert(crossing->from_k, crossing->from->frame));
}
