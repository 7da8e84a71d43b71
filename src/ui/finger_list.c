#include "ui/finger_list.h"

/// In the interface's units.
#define TALLEST_FINGER_ROW 56
#define NARROWEST_SPLIT_LIST 280
#define NARROWEST_TAB 130

// Where a row is before any scrolling, from the area's corner. In two columns, a row that would be
// alone in its line is as wide as both.
static AzRect cell_of(const AzList *list, int row)
{
    int place = row + (list->first_is_wide && row > 0 ? 1 : 0);
    int line = place / list->columns;
    int column = place % list->columns;
    bool is_alone = row == 0 ? list->first_is_wide : row == list->shown - 1;
    bool is_wide = list->columns == 2 && column == 0 && is_alone;
    return (AzRect){column * list->cell.x, line * list->cell.y, (is_wide ? 2 : 1) * list->cell.x,
                    list->cell.y};
}

static bool runs_sideways(const AzList *list)
{
    return list->area.height < 2 * AZ_FINGER_ROW * list->ui->scale;
}

AzRect az_finger_list_rect(const AzList *list, int row)
{
    AzRect rect = cell_of(list, row);
    double offset = round(list->focus->scroll.offset);
    rect.x += list->area.x - (runs_sideways(list) ? offset : 0);
    rect.y += list->area.y - (runs_sideways(list) ? 0 : offset);
    return row < list->shown && az_rects_overlap(rect, list->area) ? rect : (AzRect){0};
}

// The size of `count` equal parts of `room`. If that is too small they scroll, and are sized so
// that the last in sight is cut in half.
static double share_out(double room, int count, AzRange sizes)
{
    if (room + 1 >= count * sizes.low) {
        return az_min(room / count, sizes.high);
    }
    return room / (az_max(1, floor(room / sizes.low - 0.5)) + 0.5);
}

void az_finger_list_arrange(AzList *list)
{
    double unit = list->ui->scale;
    AzRect area = list->area;
    AzRange heights = {AZ_FINGER_ROW * unit, TALLEST_FINGER_ROW * unit};
    int count = list->shown = list->count - (list->has_back ? 1 : 0);
    if (runs_sideways(list)) {
        list->columns = count;
        list->cell =
            (AzVec2){share_out(area.width, count, (AzRange){NARROWEST_TAB * unit, area.width}),
                     az_min(area.height, heights.high)};
        return;
    }
    int fitting = (int)((area.height + 1) / heights.low);
    bool splits = list->may_split && count > fitting && area.width >= NARROWEST_SPLIT_LIST * unit;
    list->columns = splits ? 2 : 1;
    list->first_is_wide = splits && (count % 2 == 1 || count / 2 < fitting);
    int lines = splits ? count / 2 + (list->first_is_wide ? 1 : 0) : count;
    list->cell = (AzVec2){area.width / list->columns, share_out(area.height, lines, heights)};
}

void az_finger_list_scroll(const AzList *list)
{
    bool sideways = runs_sideways(list);
    AzRect last = cell_of(list, list->shown - 1);
    AzRect item = cell_of(list, list->focus->row);
    az_scroll_run(&list->focus->scroll, list->ui,
                  &(AzScrollDesc){.area = list->area,
                                  .sideways = sideways,
                                  .length = sideways ? last.x + last.width : last.y + last.height,
                                  .item = list->focus->row,
                                  .item_span = sideways ? (AzRange){item.x, item.x + item.width}
                                                        : (AzRange){item.y, item.y + item.height}});
}
