#include "ui/scroll.h"

#include "objects/colors.h"

/// In the interface's units.
#define BAR_GAP 2
#define BAR_WIDTH 3
#define SHORTEST_BAR 16

/// An item is shown with this share of its own size before and after it, as a sign that there is
/// more.
#define PEEK 0.5

static void draw_bar(const AzScroll *scroll, const AzUi *ui, const AzScrollDesc *desc, double room)
{
    AzRect area = desc->area;
    double length = az_max(room * room / desc->length, SHORTEST_BAR * ui->scale);
    double start = (room - length) * scroll->offset / (desc->length - room);
    double gap = BAR_GAP * ui->scale;
    double width = BAR_WIDTH * ui->scale;
    az_canvas_box(ui->canvas,
                  desc->sideways
                      ? (AzRect){area.x + start, area.y + area.height + gap, length, width}
                      : (AzRect){area.x + area.width + gap, area.y + start, width, length},
                  width / 2, AZ_STONE);
}

void az_scroll_run(AzScroll *scroll, AzUi *ui, const AzScrollDesc *desc)
{
    double room = desc->sideways ? desc->area.width : desc->area.height;
    if (scroll->shown != desc->item + 1) {
        scroll->shown = desc->item + 1;
        double size = desc->item_span.high - desc->item_span.low;
        double peek = az_clamp((room - size) / 2, 0, PEEK * size);
        scroll->offset = az_min(az_max(scroll->offset, desc->item_span.high + peek - room),
                                desc->item_span.low - peek);
    }
    double wanted = scroll->offset;
    if (az_rect_contains(desc->area, ui->drag_from)) {
        wanted -= desc->sideways ? ui->dragged.x : ui->dragged.y;
    }
    double most = az_max(0, floor(desc->length - room));
    scroll->offset = az_clamp(wanted, 0, most);
    ui->scrolled |= az_rect_contains(desc->area, ui->drag_from) && scroll->offset == wanted;
    if (most > 0) {
        draw_bar(scroll, ui, desc, room);
    }
}

void az_scroll_begin_clip(AzUi *ui, AzRect area)
{
    ui->clip = area;
    az_canvas_clip(ui->canvas, ui->screen.width, ui->screen.height, area);
}

void az_scroll_end_clip(AzUi *ui)
{
    az_scroll_begin_clip(ui, (AzRect){0});
}
