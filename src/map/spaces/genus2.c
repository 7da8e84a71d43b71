// The surface with two handles: a regular octagon with its opposite edges joined.
//
// All eight corners become one point, which is smooth if each is 45°. So either of the edge and the
// curvature fixes the other; with both given, the point is a cone.
#include "map/build/chords.h"
#include "map/spaces/registry.h"

#define SIDES 8

/// With neither key.
#define DEFAULT_CURVATURE (-0.5)

typedef struct Genus2 {
    double curvature, edge;
} Genus2;

static const AzMapKey KEYS[] = {
    {AZ_CURVATURE_ROW(Genus2, 0), .fallback = AZ_NOT_GIVEN},
    {"edge", AZ_LENGTH(Genus2, edge), .fallback = AZ_NOT_GIVEN, .show = AZ_SHOW_IF_GIVEN,
     .about = "Of its octagon."},
};

static void generate(AzSpaceBuilder *builder, const void *params)
{
    const Genus2 *given = params;
    double unit_radius = az_polygon_radius_for_angle(-1, SIDES, 360.0 / SIDES);
    double unit_edge = az_regular_edge(-1, SIDES, unit_radius);
    double edge = az_is_given(given->edge) ? given->edge : unit_edge / sqrt(-DEFAULT_CURVATURE);
    double k =
        az_is_given(given->curvature) ? given->curvature : -(unit_edge / edge) * (unit_edge / edge);
    if (!az_is_given(given->edge)) {
        if (k == 0) {
            az_space_error(builder, "curvature", "a flat genus2 needs an \"edge\"; add one");
            return;
        }
        edge = unit_edge / sqrt(-k);
    }
    az_space_add_regular(builder, k, SIDES, az_polygon_radius_for_edge(k, SIDES, edge));
    for (int i = 0; i < SIDES / 2; i++) {
        az_space_join(builder, (AzEdge){0, i}, (AzEdge){0, i + SIDES / 2}, false);
    }
}

const AzSpaceKind az_genus2_space = {
    .name = "genus2",
    .keys = {AZ_ROWS(Genus2, KEYS)},
    .generate = generate,
    .corners_may_be_cones = true,
    .starter = {.keys = "\"curvature\": -0.5", .view_radius = 5},
};
