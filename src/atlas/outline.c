#include "atlas/outline.h"

#include "atlas/triangulation.h"

/// Two ends of faces are one corner if they are this near, in a patch's units.
#define SAME_CORNER 1e-4

enum {
    MOST_RING_SIDES = 64
};

static bool is_same_corner(double k, AzVec3 a, AzVec3 b)
{
    return az_chord_squared(k, a, b) < SAME_CORNER * SAME_CORNER;
}

// The open link on an edge whose right end comes first after a point of it, or NULL. Closed links
// may lie on top of each other, so only open ones can be relied on.
static const AzFace *next_link_on(const AzWorld *world, const AzPatch *patch, const AzSegment *edge,
                                  AzVec3 after)
{
    const AzFace *next = NULL;
    double least = edge->half;
    double begun = az_segment_along(patch->k, edge, after);
    AZ_EACH_FACE (id, patch) {
        const AzFace *face = az_world_face(world, id);
        const AzSegment *segment = &face->segment;
        if (!face->outer || face->link == AZ_NONE ||
            fabs(az_dot(edge->normal, segment->left)) + fabs(az_dot(edge->normal, segment->right)) >
                SAME_CORNER ||
            az_dot(edge->normal, segment->frame.v1) > 0) {
            continue;
        }
        double along = az_segment_along(patch->k, edge, segment->frame.p);
        if (along > begun && along < least) {
            least = along;
            next = face;
        }
    }
    return next;
}

static void add_plain_side(AzOutlineSides *sides, double k, AzVec3 right, AzVec3 left)
{
    if (!is_same_corner(k, right, left)) {
        AZ_PUSH(*sides, (AzOutlineSide){az_segment_make(k, left, right), AZ_NONE});
    }
}

// Lists the patch's outline counter-clockwise, as its open links and the stretches between them.
static void list_sides(AzOutlineSides *sides, const AzWorld *world, AzPatchId id)
{
    const AzPatch *patch = az_world_patch(world, id);
    AzPolygon polygon = az_world_polygon(world, id);
    bool clockwise = az_polygon_is_clockwise(polygon);
    sides->count = 0;
    for (int i = 0; i < polygon.count; i++) {
        AzSegment edge =
            az_polygon_edge(patch->k, polygon, clockwise ? polygon.count - 1 - i : i, clockwise);
        AzVec3 reached = edge.right;
        for (const AzFace *face; (face = next_link_on(world, patch, &edge, reached)) != NULL;) {
            add_plain_side(sides, patch->k, reached, face->segment.right);
            AZ_PUSH(*sides, (AzOutlineSide){face->segment, face->link});
            reached = face->segment.left;
        }
        add_plain_side(sides, patch->k, reached, edge.left);
    }
}

// The side that a point is on, or AZ_NONE. A corner counts for the side that it begins.
static int side_under(const AzOutlineSides *sides, double k, AzVec3 point)
{
    for (int i = 0; i < sides->count; i++) {
        const AzSegment *side = &sides->items[i].segment;
        if (is_same_corner(k, az_segment_nearest(k, side, point), point) &&
            !is_same_corner(k, side->left, point)) {
            return i;
        }
    }
    return AZ_NONE;
}

// Takes the outline in along each two-sided link that starts on it, and out again.
static void add_slits(AzOutlineSides *sides, const AzWorld *world, const AzPatch *patch)
{
    AZ_EACH_FACE (id, patch) {
        const AzFace *in = az_world_face(world, id);
        if (in->link == AZ_NONE || in->reverse == AZ_NONE ||
            az_world_face(world, in->reverse)->link == AZ_NONE) {
            continue;
        }
        const AzFace *out = az_world_face(world, in->reverse);
        int at = side_under(sides, patch->k, in->segment.right);
        if (at == AZ_NONE || side_under(sides, patch->k, in->segment.left) != AZ_NONE) {
            continue;
        }
        AzOutlineSide side = sides->items[at];
        if (!is_same_corner(patch->k, side.segment.right, in->segment.right)) {
            if (side.link != AZ_NONE) {
                continue;
            }
            sides->items[at].segment =
                az_segment_make(patch->k, side.segment.left, in->segment.right);
            side.segment = az_segment_make(patch->k, in->segment.right, side.segment.right);
            AZ_INSERT(*sides, at, side);
            at++;
        }
        AZ_INSERT(*sides, at, ((AzOutlineSide){out->segment, out->link}));
        AZ_INSERT(*sides, at, ((AzOutlineSide){in->segment, in->link}));
    }
}

// The face of a free-standing link that leads to an edge, and has nothing behind it. With `after`,
// only one whose right end is there will do.
static const AzFace *find_inner_link(const AzWorld *world, const AzPatch *patch,
                                     const AzVec3 *after)
{
    AZ_EACH_FACE (id, patch) {
        const AzFace *face = az_world_face(world, id);
        if (face->link == AZ_NONE || face->outer ||
            (face->reverse != AZ_NONE && az_world_face(world, face->reverse)->fronts_link)) {
            continue;
        }
        if (az_world_link(world, az_world_link(world, face->link)->partner)->on_edge &&
            (!after || is_same_corner(patch->k, face->segment.right, *after))) {
            return face;
        }
    }
    return NULL;
}

// Lists a closed ring of such links that face outwards, or nothing.
static void list_ring(AzOutlineSides *ring, const AzWorld *world, const AzPatch *patch)
{
    const AzFace *first = find_inner_link(world, patch, NULL);
    const AzFace *face = first;
    double area = 0;
    while (face && ring->count < MOST_RING_SIDES && (ring->count == 0 || face != first)) {
        AZ_PUSH(*ring, (AzOutlineSide){face->segment, face->link});
        area += az_cross2(az_xy(face->segment.right), az_xy(face->segment.left));
        face = find_inner_link(world, patch, &face->segment.left);
    }
    if (face != first || area >= 0) {
        ring->count = 0;
    }
}

static bool is_in_the_way(const AzOutlineSides *sides, const AzSegment *way)
{
    AZ_EACH (const AzOutlineSide, side, *sides) {
        if (az_crosses_line(side->segment.left, side->segment.right, way->normal) &&
            az_crosses_line(way->left, way->right, side->segment.normal)) {
            return true;
        }
    }
    return false;
}

// Whether the ring is clear of the outline, and of any slit in it.
static bool stands_free(const AzOutlineSides *ring, const AzOutlineSides *sides, double k)
{
    AZ_EACH (const AzOutlineSide, side, *ring) {
        if (is_in_the_way(sides, &side->segment) ||
            side_under(sides, k, side->segment.right) != AZ_NONE) {
            return false;
        }
    }
    return true;
}

// Takes the outline in to the ring from its nearest corner, round it and back. Returns false, and
// does nothing, if something is in the way.
static bool add_ring(AzPatchOutline *outline, const AzOutlineSides *ring, double k)
{
    AzOutlineSides *sides = &outline->sides;
    AzVec3 inner = ring->items[0].segment.right;
    int at = 0;
    for (int i = 1; i < sides->count; i++) {
        if (az_chord_squared(k, sides->items[i].segment.right, inner) <
            az_chord_squared(k, sides->items[at].segment.right, inner)) {
            at = i;
        }
    }
    AzVec3 outer = sides->items[at].segment.right;
    if (!stands_free(ring, sides, k)) {
        return false;
    }
    AzOutlineSide in = {az_segment_make(k, inner, outer), AZ_NONE};
    AzOutlineSide out = {az_segment_make(k, outer, inner), AZ_NONE};
    if (is_in_the_way(sides, &in.segment) || is_in_the_way(ring, &in.segment)) {
        return false;
    }
    out.segment.half = in.segment.half; // So that rounding cannot give them different steps.
    AZ_INSERT(*sides, at, out);
    for (int i = ring->count - 1; i >= 0; i--) {
        AZ_INSERT(*sides, at, ring->items[i]);
    }
    AZ_INSERT(*sides, at, in);
    outline->way_in = at;
    outline->way_out = at + ring->count + 1;
    return true;
}

void az_patch_outline_find(AzPatchOutline *outline, const AzWorld *world, AzPatchId id)
{
    const AzPatch *patch = az_world_patch(world, id);
    list_sides(&outline->sides, world, id);
    add_slits(&outline->sides, world, patch);
    outline->enclosed.count = 0;
    AzOutlineSides ring = {0};
    if (patch->k == 0) {
        list_ring(&ring, world, patch);
    }
    if (ring.count > 0 && add_ring(outline, &ring, patch->k)) {
        for (int i = ring.count - 1; i >= 0; i--) {
            const AzSegment *segment = &ring.items[i].segment;
            add_plain_side(&outline->enclosed, patch->k, segment->left, segment->right);
        }
    }
    AZ_RELEASE(ring);
}

void az_patch_outline_release(AzPatchOutline *outline)
{
    AZ_RELEASE(outline->sides);
    AZ_RELEASE(outline->enclosed);
}
