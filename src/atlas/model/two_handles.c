// A half turn of the octagon keeps six points in place: its centre, its corner, and the middles of
// its four sides. So does a half turn of the model about its long axis, which they lie along. Cut
// between those points, each falls into four hexagons. These are matched roughly, and the mesh is
// then evened out over the model's surface.
#include "atlas/model/two_handles.h"

#include "atlas/model/graph.h"
#include "objects/holes.h"

/// Each doughnut's ring has a radius of 1. These are its tube's, and how far its centre is out.
#define TUBE 0.5
#define APART 1.12

/// Over how wide a band the two are blended together.
#define BLEND 0.45

#define STEP 1e-4

enum {
    SIDES = 8,
    ROUNDS = 260,
    NANOSECONDS_FOR_NODE = 140,
};

typedef struct Node {
    AzVec3 speed, pull;
    double weight;
} Node;

struct AzTwoHandles {
    const AzPart *part;
    AzGraph graph;
    AzVec3 *at;
    Node *nodes;
    int round;
};

/// The six points, in their order along the axis.
enum {
    MIDDLE_2,
    MIDDLE_3,
    CENTRE,
    MIDDLE_0,
    MIDDLE_1,
    CORNER
};

static const int MIDDLES[] = {MIDDLE_0, MIDDLE_1, MIDDLE_2, MIDDLE_3};

/// The signs of y and z in the quarter of the model that each triangle is in. Triangle i has the
/// middles of sides i and i + 1, and either the centre or the corner between them.
static const AzVec2 INNER_QUARTERS[SIDES] = {{1, 1},   {1, 1},   {1, 1},   {1, -1},
                                             {-1, -1}, {-1, -1}, {-1, -1}, {-1, 1}};
static const AzVec2 OUTER_QUARTERS[SIDES] = {{1, -1}, {1, 1},   {-1, 1}, {1, -1},
                                             {-1, 1}, {-1, -1}, {1, -1}, {-1, 1}};

static double distance_to_model(AzVec3 point)
{
    double distances[2];
    for (int i = 0; i < 2; i++) {
        AzVec2 from_centre = {point.x + (i == 0 ? APART : -APART), point.y};
        distances[i] = az_length2((AzVec2){az_length2(from_centre) - 1, point.z}) - TUBE;
    }
    double overlap = az_max(0, 1 - fabs(distances[0] - distances[1]) / BLEND);
    return az_min(distances[0], distances[1]) - overlap * overlap * overlap * BLEND / 6;
}

static AzVec3 onto_model(AzVec3 point)
{
    double distance = distance_to_model(point);
    AzVec3 slope = {distance_to_model(az_add(point, (AzVec3){STEP, 0, 0})) - distance,
                    distance_to_model(az_add(point, (AzVec3){0, STEP, 0})) - distance,
                    distance_to_model(az_add(point, (AzVec3){0, 0, STEP})) - distance};
    return az_combine(point, 1, az_unit(slope), -distance);
}

// The weights that make a point from three others, which come to 1.
static AzVec3 weights_in(AzVec3 point, AzVec3 a, AzVec3 b, AzVec3 c)
{
    AzVec3 weights = {az_dot(point, az_cross(b, c)), az_dot(point, az_cross(c, a)),
                      az_dot(point, az_cross(a, b))};
    return az_scale(weights, 1 / (weights.x + weights.y + weights.z));
}

static AzVec3 hexagon_corner(int index)
{
    AzVec2 at = az_bearing(120 + 60 * index);
    return (AzVec3){at.x, at.y, 1};
}

// A point of the hexagon, on the quarter of the model where y and z are positive. The hexagon's top
// is the model's outer edge, and its left half goes to half of the left doughnut's top.
static AzVec3 quarter_point(AzVec3 at)
{
    // The left half's outline, and where it goes: x is the way round the ring from its far end, and
    // y the way round the tube from inside.
    const double height = sin(AZ_PI / 3);
    const AzVec3 outline[] = {{0, height, 1},     {-0.5, height, 1}, {-1, 0, 1},
                              {-0.5, -height, 1}, {0, -height, 1},   {0, height, 1}};
    const AzVec3 square[] = {{0.8, 1, 0}, {0, 1, 0}, {0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0.8, 1, 0}};
    const AzVec3 middle = {-0.4, 0, 1};
    AzVec3 way = {0.5, 0.5, 0};
    double best = -AZ_FAR;
    for (int i = 0; i < AZ_COUNT(outline) - 1; i++) {
        AzVec3 weights =
            weights_in((AzVec3){-fabs(at.x), at.y, 1}, middle, outline[i], outline[i + 1]);
        if (az_min(weights.y, weights.z) > best) {
            best = az_min(weights.y, weights.z);
            way = az_frame_apply((AzFrame){{0.5, 0.5, 0}, square[i], square[i + 1]}, weights);
        }
    }
    AzVec2 ring = az_turn_of(AZ_PI * (1 - way.x));
    double cut = ring.x > 0 ? acos(az_min(1, (APART / ring.x - 1) / TUBE)) : 0;
    AzVec2 tube = az_scale2(az_turn_of(AZ_PI + way.y * (cut - AZ_PI)), TUBE);
    double x = (1 + tube.x) * ring.x - APART;
    return (AzVec3){at.x < 0 ? x : -x, (1 + tube.x) * ring.y, tube.y};
}

static AzVec3 rough_point(AzPolygon octagon, AzVec3 point)
{
    AzVec3 corners[SIDES + 2];
    for (int i = 0; i < AZ_COUNT(corners); i++) {
        corners[i] = az_scale(octagon.corners[i % SIDES], 1 / octagon.corners[i % SIDES].z);
    }
    AzVec3 found = {0, 0, 0};
    double best = -AZ_FAR;
    for (int triangle = 0; triangle < 2 * SIDES; triangle++) {
        int i = triangle % SIDES;
        bool outer = triangle >= SIDES;
        AzVec3 weights = weights_in(point, outer ? corners[i + 1] : AZ_FRAME_ORIGIN.p,
                                    az_mix(corners[i], corners[i + 1], 0.5),
                                    az_mix(corners[i + 1], corners[i + 2], 0.5));
        double inside = az_min(weights.x, az_min(weights.y, weights.z));
        if (inside > best) {
            AzFrame in_hexagon = {hexagon_corner(outer ? CORNER : CENTRE),
                                  hexagon_corner(MIDDLES[i % 4]),
                                  hexagon_corner(MIDDLES[(i + 1) % 4])};
            AzVec2 signs = outer ? OUTER_QUARTERS[i] : INNER_QUARTERS[i];
            found = quarter_point(az_frame_apply(in_hexagon, weights));
            found = (AzVec3){found.x, signs.x * found.y, signs.y * found.z};
            best = inside;
        }
    }
    return found;
}

// One round. Each node goes towards its neighbours, and more towards those that are far.
static void even_out(AzTwoHandles *shape)
{
    AzVec3 *at = shape->at;
    AZ_EACH (const AzGraphEdge, edge, shape->graph.edges) {
        AzVec3 along = az_subtract(at[edge->nodes[1]], at[edge->nodes[0]]);
        double weight = az_max(edge->cotangent, 0.05) * (az_length(along) / edge->length + STEP);
        for (int i = 0; i < 2; i++) {
            Node *node = &shape->nodes[edge->nodes[i]];
            node->pull = az_combine(node->pull, 1, along, i == 0 ? weight : -weight);
            node->weight += weight;
        }
    }
    double momentum = shape->round < 10 || shape->round > ROUNDS - 10 ? 0 : 0.9;
    for (int i = 0; i < shape->graph.node_count; i++) {
        Node *node = &shape->nodes[i];
        AzVec3 step = az_combine(node->speed, momentum, node->pull, 0.5 / node->weight);
        AzVec3 moved = onto_model(az_add(at[i], step));
        *node = (Node){.speed = az_subtract(moved, at[i])};
        at[i] = moved;
    }
    shape->round++;
}

static bool is_sewn_octagon(const AzWorld *world, AzPatchId id)
{
    const AzPatch *patch = az_world_patch(world, id);
    int sewn = 0;
    AZ_EACH_FACE (index, patch) {
        const AzFace *face = az_world_face(world, index);
        if (face->link == AZ_NONE || !face->outer) {
            continue;
        }
        const AzLink *link = az_world_link(world, face->link);
        const AzFace *partner = az_world_face(world, az_world_link(world, link->partner)->face);
        AzVec2 sum = az_add2(az_xy(face->segment.left), az_xy(partner->segment.left));
        if (partner->patch != id || link->mirror || az_length2(sum) > STEP) {
            return false;
        }
        sewn++;
    }
    return patch->corner_count == SIDES && sewn == SIDES;
}

AzTwoHandles *az_two_handles_create(const AzPart *part)
{
    const AzLevel *level = part->level;
    const AzPlacement *first = az_part_placement(part, part->vertices.items[0]);
    const AzWorld *world = level->holes ? &level->holes->uncut : &level->world;
    AzPatchId patch = level->holes ? level->holes->origins.items[first->patch].uncut : first->patch;
    if (patch == AZ_NONE || !is_sewn_octagon(world, patch)) {
        return NULL;
    }
    AzFrame patch_from_chart = az_frame_invert(first->k, first->chart_from_patch);
    AZ_EACH (const int, vertex, part->vertices) {
        AzVec3 point = az_part_chart_point(part, *vertex);
        part->positions[*vertex] =
            rough_point(az_world_polygon(world, patch), az_frame_apply(patch_from_chart, point));
    }
    AzTwoHandles *shape = az_allocate(1, sizeof *shape);
    *shape = (AzTwoHandles){part, az_graph_make(part, false)};
    shape->at = az_graph_gather(&shape->graph, part);
    shape->nodes = az_allocate((size_t)shape->graph.node_count, sizeof(Node));
    return shape;
}

bool az_two_handles_step(AzTwoHandles *shape)
{
    const AzPart *part = shape->part;
    int rounds = az_graph_rounds_in_step(&shape->graph, NANOSECONDS_FOR_NODE);
    for (int i = 0; i < rounds && shape->round < ROUNDS; i++) {
        even_out(shape);
    }
    if (shape->round < ROUNDS) {
        return false;
    }
    az_graph_scatter(&shape->graph, shape->at, part);
    AzBox box = az_part_box(part);
    AzVec3 middle = {az_box_middle(box).x, az_box_middle(box).y, 0};
    AZ_EACH (const int, vertex, part->vertices) {
        part->positions[*vertex] =
            az_combine(part->positions[*vertex], az_box_size(box).x / 4, middle, 1);
    }
    return true;
}

void az_two_handles_destroy(AzTwoHandles *shape)
{
    if (shape) {
        free(shape->nodes);
        free(shape->at);
        az_graph_release(&shape->graph);
        free(shape);
    }
}
