// Setting an atlas's charts on the page: against each other where they fit, and otherwise in rows.
#include "atlas/atlas.h"

#include "atlas/develop.h"
#include "atlas/edge_links.h"
#include "atlas/page.h"
#include "atlas/probes.h"

/// A chart is fitted to all its links to an island if they then lie this near their partners, as a
/// share of how far they spread. Otherwise it is fitted to one.
#define FIT_TOLERANCE 0.08

/// A chart is not joined if that would scale it by more than this.
#define MOST_SCALING 2.0

/// A chart is fitted to just one of its links only if that is at least this share of its width.
#define SHORTEST_LONE_LINK 0.2

/// Between islands, as a share of the side of a square of their total area. Labels go there.
#define GAP 0.17

/// A curved face bulges past the points at which it is measured, by less than this share of its
/// patch.
#define BULGE 0.01

/// The shape of page that the islands are packed for.
#define PAGE_ASPECT 1.25

enum {
    POINTS_ON_CURVED_FACE = 8,
    ROW_WIDTHS_TRIED = 24,
};

/// A point of a chart that is being placed, and where its partner already is.
typedef struct Match {
    AzVec2 from, to;
} Match;

typedef AZ_ARRAY(Match) Matches;

/// The placements of one chart.
typedef struct Span {
    AzPlacement *first, *end;
} Span;

static Span span_of(const AzAtlas *atlas, int chart)
{
    Span span = {atlas->placements.items, atlas->placements.items + atlas->placements.count};
    while (span.first->chart != chart) {
        span.first++;
    }
    while (span.end[-1].chart != chart) {
        span.end--;
    }
    return span;
}

static AzBox measure_patch(const AzAtlas *atlas, const AzWorld *world, const AzPlacement *placement)
{
    const AzChart *chart = az_atlas_chart(atlas, placement);
    AzBox box = AZ_EMPTY_BOX;
    if (az_chart_has_equator(chart)) {
        for (int i = 0; i < 8; i++) {
            AzVec2 offset = az_scale2(az_bearing(90 * i), az_half_turn(chart->k) / 2);
            box = az_box_include(
                box, az_chart_project(chart, az_point_from_offset(chart->k, offset), i >= 4));
        }
        return box;
    }
    const AzPatch *patch = az_world_patch(world, placement->patch);
    int points = chart->kind == AZ_CHART_STRAIGHT ? 1 : POINTS_ON_CURVED_FACE;
    AZ_EACH_FACE (face, patch) {
        for (int i = 0; i <= points && az_world_face(world, face)->outer; i++) {
            box = az_box_include(box, az_page_face_point(atlas, world, face, (double)i / points));
        }
    }
    return az_box_grown(box, points > 1 ? BULGE * az_length2(az_box_size(box)) : 0);
}

// Sets where a chart lies on the page, and returns the box round it there.
static AzBox move_chart(AzAtlas *atlas, const AzWorld *world, int chart, AzSimilarity similarity)
{
    atlas->charts.items[chart].page_from_chart = similarity;
    Span span = span_of(atlas, chart);
    AzBox box = AZ_EMPTY_BOX;
    for (AzPlacement *placement = span.first; placement < span.end; placement++) {
        placement->box = measure_patch(atlas, world, placement);
        box = az_box_union(box, placement->box);
    }
    return box;
}

// Lists the ends and the middle of each link from a chart to the first island that it meets among
// those that are placed, and returns that island or AZ_NONE.
static int find_matches(const AzAtlas *atlas, const AzWorld *world, int chart, const bool *placed,
                        Matches *matches)
{
    int island = AZ_NONE;
    Span span = span_of(atlas, chart);
    matches->count = 0;
    for (const AzPlacement *placement = span.first; placement < span.end; placement++) {
        const AzPatch *patch = az_world_patch(world, placement->patch);
        AZ_EACH_FACE (face, patch) {
            const AzLink *link = az_edge_link(world, face);
            if (!link) {
                continue;
            }
            const AzLink *partner = az_world_link(world, link->partner);
            const AzPlacement *other = az_atlas_placement(atlas, partner->patch);
            if (!other || !placed[other->chart] || !partner->on_edge ||
                (island != AZ_NONE && az_atlas_chart(atlas, other)->island != island)) {
                continue;
            }
            island = az_atlas_chart(atlas, other)->island;
            for (int i = 0; i <= 2; i++) {
                double theirs = link->mirror ? i / 2.0 : 1 - i / 2.0;
                AZ_PUSH(*matches, (Match){az_page_face_point(atlas, world, face, i / 2.0),
                                          az_page_face_point(atlas, world, partner->face, theirs)});
            }
        }
    }
    return island;
}

// The least-squares fit. Returns false if it is a poor one.
static bool fit(const Match *matches, int count, bool mirror, AzSimilarity *similarity)
{
    AzSimilarity flip = {.turn = {1, 0}, .mirror = mirror};
    Match mean = {0};
    for (int i = 0; i < count; i++) {
        mean.from =
            az_add2(mean.from, az_scale2(az_similarity_apply(flip, matches[i].from), 1.0 / count));
        mean.to = az_add2(mean.to, az_scale2(matches[i].to, 1.0 / count));
    }
    AzVec2 product = {0, 0};
    double spread = 0;
    for (int i = 0; i < count; i++) {
        AzVec2 from = az_subtract2(az_similarity_apply(flip, matches[i].from), mean.from);
        product =
            az_add2(product, az_rotate2(az_subtract2(matches[i].to, mean.to), az_conjugate2(from)));
        spread += az_dot2(from, from);
    }
    AzVec2 turn = az_scale2(product, 1 / spread);
    *similarity = (AzSimilarity){turn, az_subtract2(mean.to, az_rotate2(mean.from, turn)), mirror};
    double scale = az_length2(turn);
    double error = 0;
    for (int i = 0; i < count; i++) {
        error = az_max(
            error, az_distance2(az_similarity_apply(*similarity, matches[i].from), matches[i].to));
    }
    return scale < MOST_SCALING && scale > 1 / MOST_SCALING &&
           error < FIT_TOLERANCE * scale * sqrt(spread / count);
}

static bool has_probe_in(const AzAtlas *atlas, const AzWorld *world, const AzPlacement *from,
                         const AzPlacement *into)
{
    if (!az_boxes_meet(from->box, into->box)) {
        return false;
    }
    AzProbes probes = az_patch_probes(world, from);
    for (int i = 0; i < probes.count; i++) {
        AzVec3 point;
        if (az_page_shows(atlas, world, into, az_page_point(atlas, from->patch, probes.points[i]),
                          &point)) {
            return true;
        }
    }
    return false;
}

static bool overlaps_island(const AzAtlas *atlas, const AzWorld *world, int chart, int island)
{
    Span span = span_of(atlas, chart);
    AZ_EACH (const AzPlacement, other, atlas->placements) {
        if (az_atlas_chart(atlas, other)->island != island) {
            continue;
        }
        for (const AzPlacement *placement = span.first; placement < span.end; placement++) {
            if (has_probe_in(atlas, world, placement, other) ||
                has_probe_in(atlas, world, other, placement)) {
                return true;
            }
        }
    }
    return false;
}

// Joins a chart to an island, or leaves it as it was and returns false.
static bool attach(AzAtlas *atlas, const AzWorld *world, int chart, const bool *placed,
                   Matches *matches)
{
    int island = find_matches(atlas, world, chart, placed, matches);
    if (island == AZ_NONE) {
        return false;
    }
    AzVec2 size = az_box_size(move_chart(atlas, world, chart, AZ_NO_SIMILARITY));
    bool first_is_long = az_distance2(matches->items[0].from, matches->items[2].from) >
                         SHORTEST_LONE_LINK * az_min(size.x, size.y);
    // It tries all the links and then only the first, each plain and then mirrored.
    for (int attempt = 0; attempt < (first_is_long ? 4 : 2); attempt++) {
        AzSimilarity similarity;
        if (fit(matches->items, attempt < 2 ? matches->count : 3, attempt % 2 == 1, &similarity)) {
            move_chart(atlas, world, chart, similarity);
            if (!overlaps_island(atlas, world, chart, island)) {
                atlas->charts.items[chart].island = island;
                return true;
            }
        }
    }
    move_chart(atlas, world, chart, AZ_NO_SIMILARITY);
    return false;
}

static void join_charts(AzAtlas *atlas, const AzWorld *world)
{
    bool *placed = az_allocate((size_t)atlas->charts.count, sizeof *placed);
    Matches matches = {0};
    for (int root = 0; root < atlas->charts.count; root++) {
        if (placed[root]) {
            continue;
        }
        placed[root] = true;
        move_chart(atlas, world, root, AZ_NO_SIMILARITY);
        // Charts mostly come in the order that they can be joined, so a few rounds do.
        for (int round = 0, joined = 1; round < 4 && joined > 0; round++) {
            joined = 0;
            for (int chart = root + 1; chart < atlas->charts.count; chart++) {
                if (!placed[chart] && attach(atlas, world, chart, placed, &matches)) {
                    placed[chart] = true;
                    joined++;
                }
            }
        }
    }
    AZ_RELEASE(matches);
    free(placed);
}

// Sets islands in centred rows no wider than `width`, and returns the size of them all. An island
// is known by its first chart, and the other boxes are empty. `shifts` gets how to move each.
static AzVec2 set_in_rows(const AzBox *islands, int count, double gap, double width, AzVec2 *shifts)
{
    AzVec2 whole = {0, -gap};
    for (int first = 0, end = 0; first < count; first = end) {
        AzVec2 row = {-gap, 0};
        for (; end < count; end++) {
            AzVec2 size = az_box_size(islands[end]);
            if (size.x > 0 && row.x > 0 && row.x + gap + size.x > width) {
                break;
            }
            if (size.x > 0) {
                shifts[end].x = row.x + gap - islands[end].low.x;
                row = (AzVec2){row.x + gap + size.x, az_max(row.y, size.y)};
            }
        }
        for (int i = first; i < end; i++) {
            shifts[i].x -= row.x / 2;
            shifts[i].y = -(whole.y + gap + row.y / 2) - az_box_middle(islands[i]).y;
        }
        whole = (AzVec2){az_max(whole.x, row.x), whole.y + gap + row.y};
    }
    return whole;
}

static void pack_islands(AzAtlas *atlas, const AzWorld *world)
{
    int count = atlas->charts.count;
    AzBox *islands = az_allocate((size_t)count, sizeof *islands);
    AzVec2 *shifts = az_allocate((size_t)count, sizeof *shifts);
    for (int i = 0; i < count; i++) {
        islands[i] = AZ_EMPTY_BOX;
    }
    AZ_EACH (const AzPlacement, placement, atlas->placements) {
        AzBox *box = &islands[az_atlas_chart(atlas, placement)->island];
        *box = az_box_union(*box, placement->box);
    }
    double area = 0;
    int island_count = 0;
    for (int i = 0; i < count; i++) {
        if (atlas->charts.items[i].island == i) {
            area += az_box_size(islands[i]).x * az_box_size(islands[i]).y;
            island_count++;
        }
    }
    double gap = GAP * sqrt(area / az_max(1, island_count / 3.0));
    double best_width = 0;
    double least = AZ_FAR;
    for (int i = 0; i < ROW_WIDTHS_TRIED; i++) {
        double width = sqrt(area) * (0.5 + 0.125 * i);
        AzVec2 size = set_in_rows(islands, count, gap, width, shifts);
        if (az_max(size.x / PAGE_ASPECT, size.y) < least) {
            least = az_max(size.x / PAGE_ASPECT, size.y);
            best_width = width;
        }
    }
    set_in_rows(islands, count, gap, best_width, shifts);
    atlas->box = AZ_EMPTY_BOX;
    for (int i = 0; i < count; i++) {
        AzSimilarity similarity = atlas->charts.items[i].page_from_chart;
        similarity.shift = az_add2(similarity.shift, shifts[atlas->charts.items[i].island]);
        atlas->box = az_box_union(atlas->box, move_chart(atlas, world, i, similarity));
    }
    free(shifts);
    free(islands);
}

void az_atlas_build(AzAtlas *atlas, const AzLevel *level, AzPatchId focus)
{
    const AzWorld *world = &level->world;
    atlas->charts.count = atlas->placements.count = atlas->placement_of_patch.count = 0;
    az_develop_charts(atlas, level, focus);
    join_charts(atlas, world);
    pack_islands(atlas, world);
}

void az_atlas_release(AzAtlas *atlas)
{
    AZ_RELEASE(atlas->charts);
    AZ_RELEASE(atlas->placements);
    AZ_RELEASE(atlas->placement_of_patch);
}
