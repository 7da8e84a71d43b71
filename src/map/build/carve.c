#include "map/build/carve.h"

#include "base/sort.h"
#include "map/build/collar.h"
#include "map/build/hole_walls.h"
#include "map/build/partition.h"
#include "map/build/seam.h"
#include "map/build/walls.h"

/// Points that are nearer than this were worked out in two ways, and are meant to be one.
#define SAME_POINT 1e-6

/// A link belongs to the piece that has the floor this far in front of it.
#define IN_FRONT 1e-5

/// Looking at this many corners counts as a step of work.
#define CORNERS_PER_STEP 100.0

typedef struct LinkPlace {
    AzPatchId patch;
    int index;
} LinkPlace;

/// What becomes of one patch of the draft.
typedef struct Plan {
    const AzHoleDraft *hole; ///< One that touches it, or NULL if it stays whole.
    AzArcs arcs;             ///< With none, it lies wholly in that hole.
    AzPartition partition;
    AzPatchRange pieces;
    AZ_ARRAY(LinkPlace) links; ///< Where each of its links went.
} Plan;

typedef struct Carver {
    AzDraft *draft;
    AzHoles *holes;
    Plan *plans;
    AZ_ARRAY(AzPatchDraft) old; ///< The draft's patches as they were.
} Carver;

typedef AZ_ARRAY(double) Distances;

void az_join_collar(AzDraft *draft, const AzHoleDraft *hole, AzPatchId collar)
{
    double k = az_space_curvature(draft, hole->space);
    AzSegment outer = az_draft_edge(draft, (AzEdge){collar, AZ_COLLAR_OUTER});
    AzVec3 start = outer.right;
    AZ_EACH (const AzTrack, track, hole->outline) {
        bool ends_side = track->crossed == AZ_NONE;
        AzVec3 end =
            ends_side
                ? outer.left
                : az_segment_frame_at(hole->collar.k, &outer, track->travelled - outer.half).p;
        AzSegment on_floor = track->mirrored ? az_segment_make(k, track->to, track->from)
                                             : az_segment_make(k, track->from, track->to);
        az_join_segments(
            draft, track->patch, on_floor, collar, az_segment_make(hole->collar.k, end, start),
            (AzLinkDraft){
                .source = hole->source, .quiet = true, .options.mirror = track->mirrored});
        start = ends_side ? outer.right : end;
        if (ends_side) {
            collar++;
        }
    }
}

// The outline has the hole on its left, unless it is mirrored, and an arc has the floor there.
static void add_arc(Plan *plan, AzArc arc, bool mirrored)
{
    for (int i = 0, j = arc.points.count - 1; i < j && !mirrored; i++, j--) {
        AzVec3 swapped = arc.points.items[i];
        arc.points.items[i] = arc.points.items[j];
        arc.points.items[j] = swapped;
    }
    AZ_PUSH(plan->arcs, arc);
}

// Cuts an outline into arcs where it crosses links.
static void add_arcs(Carver *carver, const AzHoleDraft *hole)
{
    const AzTrail *outline = &hole->outline;
    int crossing = 0;
    while (crossing < outline->count && outline->items[crossing].crossed == AZ_NONE) {
        crossing++;
    }
    AzArc arc = {.closed = crossing == outline->count};
    for (int i = 1; i <= outline->count; i++) {
        const AzTrack *track = &outline->items[(crossing + i) % outline->count];
        AZ_PUSH(arc.points, track->from);
        if (track->crossed != AZ_NONE) {
            AZ_PUSH(arc.points, track->to);
        }
        if (track->crossed != AZ_NONE || i == outline->count) {
            carver->plans[track->patch].hole = hole;
            add_arc(&carver->plans[track->patch], arc, track->mirrored);
            arc = (AzArc){0};
        }
    }
}

// A patch that no outline crosses is wholly in a hole if any of it is.
static void mark_patches_inside(Carver *carver, int index)
{
    const AzHole *hole = &carver->holes->list.items[index];
    AZ_EACH (const AzSector, sector, hole->sectors) {
        Plan *plan = &carver->plans[sector->patch];
        const AzPatchDraft *patch = &carver->draft->patches.items[sector->patch];
        AzFrame centre;
        if (!plan->hole &&
            az_hole_at(carver->holes, sector->patch, patch->corners.items[0], &centre) == hole) {
            plan->hole = &carver->draft->holes.items[index];
        }
    }
}

static bool report_failure(const Carver *carver, const Plan *plan)
{
    return az_check_work(carver->draft, plan->hole->source) &&
           az_document_error(carver->draft->document, plan->hole->source,
                             "the floor that is left round this cannot be divided into patches; "
                             "move it or change its radius a little");
}

// The piece with the patch's origin goes first, since a space's origin is in its first patch.
static void put_origin_first(AzPartition *partition)
{
    int first = 0;
    for (int i = 0; i < partition->pieces.count; i++) {
        const AzPointList *piece = &partition->pieces.items[i];
        if (az_polygon_contains((AzPolygon){piece->items, piece->count}, AZ_FRAME_ORIGIN.p)) {
            first = i;
        }
    }
    AzPointList swapped = partition->pieces.items[first];
    partition->pieces.items[first] = partition->pieces.items[0];
    partition->pieces.items[0] = swapped;
    for (int i = 0; i < 2 * partition->diagonals.count; i++) {
        int *piece = &partition->diagonals.items[i / 2].sides[i % 2].piece;
        if (*piece == 0 || *piece == first) {
            *piece = first - *piece;
        }
    }
}

static bool divide(Carver *carver, AzPatchId id)
{
    AzDraft *draft = carver->draft;
    Plan *plan = &carver->plans[id];
    const AzPatchDraft *patch = &draft->patches.items[id];
    AzPointList avoided = {0};
    AZ_EACH (const AzLink, link, draft->world->links) {
        if (link->patch == id && !link->on_edge && link->partner != AZ_NONE) {
            AZ_PUSH(avoided, az_world_face(draft->world, link->face)->segment.left);
        }
    }
    bool good = az_partition(
        &plan->partition, &(AzPartitionDesc){.k = patch->k,
                                             .polygon = az_draft_polygon(patch),
                                             .arcs = &plan->arcs,
                                             .avoided = &avoided,
                                             .most_effort = draft->work_left * CORNERS_PER_STEP});
    AZ_RELEASE(avoided);
    draft->work_left -= plan->partition.effort / CORNERS_PER_STEP;
    if (!good) {
        return report_failure(carver, plan);
    }
    put_origin_first(&plan->partition);
    return true;
}

// Lists where the edges of the pieces meet a segment between its ends, from its right to its left.
static void find_cuts(Carver *carver, const Plan *plan, double k, const AzSegment *segment,
                      Distances *cuts)
{
    cuts->count = 0;
    AZ_EACH (const AzPointList, piece, plan->partition.pieces) {
        carver->draft->work_left -= piece->count / CORNERS_PER_STEP;
        for (int i = 0; i < piece->count; i++) {
            AzVec3 point = piece->items[i];
            AzVec3 next = piece->items[(i + 1) % piece->count];
            double depth = az_dot(segment->normal, point);
            double next_depth = az_dot(segment->normal, next);
            if (fabs(depth) > SAME_POINT) {
                if (depth * next_depth > 0 || fabs(next_depth) <= SAME_POINT) {
                    continue;
                }
                double share = depth / (depth - next_depth);
                point = az_point_normalize(k, az_combine(point, 1 - share, next, share));
            }
            double along = az_segment_along(k, segment, point);
            if (fabs(along) < segment->half - SAME_POINT) {
                AZ_PUSH(*cuts, along);
            }
        }
    }
    az_sort(cuts->items, cuts->count, sizeof *cuts->items, az_compare_doubles);
}

// The link keeps one side of the point at `along`, and a copy with the other is added. Returns
// that.
static int split_one(AzPatchDraft *patch, int index, double along, bool keeps_left)
{
    AzLinkDraft copy = patch->links.items[index];
    AzVec3 point = az_segment_frame_at(patch->k, &copy.segment, along).p;
    AzSegment left = az_segment_make(patch->k, copy.segment.left, point);
    AzSegment right = az_segment_make(patch->k, point, copy.segment.right);
    patch->links.items[index].segment = keeps_left ? left : right;
    copy.segment = keeps_left ? right : left;
    AZ_PUSH(patch->links, copy);
    return patch->links.count - 1;
}

static void split_pair(AzDraft *draft, AzPatchDraft *patch, int index, double along)
{
    AzLinkDraft link = patch->links.items[index];
    AzPatchDraft *other = &draft->patches.items[link.partner_patch];
    double ratio = other->links.items[link.partner_link].segment.half / link.segment.half;
    bool mirror = link.options.mirror;
    int first = split_one(patch, index, along, true);
    int second = split_one(other, link.partner_link, (mirror ? along : -along) * ratio, mirror);
    patch->links.items[first].partner_link = second;
    other->links.items[second].partner_link = first;
}

// Afterwards each link lies in one piece or in a hole.
static void split_links(Carver *carver, AzPatchId id)
{
    AzPatchDraft *patch = &carver->draft->patches.items[id];
    Distances cuts = {0};
    for (int i = 0; i < patch->links.count; i++) {
        find_cuts(carver, &carver->plans[id], patch->k, &patch->links.items[i].segment, &cuts);
        if (cuts.count > 0) { // The rest of the cuts are in the copy, whose turn will come.
            split_pair(carver->draft, patch, i, cuts.items[cuts.count - 1]);
        }
    }
    AZ_RELEASE(cuts);
}

static void add_pieces(Carver *carver, AzPatchId id)
{
    AzDraft *draft = carver->draft;
    const AzPatchDraft *old = &carver->old.items[id];
    Plan *plan = &carver->plans[id];
    plan->pieces.first = draft->patches.count;
    AzPatchDraft piece = {
        .source = old->source, .k = old->k, .floor = old->floor, .space = old->space};
    if (plan->hole) {
        AZ_EACH (const AzPointList, corners, plan->partition.pieces) {
            az_draft_add_patch(draft, piece, (AzPolygon){corners->items, corners->count});
        }
    } else {
        piece.clockwise = old->clockwise;
        piece.written_links = old->written_links;
        piece.columns = old->columns;
        piece.rows = old->rows;
        az_draft_add_patch(draft, piece, az_draft_polygon(old));
    }
    plan->pieces.count = draft->patches.count - (int)plan->pieces.first;
}

static void add_uncut_patch(Carver *carver, AzPatchId id)
{
    add_pieces(carver, id);
    AzPatchRange pieces = carver->plans[id].pieces;
    AZ_PUSH(carver->holes->pieces, pieces);
    for (int i = 0; i < pieces.count; i++) {
        AZ_PUSH(carver->holes->origins, (AzPatchOrigin){.uncut = id, .hole = AZ_NONE});
    }
}

// `*first` is the first of `count` patches that belong to a hole, or AZ_NONE. It is renumbered.
static void add_hole_patches(Carver *carver, int hole, AzPatchId *first, int count)
{
    if (*first == AZ_NONE) {
        return;
    }
    for (int i = 0; i < count; i++) {
        add_pieces(carver, *first + i);
        AZ_PUSH(carver->holes->origins, (AzPatchOrigin){.uncut = AZ_NONE, .hole = hole});
    }
    *first = carver->plans[*first].pieces.first;
}

// Makes the draft's patches afresh, without links or walls, so that each space's are together.
static void renumber(Carver *carver)
{
    AzDraft *draft = carver->draft;
    AZ_ASSIGN(carver->old, draft->patches);
    draft->patches.count = draft->edge_count = 0;
    for (AzPatchId id = 0; id < draft->spaces.items[0].first_patch; id++) {
        add_uncut_patch(carver, id);
    }
    AZ_EACH (AzSpaceDraft, space, draft->spaces) {
        AzPatchRange uncut = {space->first_patch, space->patch_count};
        AZ_PUSH(carver->holes->uncut_spaces, uncut);
        space->first_patch = draft->patches.count;
        for (int i = 0; i < uncut.count; i++) {
            add_uncut_patch(carver, uncut.first + i);
        }
        for (int i = space->first_hole; i < space->first_hole + space->hole_count; i++) {
            AzHole *hole = &carver->holes->list.items[i];
            add_hole_patches(carver, i, &hole->collar, hole->sides);
            add_hole_patches(carver, i, &hole->lens, 1);
        }
        space->patch_count = draft->patches.count - (int)space->first_patch;
    }
    AZ_EACH (AzName, name, draft->patch_names) {
        name->index = carver->plans[name->index].pieces.first;
    }
}

// The piece that has the floor just in front of a segment, or AZ_NONE.
static AzPatchId piece_before(const AzDraft *draft, AzPatchRange pieces, double k,
                              const AzSegment *segment)
{
    AzVec3 point = az_frame_advance(k, segment->frame, -IN_FRONT).p;
    for (int i = 0; i < pieces.count; i++) {
        if (az_polygon_contains(az_draft_polygon(&draft->patches.items[pieces.first + i]), point)) {
            return pieces.first + i;
        }
    }
    return AZ_NONE;
}

static bool are_one_point(AzVec3 a, AzVec3 b)
{
    return az_length2(az_subtract2(az_xy(a), az_xy(b))) < SAME_POINT;
}

static AzVec3 snap_to_corner(const AzPatchDraft *patch, AzVec3 point)
{
    AZ_EACH (const AzVec3, corner, patch->corners) {
        if (are_one_point(*corner, point)) {
            return *corner;
        }
    }
    return point;
}

static void move_links(Carver *carver, AzPatchId id)
{
    Plan *plan = &carver->plans[id];
    const AzPatchDraft *old = &carver->old.items[id];
    AZ_EACH (const AzLinkDraft, link, old->links) {
        LinkPlace place = {plan->pieces.first};
        if (plan->hole) {
            place.patch = piece_before(carver->draft, plan->pieces, old->k, &link->segment);
        }
        if (place.patch != AZ_NONE) {
            AzPatchDraft *piece = &carver->draft->patches.items[place.patch];
            place.index = piece->links.count;
            AZ_PUSH(piece->links, *link);
            if (plan->hole) {
                piece->links.items[place.index].segment =
                    az_segment_make(old->k, snap_to_corner(piece, link->segment.left),
                                    snap_to_corner(piece, link->segment.right));
            }
        }
        AZ_PUSH(plan->links, place);
    }
}

// Until now the links that were moved have named their partners by the old numbers.
static bool find_partners(Carver *carver)
{
    AZ_EACH (AzPatchDraft, patch, carver->draft->patches) {
        AZ_EACH (AzLinkDraft, link, patch->links) {
            const Plan *plan = &carver->plans[link->partner_patch];
            LinkPlace partner = plan->links.items[link->partner_link];
            if (partner.patch == AZ_NONE) {
                return report_failure(carver, plan);
            }
            link->partner_patch = partner.patch;
            link->partner_link = partner.index;
        }
    }
    return true;
}

static void join_pieces(AzDraft *draft, const Plan *plan)
{
    AZ_EACH (const AzDiagonal, diagonal, plan->partition.diagonals) {
        const AzPieceEdge *sides = diagonal->sides;
        az_join_edges(draft, (AzEdge){plan->pieces.first + sides[0].piece, sides[0].index},
                      (AzEdge){plan->pieces.first + sides[1].piece, sides[1].index},
                      (AzLinkDraft){.quiet = true});
    }
}

// The wall lies in one piece, or in one hole.
static bool place_wall(Carver *carver, AzPatchId id, AzWall wall)
{
    AzDraft *draft = carver->draft;
    const Plan *plan = &carver->plans[id];
    double k = carver->old.items[id].k;
    AzFrame centre;
    const AzHole *hole = az_hole_at(carver->holes, id, wall.segment.frame.p, &centre);
    if (hole && wall.pillar.radius > 0) {
        return az_document_error(draft->document,
                                 draft->holes.items[hole - carver->holes->list.items].source,
                                 "this overlaps a pillar; move it away, or make one smaller");
    }
    if (hole) {
        az_add_wall_in_hole(draft, hole, k, centre, wall);
        return true;
    }
    // One that lies along an edge has floor on only one side.
    AzPatchId piece = piece_before(draft, plan->pieces, k, &wall.segment);
    if (piece == AZ_NONE) {
        AzSegment back = az_segment_reverse(&wall.segment);
        piece = piece_before(draft, plan->pieces, k, &back);
    }
    if (piece != AZ_NONE) {
        az_add_wall_part(draft, piece, wall.segment.left, wall.segment.right, wall);
    }
    return true;
}

static bool move_walls(Carver *carver, AzPatchId id)
{
    const Plan *plan = &carver->plans[id];
    const AzPatchDraft *old = &carver->old.items[id];
    Distances cuts = {0};
    bool good = true;
    AZ_EACH (const AzWall, wall, old->walls) {
        if (!plan->hole) {
            az_draft_add_wall(carver->draft, plan->pieces.first, *wall);
            continue;
        }
        const AzSegment *whole = &wall->segment;
        find_cuts(carver, plan, old->k, whole, &cuts);
        AZ_PUSH(cuts, whole->half);
        AzWall part = {.segment.left = whole->right};
        double done = -whole->half;
        AZ_EACH (const double, cut, cuts) {
            if (*cut - done > SAME_POINT) {
                AzVec3 start = part.segment.left;
                AzVec3 end =
                    *cut < whole->half ? az_segment_frame_at(old->k, whole, *cut).p : whole->left;
                part = *wall;
                part.segment = az_segment_make(old->k, end, start);
                good = good && place_wall(carver, id, part);
                done = *cut;
            }
        }
    }
    AZ_RELEASE(cuts);
    return good;
}

static bool plan_pieces(Carver *carver)
{
    AzDraft *draft = carver->draft;
    AZ_EACH (const AzHoleDraft, hole, draft->holes) {
        add_arcs(carver, hole);
    }
    for (int i = 0; i < draft->holes.count; i++) {
        mark_patches_inside(carver, i);
    }
    for (AzPatchId id = 0; id < draft->patches.count; id++) {
        if (carver->plans[id].arcs.count > 0) {
            if (!divide(carver, id)) {
                return false;
            }
            split_links(carver, id);
        }
    }
    return true;
}

static bool rebuild(Carver *carver)
{
    renumber(carver);
    for (AzPatchId id = 0; id < carver->old.count; id++) {
        move_links(carver, id);
    }
    bool good = find_partners(carver);
    for (AzPatchId id = 0; id < carver->old.count && good; id++) {
        join_pieces(carver->draft, &carver->plans[id]);
        good = move_walls(carver, id);
    }
    return good;
}

bool az_carve(AzDraft *draft, AzHoles *holes)
{
    int count = draft->patches.count;
    Carver carver = {
        .draft = draft, .holes = holes, .plans = az_allocate((size_t)count, sizeof(Plan))};
    bool good = plan_pieces(&carver) && rebuild(&carver);
    for (Plan *plan = carver.plans; plan < carver.plans + count; plan++) {
        AZ_EACH (AzArc, arc, plan->arcs) {
            AZ_RELEASE(arc->points);
        }
        AZ_RELEASE(plan->arcs);
        AZ_RELEASE(plan->links);
        az_partition_release(&plan->partition);
    }
    AZ_EACH (AzPatchDraft, patch, carver.old) {
        az_patch_draft_release(patch);
    }
    AZ_RELEASE(carver.old);
    free(carver.plans);
    return good;
}

AzEdge az_find_cut_edge(const AzDraft *draft, AzPatchRange pieces, AzVec3 a, AzVec3 b)
{
    for (int piece = 0; piece < pieces.count; piece++) {
        AzPolygon polygon = az_draft_polygon(&draft->patches.items[pieces.first + piece]);
        for (int i = 0; i < polygon.count; i++) {
            AzVec3 start = polygon.corners[i];
            AzVec3 end = polygon.corners[(i + 1) % polygon.count];
            if ((az_equal(start, a) && az_equal(end, b)) ||
                (az_equal(start, b) && az_equal(end, a))) {
                return (AzEdge){pieces.first + piece, i};
            }
        }
    }
    return (AzEdge){AZ_NONE};
}
