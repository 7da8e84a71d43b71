#include "atlas/projection.h"

#include "atlas/edge_links.h"

/// Poincaré's disc shrinks what is farther out than this too much to read. Reaches are in radii of
/// curvature.
#define POINCARE_REACH 2.4

/// A patch that reaches less far is drawn with straight edges, if it has to meet flat floor.
#define STRAIGHT_REACH 1.3
#define STRAIGHT_MOST_CORNERS 8

/// A chart of a sphere that passes below this z is cut into hemispheres.
#define LOWEST_DISC (-0.6)

/// Two matrices are the same if their entries differ by less than this.
#define SAME_MATRIX 1e-6

/// What the links of a chart do, besides joining its patches where they lie.
typedef struct LinkSummary {
    bool bends;       ///< Some lead to another curvature.
    bool to_antipode; ///< Some come back at the opposite point.
    bool along_axis;  ///< Some come back elsewhere on the x axis, and keep it.
    bool off_axis;    ///< Some come back and do not.
} LinkSummary;

// `move` takes a patch from where it lies to where a link would put it. Its trace is 3 if that is
// the same place, and −3 if it is the antipode.
static void note_move(LinkSummary *links, AzFrame move)
{
    double trace = move.v1.x + move.v2.y + move.p.z;
    if (fabs(trace + 3) < SAME_MATRIX) {
        links->to_antipode = true;
    } else if (fabs(trace - 3) > SAME_MATRIX) {
        bool keeps_axis = fabs(move.p.y) + fabs(move.v1.y) < SAME_MATRIX && move.v1.x > 0;
        links->along_axis |= keeps_axis;
        links->off_axis |= !keeps_axis;
    }
}

static LinkSummary summarise_links(const AzAtlas *atlas, const AzWorld *world, int first)
{
    LinkSummary links = {0};
    for (int i = first; i < atlas->placements.count; i++) {
        const AzPlacement *placement = &atlas->placements.items[i];
        const AzPatch *patch = az_world_patch(world, placement->patch);
        AZ_EACH_FACE (face, patch) {
            const AzLink *link = az_edge_link(world, face);
            if (!az_link_keeps_geometry(link)) {
                links.bends |= link != NULL;
                continue;
            }
            int other = atlas->placement_of_patch.items[az_world_link(world, link->partner)->patch];
            if (other >= first) {
                AzFrame back =
                    az_frame_invert(patch->k, atlas->placements.items[other].chart_from_patch);
                note_move(&links, az_frame_compose(az_frame_beyond(world, placement, link), back));
            }
        }
    }
    return links;
}

// LinkSummary how far the corners and centres of the chart's patches reach from its origin.
static double measure_reach(const AzAtlas *atlas, const AzWorld *world, int first, double k)
{
    double reach = 0;
    for (int i = first; i < atlas->placements.count; i++) {
        const AzPlacement *placement = &atlas->placements.items[i];
        AzPolygon polygon = az_world_polygon(world, placement->patch);
        reach = az_max(reach, az_distance(k, AZ_FRAME_ORIGIN.p, placement->centre));
        for (int j = 0; j < polygon.count; j++) {
            AzVec3 corner = az_frame_apply(placement->chart_from_patch, polygon.corners[j]);
            reach = az_max(reach, az_distance(k, AZ_FRAME_ORIGIN.p, corner));
        }
    }
    return reach;
}

// Moves the chart's origin to the middle of its patches, if they then reach less far than they did,
// and than `limit`. LinkSummary whether they are within that.
static bool centre_chart(AzAtlas *atlas, const AzWorld *world, int first, double k, double limit)
{
    AzVec3 sum = {0, 0, 0};
    for (int i = first; i < atlas->placements.count; i++) {
        sum = az_add(sum, atlas->placements.items[i].centre);
    }
    double before = measure_reach(atlas, world, first, k);
    if (!(sum.z > SAME_MATRIX)) { // They lie all round a sphere.
        return before < limit;
    }
    AzFrame middle = az_frame_at(k, az_point_normalize(k, sum));
    const AzFrame moves[] = {az_frame_invert(k, middle), middle}; // The second undoes the first.
    for (int move = 0; move < 2; move++) {
        for (int i = first; i < atlas->placements.count; i++) {
            AzPlacement *placement = &atlas->placements.items[i];
            placement->chart_from_patch =
                az_frame_compose(moves[move], placement->chart_from_patch);
            placement->centre = az_frame_apply(moves[move], placement->centre);
        }
        if (measure_reach(atlas, world, first, k) <= az_min(before, limit)) {
            return true;
        }
    }
    return before < limit;
}

AzChart az_choose_projection(AzAtlas *atlas, const AzWorld *world, int first)
{
    const AzPatch *root = az_world_patch(world, atlas->placements.items[first].patch);
    AzChart chart = {AZ_CHART_STRAIGHT, root->k, .page_from_chart = AZ_NO_SIMILARITY,
                     .island = atlas->charts.count};
    if (chart.k == 0) {
        return chart;
    }
    LinkSummary links = summarise_links(atlas, world, first);
    double unit = 1 / sqrt(fabs(chart.k));
    if (chart.k > 0 && links.to_antipode) {
        chart.kind = AZ_CHART_PROJECTIVE;
    } else if (chart.k > 0 &&
               !centre_chart(atlas, world, first, chart.k, unit * acos(LOWEST_DISC))) {
        chart.kind = AZ_CHART_HEMISPHERES;
    } else if (chart.k < 0 && links.along_axis && !links.off_axis) {
        chart.kind = AZ_CHART_BAND;
    } else {
        if (!atlas->partial && chart.k < 0) {
            centre_chart(atlas, world, first, chart.k, AZ_FAR);
        }
        double reach = measure_reach(atlas, world, first, chart.k) / unit;
        bool straight =
            links.bends && reach < STRAIGHT_REACH && root->corner_count <= STRAIGHT_MOST_CORNERS;
        chart.kind = straight ? AZ_CHART_STRAIGHT : AZ_CHART_DISC;
        chart.rim = 2 * unit * az_max(1, reach / POINCARE_REACH);
    }
    return chart;
}
