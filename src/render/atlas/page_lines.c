#include "render/atlas/page_lines.h"

#include "atlas/page.h"

/// In pixels: how far a stroke may stray from its line, and half the least width that it has.
#define SAG 0.2
#define THINNEST 0.55

/// How far a face's line is moved to its front, in a patch's units.
#define NUDGE 1e-6

#define NO_FRONT ((AzVec3){0, 0, 0})

#define ROUTE_HALF_WIDTH 0.012

enum {
    MOST_HALVINGS = 7
};

/// A line that is being drawn, on one side of any equator.
typedef struct Curve {
    AzStrokes *strokes;
    const AzPage *page;
    const AzPlacement *placement;
    AzPageNib nib;
    bool far_side;
    AzVec3 front; ///< The way to the front of the face that it is on, if it is to lie inside that.
    double begun; ///< As in AzLine. It grows with each stroke.
} Curve;

typedef struct Point {
    AzVec3 place;
    AzVec2 pixel;
} Point;

static Point project(const Curve *curve, AzVec3 place)
{
    const AzAtlas *atlas = &curve->page->cache->atlas;
    AzVec2 on_page =
        az_chart_project(az_atlas_chart(atlas, curve->placement),
                         az_atlas_chart_point(atlas, curve->placement, place), curve->far_side);
    return (Point){place, az_page_pixel(&curve->page->view, on_page)};
}

static void add_chord(Curve *curve, Point from, Point to)
{
    double length = az_distance(curve->placement->k, from.place, to.place);
    AzVec2 run = az_subtract2(to.pixel, from.pixel);
    double pixels = az_length2(run);
    if (!(length > 0 && pixels > 0)) {
        return;
    }
    const AzPageNib *nib = &curve->nib;
    const AzPageView *view = &curve->page->view;
    double half = nib->nib.half_width * az_length2(az_page_unstretched(view, run)) / length +
                  nib->extra * view->weight;
    AzColor color = az_color_faded(nib->nib.color, az_max(0.5, half / THINNEST));
    half = az_max(half, THINNEST);
    AzVec2 cap = az_scale2(run, nib->capped ? az_min(half / pixels, 1) : 0);
    AzVec2 shift = {0, 0};
    if (nib->inside) {
        AzVec2 left = az_scale2((AzVec2){-run.y, run.x}, half / pixels);
        AzVec2 front = project(curve, az_combine(from.place, 1, curve->front, NUDGE)).pixel;
        shift = az_scale2(left, az_dot2(left, az_subtract2(front, from.pixel)) < 0 ? -1 : 1);
    }
    az_add_stroke(curve->strokes, az_add2(az_subtract2(from.pixel, cap), shift),
                  az_add2(az_add2(to.pixel, cap), shift), (AzRange){half, half}, color,
                  nib->nib.style);
    float *form = curve->strokes->items[curve->strokes->count - 1].form;
    form[2] = (float)curve->begun;
    curve->begun += length;
    form[3] = (float)curve->begun;
}

static void add_curve(Curve *curve, Point from, Point to, int halvings)
{
    AzVec2 run = az_subtract2(to.pixel, from.pixel);
    if (halvings < MOST_HALVINGS && az_length2(run) > 4) {
        Point middle =
            project(curve, az_point_normalize(curve->placement->k, az_add(from.place, to.place)));
        AzVec2 out = az_subtract2(middle.pixel, az_add2(from.pixel, az_scale2(run, 0.5)));
        if (fabs(az_cross2(az_unit2(run), out)) > SAG || az_length2(out) > 0.05 * az_length2(run)) {
            add_curve(curve, from, middle, halvings + 1);
            add_curve(curve, middle, to, halvings + 1);
            return;
        }
    }
    add_chord(curve, from, to);
}

static void add_on_one_side(Curve *curve, AzVec3 from, AzVec3 to)
{
    const AzPlacement *placement = curve->placement;
    AzVec3 middle = az_frame_apply(placement->chart_from_patch, az_add(from, to));
    curve->far_side = (placement->inset_scale > 0 ? placement->centre : middle).z < 0;
    add_curve(curve, project(curve, from), project(curve, to), 0);
}

static void add_line(AzStrokes *strokes, const AzPage *page, const AzLine *line, AzPageNib nib,
                     AzVec3 front)
{
    const AzPlacement *placement = az_atlas_placement(&page->cache->atlas, line->patch);
    if (!placement) {
        return;
    }
    Curve curve = {strokes, page, placement, nib, .front = front, .begun = line->begun};
    AzVec3 from = line->from;
    AzVec3 equator = az_placement_equator(&page->cache->atlas, placement);
    if (az_crosses_line(from, line->to, equator)) {
        from = az_point_on_line(placement->k, line->from, line->to, equator);
        add_on_one_side(&curve, line->from, from);
    }
    add_on_one_side(&curve, from, line->to);
}

void az_page_add_line(AzStrokes *strokes, const AzPage *page, const AzLine *line)
{
    add_line(strokes, page, line, (AzPageNib){line->nib}, NO_FRONT);
}

void az_page_add_face(AzStrokes *strokes, const AzPage *page, const AzFace *face, AzPageNib nib)
{
    const AzSegment *segment = &face->segment;
    AzLine line = {face->patch, az_combine(segment->right, 1, segment->frame.v1, -NUDGE),
                   az_combine(segment->left, 1, segment->frame.v1, -NUDGE)};
    add_line(strokes, page, &line, nib, az_scale(segment->frame.v1, -1));
}

// It is drawn twice, so that a light border sets it off from any floor.
void az_page_add_route(AzStrokes *strokes, const AzPage *page, AzLegs legs, double share)
{
    if (legs.count == 0) {
        return;
    }
    double extra = page->view.for_model ? 1.3 : 0.9;
    const AzPageNib nibs[] = {{{ROUTE_HALF_WIDTH, AZ_CREAM}, extra + 0.9, .capped = true},
                              {{ROUTE_HALF_WIDTH, AZ_TRAIL_COLOR}, extra, .capped = true}};
    const AzLeg *last = &legs.items[legs.count - 1];
    double start = legs.items[0].walked;
    double end = start + share * (last->walked + last->length - start);
    for (int pass = 0; pass < AZ_COUNT(nibs); pass++) {
        for (const AzLeg *leg = legs.items; leg <= last && leg->walked < end; leg++) {
            double part = leg->length > 0 ? az_min((end - leg->walked) / leg->length, 1) : 1;
            AzVec3 to = az_point_normalize(az_world_curvature(page->world, leg->from.patch),
                                           az_combine(leg->from.frame.p, 1 - part, leg->to, part));
            add_line(strokes, page, &(AzLine){leg->from.patch, leg->from.frame.p, to}, nibs[pass],
                     NO_FRONT);
        }
    }
}

void az_page_add_ring(AzStrokes *strokes, AzVec2 centre, double radius, double half_width,
                      AzColor color, AzLineStyle style)
{
    int chords = (int)az_clamp(6 * sqrt(radius), 16, 256);
    double overlap = 0.1; // Of a chord, which closes the outside of each joint.
    for (int i = 0; i < chords; i++) {
        AzVec2 from = az_scale2(az_bearing(360 * (i - overlap) / chords), radius);
        AzVec2 to = az_scale2(az_bearing(360 * (i + 1 + overlap) / chords), radius);
        az_add_stroke(strokes, az_add2(centre, from), az_add2(centre, to),
                      (AzRange){half_width, half_width}, color, style);
    }
}
