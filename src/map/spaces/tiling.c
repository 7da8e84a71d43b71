// The tiling {p, q}: regular polygons of p sides, q of them round each corner.
//
// The tiles are all alike, so only which edge meets which has to be worked out. That takes no
// coordinates, and so has no rounding however far the tiling reaches.
#include "map/build/chords.h"
#include "map/spaces/registry.h"

#define MOST_SIDES 64
#define MOST_RINGS (1 << 30)
#define USUAL_FLAT_EDGE 2

typedef struct Params {
    int p, q, rings;
    double curvature, edge, doorways;
    const cJSON *shut;
} Params;

static const AzMapKey KEYS[] = {
    {"p", AZ_PLAIN(INTEGER, Params, p), .low = 3, .high = MOST_SIDES, .required = true,
     .about = "The sides of a tile."},
    {"q", AZ_PLAIN(INTEGER, Params, q), .low = 3, .high = MOST_SIDES, .required = true,
     .about = "The tiles round a corner."},
    {"rings", AZ_PLAIN(INTEGER, Params, rings), .high = MOST_RINGS, .required = true,
     .about = "The rings of tiles round the first."},
    {AZ_CURVATURE_ROW(Params, AZ_MAX_CURVATURE), .fallback = AZ_NOT_GIVEN},
    {"edge", AZ_LENGTH(Params, edge), .fallback = AZ_NOT_GIVEN, .show = AZ_SHOW_IF_GIVEN,
     .about = "Of a tile."},
    {"doorways", AZ_LENGTH(Params, doorways),
     .about = "Walls each inner edge, but for a gap this wide."},
    {"shut", AZ_DEFERRED_LIST(PLACE, Params, shut), .needs = "doorways",
     .about = "The doorway nearest to each of these places is closed."},
};

/// Edge e of tile t is half-edge t × p + e. It runs counter-clockwise round its tile.
typedef struct Tiling {
    int p, q;
    AzInts across; ///< The half-edge that each is joined to.
    int room;      ///< For tiles, within the limits.
} Tiling;

static int tile_count(const Tiling *tiling)
{
    return tiling->across.count / tiling->p;
}

// The next half-edge of the same tile for a `step` of 1, or the one before for p − 1.
static int beside(const Tiling *tiling, int edge, int step)
{
    return edge - edge % tiling->p + (edge + step) % tiling->p;
}

// Goes round the corner at one end of a half-edge, through joined edges. Returns the open one that
// it comes to, or AZ_NONE if there is none, and counts the tiles on the way.
static int next_open(const Tiling *tiling, int edge, int step, int *tiles)
{
    edge = beside(tiling, edge, step);
    for (*tiles = 1; tiling->across.items[edge] != AZ_NONE; ++*tiles) {
        if (*tiles == tiling->q) {
            return AZ_NONE;
        }
        edge = beside(tiling, tiling->across.items[edge], step);
    }
    return edge;
}

static void join(Tiling *tiling, int a, int b)
{
    tiling->across.items[a] = b;
    tiling->across.items[b] = a;
}

// Joins one open edge of the tile, if a corner of it has its q tiles. Returns whether it did.
static bool close_a_corner(Tiling *tiling, int tile)
{
    for (int i = 0; i < 2 * tiling->p; i++) {
        int edge = tile * tiling->p + i / 2;
        int tiles = 0;
        int other = tiling->across.items[edge] == AZ_NONE
                        ? next_open(tiling, edge, i % 2 ? 1 : tiling->p - 1, &tiles)
                        : AZ_NONE;
        if (other != AZ_NONE && tiles == tiling->q) {
            join(tiling, edge, other);
            return true;
        }
    }
    return false;
}

static void add_tile(Tiling *tiling, int beyond)
{
    int tile = tile_count(tiling);
    for (int i = 0; i < tiling->p; i++) {
        AZ_PUSH(tiling->across, AZ_NONE);
    }
    if (beyond != AZ_NONE) {
        join(tiling, beyond, tile * tiling->p);
    }
    while (close_a_corner(tiling, tile)) {
    }
}

// Returns the number of rings that fitted.
static int grow(Tiling *tiling, int rings)
{
    AZ_RESERVE(tiling->across, tiling->p);
    add_tile(tiling, AZ_NONE);
    int done = 0;
    for (int ring = 0; ring < rings && done < tiling->across.count; ring++) {
        for (int end = tiling->across.count; done < end; done++) {
            int tiles = 0;
            for (int open = next_open(tiling, done, 1, &tiles); open != AZ_NONE;
                 open = next_open(tiling, done, 1, &tiles)) {
                if (tile_count(tiling) >= tiling->room) {
                    return ring;
                }
                add_tile(tiling, open);
            }
        }
    }
    return rings;
}

/// The shape of every tile.
typedef struct Tile {
    double k, radius;
} Tile;

static bool check_curvature(AzSpaceBuilder *builder, const Params *params, double k, int excess)
{
    const char *needed = "of 0";
    bool fits = k == 0;
    if (excess != 0) {
        needed = excess > 0 ? "above 0" : "below 0";
        fits = excess > 0 ? k > 0 : k < 0;
    }
    return fits || az_space_error(builder, "curvature", "the tiling {%d, %d} needs a curvature %s",
                                  params->p, params->q, needed);
}

static bool find_tile(AzSpaceBuilder *builder, const Params *params, Tile *tile)
{
    // It has the sign of the curvature at which q tiles fit round a corner.
    int excess = 4 - (params->p - 2) * (params->q - 2);
    bool has_edge = az_is_given(params->edge);
    bool has_curvature = az_is_given(params->curvature);
    double k = has_curvature ? params->curvature : az_clamp(excess, -1, 1);
    if (!check_curvature(builder, params, k, excess)) {
        return false;
    }
    if (excess == 0) {
        double edge = has_edge ? params->edge : USUAL_FLAT_EDGE;
        *tile = (Tile){k, az_polygon_radius_for_edge(0, params->p, edge)};
        return true;
    }
    if (has_edge && has_curvature) {
        return az_space_error(builder, "edge",
                              "a curved tiling's curvature fixes its edge; give only one of them");
    }
    double radius = az_polygon_radius_for_angle(k, params->p, 360.0 / params->q);
    double edge = az_regular_edge(k, params->p, radius);
    double scale = has_edge ? params->edge / edge : 1;
    *tile = (Tile){k / (scale * scale), radius * scale};
    return true;
}

static AzEdge edge_of(const Tiling *tiling, int half_edge)
{
    return (AzEdge){half_edge / tiling->p, half_edge % tiling->p};
}

static void leave_rim_open(AzSpaceBuilder *builder, const Tiling *tiling)
{
    int first = 0;
    while (first < tiling->across.count && tiling->across.items[first] != AZ_NONE) {
        first++;
    }
    if (first == tiling->across.count) {
        return; // It has closed up, as a sphere.
    }
    int at = first;
    do {
        int tiles = 0;
        az_space_leave_open(builder, "rim", edge_of(tiling, at));
        at = next_open(tiling, at, 1, &tiles);
    } while (at != first && at != AZ_NONE);
}

// Walls each inner edge on one of its sides, but for a gap in the middle.
static void add_doorways(AzSpaceBuilder *builder, const Tiling *tiling, Tile tile, double gap)
{
    AzVec3 corners[MOST_SIDES];
    az_polygon_regular(tile.k, tiling->p, tile.radius, corners);
    AzPolygon polygon = {corners, tiling->p};
    double length = 2 * az_polygon_edge(tile.k, polygon, 0, false).half;
    if (gap > length - 2 * AZ_SHORTEST_EDGE || gap < AZ_SHORTEST_EDGE) {
        az_space_error(builder, "doorways",
                       "a doorway must be narrower than the tiles' edge of %g, and at least %g",
                       length, AZ_SHORTEST_EDGE);
        return;
    }
    for (int i = 0; i < tiling->across.count; i++) {
        if (tiling->across.items[i] > i) {
            AzEdge edge = edge_of(tiling, i);
            AzSegment whole = az_polygon_edge(tile.k, polygon, edge.index, false);
            AzVec3 left = az_segment_frame_at(tile.k, &whole, gap / 2).p;
            AzVec3 right = az_segment_frame_at(tile.k, &whole, -gap / 2).p;
            az_space_add_wall(builder, edge.patch, az_segment_make(tile.k, whole.left, left));
            az_space_add_wall(builder, edge.patch, az_segment_make(tile.k, right, whole.right));
        }
    }
}

static void add_patches(AzSpaceBuilder *builder, const Tiling *tiling, Tile tile)
{
    for (int i = 0; i < tile_count(tiling); i++) {
        AzPatchId patch = az_space_add_regular(builder, tile.k, tiling->p, tile.radius);
        if (tiling->p == 4) {
            az_space_set_tiles(builder, patch, 1, 1);
        }
    }
    for (int i = 0; i < tiling->across.count; i++) {
        int other = tiling->across.items[i];
        if (other > i) {
            az_space_join(builder, edge_of(tiling, i), edge_of(tiling, other), false);
        }
    }
    leave_rim_open(builder, tiling);
}

static void generate(AzSpaceBuilder *builder, const void *data)
{
    const Params *params = data;
    az_space_set_doorways(builder, params->doorways, params->shut);
    if (params->shut && params->doorways == 0) {
        az_space_error(builder, "shut", "there are no doorways to shut; add \"doorways\"");
        return;
    }
    Tile tile = {0};
    if (!find_tile(builder, params, &tile)) {
        return;
    }
    Tiling tiling = {.p = params->p, .q = params->q, .room = az_space_room(builder, params->p)};
    int fitted = grow(&tiling, params->rings);
    if (fitted == params->rings) {
        add_patches(builder, &tiling, tile);
    } else {
        char *advice = az_text_format("use at most %d rings", fitted);
        az_space_overflow(builder, "rings", "this tiling would pass", advice);
        free(advice);
    }
    if (params->doorways > 0 && !az_space_has_failed(builder)) {
        add_doorways(builder, &tiling, tile, params->doorways);
    }
    AZ_RELEASE(tiling.across);
}

const AzSpaceKind az_tiling_space = {
    .name = "tiling",
    .keys = {AZ_ROWS(Params, KEYS)},
    .generate = generate,
    .shows_tiles = true,
    .starter = {.keys = "\"p\": 5, \"q\": 4, \"curvature\": -0.5, \"rings\": 3", .view_radius = 5},
};
