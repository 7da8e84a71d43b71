#include "ui/menu.h"

#include "base/system.h"
#include "document/document.h"
#include "world/colors.h"

#include <string.h>

#define ROW_HEIGHT 32

// A map that does not parse is listed by its file's name, so that choosing it can show why.
static char *read_title(const char *path)
{
    AzReport report = {0};
    AzDocument document = {0};
    az_document_open(&document, path, &report);
    const char *title = NULL;
    if (cJSON_IsObject(document.root)) {
        title = cJSON_GetStringValue(cJSON_GetObjectItem(document.root, "title"));
    }
    char *text = az_text_copy(title ? title : az_path_name(path));
    az_document_close(&document);
    az_report_release(&report);
    return text;
}

static bool is_map_name(const char *name)
{
    return az_text_ends_with(name, ".json") && !az_text_ends_with(name, ".solution.json");
}

void az_menu_add_folder(AzMenu *menu, const char *folder, const char *group)
{
    AzStrings names = {0};
    az_system_list(folder, &names);
    for (int i = 0; i < names.count; i++) {
        if (is_map_name(names.items[i])) {
            char *path = az_text_format("%s/%s", folder, names.items[i]);
            AZ_PUSH(menu->entries, (AzMenuEntry){path, read_title(path), group});
        }
    }
    az_strings_release(&names);
}

void az_menu_release(AzMenu *menu)
{
    AZ_EACH (AzMenuEntry, entry, menu->entries) {
        free(entry->path);
        free(entry->title);
    }
    AZ_RELEASE(menu->entries);
}

void az_menu_move(AzMenu *menu, int steps)
{
    menu->chosen = (int)az_max(0, az_min(menu->chosen + steps, menu->entries.count - 1));
}

static AzRect list_area(AzScreen screen)
{
    double scale = az_layout_scale(screen);
    double width = az_min(380 * scale, 0.42 * screen.width);
    double spare = az_max(0, screen.width - width - screen.height);
    return (AzRect){az_max(28 * scale, 0.4 * spare), 140 * scale, width,
                    screen.height - 205 * scale};
}

AzRect az_menu_view_area(AzScreen screen)
{
    AzRect list = list_area(screen);
    double margin = 16 * az_layout_scale(screen);
    double left = list.x + list.width + margin;
    return (AzRect){left, margin, screen.width - left - margin, screen.height - 2 * margin};
}

static int rows_shown(AzScreen screen)
{
    return (int)az_max(1, list_area(screen).height / (ROW_HEIGHT * az_layout_scale(screen)));
}

static AzRect row_rect(AzScreen screen, int row)
{
    AzRect list = list_area(screen);
    double height = ROW_HEIGHT * az_layout_scale(screen);
    return (AzRect){list.x, list.y + row * height, list.width, height};
}

int az_menu_entry_at(const AzMenu *menu, AzScreen screen, AzVec2 point)
{
    for (int row = 0; row < rows_shown(screen) && menu->top + row < menu->entries.count; row++) {
        if (az_rect_contains(row_rect(screen, row), point)) {
            return menu->top + row;
        }
    }
    return AZ_NONE;
}

static void draw_row(const AzMenu *menu, AzCanvas *canvas, AzScreen screen, int index)
{
    double scale = az_layout_scale(screen);
    const AzMenuEntry *entry = &menu->entries.items[index];
    AzRect row = row_rect(screen, index - menu->top);
    bool chosen = index == menu->chosen;
    if (chosen) {
        az_canvas_box(canvas, row, 6 * scale, AZ_AMBER);
    }
    AzRect text = {row.x + 14 * scale, row.y + 4.5 * scale, row.width - 28 * scale, 0};
    if (index == menu->top || strcmp(entry->group, entry[-1].group) != 0) {
        AzRect label = {text.x, row.y + 8 * scale, text.width, 0};
        az_canvas_text(
            canvas, label, entry->group,
            (AzTextStyle){13 * scale, chosen ? AZ_INK : AZ_MIST, .align = AZ_ALIGN_RIGHT});
        text.width -= 70 * scale;
    }
    az_canvas_text(canvas, text, entry->title,
                   (AzTextStyle){18 * scale, .color = chosen ? AZ_INK : AZ_BONE});
}

static void draw_scroll_bar(const AzMenu *menu, AzCanvas *canvas, AzScreen screen, int rows)
{
    double scale = az_layout_scale(screen);
    AzRect first = row_rect(screen, 0);
    double per_entry = first.height * rows / menu->entries.count;
    AzRect thumb = {first.x - 10 * scale, first.y + menu->top * per_entry, 3 * scale,
                    rows * per_entry};
    az_canvas_box(canvas, thumb, 1.5 * scale, AZ_STONE);
}

void az_menu_draw(AzMenu *menu, AzCanvas *canvas, AzScreen screen)
{
    double scale = az_layout_scale(screen);
    AzRect list = list_area(screen);
    AzRect text = {list.x + 14 * scale, 34 * scale, list.width - 14 * scale, 0};
    text.y += az_canvas_text(canvas, text, "Azimuth", (AzTextStyle){46 * scale, .color = AZ_BONE});
    az_canvas_text(canvas, text, "Every line of sight is straight.",
                   (AzTextStyle){16 * scale, .color = AZ_MIST});

    int rows = rows_shown(screen);
    menu->top = (int)az_min(menu->top, az_max(0, menu->entries.count - rows));
    menu->top = (int)az_clamp(menu->top, menu->chosen - rows + 1, menu->chosen);
    for (int i = menu->top; i < menu->top + rows && i < menu->entries.count; i++) {
        draw_row(menu, canvas, screen, i);
    }
    if (rows < menu->entries.count) {
        draw_scroll_bar(menu, canvas, screen, rows);
    }
    text.y = screen.height - 44 * scale;
    az_canvas_text(canvas, text, "↑ ↓  choose      Enter  play      Esc  quit",
                   (AzTextStyle){14 * scale, .color = AZ_MIST});
}
