#include "ui/atlas_labels.h"

#include "render/atlas/page_edges.h"
#include "ui/layout.h"

/// In thin lines.
#define BADGE_RADIUS 9.5
#define BADGE_GAP 1.5

/// Small letters sit low in their line, by this share of their size. Capitals are for wires.
#define SMALL_LETTER_RISE 0.04

enum {
    LETTERS = 26
};

/// The badges that have been drawn, which later ones keep clear of.
typedef struct Badges {
    AzVec2 centres[2 * LETTERS];
    int count;
    double radius;
} Badges;

static bool is_clear(const Badges *badges, AzVec2 centre)
{
    for (int i = 0; i < badges->count; i++) {
        if (az_distance2(badges->centres[i], centre) < 2 * badges->radius) {
            return false;
        }
    }
    return true;
}

// Beside the arrow, and off the floor if it can be, or else as little farther along the edge as is
// clear.
static AzVec2 place_badge(const Badges *badges, const AzEdgeMark *mark, const AzPageView *view,
                          double arrow, AzRect area)
{
    static const double shifts[] = {0, -2.2, 2.2, -4.4, 4.4, 0};
    double gap = arrow + badges->radius + BADGE_GAP * view->weight;
    AzVec2 out = az_scale2(mark->outward, mark->in_floor ? -gap : gap);
    AzVec2 centre = {0, 0};
    for (int i = 0; i < AZ_COUNT(shifts) && (i == 0 || !is_clear(badges, centre)); i++) {
        AzVec2 at = az_add2(az_add2(az_arrow_middle(mark, view, arrow), out),
                            az_scale2(mark->along, shifts[i] * badges->radius));
        centre = (AzVec2){area.x + at.x, area.y + area.height - at.y};
    }
    return centre;
}

static void draw_badge(AzCanvas *canvas, AzVec2 centre, double radius, char letter, AzColor color)
{
    AzRect rect = {centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
    AzColor ink = az_color_faded(AZ_INK, color.alpha / 255.0);
    az_canvas_box(canvas, rect, radius, ink);
    AzTextStyle style = {1.75 * radius, color, AZ_ALIGN_CENTRE};
    rect.y = centre.y - style.size * (AZ_LINE_HEIGHT / 2 + SMALL_LETTER_RISE);
    az_canvas_text(canvas, rect, (char[]){letter, '\0'}, style);
}

void az_draw_atlas_labels(AzCanvas *canvas, const AzEdgePairs *pairs, const AzPageView *view,
                          AzRect area, double opacity)
{
    Badges badges = {.radius = BADGE_RADIUS * view->weight};
    AzRect room = az_rect_inset(area, badges.radius, badges.radius);
    for (int pair = 0; pair < pairs->pairs.count && pair < LETTERS; pair++) {
        double arrow = az_pair_arrow_size(&pairs->pairs.items[pair], view);
        const AzEdgeMark *marks = pairs->pairs.items[pair].marks;
        int sides = az_distance2(marks[0].at, marks[1].at) > 0 ||
                            az_dot2(marks[0].outward, marks[1].outward) < 0
                        ? 2
                        : 1; // A mirror has one.
        for (int side = 0; side < sides && arrow > 0; side++) {
            AzVec2 centre = place_badge(&badges, &marks[side], view, arrow, area);
            if (az_rect_contains(room, centre)) {
                badges.centres[badges.count++] = centre;
                draw_badge(canvas, centre, badges.radius, (char)('a' + pair),
                           az_color_faded(az_pair_color(pair), opacity));
            }
        }
    }
}
