#include "map/build/seam.h"

#define LENGTH_TOLERANCE 0.001

/// Corners of the two runs that would come this close are sewn to each other.
#define SHORTEST_LINK (2 * AZ_SNAP)

/// A place in a run of edges, going one way along it.
typedef struct Cursor {
    const AzLoader *loader;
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
        "agree within 0.1%%, or add \"resize\": true",
        a, b);
}

AzSegment az_edge_segment(const AzLoader *loader, AzEdge edge)
{
    const AzPatchDraft *patch = &loader->patches.items[edge.patch];
    return az_polygon_edge(patch->k, az_draft_polygon(patch), edge.index, patch->clockwise);
}

static int add_link(AzLoader *loader, int patch, AzSegment segment, AzLinkDraft link)
{
    AzPatchDraft *draft = &loader->patches.items[patch];
    link.segment = segment;
    link.source = link.source ? link.source : draft->source;
    AZ_PUSH(draft->links, link);
    return draft->links.count - 1;
}

static void pair(AzLoader *loader, int a, int first, int b, int second)
{
    AzLinkDraft *from = &loader->patches.items[a].links.items[first];
    AzLinkDraft *to = &loader->patches.items[b].links.items[second];
    from->partner_patch = b;
    from->partner_link = second;
    to->partner_patch = a;
    to->partner_link = first;
}

void az_link_segments(AzLoader *loader, int a, AzSegment on_a, int b, AzSegment on_b,
                      AzLinkDraft link)
{
    bool same = a == b && on_a.left.x == on_b.left.x && on_a.left.y == on_b.left.y &&
                on_a.right.x == on_b.right.x && on_a.right.y == on_b.right.y;
    int first = add_link(loader, a, on_a, link);
    link.past = false; // Only one way leads there.
    pair(loader, a, first, b, same ? first : add_link(loader, b, on_b, link));
}

// Returns false if it was taken already.
static bool take_edge(AzLoader *loader, AzEdge edge)
{
    uint64_t *word = &loader->patches.items[edge.patch].sewn[edge.index / 64];
    uint64_t bit = (uint64_t)1 << edge.index % 64;
    bool free_edge = !(*word & bit);
    *word |= bit;
    return free_edge;
}

void az_sew_pair(AzLoader *loader, AzEdge a, AzEdge b, bool mirror)
{
    take_edge(loader, a);
    take_edge(loader, b);
    az_link_segments(loader, a.patch, az_edge_segment(loader, a), b.patch,
                     az_edge_segment(loader, b), (AzLinkDraft){.mirror = mirror});
}

static bool take_run(AzLoader *loader, const AzEdges *edges, const cJSON *value)
{
    bool free_run = true;
    AZ_EACH (const AzEdge, edge, *edges) {
        free_run &= take_edge(loader, *edge);
    }
    return free_run ||
           az_document_error(loader->document, value,
                             "the edge \"%.60s\" is sewn twice; remove one of its seams",
                             value->valuestring);
}

static Cursor start_of(const AzLoader *loader, const AzEdges *edges, bool backwards)
{
    Cursor cursor = {loader, edges, .backwards = backwards};
    AZ_EACH (const AzEdge, edge, *edges) {
        cursor.total += 2 * az_edge_segment(loader, *edge).half;
    }
    return cursor;
}

static AzEdge edge_at(const Cursor *cursor)
{
    return cursor->edges
        ->items[cursor->backwards ? cursor->edges->count - 1 - cursor->step : cursor->step];
}

// What is left of the edge in hand, as a share of the whole run.
static double share_left(const Cursor *cursor)
{
    return (2 * az_edge_segment(cursor->loader, edge_at(cursor)).half - cursor->done) /
           cursor->total;
}

// Takes that share of the run, or all the rest of the edge in hand.
static AzSegment take(Cursor *cursor, double share, bool to_corner)
{
    AzEdge edge = edge_at(cursor);
    AzSegment whole = az_edge_segment(cursor->loader, edge);
    double k = cursor->loader->patches.items[edge.patch].k;
    bool leftwards = cursor->backwards == edge.reversed;
    double sign = leftwards ? 1 : -1;
    AzVec3 from = leftwards ? whole.right : whole.left;
    AzVec3 to = leftwards ? whole.left : whole.right;
    if (cursor->done > 0) {
        from = az_segment_frame_at(k, &whole, sign * (cursor->done - whole.half)).p;
    }
    cursor->done = to_corner ? 0 : cursor->done + share * cursor->total;
    cursor->step += to_corner;
    if (!to_corner) {
        to = az_segment_frame_at(k, &whole, sign * (cursor->done - whole.half)).p;
    }
    return leftwards ? az_segment_make(k, to, from) : az_segment_make(k, from, to);
}

void az_sew(AzLoader *loader, const AzEdges *a, const AzEdges *b, AzLinkDraft link,
            const cJSON *first, const cJSON *second)
{
    bool same = a->items[0].patch == b->items[0].patch && a->items[0].index == b->items[0].index;
    // Shunts share their edges, which az_place_links checks.
    bool free_first = link.shunt || take_run(loader, a, first);
    if (!(same || link.shunt || take_run(loader, b, second)) || !free_first) {
        return;
    }
    Cursor here = start_of(loader, a, false);
    Cursor there = start_of(loader, b, !link.mirror);
    if (!link.resize && !az_lengths_agree(here.total, there.total)) {
        az_report_lengths(loader->document, first, here.total, there.total);
        return;
    }
    double close = SHORTEST_LINK / az_min(here.total, there.total);
    link.source = first;
    // A run that is folded onto itself is done when the two cursors pass each other.
    for (double sewn = 0; here.step < a->count && there.step < b->count &&
                          !(same && !link.mirror && sewn > 0.5 - AZ_COINCIDENT);) {
        AzEdge from = edge_at(&here);
        AzEdge to = edge_at(&there);
        double mine = share_left(&here);
        double theirs = share_left(&there);
        double share = az_min(mine, theirs);
        AzSegment on_from = take(&here, share, mine < share + close);
        AzSegment on_to = take(&there, share, theirs < share + close);
        AzLinkDraft piece = link;
        piece.mirror = link.mirror != (from.reversed != to.reversed);
        piece.resize = link.resize || !az_lengths_agree(on_from.half, on_to.half);
        az_link_segments(loader, from.patch, on_from, to.patch, on_to, piece);
        sewn += share;
    }
}
