#include "geometry/polygon.h"

bool az_polygon_rect(double k, double width, double height, AzVec3 corners[4])
{
    // Each corner is half an edge from each axis, and a coordinate is S(distance to an axis).
    double x = az_trig(k, width / 2).s;
    double y = az_trig(k, height / 2).s;
    double z_squared = 1 - k * (x * x + y * y);
    if (z_squared <= 0 || az_max(width, height) >= az_half_turn(k)) {
        return false;
    }
    double z = sqrt(z_squared);
    corners[0] = (AzVec3){-x, -y, z};
    corners[1] = (AzVec3){x, -y, z};
    corners[2] = (AzVec3){x, y, z};
    corners[3] = (AzVec3){-x, y, z};
    return true;
}

void az_polygon_regular(double k, int sides, double radius, AzVec3 *corners)
{
    for (int i = 0; i < sides; i++) {
        AzVec2 direction = az_bearing(-90 + (360.0 * i - 180) / sides);
        corners[i] = az_point_from_offset(k, az_scale2(direction, radius));
    }
}

double az_polygon_radius_for_edge(double k, int sides, double edge)
{
    double s = az_trig(k, edge / 2).s / sin(AZ_PI / sides);
    return k * s * s < 1 && edge < az_half_turn(k) ? az_arc_sine(k, s) : 0;
}

double az_polygon_radius_for_angle(double k, int sides, double degrees)
{
    // The right triangle of centre, corner and mid-edge has C(radius) = cot(π/n)·cot(angle/2).
    double c = 1 / (tan(AZ_PI / sides) * tan(degrees * AZ_PI / 360));
    double k_s_squared = (1 - c) * (1 + c);
    bool exists = degrees > 0 && degrees < 180 && k * k_s_squared > 0;
    return exists ? az_arc(k, sqrt(k_s_squared / k), c) : 0;
}

static AzVec2 flatten(AzVec3 point)
{
    return (AzVec2){point.x / point.z, point.y / point.z};
}

bool az_polygon_is_clockwise(AzPolygon polygon)
{
    double area = 0;
    for (int i = 0, previous = polygon.count - 1; i < polygon.count; previous = i++) {
        area += az_cross2(flatten(polygon.corners[previous]), flatten(polygon.corners[i]));
    }
    return area < 0;
}

AzSegment az_polygon_edge(double k, AzPolygon polygon, int edge, bool clockwise)
{
    AzVec3 start = polygon.corners[edge];
    AzVec3 end = polygon.corners[(edge + 1) % polygon.count];
    return clockwise ? az_segment_make(k, start, end) : az_segment_make(k, end, start);
}

bool az_polygon_contains(AzPolygon polygon, AzVec3 point)
{
    if (point.z <= 0) {
        return false;
    }
    AzVec2 at = flatten(point);
    bool inside = false;
    for (int i = 0, previous = polygon.count - 1; i < polygon.count; previous = i++) {
        AzVec2 a = flatten(polygon.corners[previous]);
        AzVec2 b = flatten(polygon.corners[i]);
        if ((a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y)) {
            inside = !inside;
        }
    }
    return inside;
}
