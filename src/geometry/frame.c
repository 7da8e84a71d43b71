#include "geometry/frame.h"

AzFrame az_frame_invert(double k, AzFrame frame)
{
    // The rows of the inverse are the covectors that measure along each column.
    AzVec3 x = az_dual(k, frame.v1, frame.p);
    AzVec3 y = az_dual(k, frame.v2, frame.p);
    AzVec3 z = {k * frame.p.x, k * frame.p.y, frame.p.z};
    return (AzFrame){{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}};
}

AzFrame az_frame_advance(double k, AzFrame frame, double distance)
{
    AzTrig trig = az_trig(k, distance);
    return (AzFrame){az_combine(frame.v1, trig.c, frame.p, -k * trig.s), frame.v2,
                     az_combine(frame.v1, trig.s, frame.p, trig.c)};
}

AzFrame az_frame_move(double k, AzFrame frame, AzVec2 offset)
{
    AzVec2 direction = az_unit2(offset);
    AzFrame moved = az_frame_advance(k, az_frame_turn(frame, direction), az_length2(offset));
    return az_frame_turn(moved, az_conjugate2(direction));
}

AzFrame az_frame_at(double k, AzVec3 point)
{
    double bend = k / (1 + point.z);
    double shear = -bend * point.x * point.y;
    return (AzFrame){{1 - bend * point.x * point.x, shear, -k * point.x},
                     {shear, 1 - bend * point.y * point.y, -k * point.y},
                     point};
}

AzVec2 az_frame_offset_to(double k, AzFrame frame, AzVec3 point)
{
    return az_point_to_offset(k, az_frame_apply(az_frame_invert(k, frame), point));
}

AzTurn az_frame_turn_to(double k, AzFrame from, AzFrame to)
{
    AzFrame carried = az_frame_move(k, from, az_frame_offset_to(k, from, to.p));
    AzFrame local = az_frame_compose(az_frame_invert(k, carried), to);
    return (AzTurn){az_unit2(az_xy(local.v1)), az_frame_is_mirrored(local)};
}

AzFrame az_frame_normalize(double k, AzFrame frame)
{
    // Every frame is az_frame_at its point, then a plain turn and perhaps a flip. Only the point
    // and that turn are kept, so the result is as orthonormal as one freshly made.
    AzFrame upright = az_frame_at(k, az_point_repair(k, frame.p));
    AzVec2 outward = az_unit2(az_xy(upright.p));
    // Carrying a tangent outwards stretches its radial part by C(distance), which is z, and leaves
    // the rest. Near a sphere's equator the tangent's own z tells the radial part better.
    double reach = az_length2(az_xy(upright.p));
    AzVec2 polar = az_rotate2(az_xy(frame.v1), az_conjugate2(outward));
    polar.x = upright.p.z > 0.5 ? polar.x / upright.p.z : -frame.v1.z / (k * reach);

    AzFrame result = az_frame_turn(upright, az_rotate2(az_unit2(polar), outward));
    if (az_frame_is_mirrored(frame)) {
        result.v2 = az_scale(result.v2, -1);
    }
    return result;
}
