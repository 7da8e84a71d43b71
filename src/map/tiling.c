// The tiling {p, q}: regular polygons of p sides, q of them round each corner.
//
// The tiles are all alike, so only which edge meets which has to be worked out. That takes no
// coordinates, and so has no rounding however far the tiling reaches.
#include "map/generate.h"

#define MOST_ROUND_A_CORNER 64

/// Edge e of tile t is half-edge t × p + e. It runs counter-clockwise round its tile.
typedef struct Tiling {
    int p, q;
    AzInts across; ///< The half-edge that each is sewn to.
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

// Goes round the corner at one end of a half-edge, through sewn edges. Returns the open one that it
// comes to, or AZ_NONE if there is none, and counts the tiles on the way.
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

static void glue(Tiling *tiling, int a, int b)
{
    tiling->across.items[a] = b;
    tiling->across.items[b] = a;
}

// Sews one open edge of the tile, if a corner of it has its q tiles. Returns whether it did.
static bool close_a_corner(Tiling *tiling, int tile)
{
    for (int i = 0; i < 2 * tiling->p; i++) {
        int edge = tile * tiling->p + i / 2;
        int tiles = 0;
        int other = tiling->across.items[edge] == AZ_NONE
                        ? next_open(tiling, edge, i % 2 ? 1 : tiling->p - 1, &tiles)
                        : AZ_NONE;
        if (other != AZ_NONE && tiles == tiling->q) {
            glue(tiling, edge, other);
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
        glue(tiling, beyond, tile * tiling->p);
    }
    while (close_a_corner(tiling, tile)) {
    }
}

// Returns the number of rings that fitted.
static int grow(Tiling *tiling, int rings)
{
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

// The radius of a tile. Gives 0 after a fault.
static double read_tile(AzGenerator *generator, const Tiling *tiling, double *k)
{
    int excess = 4 - (tiling->p - 2) * (tiling->q - 2);
    double sign = (excess > 0) - (excess < 0);
    double edge = 2;
    bool has_edge = az_field(generator->fields, "edge") != NULL;
    bool has_curvature = az_field(generator->fields, "curvature") != NULL;
    *k = sign;
    if (!az_read_space_curvature(generator, -AZ_MAX_CURVATURE, AZ_MAX_CURVATURE, k) ||
        (has_edge && !az_read_length(generator, "edge", &edge))) {
        return 0;
    }
    if ((*k > 0) - (*k < 0) != sign) {
        static const char *const needs[] = {"below 0", "of 0", "above 0"};
        return az_space_error(generator, "curvature", "the tiling {%d, %d} needs a curvature %s",
                              tiling->p, tiling->q, needs[(int)sign + 1]);
    }
    if (sign == 0) {
        return az_polygon_radius_for_edge(0, tiling->p, edge);
    }
    if (has_edge && has_curvature) {
        return az_space_error(generator, "edge",
                              "a curved tiling's curvature fixes its edge; give only one of them");
    }
    double radius = az_polygon_radius_for_angle(*k, tiling->p, 360.0 / tiling->q);
    double scale =
        has_edge ? edge / (2 * az_arc_sine(*k, az_trig(*k, radius).s * sin(AZ_PI / tiling->p))) : 1;
    *k /= scale * scale;
    return radius * scale;
}

static AzEdge edge_of(const Tiling *tiling, int first, int half_edge)
{
    return (AzEdge){first + half_edge / tiling->p, half_edge % tiling->p};
}

static void add_doorway(AzLoader *loader, AzEdge edge, double gap)
{
    AzPatchDraft *patch = &loader->patches.items[edge.patch];
    AzSegment whole = az_edge_segment(loader, edge);
    AzVec3 left = az_segment_frame_at(patch->k, &whole, gap / 2).p;
    AzVec3 right = az_segment_frame_at(patch->k, &whole, -gap / 2).p;
    AZ_PUSH(patch->walls,
            (AzWall){az_segment_make(patch->k, whole.left, left), AZ_BLOCKS_ALL, .owner = AZ_NONE});
    AZ_PUSH(patch->walls, (AzWall){az_segment_make(patch->k, right, whole.right), AZ_BLOCKS_ALL,
                                   .owner = AZ_NONE});
}

static bool lay(AzGenerator *generator, const Tiling *tiling, double k, double radius)
{
    AzLoader *loader = generator->loader;
    int first = loader->patches.count;
    for (int i = 0; i < tile_count(tiling); i++) {
        if (az_add_regular_tile(generator, k, tiling->p, radius) == AZ_NONE) {
            return false;
        }
    }
    double gap = generator->space->doorways;
    double edge = 2 * az_edge_segment(loader, (AzEdge){first, 0}).half;
    if (gap > 0 && (gap > edge - 2 * AZ_SHORTEST_EDGE || gap < AZ_SHORTEST_EDGE)) {
        return az_space_error(
            generator, "doorways",
            "a doorway must be narrower than the tiles' edge of %g, and at least 0.001", edge);
    }
    int rim = AZ_NONE;
    for (int i = 0; i < tiling->across.count; i++) {
        int other = tiling->across.items[i];
        rim = other == AZ_NONE && rim == AZ_NONE ? i : rim;
        if (other > i) {
            az_sew_pair(loader, edge_of(tiling, first, i), edge_of(tiling, first, other), false);
        }
        if (other > i && gap > 0) {
            add_doorway(loader, edge_of(tiling, first, i), gap);
        }
    }
    for (int at = rim, tiles = 0; at != AZ_NONE;) {
        az_leave_open(generator, "rim", edge_of(tiling, first, at));
        at = next_open(tiling, at, 1, &tiles);
        at = at == rim ? AZ_NONE : at;
    }
    return true;
}

bool az_generate_tiling(AzGenerator *generator)
{
    generator->space->shows_tiles = true;
    AzDocument *document = generator->loader->document;
    AzFields *fields = generator->fields;
    AzSpaceDraft *space = generator->space;
    Tiling tiling = {0};
    int rings = 0;
    bool good = az_read_integer(document, az_field_required(fields, "p"), 3, MOST_ROUND_A_CORNER,
                                &tiling.p);
    good &= az_read_integer(document, az_field_required(fields, "q"), 3, MOST_ROUND_A_CORNER,
                            &tiling.q);
    good &= az_read_integer(document, az_field_required(fields, "rings"), 0, 1 << 30, &rings);
    az_read_positive(document, az_field(fields, "doorways"), AZ_MAX_COORDINATE, &space->doorways);
    space->shut = az_field(fields, "shut");
    if (space->shut && !az_field(fields, "doorways")) {
        good = az_space_error(generator, "shut", "there are no doorways to shut; add \"doorways\"");
    }
    az_field(fields, "edge");
    az_field(fields, "curvature");
    double k = 0;
    double radius = good ? read_tile(generator, &tiling, &k) : 0;
    if (radius == 0) {
        return false;
    }
    AzLoader *loader = generator->loader;
    tiling.room = (int)az_min(AZ_MAX_PATCHES - loader->patches.count,
                              floor((double)(AZ_MAX_EDGES - loader->edge_count) / tiling.p));
    int fitted = grow(&tiling, rings);
    loader->is_full |= fitted != rings;
    good = fitted == rings ? lay(generator, &tiling, k, radius)
                           : az_space_error(generator, "rings",
                                            "this tiling would pass the limit of 100,000 patches "
                                            "or 2,000,000 edges; use at most %d rings",
                                            fitted);
    AZ_RELEASE(tiling.across);
    return good;
}
