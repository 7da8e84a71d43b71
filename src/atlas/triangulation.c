#include "atlas/triangulation.h"

/// Edges are halved until none is longer than this many spacings, which leaves them one on average.
#define LONGEST_EDGE 1.4

/// Three points are in line if the sine of the angle that they make is less than this.
#define IN_LINE 1e-6

/// An edge is flipped only if that gains this much, so that rounding cannot flip it back.
#define FLIP_MARGIN 1e-6

enum {
    SMOOTHING_ROUNDS = 4,
    MOST_POINTS = 20000, ///< A degenerate outline could be halved for ever. Edges then stay long.
    MOST_FLIPS_FOR_EACH_EDGE = 200, ///< Far more than it takes, unless the outline is degenerate.
};

static AzVec3 point_at(const AzTriangulation *mesh, int corner)
{
    return mesh->points.items[mesh->corners.items[corner]];
}

// About the sine of the angle at `a`: positive if the three go counter-clockwise.
static double turn_of(double k, AzVec3 a, AzVec3 b, AzVec3 c)
{
    double sides = sqrt(az_chord_squared(k, a, b) * az_chord_squared(k, a, c));
    return sides > 0 ? az_dot(a, az_cross(az_subtract(b, a), az_subtract(c, a))) / sides : 0;
}

static bool is_proper(double k, AzVec3 a, AzVec3 b, AzVec3 c)
{
    return turn_of(k, a, b, c) > IN_LINE;
}

static void pair_up(AzTriangulation *mesh, int edge, int twin)
{
    mesh->twins.items[edge] = twin;
    if (twin != AZ_NONE) {
        mesh->twins.items[twin] = edge;
    }
}

// Returns its first corner.
static int add_triangle(AzTriangulation *mesh, int a, int b, int c)
{
    const int corners[] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        AZ_PUSH(mesh->corners, corners[i]);
        AZ_PUSH(mesh->twins, AZ_NONE);
    }
    return mesh->corners.count - 3;
}

/// A point of what is left of the outline.
typedef struct Ring {
    int previous, next;
    int twin; ///< Of the edge to the next: the ear that was clipped there, or AZ_NONE.
} Ring;

static bool is_ear(const AzTriangulation *mesh, const Ring *ring, int tip)
{
    const AzVec3 *points = mesh->points.items;
    const AzVec3 ear[] = {points[ring[tip].previous], points[tip], points[ring[tip].next]};
    if (!is_proper(mesh->k, ear[1], ear[2], ear[0])) {
        return false;
    }
    for (int i = ring[ring[tip].next].next; i != ring[tip].previous; i = ring[i].next) {
        bool inside = true;
        for (int j = 0; j < 3 && inside; j++) {
            inside = turn_of(mesh->k, ear[j], ear[(j + 1) % 3], points[i]) > -IN_LINE &&
                     az_chord_squared(mesh->k, ear[j], points[i]) > AZ_ON_CUT * AZ_ON_CUT;
        }
        if (inside) {
            return false;
        }
    }
    return true;
}

static void clip_ears(AzTriangulation *mesh)
{
    int count = mesh->points.count;
    Ring *ring = az_allocate((size_t)count, sizeof *ring);
    for (int i = 0; i < count; i++) {
        ring[i] = (Ring){(i + count - 1) % count, (i + 1) % count, AZ_NONE};
    }
    // An outline with no ear is degenerate, and after a whole lap any point is taken for one.
    for (int tip = 0, tried = 0; count >= 3; tip = ring[tip].next) {
        if (tried++ <= count && count > 3 && !is_ear(mesh, ring, tip)) {
            continue;
        }
        Ring at = ring[tip];
        int first = add_triangle(mesh, at.previous, tip, at.next);
        pair_up(mesh, first, ring[at.previous].twin);
        pair_up(mesh, first + 1, at.twin);
        if (count == 3) {
            pair_up(mesh, first + 2, ring[at.next].twin);
        }
        ring[at.previous].next = at.next;
        ring[at.previous].twin = first + 2;
        ring[at.next].previous = at.previous;
        tip = at.next;
        tried = 0;
        count--;
    }
    free(ring);
}

static double cosine_at(double k, AzVec3 a, AzVec3 b, AzVec3 c)
{
    double ab = az_chord_squared(k, a, b);
    double ac = az_chord_squared(k, a, c);
    return (ab + ac - az_chord_squared(k, b, c)) / (2 * sqrt(ab * ac));
}

// Whether the two angles that face an edge come to more than a half turn.
static bool needs_flip(const AzTriangulation *mesh, int edge)
{
    int twin = mesh->twins.items[edge];
    if (twin == AZ_NONE) {
        return false;
    }
    AzVec3 a = point_at(mesh, edge);
    AzVec3 b = point_at(mesh, twin);
    AzVec3 c = point_at(mesh, az_previous_corner(edge));
    AzVec3 d = point_at(mesh, az_previous_corner(twin));
    return cosine_at(mesh->k, c, a, b) + cosine_at(mesh->k, d, a, b) < -FLIP_MARGIN &&
           is_proper(mesh->k, a, d, c) && is_proper(mesh->k, b, c, d);
}

// Flips the edges in `scratch` that need it, and those that then do.
static void flip_edges(AzTriangulation *mesh)
{
    int *corners = mesh->corners.items;
    long allowed = (long)MOST_FLIPS_FOR_EACH_EDGE * mesh->scratch.count;
    while (mesh->scratch.count > 0) {
        int edge = mesh->scratch.items[--mesh->scratch.count];
        if (!needs_flip(mesh, edge) || allowed-- < 0) {
            continue;
        }
        int twin = mesh->twins.items[edge];
        int before = az_previous_corner(edge);
        int twin_before = az_previous_corner(twin);
        corners[edge] = corners[twin_before];
        corners[twin] = corners[before];
        int outer = mesh->twins.items[before];
        pair_up(mesh, edge, mesh->twins.items[twin_before]);
        pair_up(mesh, twin, outer);
        pair_up(mesh, before, twin_before);
        const int around[] = {edge, twin, az_next_corner(edge), az_next_corner(twin)};
        for (int i = 0; i < AZ_COUNT(around); i++) {
            AZ_PUSH(mesh->scratch, around[i]);
        }
    }
}

static void flip_all(AzTriangulation *mesh)
{
    for (int edge = 0; edge < mesh->twins.count; edge++) {
        if (edge < mesh->twins.items[edge]) {
            AZ_PUSH(mesh->scratch, edge);
        }
    }
    flip_edges(mesh);
}

// Makes four triangles of the two beside an inner edge, and lists their outer edges in `scratch`.
static void split(AzTriangulation *mesh, int edge, AzVec3 point)
{
    const int sides[] = {edge, mesh->twins.items[edge]};
    int added[2];
    AZ_PUSH(mesh->points, point);
    for (int i = 0; i < 2; i++) {
        int next = az_next_corner(sides[i]);
        int before = az_previous_corner(sides[i]);
        added[i] = add_triangle(mesh, mesh->points.count - 1, mesh->corners.items[next],
                                mesh->corners.items[before]);
        mesh->corners.items[next] = mesh->points.count - 1;
        pair_up(mesh, added[i] + 1, mesh->twins.items[next]);
        pair_up(mesh, added[i] + 2, next);
        AZ_PUSH(mesh->scratch, before);
        AZ_PUSH(mesh->scratch, added[i] + 1);
    }
    pair_up(mesh, sides[0], added[1]);
    pair_up(mesh, sides[1], added[0]);
}

// Halves the inner edges that are longer than `limit`, and returns the longest that it left.
static double halve_edges(AzTriangulation *mesh, double limit)
{
    double longest = 0;
    for (int edge = 0; edge < mesh->twins.count; edge++) {
        if (mesh->twins.items[edge] == AZ_NONE) {
            continue;
        }
        AzVec3 a = point_at(mesh, edge);
        AzVec3 b = point_at(mesh, az_next_corner(edge));
        double length = sqrt(az_chord_squared(mesh->k, a, b));
        if (length > limit && mesh->points.count < MOST_POINTS) {
            split(mesh, edge, az_point_normalize(mesh->k, az_add(a, b)));
            flip_edges(mesh);
        } else {
            longest = az_max(longest, length);
        }
    }
    return longest;
}

// Moves each inner point to the middle of its neighbours, unless that turns a triangle over.
static void smooth(AzTriangulation *mesh, int outline_count)
{
    for (int start = 0; start < mesh->corners.count; start++) {
        int index = mesh->corners.items[start];
        if (index < outline_count) {
            continue;
        }
        AzVec3 sum = {0, 0, 0};
        int corner = start;
        do {
            sum = az_add(sum, point_at(mesh, az_next_corner(corner)));
            corner = mesh->twins.items[az_previous_corner(corner)];
        } while (corner > start);
        if (corner != start) {
            continue; // Each point is moved once, at the first of its corners.
        }
        AzVec3 middle = az_point_normalize(mesh->k, sum);
        bool proper = true;
        do {
            proper &= is_proper(mesh->k, middle, point_at(mesh, az_next_corner(corner)),
                                point_at(mesh, az_previous_corner(corner)));
            corner = mesh->twins.items[az_previous_corner(corner)];
        } while (corner != start);
        if (proper) {
            mesh->points.items[index] = middle;
        }
    }
}

void az_triangulate(AzTriangulation *mesh, double k, double spacing)
{
    int outline_count = mesh->points.count;
    mesh->k = k;
    mesh->corners.count = mesh->twins.count = mesh->scratch.count = 0;
    clip_ears(mesh);
    flip_all(mesh);
    double limit = halve_edges(mesh, AZ_FAR);
    while (limit > LONGEST_EDGE * spacing) {
        limit = az_max(0.75 * limit, LONGEST_EDGE * spacing);
        halve_edges(mesh, limit);
    }
    for (int i = 0; i < SMOOTHING_ROUNDS && mesh->points.count > outline_count; i++) {
        if (i < 2) {
            halve_edges(mesh, LONGEST_EDGE * spacing);
        }
        smooth(mesh, outline_count);
        flip_all(mesh);
    }
}

// A fan from one point, over the outline between two others.
static void add_fan(AzTriangulation *mesh, int apex, int from, int to)
{
    for (int count = mesh->points.count; from != to; from = (from + 1) % count) {
        add_triangle(mesh, apex, from, (from + 1) % count);
    }
}

void az_triangulate_ladder(AzTriangulation *mesh, int up, int down, int steps)
{
    int count = mesh->points.count;
    mesh->corners.count = mesh->twins.count = 0;
    for (int step = 0; step < steps; step++) {
        const int right[] = {up + step, up + step + 1};
        const int left[] = {(down + steps - step) % count, down + steps - step - 1};
        if (step == 0) {
            add_fan(mesh, right[1], left[0], right[0]);
        } else {
            add_triangle(mesh, right[1], left[0], right[0]);
        }
        if (step == steps - 1) {
            add_fan(mesh, left[0], right[1], left[1]);
        } else {
            add_triangle(mesh, left[0], right[1], left[1]);
        }
    }
}

void az_triangulation_cut(AzTriangulation *mesh, AzVec3 line)
{
    // A split can move an edge that has yet to be tried, but only to a later place.
    for (int edge = 0; edge < mesh->twins.count; edge++) {
        AzVec3 a = point_at(mesh, edge);
        AzVec3 b = point_at(mesh, az_next_corner(edge));
        if (mesh->twins.items[edge] != AZ_NONE && az_crosses_line(a, b, line)) {
            split(mesh, edge, az_point_on_line(mesh->k, a, b, line));
        }
    }
}

void az_triangulation_release(AzTriangulation *mesh)
{
    AZ_RELEASE(mesh->points);
    AZ_RELEASE(mesh->corners);
    AZ_RELEASE(mesh->twins);
    AZ_RELEASE(mesh->scratch);
}
