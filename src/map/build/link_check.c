#include "map/build/link_check.h"

#include "base/sort.h"
#include "document/number.h"

/// A typed distance of exactly AZ_SNAP still snaps.
#define SNAP (AZ_SNAP + AZ_COINCIDENT)

typedef struct Outline {
    const AzPatchDraft *patch;
    AzSegment edges[AZ_MAX_CORNERS];
    int count;
} Outline;

static void trace_outline(Outline *outline, const AzPatchDraft *patch)
{
    outline->patch = patch;
    outline->count = patch->corners.count;
    for (int i = 0; i < outline->count; i++) {
        outline->edges[i] = az_polygon_edge(patch->k, az_draft_polygon(patch), i, patch->clockwise);
    }
}

static AzVec3 nearest_on(const Outline *outline, AzVec3 point)
{
    double k = outline->patch->k;
    AzVec3 nearest = point;
    double least = AZ_FAR;
    for (int i = 0; i < outline->count; i++) {
        AzVec3 candidate = az_segment_nearest(k, &outline->edges[i], point);
        double distance = az_distance(k, candidate, point);
        if (distance < least) {
            nearest = candidate;
            least = distance;
        }
    }
    return nearest;
}

AzVec3 az_nearest_on_outline(const AzPatchDraft *patch, AzVec3 point)
{
    Outline outline;
    trace_outline(&outline, patch);
    return nearest_on(&outline, point);
}

static bool is_beside(double k, const AzSegment *segment, AzVec3 point)
{
    return fabs(az_dot(segment->normal, point)) <= 2 * SNAP &&
           az_distance(k, az_segment_nearest(k, segment, point), point) <= SNAP;
}

void az_snap_wall(const AzPatchDraft *patch, AzSegment *wall)
{
    double k = patch->k;
    for (int i = 0; i < patch->corners.count; i++) {
        // A cheap test first: a patch may have hundreds of edges and thousands of walls.
        AzVec3 line =
            az_cross(patch->corners.items[i], patch->corners.items[(i + 1) % patch->corners.count]);
        if (fabs(az_dot(line, wall->frame.p)) >
            2 * SNAP * sqrt(az_dot(line, line)) * (1 + fabs(k))) {
            continue;
        }
        AzSegment edge = az_polygon_edge(k, az_draft_polygon(patch), i, patch->clockwise);
        AzVec3 left = az_segment_nearest(k, &edge, wall->left);
        AzVec3 right = az_segment_nearest(k, &edge, wall->right);
        bool strays = az_min(az_dot(edge.normal, wall->left), az_dot(edge.normal, wall->right)) < 0;
        if (strays && is_beside(k, &edge, wall->left) && is_beside(k, &edge, wall->right) &&
            az_distance(k, left, right) > wall->half) {
            *wall = az_segment_make(k, left, right);
            return;
        }
    }
}

// An end goes to a corner, else to an end of an earlier link, else onto an edge.
static AzVec3 snap_end(const Outline *outline, int link, AzVec3 end)
{
    const AzPatchDraft *patch = outline->patch;
    double k = patch->k;
    for (int i = 0; i < outline->count; i++) {
        AzVec3 corner = patch->corners.items[i];
        const AzSegment *before = &outline->edges[(i + outline->count - 1) % outline->count];
        if (is_beside(k, before, end) && is_beside(k, &outline->edges[i], end) &&
            az_distance(k, corner, end) <= 2 * SNAP) {
            return corner;
        }
    }
    for (int i = 0; i < 2 * link; i++) {
        const AzLinkDraft *other = &patch->links.items[i / 2];
        AzVec3 other_end = i % 2 ? other->segment.left : other->segment.right;
        if (!other->faulty && az_distance(k, other_end, end) <= SNAP) {
            return other_end;
        }
    }
    AzVec3 nearest = nearest_on(outline, end);
    return az_distance(k, nearest, end) <= SNAP ? nearest : end;
}

// The length that two segments share, negative if they face opposite ways.
static double shared_length(double k, const AzSegment *a, const AzSegment *b)
{
    const AzSegment *longer = a->half > b->half ? a : b;
    const AzSegment *shorter = a->half > b->half ? b : a;
    if (fabs(az_dot(longer->normal, shorter->left)) > AZ_SNAP / 2 ||
        fabs(az_dot(longer->normal, shorter->right)) > AZ_SNAP / 2) {
        return 0;
    }
    double half = longer->half;
    return az_clamp(az_segment_along(k, longer, shorter->left), -half, half) -
           az_clamp(az_segment_along(k, longer, shorter->right), -half, half);
}

static bool is_on_floor(const Outline *outline, AzVec3 point)
{
    const AzPatchDraft *patch = outline->patch;
    return az_polygon_contains(az_draft_polygon(patch), point) ||
           az_distance(patch->k, nearest_on(outline, point), point) <= SNAP;
}

// Between two places where it meets the outline, a segment is wholly inside or wholly outside.
static bool stays_inside(const Outline *outline, const AzSegment *segment)
{
    double k = outline->patch->k;
    double cuts[AZ_MAX_CORNERS + 2] = {-segment->half, segment->half};
    int count = 2;
    for (int i = 0; i < outline->count; i++) {
        const AzSegment *edge = &outline->edges[i];
        double left = az_dot(segment->normal, edge->left);
        double right = az_dot(segment->normal, edge->right);
        if (left * right <= 0 && left != right) {
            AzVec3 blend =
                az_combine(edge->left, right / (right - left), edge->right, left / (left - right));
            double along = az_segment_along(k, segment, az_point_normalize(k, blend));
            cuts[count++] = az_clamp(along, -segment->half, segment->half);
        }
    }
    qsort(cuts, (size_t)count, sizeof *cuts, az_compare_doubles);
    bool inside = is_on_floor(outline, segment->left) && is_on_floor(outline, segment->right);
    for (int i = 1; i < count && inside; i++) {
        inside =
            is_on_floor(outline, az_segment_frame_at(k, segment, (cuts[i - 1] + cuts[i]) / 2).p);
    }
    return inside;
}

static bool fit_in_outline(AzDocument *document, const Outline *outline, AzLinkDraft *link,
                           int index)
{
    double k = outline->patch->k;
    AzVec3 left = snap_end(outline, index, link->segment.left);
    AzVec3 right = snap_end(outline, index, link->segment.right);
    if (az_distance(k, left, right) < AZ_SHORTEST_EDGE - AZ_COINCIDENT) {
        return az_document_error(
            document, link->source,
            "once its ends are snapped, this link is shorter than the limit of "
            "%g; make it longer",
            AZ_SHORTEST_EDGE);
    }
    link->segment = az_segment_make(k, left, right);
    if (!stays_inside(outline, &link->segment)) {
        return az_document_error(document, link->source,
                                 "this link leaves its patch; keep all of it inside or on an edge");
    }
    for (int i = 0; i < outline->count; i++) {
        if (shared_length(k, &outline->edges[i], &link->segment) < -AZ_SNAP / 2) {
            return az_document_error(
                document, link->source,
                "this link faces out of its patch; swap \"left\" and \"right\", "
                "which are as seen by someone about to enter");
        }
    }
    return true;
}

static bool are_twins(const AzSegment *a, const AzSegment *b)
{
    return a->left.x == b->right.x && a->left.y == b->right.y && a->right.x == b->left.x &&
           a->right.y == b->left.y;
}

// Whether one shunt chooses between them.
static bool are_alternatives(const AzLinkDraft *a, const AzLinkDraft *b)
{
    return a->options.shunt && b->options.shunt &&
           cJSON_Compare(a->options.shunt, b->options.shunt, true) &&
           a->options.state != b->options.state;
}

static bool has_shunt(const AzPatchDraft *patch)
{
    AZ_EACH (const AzLinkDraft, link, patch->links) {
        if (link->options.shunt) {
            return true;
        }
    }
    return false;
}

static bool check_shared_edges(AzDocument *document, const AzPatchDraft *patch, int index)
{
    const AzLinkDraft *link = &patch->links.items[index];
    for (int i = patch->written_links; i < index; i++) {
        const AzLinkDraft *other = &patch->links.items[i];
        if ((link->options.shunt || other->options.shunt) && !are_alternatives(link, other) &&
            shared_length(patch->k, &link->segment, &other->segment) > AZ_SNAP / 2) {
            return az_document_error(document, link->source,
                                     "this edge is sewn twice at once; give its seams the same "
                                     "\"shunt\" and each its own \"state\"");
        }
    }
    return true;
}

static bool check_overlaps(AzDocument *document, const AzPatchDraft *patch, int index)
{
    const AzLinkDraft *link = &patch->links.items[index];
    // Seams were compared with each other as they were sewn.
    int earlier = index < patch->written_links ? index : patch->written_links;
    for (int i = 0; i < earlier; i++) {
        const AzLinkDraft *other = &patch->links.items[i];
        if (!other->faulty && !are_twins(&link->segment, &other->segment) &&
            !are_alternatives(link, other) &&
            fabs(shared_length(patch->k, &link->segment, &other->segment)) > AZ_SNAP / 2) {
            return az_document_error(
                document, link->source,
                "this %s overlaps link %d of the same patch; move one, or for a "
                "two-sided link give both the same ends, swapped",
                link->dest ? "link" : "edge", i);
        }
    }
    return true;
}

void az_fit_links(AzDraft *draft, AzPatchDraft *patch)
{
    bool shunted = has_shunt(patch);
    if ((patch->written_links == 0 && !shunted) || patch->corners.count == 0) {
        return;
    }
    if (shunted && patch->links.count > AZ_MAX_LINKS) {
        az_document_error(draft->document, patch->source,
                          "a patch with a shunt has at most the limit of %s links",
                          az_count_text(AZ_MAX_LINKS).text);
        draft->has_broken_seam = true;
        return;
    }
    Outline outline;
    trace_outline(&outline, patch);
    for (int i = 0; i < patch->links.count; i++) {
        AzLinkDraft *link = &patch->links.items[i];
        link->faulty =
            link->faulty ||
            (i < patch->written_links && !fit_in_outline(draft->document, &outline, link, i)) ||
            !check_overlaps(draft->document, patch, i) ||
            (shunted && !check_shared_edges(draft->document, patch, i));
    }
}
