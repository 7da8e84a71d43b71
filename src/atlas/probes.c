#include "atlas/probes.h"

#define PROBES_FOR_EACH_EDGE 4

AzProbes az_patch_probes(const AzWorld *world, const AzPlacement *placement)
{
    double k = placement->k;
    AzPolygon polygon = az_world_polygon(world, placement->patch);
    bool clockwise = az_polygon_is_clockwise(polygon);
    AzProbes probes = {0};
    int wanted = (int)az_min(PROBES_FOR_EACH_EDGE * polygon.count, AZ_COUNT(probes.points));
    for (int i = 0; i < wanted; i++) {
        double edges_passed = (i + 0.5) * polygon.count / wanted;
        AzSegment edge = az_polygon_edge(k, polygon, (int)edges_passed, clockwise);
        AzFrame frame = az_segment_frame_at(k, &edge, (2 * fmod(edges_passed, 1) - 1) * edge.half);
        AzVec3 point = az_frame_advance(k, frame, -AZ_PROBE_INSET * placement->radius).p;
        if (az_polygon_contains(polygon, point)) {
            probes.points[probes.count++] = point;
        }
    }
    return probes;
}
