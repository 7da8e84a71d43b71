// The disc, and the cone, which is a disc with any angle round its centre.
#include "map/build/chords.h"
#include "map/spaces/registry.h"

/// On the rim of one wedge. It leaves room in a patch for the two sides.
#define MOST_CHORDS 240

#define WIDEST_WEDGE_DEGREES 120

typedef struct Cone {
    double radius, curvature, degrees;
} Cone;

#define RADIUS_ROW                                                                                 \
    "radius", AZ_LENGTH(Cone, radius), .required = true, .or_auto = true, .about = "To its rim."

static const AzMapKey DISC_KEYS[] = {
    {RADIUS_ROW},
    {AZ_CURVATURE_ROW(Cone, AZ_MAX_CURVATURE)},
};

static const AzMapKey CONE_KEYS[] = {
    {RADIUS_ROW},
    {AZ_CURVATURE_ROW(Cone, AZ_MAX_CURVATURE)},
    {"angle", AZ_PLAIN(POSITIVE, Cone, degrees), .high = 3600, .required = true, .step = 15,
     .about = "The degrees round its apex."},
};

// The wedges all keep the apex as their origin, and bearings from it as their directions.
static void add_wedges(AzSpaceBuilder *builder, const Cone *cone, double chords_in_all)
{
    double needed = az_max(cone->degrees / WIDEST_WEDGE_DEGREES, chords_in_all / MOST_CHORDS);
    int wedges = (int)az_min(ceil(needed), AZ_MAX_PATCHES + 1);
    int chords = (int)az_min(ceil(chords_in_all / wedges), MOST_CHORDS);
    for (AzPatchId i = 0; i < wedges && !az_space_has_failed(builder); i++) {
        AzVec3 corners[MOST_CHORDS + 2] = {AZ_FRAME_ORIGIN.p};
        for (int j = 0; j <= chords; j++) {
            AzVec2 direction = az_bearing(cone->degrees * (i * chords + j) / (wedges * chords));
            corners[j + 1] =
                az_point_from_offset(cone->curvature, az_scale2(direction, cone->radius));
        }
        az_space_add_patch(builder, cone->curvature, corners, chords + 2);
        for (int j = 1; j <= chords; j++) {
            az_space_leave_open(builder, "rim", (AzEdge){i, j});
        }
    }
    for (AzPatchId i = 0; i < wedges; i++) {
        az_space_join(builder, (AzEdge){i, chords + 1}, (AzEdge){(i + 1) % wedges, 0}, false);
    }
    az_space_set_apex(builder, cone->degrees);
}

static void generate_cone(AzSpaceBuilder *builder, const void *params)
{
    const Cone *cone = params;
    double k = cone->curvature;
    double reach = k < 0 ? AZ_HYPERBOLIC_REACH / sqrt(-k) : az_half_turn(k) / 2 - AZ_SNAP;
    if (cone->radius > reach) {
        az_space_error(builder, "radius",
                       "at curvature %g the limit on the radius is %g; for more, use a %s", k,
                       reach, k > 0 ? "hemisphere or a sphere" : "tiling");
        return;
    }
    double chords = ceil(cone->degrees * AZ_PI / 180 / az_chord_angle(k, cone->radius));
    if (cone->degrees != 360 || chords > AZ_MAX_CORNERS) {
        add_wedges(builder, cone, chords);
        return;
    }
    az_space_add_regular(builder, k, (int)chords, cone->radius);
    for (int i = 0; i < chords; i++) {
        az_space_leave_open(builder, "rim", (AzEdge){0, i});
    }
}

static void generate_disc(AzSpaceBuilder *builder, const void *params)
{
    Cone whole = *(const Cone *)params;
    whole.degrees = 360;
    generate_cone(builder, &whole);
}

const AzSpaceKind az_disc_space = {
    .name = "disc",
    .keys = {AZ_ROWS(Cone, DISC_KEYS)},
    .generate = generate_disc,
    .starter = {.keys = "\"radius\": 3, \"curvature\": -0.5", .view_radius = 5},
};

const AzSpaceKind az_cone_space = {
    .name = "cone",
    .keys = {AZ_ROWS(Cone, CONE_KEYS)},
    .generate = generate_cone,
    .starter = {.keys = "\"radius\": 3, \"angle\": 270", .view_radius = 5},
};
