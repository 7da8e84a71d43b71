#include "render/atlas/page_edges.h"

#include "objects/draw.h"

/// In a patch's units.
#define WALL_HALF_WIDTH 0.04
#define STITCH_HALF_WIDTH 0.055

/// In thin lines.
#define BAND_HALF_WIDTH 2.0
#define ARROW_SIZE 7.5
#define SMALLEST_ARROW 3.0

enum {
    /// The count of arrowheads goes round sooner than the colours, so that many pairs differ.
    MOST_ARROWHEADS = 3
};

AzColor az_pair_color(int pair)
{
    static const AzColor colors[] = {{0xF0, 0x4E, 0x6E, 0xFF}, {0x3F, 0xC4, 0xF5, 0xFF},
                                     {0x8F, 0xDC, 0x3C, 0xFF}, {0xB5, 0x7B, 0xFF, 0xFF},
                                     {0xFF, 0xE0, 0x4A, 0xFF}, {0xFF, 0x8F, 0xD8, 0xFF},
                                     {0x2F, 0xE0, 0xB4, 0xFF}};
    return colors[pair % AZ_COUNT(colors)];
}

double az_pair_arrow_size(const AzEdgePair *pair, const AzPageView *view)
{
    double size = az_min(ARROW_SIZE * view->weight, pair->marks[0].length * view->scale / 6);
    return size >= SMALLEST_ARROW * view->weight ? size : 0;
}

// A wall with two sides is drawn once. An object draws its own.
static bool is_wall(const AzFace *face, AzFaceId id)
{
    return face->link == AZ_NONE && face->blocks & AZ_BLOCKS_SIGHT && face->owner == AZ_NONE &&
           face->pillar == AZ_NONE && !face->inside_pillar &&
           (face->outer || face->reverse == AZ_NONE || id < face->reverse);
}

// The nib for a face in one of the two passes: ink, and then colour. It may have no colour.
static AzPageNib nib_of(const AzPage *page, AzFaceId id, bool ink)
{
    const AzFace *face = az_world_face(page->world, id);
    double border = ink ? 1 : 0;
    if (is_wall(face, id)) {
        return (AzPageNib){{WALL_HALF_WIDTH, ink ? AZ_INK : AZ_STONE}, 0.4 + border, true};
    }
    if (face->link == AZ_NONE) {
        return (AzPageNib){0};
    }
    const AzLink *link = az_world_link(page->world, face->link);
    int pair = page->cache->pairs.pair_of_link.items[face->link];
    if (pair != AZ_NONE) {
        bool small = az_pair_arrow_size(&page->cache->pairs.pairs.items[pair], &page->view) == 0;
        return (AzPageNib){{0, ink ? AZ_INK : az_pair_color(pair)},
                           (BAND_HALF_WIDTH + border) / (small ? 2 : 1),
                           true};
    }
    if (link->quiet || !ink || link->partner < face->link) {
        return (AzPageNib){0};
    }
    return (AzPageNib){{STITCH_HALF_WIDTH, az_color_faded(AZ_INK, 0.3), AZ_LINE_STITCHED}};
}

static void add_faces(AzStrokes *strokes, const AzPage *page, bool links, bool ink)
{
    AZ_EACH (const AzPlacement, placement, page->cache->atlas.placements) {
        const AzPatch *patch = az_world_patch(page->world, placement->patch);
        if (!az_page_view_shows(&page->view, placement)) {
            continue;
        }
        AZ_EACH_FACE (id, patch) {
            const AzFace *face = az_world_face(page->world, id);
            AzPageNib nib = nib_of(page, id, ink);
            if (nib.nib.color.alpha > 0 && (face->link != AZ_NONE) == links) {
                az_page_add_face(strokes, page, face, nib);
            }
        }
    }
}

static void add_equator(AzStrokes *strokes, const AzPage *page, int pair, bool ink)
{
    const AzEdgeMark *marks = page->cache->pairs.pairs.items[pair].marks;
    const AzChart *chart =
        &page->cache->atlas.charts.items[page->cache->pairs.pairs.items[pair].equator_of];
    for (int side = 0; side < 2; side++) {
        AzVec2 centre = az_chart_project(chart, (AzVec3){0, 0, side == 1 ? -1 : 1}, side == 1);
        az_page_add_ring(strokes, az_page_pixel(&page->view, centre),
                         az_distance2(centre, marks[side].at) * page->view.scale,
                         (BAND_HALF_WIDTH + (ink ? 1 : 0)) * page->view.weight,
                         ink ? AZ_INK : az_pair_color(pair), AZ_LINE_SOLID);
    }
}

// Each head is a stroke that tapers to a point. It straddles the edge, so that in the model the two
// edges make one arrow between them.
static void add_arrows(AzStrokes *strokes, const AzPage *page, int pair, bool ink)
{
    const AzEdgePair *edges = &page->cache->pairs.pairs.items[pair];
    double size = az_pair_arrow_size(edges, &page->view);
    double border = ink ? page->view.weight : 0;
    int heads = 1 + pair % MOST_ARROWHEADS;
    for (int i = 0; i < 2 * heads && size > 0; i++) {
        const AzEdgeMark *mark = &edges->marks[i / heads];
        AzVec2 middle = az_page_pixel(&page->view, mark->at);
        double back = 1.5 * size * (i % heads - heads / 2.0);
        az_add_stroke(strokes, az_add2(middle, az_scale2(mark->along, back - border)),
                      az_add2(middle, az_scale2(mark->along, back + 1.9 * size + 2 * border)),
                      (AzRange){size + 1.6 * border, 0.01}, ink ? AZ_INK : az_pair_color(pair),
                      AZ_LINE_SOLID);
    }
}

void az_page_add_edges(AzStrokes *strokes, const AzPage *page)
{
    const AzEdgePairs *pairs = &page->cache->pairs;
    for (int pass = 0; pass < 2; pass++) {
        add_faces(strokes, page, true, pass == 0);
        for (int pair = 0; pair < pairs->pairs.count; pair++) {
            if (pairs->pairs.items[pair].equator_of != AZ_NONE) {
                add_equator(strokes, page, pair, pass == 0);
            }
        }
    }
    add_faces(strokes, page, false, true);
    add_faces(strokes, page, false, false);
    for (int i = 0; i < 2 * pairs->pairs.count; i++) {
        add_arrows(strokes, page, i / 2, i % 2 == 0);
    }
}

void az_page_add_link_bands(AzStrokes *strokes, const AzPage *page, AzPatchId patch)
{
    AZ_EACH_FACE (id, az_world_patch(page->world, patch)) {
        const AzFace *face = az_world_face(page->world, id);
        if (face->link != AZ_NONE && az_world_link(page->world, face->link)->tags != 0) {
            AzNib band =
                az_stage_link_look(page->stage, az_world_link(page->world, face->link)).band;
            if (band.half_width > 0) {
                az_page_add_face(strokes, page, face, (AzPageNib){band});
            }
        }
    }
}
