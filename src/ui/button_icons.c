#include "ui/button_icons.h"

/// In the interface's units, as are the drawings, which have y down and their middle at zero.
#define STROKE_WIDTH 2

typedef struct Polyline {
    int count;
    AzVec2 points[9];
} Polyline;

typedef struct Arc {
    AzVec2 centre;
    double radius;
    AzRange degrees;
} Arc;

typedef struct Drawing {
    Polyline lines[4];
    Arc arc;
} Drawing;

// clang-format off
static const Drawing DRAWINGS[] = {
    [AZ_ICON_BACK] = {{{3, {{-1, -7}, {-8, 0}, {-1, 7}}}, {2, {{-8, 0}, {8, 0}}}}},
    [AZ_ICON_CLOSE] = {{{2, {{-6, -6}, {6, 6}}}, {2, {{6, -6}, {-6, 6}}}}},
    [AZ_ICON_FIRE] = {{{2, {{0, -12}, {0, -5}}}, {2, {{0, 5}, {0, 12}}},
                       {2, {{-12, 0}, {-5, 0}}}, {2, {{5, 0}, {12, 0}}}},
                      {{0, 0}, 8.5, {0, 360}}},
    [AZ_ICON_REWIND] = {{{4, {{-2, -7}, {-12, 0}, {-2, 7}, {-2, -7}}},
                         {4, {{9, -7}, {-1, 0}, {9, 7}, {9, -7}}}}},
    [AZ_ICON_RESTART] = {{{3, {{-9, -9}, {-9, -3.5}, {-3.5, -3.5}}}}, {{0, 0}, 9, {-155, 165}}},
    [AZ_ICON_HINT] = {{{4, {{-4.5, 2.4}, {-3, 6}, {3, 6}, {4.5, 2.4}}}, {2, {{-2, 10}, {2, 10}}}},
                      {{0, -3}, 7, {130, 410}}},
    [AZ_ICON_MENU] = {{{2, {{-9, -6}, {9, -6}}}, {2, {{-9, 0}, {9, 0}}}, {2, {{-9, 6}, {9, 6}}}}},
    [AZ_ICON_ATLAS] = {{{9, {{-10, -6}, {-3.5, -9}, {3.5, -6}, {10, -9},
                             {10, 6}, {3.5, 9}, {-3.5, 6}, {-10, 9}, {-10, -6}}},
                        {2, {{-3.5, -9}, {-3.5, 6}}}, {2, {{3.5, -6}, {3.5, 9}}}}},
    [AZ_ICON_TIMELINE] = {{{3, {{0, -5}, {0, 0}, {4, 2.5}}}}, {{0, 0}, 9.5, {0, 360}}},
    [AZ_ICON_MARKER] = {{{4, {{-6, 10}, {-6, -9}, {8, -4}, {-6, 1}}}}},
    [AZ_ICON_FARTHER] = {{{3, {{-9, -4}, {-9, -9}, {-4, -9}}}, {3, {{4, -9}, {9, -9}, {9, -4}}},
                          {3, {{9, 4}, {9, 9}, {4, 9}}}, {3, {{-4, 9}, {-9, 9}, {-9, 4}}}},
                         {{0, 0}, 3, {0, 360}}},
};
// clang-format on

AzButtonIcon az_button_icon_of(AzAction action)
{
    static const AzButtonIcon icons[AZ_NO_ACTION + 1] = {
        [AZ_ACTION_FIRE] = AZ_ICON_FIRE,         [AZ_ACTION_REWIND] = AZ_ICON_REWIND,
        [AZ_ACTION_RESTART] = AZ_ICON_RESTART,   [AZ_ACTION_HINT] = AZ_ICON_HINT,
        [AZ_ACTION_PAUSE] = AZ_ICON_MENU,        [AZ_ACTION_ATLAS] = AZ_ICON_ATLAS,
        [AZ_ACTION_TIMELINE] = AZ_ICON_TIMELINE, [AZ_ACTION_MARKER] = AZ_ICON_MARKER,
        [AZ_ACTION_FARTHER] = AZ_ICON_FARTHER,
    };
    return icons[action];
}

void az_button_icon_draw(const AzUi *ui, AzButtonIcon icon, AzVec2 middle, AzColor color)
{
    const Drawing *drawing = &DRAWINGS[icon];
    double unit = ui->scale;
    for (int i = 0; i < AZ_COUNT(drawing->lines); i++) {
        const Polyline *line = &drawing->lines[i];
        for (int end = 1; end < line->count; end++) {
            az_canvas_line(ui->canvas, az_add2(middle, az_scale2(line->points[end - 1], unit)),
                           az_add2(middle, az_scale2(line->points[end], unit)), STROKE_WIDTH * unit,
                           color);
        }
    }
    const Arc *arc = &drawing->arc;
    az_draw_ring(ui->canvas, az_add2(middle, az_scale2(arc->centre, unit)), arc->radius * unit,
                 arc->degrees, STROKE_WIDTH * unit, color);
}
