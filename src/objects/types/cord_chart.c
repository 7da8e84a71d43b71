#include "objects/types/cord_chart.h"

#include "objects/registry.h"
#include "objects/types/cord_legs.h"
#include "objects/types/sieve.h"
#include "world/posts.h"

#define BLOCKS (AZ_BLOCKS_BODIES | AZ_BLOCKS_KEYS)

/// What lies on the border of two sectors is charted in both, within this distance.
#define BORDER 1e-6

/// The projection holds less than a hemisphere: this share of the way to the antipode.
#define MOST_OF_SPHERE 0.4

/// A segment of a geodesic. Its ends may be any positive multiples of points.
typedef struct Ends {
    AzVec3 from, to;
} Ends;

/// Neighbouring sectors that see one patch from the same place.
typedef struct Window {
    const AzSector *items;
    int count;
    AzFrame from_patch;
    double half_side; ///< Of the square that is charted, in the patch's units.
} Window;

// Keeps the part on the positive side of a line. Returns false if there is none.
static bool clip(Ends *ends, AzVec3 line)
{
    double from = az_dot(line, ends->from) + BORDER;
    double to = az_dot(line, ends->to) + BORDER;
    if (from < 0 && to < 0) {
        return false;
    }
    if (from < 0 || to < 0) {
        double share = from / (from - to);
        AzVec3 *outside = from < 0 ? &ends->from : &ends->to;
        *outside = az_combine(ends->from, 1 - share, ends->to, share);
    }
    return true;
}

// Takes a segment of the patch into the window's frame, and keeps what is in its square.
static bool clip_to_window(Ends *ends, const Window *window)
{
    double half = window->half_side;
    ends->from = az_frame_apply(window->from_patch, ends->from);
    ends->to = az_frame_apply(window->from_patch, ends->to);
    return clip(ends, (AzVec3){1, 0, half}) && clip(ends, (AzVec3){-1, 0, half}) &&
           clip(ends, (AzVec3){0, 1, half}) && clip(ends, (AzVec3){0, -1, half});
}

static bool clip_to_face(Ends *ends, const AzWorld *world, const AzSector *sector, AzFaceId face)
{
    return face == AZ_NONE ||
           clip(ends,
                az_frame_pull_line(sector->frame, az_world_face(world, face)->segment.normal));
}

static AzVec2 project(const AzSector *sector, AzVec3 local)
{
    return az_scale2(az_xy(local), 1 / (local.z * sector->size));
}

// Charts what the sector holds of a segment. A line that there is no room for is only counted.
static void add_line(AzCordChart *chart, const AzSector *sector, Ends ends, AzChartLine line)
{
    const AzWorld *world = &chart->stage->level->world;
    if (clip(&ends, (AzVec3){-sector->from.y, sector->from.x, 0}) &&
        clip(&ends, (AzVec3){sector->to.y, -sector->to.x, 0}) &&
        clip_to_face(&ends, world, sector, sector->entry) &&
        clip_to_face(&ends, world, sector, sector->exit) && chart->count++ < AZ_CHART_LINES) {
        line.from = project(sector, ends.from);
        line.to = project(sector, ends.to);
        chart->items[chart->count - 1] = line;
    }
}

static void add_walls(AzCordChart *chart, const Window *window)
{
    AZ_EACH (const AzSector, sector, *window) {
        if (sector->exit == AZ_NONE) {
            continue;
        }
        const AzFace *face = az_world_face(&chart->stage->level->world, sector->exit);
        Ends ends = {face->segment.left, face->segment.right};
        if (face->link == AZ_NONE && clip_to_window(&ends, window)) {
            add_line(chart, sector, ends,
                     (AzChartLine){.key = AZ_NONE, .takes_ties = face->owner == AZ_NONE});
        }
    }
}

static void add_in_each_sector(AzCordChart *chart, const Window *window, Ends ends,
                               AzChartLine line)
{
    if (clip_to_window(&ends, window)) {
        AZ_EACH (const AzSector, sector, *window) {
            add_line(chart, sector, ends, line);
        }
    }
}

static void add_posts(AzCordChart *chart, const Window *window)
{
    const AzWorld *world = &chart->stage->level->world;
    const AzPatch *patch = az_world_patch(world, window->items->patch);
    if (!patch->has_posts) {
        return;
    }
    AZ_EACH_END (end, patch) {
        if (az_world_is_post(world, end, BLOCKS)) {
            AzVec3 post = az_world_end(world, end);
            add_in_each_sector(chart, window, (Ends){post, post}, (AzChartLine){.key = AZ_NONE});
        }
    }
}

static void add_cord(AzCordChart *chart, const Window *window, AzObjectId key)
{
    AzLegParts parts = az_cord_parts(chart->stage, key);
    AZ_EACH (const AzLegPart, part, parts) {
        if (part->patch == window->items->patch) {
            add_in_each_sector(chart, window, (Ends){part->from, part->to},
                               (AzChartLine){.key = key, .leg = part->leg});
        }
    }
}

static bool share_a_window(const AzSector *a, const AzSector *b)
{
    return a->patch == b->patch && a->size == b->size && az_equal(a->frame.p, b->frame.p) &&
           az_equal(a->frame.v1, b->frame.v1) && az_equal(a->frame.v2, b->frame.v2);
}

static Window window_at(const AzCordChart *chart, int first)
{
    const AzSpread *spread = &chart->stage->spread;
    const AzSector *sector = &spread->sectors.items[first];
    double k = az_world_curvature(&chart->stage->level->world, sector->patch);
    AzTrig reach = az_trig(k, chart->radius * sector->size);
    Window window = {.items = sector,
                     .count = 1,
                     .from_patch = az_frame_invert(k, sector->frame),
                     .half_side = reach.s / reach.c};
    while (first + window.count < spread->sectors.count &&
           share_a_window(sector, sector + window.count)) {
        window.count++;
    }
    return window;
}

static void add_lines(AzCordChart *chart)
{
    const AzObjectSet *keys = az_stage_objects_of(chart->stage, &az_key_type);
    chart->count = 0;
    for (int first = 0; first < chart->stage->spread.sectors.count;) {
        Window window = window_at(chart, first);
        add_walls(chart, &window);
        add_posts(chart, &window);
        AZ_EACH (const AzObjectId, key, *keys) {
            add_cord(chart, &window, *key);
        }
        first += window.count;
    }
}

void az_chart_make(AzCordChart *chart, AzStage *stage, const AzPose *key, double radius)
{
    const AzWorld *world = &stage->level->world;
    az_spread(&stage->spread, world, key, radius, BLOCKS);
    chart->stage = stage;
    chart->radius = radius;
    AZ_EACH (const AzSector, sector, stage->spread.sectors) {
        double half_turn = az_half_turn(az_world_curvature(world, sector->patch)) / sector->size;
        chart->radius = az_min(chart->radius, MOST_OF_SPHERE * half_turn);
    }
    add_lines(chart);
    while (chart->count > AZ_CHART_LINES && chart->radius > BORDER) {
        chart->radius /= 2;
        add_lines(chart);
    }
    if (chart->count > AZ_CHART_LINES) {
        chart->count = AZ_CHART_LINES;
    }
}

AzChartPose az_chart_find(const AzCordChart *chart, const AzPose *pose)
{
    const AzWorld *world = &chart->stage->level->world;
    double k = az_world_curvature(world, pose->patch);
    double shortest = chart->radius;
    AzChartPose best = {.found = false};
    AZ_EACH (const AzSector, sector, chart->stage->spread.sectors) {
        if (sector->patch != pose->patch) {
            continue;
        }
        double distance = az_distance(k, sector->frame.p, pose->frame.p) / sector->size;
        if (distance < shortest && az_sector_admits(sector, world, pose->frame.p, 10 * BORDER)) {
            AzVec3 local = az_frame_apply(az_frame_invert(k, sector->frame), pose->frame.p);
            AzVec2 back = az_frame_offset_to(k, pose->frame, sector->frame.p);
            shortest = distance;
            best = (AzChartPose){
                .found = true,
                .at = project(sector, local),
                .back = az_scale2(back, 1 / pose->size),
                .flipped = az_frame_is_mirrored(pose->frame) != az_frame_is_mirrored(sector->frame),
            };
        }
    }
    return best;
}

AzVec2 az_chart_line_nearest(const AzChartLine *line, AzVec2 point)
{
    AzVec2 along = az_subtract2(line->to, line->from);
    double square = az_dot2(along, along);
    if (square == 0) {
        return line->from;
    }
    double share = az_clamp(az_dot2(az_subtract2(point, line->from), along) / square, 0, 1);
    return az_add2(line->from, az_scale2(along, share));
}

double az_chart_line_distance(const AzChartLine *line, AzVec2 point)
{
    return az_length2(az_subtract2(az_chart_line_nearest(line, point), point));
}

static bool separates(const AzChartLine *line, const AzChartLine *ends)
{
    AzVec2 along = az_subtract2(line->to, line->from);
    return az_cross2(along, az_subtract2(ends->from, line->from)) *
               az_cross2(along, az_subtract2(ends->to, line->from)) <
           -AZ_COINCIDENT * AZ_COINCIDENT;
}

double az_chart_line_gap(const AzChartLine *line, AzVec2 end)
{
    AzChartLine way = {.to = end};
    if (separates(line, &way) && separates(&way, line)) {
        return 0;
    }
    return az_min(
        az_min(az_chart_line_distance(line, way.from), az_chart_line_distance(line, way.to)),
        az_min(az_chart_line_distance(&way, line->from), az_chart_line_distance(&way, line->to)));
}
