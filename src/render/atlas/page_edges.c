#include "render/atlas/page_edges.h"

#include "atlas/page.h"
#include "objects/draw.h"

/// In a patch's units.
#define WALL_HALF_WIDTH 0.04
#define STITCH_HALF_WIDTH 0.055
#define PAINTED_HALF_WIDTH 0.02
#define ON_EQUATOR 1e-6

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
    static const AzColor colors[] = {{0x3F, 0xC4, 0xF5, 0xFF}, {0x8F, 0xDC, 0x3C, 0xFF},
                                     {0xFF, 0x7A, 0x45, 0xFF}, {0xB5, 0x7B, 0xFF, 0xFF},
                                     {0xFF, 0xE8, 0x5C, 0xFF}, {0xFF, 0x8F, 0xD8, 0xFF},
                                     {0x2F, 0xE0, 0xB4, 0xFF}};
    return colors[pair % AZ_COUNT(colors)];
}

double az_pair_arrow_size(const AzEdgePair *pair, const AzPageView *view)
{
    double size = az_min((view->for_model ? 0.7 : 1) * ARROW_SIZE * view->weight,
                         pair->marks[0].length * view->scale / 6);
    return size >= SMALLEST_ARROW * view->weight ? size : 0;
}

AzVec2 az_arrow_middle(const AzEdgeMark *mark, const AzPageView *view, double size)
{
    double inward = mark->in_floor && !view->for_model ? size + 2 * view->weight : 0;
    return az_subtract2(az_page_pixel(view, mark->at), az_scale2(mark->outward, inward));
}

// A wall with two sides is drawn once. An object draws its own.
static bool is_wall(const AzFace *face, AzFaceId id)
{
    return face->link == AZ_NONE && face->blocks & AZ_BLOCKS_SIGHT && face->owner == AZ_NONE &&
           face->pillar == AZ_NONE && !face->inside_pillar &&
           (face->outer || face->reverse == AZ_NONE || id < face->reverse);
}

// Where a space was only cut into patches, each has its own pattern unless they share coordinates.
static bool breaks_pattern(const AzWorld *world, const AzLink *link)
{
    const AzPatch *patch = az_world_patch(world, link->patch);
    return patch->k <= 0 && az_length2(az_xy(link->matrix.p)) > 1e-6 && !patch->floor.blank &&
           !az_world_patch(world, az_world_link(world, link->partner)->patch)->floor.blank;
}

// A band is the same width all along its edge in the flat atlas. On a model it is as wide as paint
// would be, since the page is stretched unevenly there.
static AzPageNib band_of(const AzPage *page, int pair, bool ink)
{
    const AzEdgePair *edges = &page->cache->pairs.pairs.items[pair];
    AzColor color = ink ? AZ_INK : az_pair_color(pair);
    if (page->view.for_model) {
        return (AzPageNib){{ink ? 0 : PAINTED_HALF_WIDTH, color}, 0.8, .capped = true};
    }
    double half =
        (BAND_HALF_WIDTH + (ink ? 0.5 : 0)) / (az_pair_arrow_size(edges, &page->view) > 0 ? 1 : 2);
    bool inside = edges->marks[0].in_floor || edges->marks[1].in_floor;
    return (AzPageNib){
        {0, color}, inside ? half : half + (ink ? 0.5 : 0), inside, .capped = !inside};
}

// The nib for a face in one of the two passes: ink, and then colour. It may have no colour.
static AzPageNib nib_of(const AzPage *page, AzFaceId id, bool ink)
{
    const AzFace *face = az_world_face(page->world, id);
    if (is_wall(face, id)) {
        return (AzPageNib){
            {WALL_HALF_WIDTH, ink ? AZ_INK : AZ_STONE}, ink ? 1.4 : 0.4, .capped = true};
    }
    if (face->link == AZ_NONE) {
        return (AzPageNib){0};
    }
    const AzLink *link = az_world_link(page->world, face->link);
    int pair = page->cache->pairs.pair_of_link.items[face->link];
    if (pair != AZ_NONE) {
        return band_of(page, pair, ink);
    }
    if (!ink || link->partner < face->link || (link->quiet && !breaks_pattern(page->world, link))) {
        return (AzPageNib){0};
    }
    AzColor faint = az_color_faded(AZ_INK, 0.3);
    return link->quiet ? (AzPageNib){{0, faint}, 0.55}
                       : (AzPageNib){{STITCH_HALF_WIDTH, faint, AZ_LINE_STITCHED}};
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

// An equator is a seam only where there is floor, so it is found among the mesh's edges.
static void add_equator(AzStrokes *strokes, const AzPage *page, int pair, bool ink)
{
    const AzAtlas *atlas = &page->cache->atlas;
    const AzFloorMesh *mesh = &page->cache->mesh;
    for (int corner = 0; corner < mesh->corners.count; corner++) {
        const AzFloorVertex *from = &mesh->vertices.items[mesh->corners.items[corner]];
        const AzPlacement *placement = az_atlas_placement(atlas, from->patch);
        if (placement->chart != page->cache->pairs.pairs.items[pair].equator_of ||
            placement->inset_scale > 0) {
            continue;
        }
        AzVec3 equator = az_placement_equator(atlas, placement);
        AzVec3 to = mesh->vertices.items[mesh->corners.items[az_next_corner(corner)]].point;
        if (fabs(az_dot(equator, from->point)) + fabs(az_dot(equator, to)) < ON_EQUATOR) {
            AzFace edge = {az_segment_make(placement->k, to, from->point), .patch = from->patch};
            az_page_add_face(strokes, page, &edge, band_of(page, pair, ink));
        }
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
        AzVec2 middle = az_arrow_middle(mark, &page->view, size);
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
}

void az_page_add_arrows(AzStrokes *strokes, const AzPage *page)
{
    const AzEdgePairs *pairs = &page->cache->pairs;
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
