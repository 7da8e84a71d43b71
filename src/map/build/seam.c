#include "map/build/seam.h"

#define LENGTH_TOLERANCE 0.001

/// Corners of the two runs that would come this close are joined to each other.
#define SHORTEST_LINK (2 * AZ_SNAP)

/// A place in a run of edges, going one way along it.
typedef struct Cursor {
    const AzDraft *draft;
    const AzEdges *edges;
    bool backwards;
    int step;
    double total, done; ///< `done` counts only the edge in hand.
} Cursor;

bool az_lengths_agree(double a, double b)
{
    return fabs(a - b) <= (LENGTH_TOLERANCE + AZ_COINCIDENT) * az_max(a, b);
}

bool az_report_lengths(AzDocument *document, const cJSON *value, double a, double b)
{
    return az_document_error(
        document, value,
        "unequal lengths: this side is %.6g long and the other %.6g; make them "
        "agree within %g%%, or add \"resize\": true",
        a, b, 100 * LENGTH_TOLERANCE);
}

static int add_link(AzDraft *draft, AzPatchId patch, AzSegment segment, AzLinkDraft link)
{
    AzPatchDraft *owner = &draft->patches.items[patch];
    link.segment = segment;
    if (!link.source) {
        link.source = owner->source;
    }
    AZ_PUSH(owner->links, link);
    return owner->links.count - 1;
}

static void pair(AzDraft *draft, AzPatchId a, int first, AzPatchId b, int second)
{
    AzLinkDraft *from = &draft->patches.items[a].links.items[first];
    AzLinkDraft *to = &draft->patches.items[b].links.items[second];
    from->partner_patch = b;
    from->partner_link = second;
    to->partner_patch = a;
    to->partner_link = first;
}

void az_join_segments(AzDraft *draft, AzPatchId a, AzSegment on_a, AzPatchId b, AzSegment on_b,
                      AzLinkDraft link)
{
    bool same = a == b && on_a.left.x == on_b.left.x && on_a.left.y == on_b.left.y &&
                on_a.right.x == on_b.right.x && on_a.right.y == on_b.right.y;
    int first = add_link(draft, a, on_a, link);
    link.options.past = false; // The way back does not lead to the past.
    pair(draft, a, first, b, same ? first : add_link(draft, b, on_b, link));
}

static double whole_length(const AzDraft *draft, AzEdge edge)
{
    return 2 * az_draft_edge(draft, edge).half;
}

// Returns false if some of it was taken already.
static bool take_edge(AzDraft *draft, AzEdge edge)
{
    AzPatchDraft *patch = &draft->patches.items[edge.patch];
    uint64_t *word = &patch->taken[edge.index / 64];
    uint64_t bit = (uint64_t)1 << edge.index % 64;
    bool is_free = !(*word & bit);
    *word |= bit;
    if (edge.before == 0 && edge.after == 0) {
        return is_free;
    }
    double length = whole_length(draft, edge);
    AzTakenPart part = {edge.index, edge.before, length - edge.after};
    if (edge.reversed) {
        part = (AzTakenPart){edge.index, edge.after, length - edge.before};
    }
    bool has_parts = false;
    AZ_EACH (const AzTakenPart, other, patch->taken_parts) {
        if (other->edge == edge.index) {
            if (az_min(part.to, other->to) - az_max(part.from, other->from) > AZ_COINCIDENT) {
                return false;
            }
            has_parts = true;
        }
    }
    AZ_PUSH(patch->taken_parts, part);
    return is_free || has_parts;
}

void az_join_edges(AzDraft *draft, AzEdge a, AzEdge b, AzLinkDraft link)
{
    take_edge(draft, a);
    take_edge(draft, b);
    az_join_segments(draft, a.patch, az_draft_edge(draft, a), b.patch, az_draft_edge(draft, b),
                     link);
}

static bool take_run(AzDraft *draft, const AzEdges *edges, const cJSON *value)
{
    bool free_run = true;
    AZ_EACH (const AzEdge, edge, *edges) {
        free_run &= take_edge(draft, *edge);
    }
    const cJSON *name = cJSON_IsString(value) ? value : az_member(value, "edge");
    return free_run ||
           az_document_error(draft->document, value,
                             "the edge \"%.60s\" is sewn twice; remove one of its seams",
                             name->valuestring);
}

double az_run_length(const AzDraft *draft, const AzEdges *edges)
{
    double length = 0;
    AZ_EACH (const AzEdge, edge, *edges) {
        length += whole_length(draft, *edge) - edge->before - edge->after;
    }
    return length;
}

void az_trim_run(const AzDraft *draft, AzEdges *edges, double from, double to)
{
    int kept = 0;
    double start = 0;
    for (int i = 0; i < edges->count; i++) {
        AzEdge edge = edges->items[i];
        double end = start + whole_length(draft, edge) - edge.before - edge.after;
        if (from - start > AZ_SNAP) {
            edge.before += from - start;
        }
        if (end - to > AZ_SNAP) {
            edge.after += end - to;
        }
        if (az_min(end, to) - az_max(start, from) > AZ_SNAP) {
            edges->items[kept++] = edge;
        }
        start = end;
    }
    edges->count = kept;
}

static Cursor start_of(const AzDraft *draft, const AzEdges *edges, bool backwards)
{
    return (Cursor){draft, edges, .backwards = backwards, .total = az_run_length(draft, edges)};
}

static AzEdge edge_at(const Cursor *cursor)
{
    return cursor->edges
        ->items[cursor->backwards ? cursor->edges->count - 1 - cursor->step : cursor->step];
}

// What is left of the edge in hand, as a share of the whole run.
static double share_left(const Cursor *cursor)
{
    AzEdge edge = edge_at(cursor);
    return (whole_length(cursor->draft, edge) - edge.before - edge.after - cursor->done) /
           cursor->total;
}

// Takes that share of the run, or all the rest of the edge in hand.
static AzSegment take(Cursor *cursor, double share, bool to_corner)
{
    AzEdge edge = edge_at(cursor);
    AzSegment whole = az_draft_edge(cursor->draft, edge);
    double k = cursor->draft->patches.items[edge.patch].k;
    bool leftwards = cursor->backwards == edge.reversed;
    double sign = leftwards ? 1 : -1;
    AzVec3 from = leftwards ? whole.right : whole.left;
    AzVec3 to = leftwards ? whole.left : whole.right;
    double skipped = cursor->backwards ? edge.after : edge.before;
    double unused = cursor->backwards ? edge.before : edge.after;
    if (skipped + cursor->done > 0) {
        from = az_segment_frame_at(k, &whole, sign * (skipped + cursor->done - whole.half)).p;
    }
    if (to_corner) {
        cursor->done = 0;
        cursor->step++;
        if (unused > 0) {
            to = az_segment_frame_at(k, &whole, sign * (whole.half - unused)).p;
        }
    } else {
        cursor->done += share * cursor->total;
        to = az_segment_frame_at(k, &whole, sign * (skipped + cursor->done - whole.half)).p;
    }
    return leftwards ? az_segment_make(k, to, from) : az_segment_make(k, from, to);
}

static bool are_the_same(const AzEdges *a, const AzEdges *b)
{
    return a->count == b->count && a->items[0].patch == b->items[0].patch &&
           a->items[0].index == b->items[0].index && a->items[0].before == b->items[0].before &&
           a->items[a->count - 1].after == b->items[b->count - 1].after;
}

void az_join_runs(AzDraft *draft, const AzEdges *a, const AzEdges *b, AzLinkDraft link,
                  const cJSON *first, const cJSON *second)
{
    bool same = are_the_same(a, b);
    // Shunts share their edges, which az_fit_links checks.
    bool free_first = link.options.shunt || take_run(draft, a, first);
    if (!(same || link.options.shunt || take_run(draft, b, second)) || !free_first) {
        return;
    }
    Cursor here = start_of(draft, a, false);
    Cursor there = start_of(draft, b, !link.options.mirror);
    double close = SHORTEST_LINK / az_min(here.total, there.total);
    link.source = first;
    // A run that is folded onto itself is done when the two cursors pass each other.
    for (double joined = 0; here.step < a->count && there.step < b->count &&
                            !(same && !link.options.mirror && joined > 0.5 - AZ_COINCIDENT);) {
        AzEdge from = edge_at(&here);
        AzEdge to = edge_at(&there);
        double mine = share_left(&here);
        double theirs = share_left(&there);
        double share = az_min(mine, theirs);
        AzSegment on_from = take(&here, share, mine < share + close);
        AzSegment on_to = take(&there, share, theirs < share + close);
        AzLinkDraft piece = link;
        piece.options.mirror = link.options.mirror != (from.reversed != to.reversed);
        piece.options.resize = link.options.resize || !az_lengths_agree(on_from.half, on_to.half);
        az_join_segments(draft, from.patch, on_from, to.patch, on_to, piece);
        joined += share;
    }
}
