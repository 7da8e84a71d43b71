// The floor's boundary is kept as loops of nodes, with the floor on their left. A diagonal between
// two loops makes them one, and a diagonal within a loop makes it two.
//
// Each hole that is an island gets a diagonal from its westmost corner to one farther west, and
// likewise to the east. Then every corner has a way out to each side, so no loop passes a point
// twice, and each is a simple polygon.
#include "map/build/partition.h"

#include "base/sort.h"

#include <assert.h>

/// A diagonal keeps this far from every corner but its own two.
#define CLEARANCE 0.002

typedef struct Node {
    AzVec3 point;
    AzVec2 flat; ///< Divided by z, which makes geodesics straight.
    int previous, next;
    int twin;  ///< If the edge from here is a diagonal, the node whose edge is its other side.
    bool live; ///< It is not in a hole.
    AzPieceEdge edge;
} Node;

typedef struct Divider {
    const AzPartitionDesc *desc;
    AzPartition *partition;
    AZ_ARRAY(Node) nodes;
} Divider;

typedef struct Ranked {
    double rank;
    int node;
} Ranked;

typedef AZ_ARRAY(Ranked) Ranking;

static int add_node(Divider *divider, AzVec3 point)
{
    AZ_PUSH(divider->nodes, (Node){.point = point,
                                   .flat = az_scale2(az_xy(point), 1 / point.z),
                                   .twin = AZ_NONE,
                                   .edge.piece = AZ_NONE});
    return divider->nodes.count - 1;
}

static void connect(Divider *divider, int from, int to)
{
    divider->nodes.items[from].next = to;
    divider->nodes.items[to].previous = from;
}

// How far round the polygon a point of it is: the number of its edge, plus a share of that.
static double way_round(const AzPartitionDesc *desc, AzVec3 point)
{
    double round = 0;
    double least = AZ_FAR;
    for (int i = 0; i < desc->polygon.count; i++) {
        AzSegment edge = az_polygon_edge(desc->k, desc->polygon, i, false);
        double distance = az_distance(desc->k, az_segment_nearest(desc->k, &edge, point), point);
        if (distance < least) {
            round = i + 0.5 + az_segment_along(desc->k, &edge, point) / (2 * edge.half);
            least = distance;
        }
    }
    return round;
}

// The polygon's corners and the ends of the arcs, in order, make a ring. A loop leaves that ring
// where an arc starts, and comes back where it ends, so what lies between is in the hole.
static void make_loops(Divider *divider)
{
    const AzPartitionDesc *desc = divider->desc;
    Ranking ring = {0};
    for (int i = 0; i < desc->polygon.count; i++) {
        AZ_PUSH(ring, (Ranked){i, add_node(divider, desc->polygon.corners[i])});
    }
    AZ_EACH (const AzArc, arc, *desc->arcs) {
        assert(arc->points.count > 0);
        int first = divider->nodes.count;
        for (int i = 0; i < arc->points.count; i++) {
            int node = add_node(divider, arc->points.items[i]);
            divider->nodes.items[node].live = true;
            if (!arc->closed && (i == 0 || i == arc->points.count - 1)) {
                AZ_PUSH(ring, (Ranked){way_round(desc, arc->points.items[i]), node});
            }
        }
        for (int node = first; node + 1 < divider->nodes.count; node++) {
            connect(divider, node, node + 1);
        }
        int last = divider->nodes.count - 1;
        divider->nodes.items[last].next = AZ_NONE;
        if (arc->closed) {
            connect(divider, last, first);
        }
    }
    az_sort(ring.items, ring.count, sizeof *ring.items, az_compare_doubles);

    // Twice round, since whether the first corner is in a hole is only known at the end.
    bool on_floor = ring.count == desc->polygon.count;
    for (int i = 0; i < 2 * ring.count; i++) {
        int id = ring.items[i % ring.count].node;
        Node *node = &divider->nodes.items[id];
        if (id >= desc->polygon.count) {
            on_floor = node->next == AZ_NONE;
        }
        if (on_floor && i >= ring.count) {
            node->live = true;
            connect(divider, id, ring.items[(i + 1) % ring.count].node);
        }
    }
    AZ_RELEASE(ring);
}

static double turn(AzVec2 from, AzVec2 via, AzVec2 to)
{
    return az_cross2(az_subtract2(via, from), az_subtract2(to, from));
}

// Whether the way from a node to a point sets out over the node's own floor.
static bool opens_towards(const Divider *divider, const Node *node, AzVec2 target)
{
    AzVec2 before = divider->nodes.items[node->previous].flat;
    AzVec2 after = divider->nodes.items[node->next].flat;
    bool left_of_last = turn(before, node->flat, target) > 0;
    bool left_of_next = turn(node->flat, after, target) > 0;
    return turn(before, node->flat, after) > 0 ? left_of_last && left_of_next
                                               : left_of_last || left_of_next;
}

static bool is_in_the_way(double k, const AzSegment *diagonal, AzVec3 point)
{
    return fabs(az_dot(diagonal->normal, point)) < CLEARANCE && !az_equal(point, diagonal->left) &&
           !az_equal(point, diagonal->right) &&
           fabs(az_segment_along(k, diagonal, point)) < diagonal->half;
}

static bool can_join(Divider *divider, int from, int to)
{
    const Node *a = &divider->nodes.items[from];
    const Node *b = &divider->nodes.items[to];
    double k = divider->desc->k;
    divider->partition->effort++;
    if (divider->partition->effort > divider->desc->most_effort || az_equal(a->point, b->point) ||
        !opens_towards(divider, a, b->flat) || !opens_towards(divider, b, a->flat)) {
        return false;
    }
    divider->partition->effort += divider->nodes.count;
    AzSegment diagonal = az_segment_make(k, a->point, b->point);
    AZ_EACH (const AzVec3, point, *divider->desc->avoided) {
        if (is_in_the_way(k, &diagonal, *point)) {
            return false;
        }
    }
    AZ_EACH (const Node, node, divider->nodes) {
        if (!node->live) {
            continue;
        }
        AzVec2 p = node->flat;
        AzVec2 q = divider->nodes.items[node->next].flat;
        if (is_in_the_way(k, &diagonal, node->point) ||
            (turn(a->flat, b->flat, p) * turn(a->flat, b->flat, q) < 0 &&
             turn(p, q, a->flat) * turn(p, q, b->flat) < 0)) {
            return false;
        }
    }
    return diagonal.half > CLEARANCE;
}

// Each end gets a second node, which takes over the edge that left it.
static void join(Divider *divider, int from, int to)
{
    const int ends[] = {from, to};
    int copies[2];
    for (int i = 0; i < 2; i++) {
        Node copy = divider->nodes.items[ends[i]];
        copies[i] = divider->nodes.count;
        AZ_PUSH(divider->nodes, copy);
        connect(divider, copies[i], copy.next);
        if (copy.twin != AZ_NONE) {
            divider->nodes.items[copy.twin].twin = copies[i];
        }
    }
    for (int i = 0; i < 2; i++) {
        connect(divider, ends[i], copies[1 - i]);
        divider->nodes.items[ends[i]].twin = ends[1 - i];
    }
}

// Gives an island's farthest corner in a direction a way on in that direction, by the shortest
// diagonal that will do.
static bool join_island(Divider *divider, const AzArc *island, AzVec2 direction)
{
    AzVec3 farthest = island->points.items[0];
    AZ_EACH (const AzVec3, point, island->points) {
        if (az_dot2(az_xy(*point), direction) / point->z >
            az_dot2(az_xy(farthest), direction) / farthest.z) {
            farthest = *point;
        }
    }
    double limit = az_dot2(az_scale2(az_xy(farthest), 1 / farthest.z), direction);
    AzInts starts = {0};
    Ranking targets = {0};
    bool done = false;
    for (int i = 0; i < divider->nodes.count; i++) {
        const Node *node = &divider->nodes.items[i];
        if (az_equal(node->point, farthest)) {
            AZ_PUSH(starts, i);
            done |= node->twin != AZ_NONE &&
                    az_dot2(divider->nodes.items[node->next].flat, direction) > limit;
        } else if (node->live && az_dot2(node->flat, direction) > limit) {
            AZ_PUSH(targets, (Ranked){az_distance(divider->desc->k, farthest, node->point), i});
        }
    }
    az_sort(targets.items, targets.count, sizeof *targets.items, az_compare_doubles);
    for (int i = 0; i < targets.count * starts.count && !done; i++) {
        int from = starts.items[i % starts.count];
        int to = targets.items[i / starts.count].node;
        done = can_join(divider, from, to);
        if (done) {
            join(divider, from, to);
        }
    }
    AZ_RELEASE(starts);
    AZ_RELEASE(targets);
    return done;
}

static void list_loop(const Divider *divider, int first, AzInts *loop)
{
    loop->count = 0;
    int node = first;
    do {
        AZ_PUSH(*loop, node);
        node = divider->nodes.items[node].next;
    } while (node != first && loop->count < divider->nodes.count);
}

// By the diagonal that shares its corners out most evenly.
static bool halve(Divider *divider, const AzInts *loop)
{
    for (int apart = loop->count / 2; apart >= 2; apart--) {
        for (int i = 0; i < loop->count; i++) {
            int to = loop->items[(i + apart) % loop->count];
            if (can_join(divider, loop->items[i], to)) {
                join(divider, loop->items[i], to);
                return true;
            }
        }
    }
    return false;
}

static void add_piece(Divider *divider, const AzInts *loop)
{
    AzPointList corners = {0};
    AZ_EACH (const int, id, *loop) {
        Node *node = &divider->nodes.items[*id];
        node->edge = (AzPieceEdge){divider->partition->pieces.count, corners.count};
        AZ_PUSH(corners, node->point);
    }
    AZ_PUSH(divider->partition->pieces, corners);
}

static bool collect_pieces(Divider *divider)
{
    AzInts loop = {0};
    bool good = true;
    for (int i = 0; i < divider->nodes.count && good; i++) {
        while (good && divider->nodes.items[i].live &&
               divider->nodes.items[i].edge.piece == AZ_NONE) {
            list_loop(divider, i, &loop);
            if (loop.count <= AZ_MAX_CORNERS) {
                add_piece(divider, &loop);
            } else {
                good = halve(divider, &loop);
            }
        }
    }
    AZ_RELEASE(loop);
    for (int i = 0; i < divider->nodes.count; i++) {
        const Node *node = &divider->nodes.items[i];
        if (node->twin > i) {
            AZ_PUSH(divider->partition->diagonals,
                    (AzDiagonal){{node->edge, divider->nodes.items[node->twin].edge}});
        }
    }
    return good;
}

bool az_partition(AzPartition *partition, const AzPartitionDesc *desc)
{
    Divider divider = {.desc = desc, .partition = partition};
    make_loops(&divider);
    // A little north of east, so that neither a rectangle nor a hole has two corners that tie.
    AzVec2 east = az_bearing(1);
    bool good = true;
    AZ_EACH (const AzArc, arc, *desc->arcs) {
        good = good && (!arc->closed || (join_island(&divider, arc, az_scale2(east, -1)) &&
                                         join_island(&divider, arc, east)));
    }
    good = good && collect_pieces(&divider);
    AZ_RELEASE(divider.nodes);
    return good;
}

void az_partition_release(AzPartition *partition)
{
    AZ_EACH (AzPointList, piece, partition->pieces) {
        AZ_RELEASE(*piece);
    }
    AZ_RELEASE(partition->pieces);
    AZ_RELEASE(partition->diagonals);
}
