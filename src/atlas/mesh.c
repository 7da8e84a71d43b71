#include "atlas/mesh.h"

#include "atlas/outline.h"
#include "atlas/page.h"
#include "objects/holes.h"

/// A model draws a wormhole's collars out into a tube, which takes this many rings from each.
#define STEPS_ACROSS_COLLAR 10

/// Where a link's vertices are: `steps` + 1 of them round its patch's outline, from its right end.
typedef struct LinkVertices {
    int first, steps;
    int last; ///< The outline is a ring, so this may be its first.
} LinkVertices;

typedef struct Builder {
    AzFloorMesh *mesh;
    const AzAtlas *atlas;
    const AzWorld *world;
    const AzHoles *holes;
    AzPatchOutline outline;
    AzInts side_starts; ///< The first vertex of each of its sides.
    AzTriangulation triangulation;
    LinkVertices *links; ///< For each of the world's.
    AzInts far_copies;   ///< For each of its points: the vertex beyond the equator, or AZ_NONE.
} Builder;

// A fan of signed triangles from the origin, each by the formula of Van Oosterom and Strackee.
static double patch_area(const AzWorld *world, AzPatchId patch)
{
    double k = az_world_curvature(world, patch);
    AzPolygon polygon = az_world_polygon(world, patch);
    double area = 0;
    for (int i = 0; i < polygon.count; i++) {
        AzVec3 a = polygon.corners[i];
        AzVec3 b = polygon.corners[(i + 1) % polygon.count];
        double ratio = az_cross2(az_xy(a), az_xy(b)) / (1 + a.z + b.z + az_inner(k, a, b));
        area += k != 0 ? 2 * atan(k * ratio) / k : 2 * ratio;
    }
    return fabs(area);
}

// Whether the side is a link between two patches of one wormhole's collar.
static bool crosses_collar(const Builder *builder, const AzOutlineSide *side)
{
    if (side->link == AZ_NONE || !builder->holes) {
        return false;
    }
    const AzLink *link = az_world_link(builder->world, side->link);
    AzPatchId beyond = az_world_link(builder->world, link->partner)->patch;
    const AzPatchOrigin *origins = builder->holes->origins.items;
    int hole = origins[link->patch].hole;
    return hole != AZ_NONE && hole == origins[beyond].hole &&
           builder->holes->list.items[hole].partner != AZ_NONE;
}

// How many edges a side is cut into. With a link's partner it must be the same. An even number puts
// a vertex where a link is folded in half, and gives one to move on to an equator.
static int count_steps(const Builder *builder, const AzOutlineSide *side, bool has_equator)
{
    double half = side->segment.half;
    bool even = has_equator;
    if (side->link != AZ_NONE) {
        AzLinkId id = az_world_link(builder->world, side->link)->partner;
        const AzLink *partner = az_world_link(builder->world, id);
        const AzPlacement *beyond = az_atlas_placement(builder->atlas, partner->patch);
        half = az_max(half, az_world_face(builder->world, partner->face)->segment.half);
        even |= id == side->link ||
                (beyond && az_chart_has_equator(az_atlas_chart(builder->atlas, beyond)));
    }
    if (crosses_collar(builder, side)) {
        return STEPS_ACROSS_COLLAR;
    }
    int steps = (int)az_max(1, round(2 * half / builder->mesh->spacing + 0.2));
    return even ? steps + steps % 2 : steps;
}

// How far from its right end a segment of a patch crosses an equator, as a share of it. 0 if it
// does not.
static double share_to_equator(const Builder *builder, AzPatchId patch, const AzSegment *segment)
{
    const AzPlacement *placement = az_atlas_placement(builder->atlas, patch);
    if (!placement) {
        return 0;
    }
    AzVec3 equator = az_placement_equator(builder->atlas, placement);
    if (!az_crosses_line(segment->right, segment->left, equator)) {
        return 0;
    }
    AzVec3 crossing = az_point_on_line(placement->k, segment->right, segment->left, equator);
    return az_distance(placement->k, segment->right, crossing) / (2 * segment->half);
}

// The same for the point that lies against an equator on its partner.
static double share_to_far_equator(const Builder *builder, const AzOutlineSide *side)
{
    if (side->link == AZ_NONE) {
        return 0;
    }
    const AzLink *partner =
        az_world_link(builder->world, az_world_link(builder->world, side->link)->partner);
    double share = share_to_equator(builder, partner->patch,
                                    &az_world_face(builder->world, partner->face)->segment);
    return share > 0 && !partner->mirror ? 1 - share : share;
}

static void add_side(Builder *builder, const AzOutlineSide *side, const AzPlacement *placement)
{
    AzPoints *points = &builder->triangulation.points;
    const AzSegment *segment = &side->segment;
    double k = placement->k;
    int first = points->count;
    int steps =
        count_steps(builder, side, az_chart_has_equator(az_atlas_chart(builder->atlas, placement)));
    for (int i = 0; i < steps; i++) {
        AZ_PUSH(*points, i == 0 ? segment->right : az_segment_point(k, segment, (double)i / steps));
    }
    // The nearest vertices move to these, so that the mesh can be cut there and still match.
    const double shares[] = {share_to_far_equator(builder, side),
                             share_to_equator(builder, placement->patch, segment)};
    for (int i = 0; i < AZ_COUNT(shares); i++) {
        if (shares[i] > 0) {
            points->items[first + (int)az_clamp(round(shares[i] * steps), 1, steps - 1)] =
                az_segment_point(k, segment, shares[i]);
        }
    }
    if (side->link != AZ_NONE) {
        int base = builder->mesh->vertices.count;
        bool closes = side == &builder->outline.sides.items[builder->outline.sides.count - 1];
        builder->links[side->link] =
            (LinkVertices){base + first, steps, closes ? base : base + first + steps};
    }
}

// Copies the triangulation. A vertex on an equator is doubled, for the two sides of it.
static void add_triangles(Builder *builder, const AzPlacement *placement)
{
    AzFloorMesh *mesh = builder->mesh;
    const AzTriangulation *made = &builder->triangulation;
    const AzChart *chart = az_atlas_chart(builder->atlas, placement);
    int base = mesh->vertices.count;
    bool reaches_near_side = false;
    AZ_EACH (const AzVec3, point, made->points) {
        reaches_near_side |= az_atlas_chart_point(builder->atlas, placement, *point).z > AZ_ON_CUT;
    }
    builder->far_copies.count = 0;
    AZ_EACH (const AzVec3, point, made->points) {
        AzVec3 on_chart = az_atlas_chart_point(builder->atlas, placement, *point);
        bool far_side = on_chart.z < -AZ_ON_CUT || !reaches_near_side;
        if (placement->inset_scale > 0) {
            far_side = placement->centre.z < 0;
        }
        AZ_PUSH(builder->far_copies, far_side ? mesh->vertices.count : AZ_NONE);
        AZ_PUSH(mesh->vertices, (AzFloorVertex){placement->patch, *point,
                                                az_chart_project(chart, on_chart, far_side)});
    }
    for (const int *corners = made->corners.items;
         corners < made->corners.items + made->corners.count; corners += 3) {
        const AzVec3 *points = made->points.items;
        AzVec3 sum = az_add(az_add(points[corners[0]], points[corners[1]]), points[corners[2]]);
        bool far_side = az_chart_has_equator(chart) && placement->inset_scale == 0 &&
                        az_atlas_chart_point(builder->atlas, placement, sum).z < 0;
        for (int i = 0; i < 3; i++) {
            int *copy = &builder->far_copies.items[corners[i]];
            if (far_side && *copy == AZ_NONE) {
                AzVec3 on_chart =
                    az_atlas_chart_point(builder->atlas, placement, points[corners[i]]);
                *copy = mesh->vertices.count;
                AZ_PUSH(mesh->vertices, (AzFloorVertex){placement->patch, points[corners[i]],
                                                        az_chart_project(chart, on_chart, true)});
                AZ_PUSH(mesh->stitches, (AzStitch){{base + corners[i], *copy}, AZ_NONE});
            }
            AZ_PUSH(mesh->corners, far_side ? *copy : base + corners[i]);
        }
    }
}

// A wormhole's collar is cut into rungs, each of which becomes part of one ring of its tube.
static void triangulate(Builder *builder, double k)
{
    int starts[2];
    int found = 0;
    AZ_EACH (const AzOutlineSide, side, builder->outline.sides) {
        if (found < 2 && crosses_collar(builder, side)) {
            starts[found++] = builder->links[side->link].first - builder->mesh->vertices.count;
        }
    }
    if (found == 2) {
        az_triangulate_ladder(&builder->triangulation, starts[0], starts[1], STEPS_ACROSS_COLLAR);
    } else {
        az_triangulate(&builder->triangulation, k, builder->mesh->spacing);
    }
}

static void add_outline(Builder *builder, const AzOutlineSides *sides, const AzPlacement *placement)
{
    builder->triangulation.points.count = builder->side_starts.count = 0;
    AZ_EACH (const AzOutlineSide, side, *sides) {
        AZ_PUSH(builder->side_starts,
                builder->mesh->vertices.count + builder->triangulation.points.count);
        add_side(builder, side, placement);
    }
}

// Sews up the way to a ring of links, and gives the floor in the ring triangles of its own.
static void add_enclosed(Builder *builder, const AzPlacement *placement)
{
    const AzPatchOutline *outline = &builder->outline;
    const int *starts = builder->side_starts.items;
    for (int i = 0; i <= starts[outline->way_in + 1] - starts[outline->way_in]; i++) {
        AZ_PUSH(
            builder->mesh->stitches,
            (AzStitch){{starts[outline->way_in] + i, starts[outline->way_out + 1] - i}, AZ_NONE});
    }
    add_outline(builder, &outline->enclosed, placement);
    az_triangulate(&builder->triangulation, placement->k, builder->mesh->spacing);
    add_triangles(builder, placement);
}

static void add_patch(Builder *builder, const AzPlacement *placement)
{
    AzVec3 equator = az_placement_equator(builder->atlas, placement);
    az_patch_outline_find(&builder->outline, builder->world, placement->patch);
    add_outline(builder, &builder->outline.sides, placement);
    triangulate(builder, placement->k);
    if (az_dot(equator, equator) > 0) {
        az_triangulation_cut(&builder->triangulation, equator);
    }
    add_triangles(builder, placement);
    if (builder->outline.enclosed.count > 0) {
        add_enclosed(builder, placement);
    }
}

static int vertex_along(LinkVertices link, int step)
{
    return step == link.steps ? link.last : link.first + step;
}

static void add_stitches(Builder *builder)
{
    for (AzLinkId id = 0; id < builder->world->links.count; id++) {
        const AzLink *link = az_world_link(builder->world, id);
        LinkVertices here = builder->links[id];
        if (here.steps == 0 || link->partner < id || builder->links[link->partner].steps == 0) {
            continue;
        }
        for (int i = 0; i <= here.steps; i++) {
            int there =
                vertex_along(builder->links[link->partner], link->mirror ? i : here.steps - i);
            AZ_PUSH(builder->mesh->stitches, (AzStitch){{vertex_along(here, i), there}, id});
        }
    }
}

void az_floor_mesh_build(AzFloorMesh *mesh, const AzAtlas *atlas, const AzLevel *level,
                         int vertex_count)
{
    const AzWorld *world = &level->world;
    double area = 0;
    double perimeter = 0;
    AZ_EACH (const AzPlacement, placement, atlas->placements) {
        const AzPatch *patch = az_world_patch(world, placement->patch);
        area += patch_area(world, placement->patch);
        AZ_EACH_FACE (id, patch) {
            const AzFace *face = az_world_face(world, id);
            perimeter += face->outer ? 2 * face->segment.half : 0;
        }
    }
    mesh->vertices.count = mesh->corners.count = mesh->stitches.count = 0;
    // A long thin floor is all outline.
    mesh->spacing =
        az_max(sqrt(area / vertex_count / sin(AZ_PI / 3)), perimeter / vertex_count / 2);
    Builder builder = {mesh, atlas, world, level->holes,
                       .links = az_allocate((size_t)world->links.count, sizeof(LinkVertices))};
    AZ_EACH (const AzPlacement, placement, atlas->placements) {
        add_patch(&builder, placement);
    }
    add_stitches(&builder);
    az_triangulation_release(&builder.triangulation);
    az_patch_outline_release(&builder.outline);
    AZ_RELEASE(builder.side_starts);
    AZ_RELEASE(builder.far_copies);
    free(builder.links);
}

AzVec3 az_floor_mesh_weights(const AzFloorMesh *mesh, int first_corner, AzVec3 point)
{
    AzVec3 to[3];
    for (int i = 0; i < 3; i++) {
        to[i] =
            az_subtract(mesh->vertices.items[mesh->corners.items[first_corner + i]].point, point);
    }
    AzVec3 areas = {az_dot(point, az_cross(to[1], to[2])), az_dot(point, az_cross(to[2], to[0])),
                    az_dot(point, az_cross(to[0], to[1]))};
    double whole = areas.x + areas.y + areas.z;
    return whole != 0 ? az_scale(areas, 1 / whole) : (AzVec3){1, 0, 0};
}

void az_floor_mesh_release(AzFloorMesh *mesh)
{
    AZ_RELEASE(mesh->vertices);
    AZ_RELEASE(mesh->corners);
    AZ_RELEASE(mesh->stitches);
}
