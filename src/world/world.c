#include "world/world.h"

#include "base/sort.h"

#include <string.h>

/// Rounding error in a dot product of unit-sized coordinates, with a factor of about 50 to spare.
#define SKIN 2e-14

/// A link whose two sides differ by less than this is taken to be exactly rigid.
#define RIGID_TOLERANCE 1e-11

/// A link counts as lying along an edge within this distance. Snapping leaves far less, unless it
/// spans several edges that are only nearly in line.
#define ALONG_EDGE 1e-3

/// The part of an edge that a link takes up, as distances to the left of the edge's midpoint.
typedef struct Opening {
    double low, high;
    AzVec3 right, left;
} Opening;

typedef AZ_ARRAY(Opening) Openings;

static AzFaceId add_face(AzWorld *world, AzFace face)
{
    face.patch = world->patches.count;
    face.next_piece = face.pillar = AZ_NONE;
    AZ_PUSH(world->faces, face);
    return world->faces.count - 1;
}

static void add_reverse(AzWorld *world, AzFaceId front, unsigned blocks)
{
    const AzFace *face = az_world_face(world, front);
    AzFace back = {az_segment_reverse(&face->segment),
                   AZ_NONE,
                   front,
                   blocks,
                   .wall = face->wall,
                   .owner = face->owner,
                   .source = face->source};
    AzFaceId index = add_face(world, back);
    az_world_face(world, front)->reverse = index;
}

static void add_outer_wall(AzWorld *world, AzSegment segment)
{
    add_face(world,
             (AzFace){segment, AZ_NONE, AZ_NONE, AZ_BLOCKS_ALL, .outer = true, .owner = AZ_NONE});
}

static bool find_opening(double k, const AzSegment *edge, const AzSegment *link, Opening *opening)
{
    if (fabs(az_dot(link->normal, edge->frame.p)) > 1000 * ALONG_EDGE) {
        return false;
    }
    *opening = (Opening){az_segment_along(k, edge, link->right),
                         az_segment_along(k, edge, link->left), link->right, link->left};
    if (opening->low < -edge->half - AZ_COINCIDENT) {
        *opening = (Opening){-edge->half, opening->high, edge->right, opening->left};
    }
    if (opening->high > edge->half + AZ_COINCIDENT) {
        *opening = (Opening){opening->low, edge->half, opening->right, edge->left};
    }
    const AzVec3 ends[] = {opening->left, opening->right};
    for (int i = 0; i < 2; i++) {
        if (fabs(az_dot(edge->normal, ends[i])) + fabs(az_dot(link->normal, ends[i])) >
            ALONG_EDGE) {
            return false;
        }
    }
    return opening->high - opening->low > ALONG_EDGE / 2;
}

// Walls off whatever part of an edge no link lies on. `covered` gathers how much of each link does.
static void add_edge(AzWorld *world, const AzPatchDesc *desc, const AzSegment *edge,
                     Openings *openings, double *covered)
{
    openings->count = 0;
    for (int i = 0; i < desc->link_count; i++) {
        Opening opening;
        if (find_opening(desc->k, edge, &desc->links[i], &opening)) {
            AZ_PUSH(*openings, opening);
            covered[i] += opening.high - opening.low;
        }
    }
    if (openings->count == 0) {
        add_outer_wall(world, *edge);
        return;
    }
    qsort(openings->items, (size_t)openings->count, sizeof(Opening), az_compare_doubles);
    AZ_PUSH(*openings, (Opening){.low = edge->half, .right = edge->left});

    Opening previous = {.high = -edge->half, .left = edge->right};
    AZ_EACH (const Opening, opening, *openings) {
        if (opening->low - previous.high > ALONG_EDGE / 100) {
            add_outer_wall(world, az_segment_make(desc->k, opening->right, previous.left));
        }
        if (opening->high > previous.high) { // Links that take turns may lie within each other.
            previous = *opening;
        }
    }
}

static bool same_point(AzVec3 a, AzVec3 b)
{
    return a.x == b.x && a.y == b.y;
}

// Gives a free-standing link its twin as a back, or else a wall.
static void close_back(AzWorld *world, const AzPatchDesc *desc, AzFaceId first_face, int link)
{
    const AzSegment *segment = &desc->links[link];
    for (int i = 0; i < desc->link_count; i++) {
        if (same_point(segment->left, desc->links[i].right) &&
            same_point(segment->right, desc->links[i].left)) {
            az_world_face(world, first_face + link)->reverse = first_face + i;
            return;
        }
    }
    add_reverse(world, first_face + link, AZ_BLOCKS_ALL);
}

static void add_faces(AzWorld *world, const AzPatchDesc *desc)
{
    AzFaceId first_face = world->faces.count;
    for (int i = 0; i < desc->link_count; i++) {
        AzFace front = {desc->links[i], world->links.count, .reverse = AZ_NONE, .fronts_link = true,
                        .owner = AZ_NONE};
        AzFaceId face = add_face(world, front);
        AZ_PUSH(world->links, (AzLink){world->patches.count, face, .partner = AZ_NONE});
    }

    double *covered = az_allocate((size_t)desc->link_count, sizeof *covered);
    Openings openings = {0};
    bool clockwise = az_polygon_is_clockwise(desc->polygon);
    for (int i = 0; i < desc->polygon.count; i++) {
        AzSegment edge = az_polygon_edge(desc->k, desc->polygon, i, clockwise);
        add_edge(world, desc, &edge, &openings, covered);
    }
    for (int i = 0; i < desc->link_count; i++) {
        if (covered[i] > 2 * desc->links[i].half - ALONG_EDGE / 2) {
            AzFace *front = az_world_face(world, first_face + i);
            front->outer = az_world_link(world, front->link)->on_edge = true;
        } else {
            close_back(world, desc, first_face, i);
        }
    }
    AZ_RELEASE(openings);
    free(covered);

    for (int i = 0; i < desc->wall_count; i++) {
        const AzWall *wall = &desc->walls[i];
        AzFace front = {wall->segment,
                        AZ_NONE,
                        AZ_NONE,
                        wall->blocks,
                        .wall = true,
                        .owner = wall->owner,
                        .paint = wall->paint,
                        .source = wall->source,
                        .inside_pillar = wall->pillar.radius > 0};
        add_reverse(world, add_face(world, front), wall->blocks);
        if (front.inside_pillar) {
            az_world_face(world, world->faces.count - 1)->pillar = world->pillars.count;
            AZ_PUSH(world->pillars, wall->pillar);
        }
    }
    for (int i = 0; i < AZ_SPARE_LINKS && world->has_spare_pair; i++) {
        add_face(world, (AzFace){az_world_face(world, first_face)->segment, AZ_NONE, AZ_NONE,
                                 .owner = AZ_NONE});
    }
}

// Edges bulge in a map's [x, y], so the box takes in points along them too.
static void measure_floor(AzFloor *floor, double k, AzPolygon polygon)
{
    int samples = k > 0 ? 4 : 1;
    floor->fitted = polygon.count == 4;
    floor->low = (AzVec2){AZ_FAR, AZ_FAR};
    floor->high = (AzVec2){-AZ_FAR, -AZ_FAR};
    for (int i = 0; i < polygon.count * samples; i++) {
        double fraction = (double)(i % samples) / samples;
        AzVec3 blend = az_combine(polygon.corners[i / samples], 1 - fraction,
                                  polygon.corners[(i / samples + 1) % polygon.count], fraction);
        AzVec2 at = az_point_to_offset(k, az_point_normalize(k, blend));
        floor->low = (AzVec2){az_min(floor->low.x, at.x), az_min(floor->low.y, at.y)};
        floor->high = (AzVec2){az_max(floor->high.x, at.x), az_max(floor->high.y, at.y)};
    }
}

static AzTileGrid measure_tiles(const AzWorld *world, const AzPatchDesc *desc)
{
    AzTileGrid grid = {.columns = desc->columns, .rows = desc->rows, .mesh = AZ_NONE};
    if (world->patches.count > 0) {
        const AzTileGrid *last = &az_world_patch(world, world->patches.count - 1)->tiles;
        grid.first = last->first + last->columns * last->rows;
    }
    if (grid.columns > 0) {
        AzSegment south = az_polygon_edge(desc->k, desc->polygon, 0, false);
        grid.half = az_distance(desc->k, AZ_FRAME_ORIGIN.p, south.frame.p) / grid.rows;
        grid.edge = 2 * south.half / grid.columns;
    }
    return grid;
}

void az_world_add_patch(AzWorld *world, const AzPatchDesc *desc)
{
    AzPatch patch = {
        .k = desc->k,
        .first_corner = world->corners.count,
        .corner_count = desc->polygon.count,
        .first_face = world->faces.count,
        .floor = desc->floor,
        .tiles = measure_tiles(world, desc),
    };
    for (int i = 0; i < desc->polygon.count; i++) {
        AzVec3 corner = desc->polygon.corners[i];
        AZ_PUSH(world->corners, corner);
        double magnitude = (1 + az_length2(az_xy(corner))) * az_max(1, corner.z);
        patch.skin = az_max(patch.skin, SKIN * magnitude);
    }
    if (patch.floor.high.x == patch.floor.low.x) {
        measure_floor(&patch.floor, desc->k, desc->polygon);
    }
    add_faces(world, desc);
    patch.face_count = world->faces.count - patch.first_face;
    AZ_PUSH(world->patches, patch);
}

void az_world_add_spare_links(AzWorld *world)
{
    for (int i = 0; i < AZ_SPARE_LINKS; i++) {
        world->spare_faces[i] = AZ_NONE;
        if (world->has_spare_pair) {
            AzFaceId unused = world->faces.count - AZ_SPARE_LINKS + i;
            AZ_PUSH(
                world->links,
                (AzLink){.patch = world->patches.count - 1, .face = unused, .partner = AZ_NONE});
        }
    }
}

static void aim_link(AzWorld *world, AzLinkId index, AzLinkId partner, bool mirror, bool resize)
{
    AzLink *link = az_world_link(world, index);
    link->partner = partner;
    link->mirror = mirror;

    AzCrossing crossing = az_world_crossing(world, link);
    double from = crossing.from->half;
    double to = crossing.to->half;
    link->ratio = resize ? to / from : 1;
    link->rigid = fabs(crossing.from_k * from * from - crossing.to_k * to * to) < RIGID_TOLERANCE &&
                  fabs(to / from - link->ratio) < RIGID_TOLERANCE;
    link->matrix = az_crossing_matrix(&crossing);

    // Lines go by the transposed inverse, scaled to stay in units of distance and keep their left.
    AzCrossing back = {crossing.to, crossing.from, crossing.to_k, crossing.from_k, mirror};
    AzFrame inverse = az_crossing_matrix(&back);
    double scale = mirror ? -link->ratio : link->ratio;
    link->line_matrix = (AzFrame){az_frame_pull_line(inverse, (AzVec3){scale, 0, 0}),
                                  az_frame_pull_line(inverse, (AzVec3){0, scale, 0}),
                                  az_frame_pull_line(inverse, (AzVec3){0, 0, scale})};
}

void az_world_join(AzWorld *world, AzLinkId first, AzLinkId second, bool mirror, bool resize)
{
    aim_link(world, first, second, mirror, resize);
    aim_link(world, second, first, mirror, resize);
}

void az_world_set_blocks(AzWorld *world, AzFaceId face, unsigned blocks)
{
    AzFace *faces = world->faces.items;
    for (; face != AZ_NONE; face = faces[face].next_piece) {
        faces[face].blocks = faces[faces[face].reverse].blocks = blocks;
    }
}

void az_world_release(AzWorld *world)
{
    AZ_RELEASE(world->patches);
    AZ_RELEASE(world->corners);
    AZ_RELEASE(world->faces);
    AZ_RELEASE(world->links);
    AZ_RELEASE(world->pillars);
}

AzPolygon az_world_polygon(const AzWorld *world, AzPatchId patch)
{
    const AzPatch *found = az_world_patch(world, patch);
    return (AzPolygon){world->corners.items + found->first_corner, found->corner_count};
}

AzCrossing az_world_crossing(const AzWorld *world, const AzLink *link)
{
    const AzLink *partner = az_world_link(world, link->partner);
    return (AzCrossing){&az_world_face(world, link->face)->segment,
                        &az_world_face(world, partner->face)->segment,
                        az_world_curvature(world, link->patch),
                        az_world_curvature(world, partner->patch), link->mirror};
}
