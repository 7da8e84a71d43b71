// The cylinder and the Möbius strip: a row of slabs that goes round from east to west.
#include "map/build/chords.h"
#include "map/spaces/registry.h"

/// On each side of a slab. It leaves room in a patch for the two ends.
#define MOST_CHORDS 120

/// In units of 1/√−k. With a slab's length, this keeps its corners within AZ_HYPERBOLIC_REACH.
#define WIDEST 11
#define LONGEST_SLAB 2

typedef struct Cylinder {
    AzVec2 size;
    double curvature;
} Cylinder;

static const AzMapKey KEYS[] = {
    {"size", AZ_PLAIN(SIZE, Cylinder, size), .required = true, .or_auto = true,
     .about = "[way round, width]"},
    {AZ_CURVATURE_ROW(Cylinder, 0)},
};

/// Each slab's edges are its south side, its east end, its north side and its west end.
typedef struct Row {
    int slabs;
    int chords; ///< On each side of a slab. A hyperbolic cylinder's sides are curves.
} Row;

// Its waist is the x axis.
static void add_slab(AzSpaceBuilder *builder, double k, AzVec2 size, int chords)
{
    AzVec3 corners[2 * MOST_CHORDS + 2];
    for (int i = 0; i <= chords; i++) {
        AzFrame foot = az_frame_advance(k, AZ_FRAME_ORIGIN, size.x * i / chords - size.x / 2);
        corners[i] = az_frame_move(k, foot, (AzVec2){0, -size.y / 2}).p;
        corners[2 * chords + 1 - i] = az_frame_move(k, foot, (AzVec2){0, size.y / 2}).p;
    }
    az_space_add_patch(builder, k, corners, 2 * chords + 2);
}

// `wrap` is how the last slab meets the first. The row is empty after a fault.
static Row add_row(AzSpaceBuilder *builder, const Cylinder *cylinder, AzWrap wrap)
{
    AzVec2 size = cylinder->size;
    double k = cylinder->curvature;
    if (-k * size.y * size.y > WIDEST * WIDEST) {
        az_space_error(builder, "size", "at curvature %g the limit on the width is %g", k,
                       WIDEST / sqrt(-k));
        return (Row){0};
    }
    double base = az_chord_base(k, size.y / 2);
    double longest = k < 0 ? az_min(LONGEST_SLAB / sqrt(-k), MOST_CHORDS * base) : AZ_FAR;
    int slabs = (int)az_min(ceil(size.x / longest), AZ_MAX_PATCHES + 1);
    int chords = (int)az_min(ceil(size.x / slabs / base), MOST_CHORDS);
    if (slabs > az_space_room(builder, 2 * chords + 2)) {
        az_space_overflow(builder, "size", "this space passes", "make it smaller");
        return (Row){0};
    }
    for (int i = 0; i < slabs; i++) {
        add_slab(builder, k, (AzVec2){size.x / slabs, size.y}, chords);
    }
    for (AzPatchId i = 0; i + 1 < slabs; i++) {
        az_space_join(builder, (AzEdge){i, chords}, (AzEdge){i + 1, 2 * chords + 1}, false);
    }
    az_space_wrap(builder, (AzEdge){slabs - 1, chords}, (AzEdge){0, 2 * chords + 1},
                  wrap == AZ_WRAP_MIRRORED);
    return (Row){slabs, chords};
}

// These two count chords from the west end of the whole row.
static AzEdge south_chord(Row row, int index)
{
    return (AzEdge){index / row.chords, index % row.chords};
}

static AzEdge north_chord(Row row, int index)
{
    return (AzEdge){index / row.chords, 2 * row.chords - index % row.chords};
}

// Seen from inside, an open edge runs from right to left.
static void generate_cylinder(AzSpaceBuilder *builder, const void *params)
{
    Row row = add_row(builder, params, AZ_WRAP_STRAIGHT);
    int count = row.slabs * row.chords;
    for (int i = 0; i < count; i++) {
        az_space_leave_open(builder, "south", south_chord(row, i));
        az_space_leave_open(builder, "north", north_chord(row, count - 1 - i));
    }
}

// The one rim is the south side and then the north, which it enters from the wrong end.
static void generate_mobius(AzSpaceBuilder *builder, const void *params)
{
    Row row = add_row(builder, params, AZ_WRAP_MIRRORED);
    int count = row.slabs * row.chords;
    for (int i = 0; i < count; i++) {
        az_space_leave_open(builder, "rim", south_chord(row, i));
    }
    for (int i = 0; i < count; i++) {
        AzEdge edge = north_chord(row, i);
        edge.reversed = true;
        az_space_leave_open(builder, "rim", edge);
    }
}

const AzSpaceKind az_cylinder_space = {
    .name = "cylinder",
    .keys = {AZ_ROWS(Cylinder, KEYS)},
    .generate = generate_cylinder,
    .starter = {.keys = "\"size\": [5, 3]", .view_radius = 6},
    .rect = {.size_key = "size", .east_west = AZ_WRAP_STRAIGHT},
};

const AzSpaceKind az_mobius_space = {
    .name = "mobius",
    .keys = {AZ_ROWS(Cylinder, KEYS)},
    .generate = generate_mobius,
    .starter = {.keys = "\"size\": [5, 3]", .view_radius = 6},
    .rect = {.size_key = "size", .east_west = AZ_WRAP_MIRRORED},
};
