#include "sight/sight.h"

#include "sight/refit.h"
#include "world/clearance.h"

/// Spans thinner than this, in u, are left to their neighbours' overlap.
#define SLIVER (AZ_SIGHT_OVERLAP / 4)

/// Rays are not followed once a patch's unit is this many times smaller or larger than the eye's.
#define EXTREME_SIZE 1e9

/// A node with this many pieces keeps its fan, for az_sight_join.
#define PIECE_EFFORT 8

#define MANY_SPANS 5

/// If the eye's patch has this many faces, those beyond the rim are left out beforehand.
#define MANY_FACES 32

typedef struct AzNode {
    /// Measured from near where it enters the patch. On a sphere, from just where its middle ray
    /// does.
    AzFan fan;
    AzPatchId patch;
    AzFaceId entry;
    int layer;
} AzNode;

typedef struct AzQueued {
    double distance;
    int node;
} AzQueued;

typedef struct Builder {
    AzSight *sight;
    const AzWorld *world;
    const AzSightDesc *desc;
    double thin;               ///< The `half` under which a fan is followed as one ray.
    double frontier;           ///< The distance of the node in hand.
    const AzInts *first_faces; ///< Those of the eye's patch that matter, or NULL for all.
} Builder;

// The queue is a binary heap with the nearest node first. Returns the new node, to be filled in.
static AzNode *enqueue(AzSight *sight, double distance)
{
    int slot = sight->nodes.count;
    if (sight->free_nodes.count > 0) {
        slot = sight->free_nodes.items[--sight->free_nodes.count];
    } else {
        (void)AZ_APPEND(sight->nodes);
    }
    int at = sight->queue.count;
    AZ_PUSH(sight->queue, (AzQueued){0});
    AzQueued *heap = sight->queue.items;
    for (; at > 0 && heap[(at - 1) / 2].distance > distance; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = (AzQueued){distance, slot};
    return &sight->nodes.items[slot];
}

// Returns the nearest node's slot, which stays taken.
static int dequeue(AzSight *sight)
{
    AzQueued *heap = sight->queue.items;
    int slot = heap[0].node;
    int count = --sight->queue.count;
    int at = 0;
    for (int child = 1; child < count; at = child, child = 2 * at + 1) {
        if (child + 1 < count && heap[child + 1].distance < heap[child].distance) {
            child++;
        }
        if (heap[count].distance <= heap[child].distance) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return slot;
}

// Queues the node beyond the parent's exit, and returns it for its fan to be set. NULL if rays of
// that size are not followed.
static AzNode *add_child(Builder *builder, const AzPiece *parent, double size, double distance)
{
    const AzLink *links = builder->world->links.items;
    const AzLink *partner =
        &links[links[az_world_face(builder->world, parent->exit)->link].partner];
    if (size > EXTREME_SIZE || size < 1 / EXTREME_SIZE) {
        return NULL;
    }
    AzNode *child = enqueue(builder->sight, az_max(distance, builder->frontier));
    child->patch = partner->patch;
    child->entry = partner->face;
    child->layer = parent->layer + 1;
    return child;
}

// Fits a child to some of the parent's rays, halving them until the fit is good.
static void add_fitted_children(Builder *builder, const AzPiece *parent, const AzLink *link,
                                AzRange rays)
{
    const AzSightDesc *desc = builder->desc;
    double nearest = az_curve_extent(&parent->fan, &parent->exit_curve, rays).low;
    if (nearest >= desc->radius) {
        return;
    }
    double middle = (rays.low + rays.high) / 2;
    AzFan fan = az_fan_narrow(&parent->fan, rays);
    bool thin = fan.half < builder->thin;
    if (thin) {
        az_fan_collapse(&fan);
    }
    double link_distance = az_curve_at(&parent->fan, &parent->exit_curve, middle);
    AzRefit refit = az_refit(builder->world, link, &fan, link_distance);
    double error = refit.radial_error + refit.angular_error * desc->radius;
    if (thin || error < desc->tolerance / 2) {
        AzNode *child = add_child(builder, parent, refit.fan.size, nearest);
        if (child) {
            child->fan = refit.fan;
        }
        return;
    }
    add_fitted_children(builder, parent, link, (AzRange){rays.low, middle});
    add_fitted_children(builder, parent, link, (AzRange){middle, rays.high});
}

static void add_children(Builder *builder, const AzPiece *piece)
{
    const AzWorld *world = builder->world;
    AzLinkId index = piece->exit_extent.low < builder->desc->radius
                         ? az_world_face(world, piece->exit)->link
                         : AZ_NONE;
    if (index == AZ_NONE) {
        return;
    }
    const AzLink *link = az_world_link(world, index);
    if (!link->rigid) {
        add_fitted_children(builder, piece, link, (AzRange){-piece->fan.half, piece->fan.half});
        return;
    }
    double k = az_world_curvature(world, az_world_link(world, link->partner)->patch);
    AzNode *child =
        add_child(builder, piece, piece->fan.size * link->ratio, piece->exit_extent.low);
    if (!child) {
        return;
    }
    child->fan = piece->fan;
    // Only on a sphere does it matter just where the child is measured from.
    if (piece->fan.k > 0 || k > 0) {
        az_fan_slide(&child->fan, az_min(az_curve_at(&piece->fan, &piece->exit_curve, 0),
                                         piece->exit_extent.high));
    }
    az_fan_transform(&child->fan, &link->matrix, &link->line_matrix, k, link->ratio);
}

// Finds the piece's curves, with the middle ray's entry at about `entered`.
static void trace_curves(AzPiece *piece, const AzWorld *world, double entered)
{
    const AzFan *fan = &piece->fan;
    const AzFace *faces = world->faces.items;
    if (piece->entry != AZ_NONE) {
        AzVec3 line = az_scale(faces[piece->entry].segment.normal, -1);
        piece->entry_curve = az_fan_curve(fan, line, entered);
        entered = fan->k > 0 ? az_curve_at(fan, &piece->entry_curve, 0) : 0;
    }
    if (piece->exit == AZ_NONE) {
        return;
    }
    // No run through a patch is longer than half a turn of its sphere.
    double quarter_turn = fan->k > 0 ? az_half_turn(fan->k) / (2 * fan->size) : 0;
    piece->exit_curve =
        az_fan_curve(fan, faces[piece->exit].segment.normal, entered + quarter_turn);
}

static void add_piece(Builder *builder, const AzNode *node, AzSpan span, int node_fan)
{
    AzPiece *piece = AZ_APPEND(builder->sight->pieces);
    AzFan *fan = &piece->fan;
    bool whole = span.rays.low == -node->fan.half && span.rays.high == node->fan.half;
    *fan = whole ? node->fan : az_fan_narrow(&node->fan, span.rays);
    piece->patch = node->patch;
    piece->entry = node->entry;
    piece->exit = span.face;
    piece->layer = node->layer;
    piece->node_fan = node_fan;
    piece->rays = span.rays;
    piece->entry_curve = piece->exit_curve = (AzCurve){0};
    piece->entry_extent = (AzRange){0, 0};
    if (fan->half < builder->thin) {
        az_fan_collapse(fan);
    }
    AzRange all = {-fan->half, fan->half};
    trace_curves(piece, builder->world, fan->distance);
    double entered = 0;
    if (node->entry != AZ_NONE) {
        entered = fan->k > 0 ? az_curve_at(fan, &piece->entry_curve, 0) : 0;
        piece->entry_extent = az_curve_extent(fan, &piece->entry_curve, all);
    }
    piece->exit_extent = span.face != AZ_NONE ? az_curve_extent(fan, &piece->exit_curve, all)
                                              : (AzRange){AZ_FAR, AZ_FAR};
    piece->extent = (AzRange){az_max(0, piece->entry_extent.low),
                              az_min(piece->exit_extent.high, builder->desc->radius)};
    if (piece->extent.low >= builder->desc->radius) {
        builder->sight->pieces.count--;
        return;
    }
    az_fan_slide(fan, (piece->extent.low + piece->extent.high) / 2);
    trace_curves(piece, builder->world, entered);
    add_children(builder, piece);
}

// Rays with no exit have strayed past a corner by a fit's error; a neighbour takes them.
static void merge_exitless_spans(AzSplit *split)
{
    AzSpan *spans = split->spans.items;
    int kept = 0;
    for (int i = 0; i < split->spans.count; i++) {
        if (spans[i].face != AZ_NONE) {
            spans[kept++] = spans[i];
        } else if (i + 1 < split->spans.count) {
            spans[i + 1].rays.low = spans[i].rays.low;
        } else if (kept > 0) {
            spans[kept - 1].rays.high = spans[i].rays.high;
        }
    }
    split->spans.count = kept;
}

// Whether none of the span's rays has reached its face after a further distance, whose cosine and
// sine are `run`.
static bool falls_short(const AzWorld *world, const AzFan *fan, AzSpan span, AzTrig run)
{
    AzVec3 normal = az_world_face(world, span.face)->segment.normal;
    AzQuadratic point = az_fan_form(&fan->point, normal);
    AzQuadratic heading = az_fan_form(&fan->heading, normal);
    AzQuadratic depth = {run.c * point.c0 + run.s * heading.c0,
                         run.c * point.c1 + run.s * heading.c1,
                         run.c * point.c2 + run.s * heading.c2};
    return az_quadratic_sign(depth, span.rays) > 0;
}

// Spans whose rays get to the rim before their face lose it, and neighbours among them become one.
// That is half of all the pieces in a hyperbolic plane.
static void merge_open_spans(const Builder *builder, const AzFan *fan)
{
    AzSplit *split = &builder->sight->split;
    double left = (builder->desc->radius - fan->distance) * fan->size;
    if (fan->k > 0 &&
        (builder->desc->radius - builder->frontier) * fan->size > az_half_turn(fan->k) / 2) {
        return; // A ray may then go through a face's line and back.
    }
    AzTrig trig = az_trig(fan->k, left);
    AzSpan *spans = split->spans.items;
    int kept = 0;
    for (int i = 0; i < split->spans.count; i++) {
        bool open = spans[i].face == AZ_NONE || falls_short(builder->world, fan, spans[i], trig);
        if (open && kept > 0 && spans[kept - 1].face == AZ_NONE) {
            spans[kept - 1].rays.high = spans[i].rays.high;
        } else {
            spans[kept++] = (AzSpan){spans[i].rays, open ? AZ_NONE : spans[i].face};
        }
    }
    split->spans.count = kept;
}

static void expand(Builder *builder, int slot)
{
    const AzNode *node = &builder->sight->nodes.items[slot];
    AzSplit *split = &builder->sight->split;
    const AzInts *faces = node->entry == AZ_NONE ? builder->first_faces : NULL;
    az_split(split, builder->world,
             &(AzSplitDesc){&node->fan, node->patch, node->entry, AZ_BLOCKS_SIGHT, faces});
    if (!faces) {
        merge_exitless_spans(split);
    }
    merge_open_spans(builder, &node->fan);
    builder->sight->effort +=
        PIECE_EFFORT * split->spans.count +
        (faces ? faces->count : az_world_patch(builder->world, node->patch)->face_count);
    int node_fan = split->spans.count >= MANY_SPANS ? builder->sight->node_fans.count : AZ_NONE;
    if (node_fan != AZ_NONE) {
        AZ_PUSH(builder->sight->node_fans, node->fan);
    }
    AZ_EACH (const AzSpan, span, split->spans) {
        if (span->rays.high - span->rays.low > SLIVER) {
            // Not `node`: adding children may move the array.
            add_piece(builder, &builder->sight->nodes.items[slot], *span, node_fan);
        }
    }
}

// The faces of the eye's patch that may be within the rim, or NULL for all. A round wall has
// hundreds, and most lie beyond it.
static const AzInts *find_near_faces(AzSight *sight, const AzWorld *world, const AzSightDesc *desc)
{
    const AzPatch *patch = az_world_patch(world, desc->eye.patch);
    if (patch->k > 0 || patch->face_count < MANY_FACES) {
        return NULL;
    }
    double deepest = az_trig(patch->k, desc->radius * desc->eye.size + desc->tolerance).s;
    sight->near_faces.count = 0;
    AZ_EACH_FACE (i, patch) {
        if (!(az_dot(az_world_face(world, i)->segment.normal, desc->eye.frame.p) > deepest)) {
            AZ_PUSH(sight->near_faces, i);
        }
    }
    return &sight->near_faces;
}

void az_sight_build(AzSight *sight, const AzWorld *world, const AzSightDesc *desc)
{
    sight->pieces.count = sight->nodes.count = sight->free_nodes.count = sight->queue.count = 0;
    sight->node_count = sight->node_fans.count = 0;
    sight->effort = 0;
    Builder builder = {sight, world, desc, .thin = desc->tolerance / (2 * desc->radius)};
    builder.thin = az_max(builder.thin, 2 * SLIVER);
    builder.first_faces = find_near_faces(sight, world, desc);

    const AzPose *eye = &desc->eye;
    AzFrame frame = az_viewpoint(world, eye);
    for (int quarter = 0; quarter < 4; quarter++) {
        AzFan fan = az_fan_from_frame(az_world_curvature(world, eye->patch), frame, eye->size,
                                      az_bearing(45 + 90 * quarter), AZ_FAN_QUARTER);
        *enqueue(sight, 0) = (AzNode){fan, eye->patch, AZ_NONE, 0};
    }
    double most_effort = desc->most_effort > 0 ? desc->most_effort : AZ_FAR;
    for (;
         sight->queue.count > 0 && sight->node_count < desc->budget && sight->effort < most_effort;
         sight->node_count++) {
        builder.frontier = sight->queue.items[0].distance;
        int slot = dequeue(sight);
        expand(&builder, slot);
        AZ_PUSH(sight->free_nodes, slot);
    }
    sight->reach = sight->queue.count > 0 ? sight->queue.items[0].distance : desc->radius;
}

AzPiece az_sight_join(const AzSight *sight, int first, int count, const AzWorld *world)
{
    AzPiece piece = sight->pieces.items[first];
    piece.rays.high = sight->pieces.items[first + count - 1].rays.high;
    double distance = piece.fan.distance;
    piece.fan = az_fan_narrow(&sight->node_fans.items[piece.node_fan], piece.rays);
    double entered = piece.fan.distance;
    az_fan_slide(&piece.fan, distance);
    piece.exit = AZ_NONE;
    piece.exit_extent = (AzRange){AZ_FAR, AZ_FAR};
    for (int i = first; i < first + count; i++) {
        piece.entry_extent =
            az_range_union(piece.entry_extent, sight->pieces.items[i].entry_extent);
        piece.extent = az_range_union(piece.extent, sight->pieces.items[i].extent);
    }
    trace_curves(&piece, world, entered);
    return piece;
}

void az_sight_release(AzSight *sight)
{
    AZ_RELEASE(sight->pieces);
    AZ_RELEASE(sight->node_fans);
    AZ_RELEASE(sight->nodes);
    AZ_RELEASE(sight->free_nodes);
    AZ_RELEASE(sight->queue);
    az_split_release(&sight->split);
    AZ_RELEASE(sight->near_faces);
}
