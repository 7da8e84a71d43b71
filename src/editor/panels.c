#include "editor/panels.h"

#include "editor/actions.h"
#include "editor/options.h"
#include "editor/tools.h"

#define MARGIN 12
#define TOOLS_WIDTH 186
#define PANEL_WIDTH 280
#define NEWS_HEIGHT 50

AzEditorLayout az_editor_layout(const AzUi *ui)
{
    double margin = MARGIN * ui->scale;
    AzRect all = az_rect_inset((AzRect){0, 0, ui->screen.width, ui->screen.height}, margin, margin);
    double left = az_min(TOOLS_WIDTH * ui->scale, 0.2 * all.width);
    double right = az_min(PANEL_WIDTH * ui->scale, 0.28 * all.width);
    double news = NEWS_HEIGHT * ui->scale;
    double middle = all.width - left - right - 2 * margin;
    return (AzEditorLayout){
        .tools = {all.x, all.y, left, all.height},
        .world = {all.x + left + margin, all.y, middle, all.height - news},
        .panel = {all.x + all.width - right, all.y, right, all.height},
        .news = {all.x + left + margin, all.y + all.height - news, middle, news},
    };
}

static void draw_tools(AzEditor *editor, AzRect area)
{
    AzRows rows = {editor->ui, area};
    const AzOpenMap *work = &editor->work;
    az_row_heading(&rows, az_phrase(az_open_map_is_unsaved(work) ? "{} •" : "{}",
                                    az_path_name(work->source.path))
                              .text);
    for (int tool = 0; tool < AZ_TOOL_COUNT; tool++) {
        const char key[] = {(char)('1' + tool), '\0'};
        if (az_row_button(&rows, az_word(editor->ui->words, "tool", az_tool_name((AzTool)tool)),
                          key, (int)editor->tool == tool)) {
            az_editor_choose_tool(editor, (AzTool)tool);
        }
    }
    rows.count++;
    for (int deed = 0; deed < AZ_DO_TURN_LEFT; deed++) {
        bool on = (deed == AZ_DO_SNAP && editor->snaps) ||
                  (deed == AZ_DO_SEE_THROUGH && editor->sees_through);
        AzPhrase label =
            az_phrase(on ? "✓ {}" : "{}", az_editor_word(editor, az_deed_keys((AzDeed)deed)->name));
        if (az_row_button(&rows, label.text, az_deed_key_name(editor->ui, (AzDeed)deed).text,
                          false)) {
            az_editor_do(editor, (AzDeed)deed);
        }
    }
}

// What the next click is for.
static const char *advice(const AzEditor *editor)
{
    bool unsews = editor->tool == AZ_TOOL_SEW && editor->options[AZ_OPTION_SEAM] == AZ_SEAM_UNSEW;
    char name[32];
    snprintf(name, sizeof name, "%s%d", az_tool_name(editor->tool), editor->clicks.count);
    const char *text = az_word(editor->ui->words, "advice", unsews ? "unsew" : name);
    return text != name ? text : "";
}

// Over the foot of the world, where a long text has room.
static void draw_entry(const AzEditor *editor, AzRect news)
{
    const AzUi *ui = editor->ui;
    const AzTyping *entry = &editor->entry;
    char *text = entry->all_selected ? az_text_copy(entry->text.items)
                                     : az_text_format("%.*s|%s", entry->cursor, entry->text.items,
                                                      entry->text.items + entry->cursor);
    AzTextStyle style = {16, entry->all_selected ? AZ_AMBER : AZ_CREAM, .max_lines = 12};
    double pad = 10 * ui->scale;
    double line = 22 * ui->scale;
    double height =
        az_max(az_ui_text_height(ui, news.width - 2 * pad, text, style), line) + line + 2 * pad;
    AzRect box = {news.x, news.y - height, news.width, height};
    az_canvas_box(ui->canvas, box, 8 * ui->scale, AZ_PANEL);
    box = az_rect_inset(box, pad, pad);
    az_ui_text(ui, box, editor->form.fields.items[editor->typing].label,
               (AzTextStyle){13, .color = AZ_MIST});
    az_ui_text(ui, az_rect_below(box, box.y + line), text, style);
    free(text);
}

static void draw_news(const AzEditor *editor, AzRect area)
{
    const AzFindings *warnings = &editor->work.warnings;
    AzTextStyle style = {14, AZ_MIST, AZ_ALIGN_CENTRE, 3};
    AzPhrase text =
        az_phrase("{}", editor->typing != AZ_NONE ? az_word(editor->ui->words, "advice", "typing")
                                                  : advice(editor));
    if (editor->seconds < editor->message_until) {
        text = editor->message;
        style.color = editor->message_is_bad ? AZ_CORAL : AZ_CREAM;
    } else if (warnings->count > 0 && editor->tool == AZ_TOOL_SELECT && editor->typing == AZ_NONE) {
        const AzFinding *shown = warnings->items;
        AZ_EACH (const AzFinding, warning, *warnings) {
            shown = az_item_is(warning->thing, editor->selected) ? warning : shown;
        }
        text = az_phrase(az_word(editor->ui->words, "says", "warning"), shown->message);
        style.color = AZ_GOLD;
    }
    double height = az_ui_text_height(editor->ui, area.width, text.text, style);
    az_ui_text(editor->ui, az_rect_below(area, area.y + (area.height - height) / 2), text.text,
               style);
}

void az_editor_draw_panels(AzEditor *editor)
{
    AzEditorLayout layout = az_editor_layout(editor->ui);
    draw_tools(editor, layout.tools);
    AzRows rows = {editor->ui, layout.panel, editor->scroll};
    az_editor_draw_options(editor, &rows);
    az_rows_finish(&rows, &editor->scroll);
    az_ui_text(editor->ui, layout.world, editor->measure, (AzTextStyle){14, .color = AZ_BONE});
    draw_news(editor, layout.news);
    if (editor->typing != AZ_NONE) {
        draw_entry(editor, layout.news);
    }
}
