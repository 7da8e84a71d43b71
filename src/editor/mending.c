#include "editor/mending.h"

#include "document/number.h"
#include "ui/panel.h"

/// A longer line is shown, and typed, in parts.
#define LONGEST_LINE 200

#define LINES_ABOVE 5

/// In the interface's units.
#define HEADING_TEXT 20
#define MESSAGE_TEXT 16
#define CODE_TEXT 14
#define GAP 12
#define NUMBER_WIDTH 52
#define LINE_PADDING 3
#define ROUNDING 4

static size_t line_end(const char *text, size_t start)
{
    size_t length = az_utf8_prefix(text + start, LONGEST_LINE);
    size_t end = start;
    while (end < start + length && text[end] != '\n' && text[end] != '\r') {
        end++;
    }
    return end;
}

static size_t next_line(const char *text, size_t start)
{
    size_t end = line_end(text, start);
    end += text[end] == '\r' ? 1 : 0;
    return end + (text[end] == '\n' ? 1 : 0);
}

static size_t start_of_line(const char *text, size_t offset)
{
    size_t start = offset;
    while (start > 0 && text[start - 1] != '\n' &&
           (text[start - 1] != '\r' || text[start] == '\n')) {
        start--;
    }
    while (next_line(text, start) <= offset && text[next_line(text, start)]) {
        start = next_line(text, start);
    }
    return start;
}

static bool starts_whole_line(const char *text, size_t start)
{
    return start == 0 || text[start - 1] == '\n' || text[start - 1] == '\r';
}

/// A line of the text, or a part of a long one.
typedef struct Line {
    size_t start;
    int number;
} Line;

// Stays put at either end of the text. Returns whether it moved.
static bool step_line(const char *text, Line *line, int way)
{
    if (way < 0 ? line->start == 0 : !text[next_line(text, line->start)]) {
        return false;
    }
    size_t start = way < 0 ? start_of_line(text, line->start - 1) : next_line(text, line->start);
    if (starts_whole_line(text, way < 0 ? line->start : start)) {
        line->number += way;
    }
    line->start = start;
    return true;
}

void az_mending_stop_typing(AzMending *mending)
{
    if (mending->is_typing) {
        SDL_StopTextInput();
    }
    mending->is_typing = false;
}

// The caret starts at the byte `caret` if that is in the line. Indentation is left as it is.
static void start_typing(AzMending *mending, const char *text, size_t start, size_t caret)
{
    mending->to = line_end(text, start);
    mending->from = SDL_min(start + strspn(text + start, " \t"), mending->to);
    char *line = az_text_format("%.*s", (int)(mending->to - mending->from), text + mending->from);
    az_text_entry_start(&mending->entry, line);
    free(line);
    mending->entry.all_selected = false;
    if (caret >= mending->from && caret <= mending->to) {
        mending->entry.caret = (int)(caret - mending->from);
    }
    mending->is_typing = true;
    SDL_StartTextInput();
}

bool az_mending_has_new_text(const AzMending *mending, const AzOpenMap *map)
{
    const AzText *typed = &mending->entry.text;
    return mending->is_typing &&
           ((size_t)typed->count != mending->to - mending->from ||
            memcmp(typed->items, az_open_map_text(map) + mending->from, (size_t)typed->count) != 0);
}

void az_mending_finish_typing(AzMending *mending, AzOpenMap *map)
{
    if (az_mending_has_new_text(mending, map)) {
        const char *text = az_open_map_text(map);
        char *mended = az_text_format("%.*s%s%s", (int)mending->from, text,
                                      mending->entry.text.items, text + mending->to);
        az_open_map_replace(map, mended);
        free(mended);
        mending->lines_down = 0;
    }
    az_mending_stop_typing(mending);
}

// Returns the line's height, or 0 if there is no room for it.
static double draw_line(AzMending *mending, const char *text, Line line, size_t fault, AzUi *ui,
                        AzRect room)
{
    char code[LONGEST_LINE + 1];
    size_t end = line_end(text, line.start);
    SDL_strlcpy(code, text + line.start, end - line.start + 1);
    az_text_make_printable(code);
    bool has_fault = fault >= line.start && fault <= end;
    AzTextStyle style = {
        .size = CODE_TEXT, .color = has_fault ? AZ_CREAM : AZ_MIST, .max_lines = AZ_ALL_LINES};
    double indent = NUMBER_WIDTH * ui->scale;
    double pad = LINE_PADDING * ui->scale;
    AzRect row = room;
    row.height = az_ui_text_height(ui, room.width - indent, *code ? code : " ", style) + 2 * pad;
    if (row.height > room.height) {
        return 0;
    }
    if (has_fault || az_rect_contains(row, ui->pointer)) {
        az_canvas_box(ui->canvas, row, ROUNDING * ui->scale, has_fault ? AZ_DIM : AZ_PANEL);
    }
    AzNumberText number = az_number_text(line.number);
    az_ui_text(ui, (AzRect){row.x + pad, row.y + pad, indent, row.height}, number.text,
               (AzTextStyle){.size = CODE_TEXT, .color = has_fault ? AZ_CORAL : AZ_STONE});
    az_ui_text(ui, (AzRect){row.x + indent, row.y + pad, row.width - indent, row.height}, code,
               style);
    az_widget_log_add(ui->log, az_phrase("line {}", number.text).text, row);
    if (az_ui_clicked(ui, row)) {
        start_typing(mending, text, line.start, fault);
    }
    return row.height;
}

static void draw_text(AzMending *mending, const char *text, const AzFinding *error, AzUi *ui,
                      AzRect room)
{
    size_t fault = SDL_min(error->offset, strlen(text));
    Line line = {start_of_line(text, fault), SDL_max(error->line, 1)};
    int way = mending->lines_down < 0 ? -1 : 1;
    int moved = 0;
    while (moved != mending->lines_down && step_line(text, &line, way)) {
        moved += way;
    }
    mending->lines_down = moved;
    for (int i = 0; i < LINES_ABOVE; i++) {
        step_line(text, &line, -1);
    }
    for (double height = 1; height > 0; room = az_rect_below(room, room.y + height)) {
        height = draw_line(mending, text, line, fault, ui, room);
        if (!step_line(text, &line, 1)) {
            break;
        }
    }
}

// The innermost member or item whose text holds that byte, or NULL. `parent` gets what has it.
static cJSON *value_at(const AzDocument *document, size_t offset, cJSON **parent)
{
    cJSON *found = NULL;
    for (cJSON *value = document->root ? document->root->child : NULL; value;) {
        AzTextSpan span = az_document_span(document, value);
        if (offset >= (value->string ? span.key : span.start) && offset < span.end) {
            *parent = found ? found : document->root;
            found = value;
            value = value->child;
        } else {
            value = value->next;
        }
    }
    return found;
}

static void remove_value_at(AzOpenMap *map, size_t offset)
{
    AzEdit edit;
    az_open_map_begin_next_edit(map, &edit);
    cJSON *parent = NULL;
    cJSON *value = value_at(&edit.document, offset, &parent);
    az_splice_remove(&edit.document, parent, value);
    az_open_map_apply_edit(map, &edit);
}

// Buttons that remove what is at fault. Returns a byte of the value that is to go, or 0.
static size_t draw_removals(const AzOpenMap *map, const AzFinding *error, AzPanel *panel)
{
    const AzWords *words = panel->ui->words;
    const cJSON *value = value_at(&map->document, error->offset, &(cJSON *){NULL});
    const cJSON *item = az_item_value(&map->document, error->item);
    size_t to_remove = 0;
    if (value && value->string &&
        az_panel_button(panel, az_phrase(az_word(words, "mend", "removeKey"), value->string).text,
                        NULL, false)) {
        to_remove = error->offset;
    }
    if (error->item.kind != AZ_ITEM_MAP && item &&
        az_panel_button(panel, az_word(words, "mend", "removeItem"),
                        az_word(words, "item", az_item_list_key(error->item.kind)), false)) {
        to_remove = az_document_span(&map->document, item).start;
    }
    return to_remove;
}

static void draw_errors(AzMending *mending, AzOpenMap *map, AzUi *ui, AzRect area)
{
    AzPanel panel = {.ui = ui, .area = area, .first_row = mending->first_row};
    az_panel_heading(&panel, az_word(ui->words, "mend", "errors"));
    size_t to_remove = draw_removals(map, &map->errors.items[mending->chosen], &panel);
    az_panel_gap(&panel);
    for (int i = 0; i < map->errors.count; i++) {
        const AzFinding *error = &map->errors.items[i];
        if (az_panel_button(&panel, error->message, az_number_text(error->line).text,
                            i == mending->chosen)) {
            mending->chosen = i;
            mending->lines_down = 0;
        }
    }
    mending->first_row = az_panel_end(&panel);
    if (to_remove > 0) {
        remove_value_at(map, to_remove);
    }
}

static AzRect put_text(const AzUi *ui, AzRect room, const char *text, double size, AzColor color)
{
    AzTextStyle style = {.size = size, .color = color, .max_lines = 4};
    return az_rect_below(room, room.y + az_ui_text(ui, room, text, style) + GAP * ui->scale);
}

void az_mending_draw(AzMending *mending, AzOpenMap *map, AzUi *ui, AzRect text_area, AzRect panel)
{
    mending->chosen = SDL_min(mending->chosen, map->errors.count - 1);
    const AzFinding *error = &map->errors.items[mending->chosen];
    AzRect room =
        put_text(ui, text_area, az_word(ui->words, "mend", "heading"), HEADING_TEXT, AZ_GOLD);
    room = put_text(ui, room, error->message, MESSAGE_TEXT, AZ_CORAL);
    if (mending->is_typing) {
        double height = az_text_entry_height(&mending->entry, ui, room.width);
        room.height -= height;
        az_text_entry_draw(&mending->entry, ui,
                           (AzRect){room.x, room.y + room.height, room.width, height},
                           az_word(ui->words, "mend", "line"));
    }
    draw_text(mending, az_open_map_text(map), error, ui, room);
    draw_errors(mending, map, ui, panel);
}

void az_mending_release(AzMending *mending)
{
    az_mending_stop_typing(mending);
    AZ_RELEASE(mending->entry.text);
}
