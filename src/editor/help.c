#include "editor/help.h"

#include "editor/commands.h"

/// In the interface's units.
#define CONTROL_TEXT 14
#define GESTURES_TEXT 16
#define HELP_WIDTH 760
#define HELP_TITLE_TEXT 24
#define HELP_TITLE_HEIGHT 48
#define HELP_ROW 27
#define HELP_GAP 12
#define GESTURES_WIDTH 520

// The controls fill two columns of `rows` each.
static void draw_control(const AzUi *ui, AzRect room, int rows, int index, const char *keys,
                         const char *text)
{
    int column = index / rows;
    AzRect row = {room.x + column * room.width / 2, room.y + index % rows * HELP_ROW * ui->scale,
                  0.2 * room.width, HELP_ROW * ui->scale};
    az_ui_label(ui, row, keys,
                (AzTextStyle){.size = CONTROL_TEXT, .color = AZ_AMBER, .align = AZ_ALIGN_RIGHT});
    row.x += row.width + HELP_GAP * ui->scale;
    row.width = 0.3 * room.width - HELP_GAP * ui->scale;
    az_ui_label(ui, row, text, (AzTextStyle){.size = CONTROL_TEXT, .color = AZ_BONE});
}

static AzPhrase flying_letters(const AzUi *ui)
{
    static const SDL_Scancode keys[] = {SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S,
                                        SDL_SCANCODE_D};
    AzPhrase letters = {""};
    for (int i = 0; i < AZ_COUNT(keys); i++) {
        SDL_strlcat(letters.text, az_phrase("{} ", az_ui_key_name(ui, keys[i])).text,
                    sizeof letters.text);
    }
    return letters;
}

static bool has_key(const AzEditorCommand *command)
{
    return command->shortcut != 0 || command->key != SDL_SCANCODE_UNKNOWN;
}

static void draw_gestures(const AzUi *ui)
{
    const char *text = az_word(ui->words, "editor", "gestures");
    AzTextStyle style = {.size = GESTURES_TEXT, .color = AZ_BONE, .max_lines = AZ_ALL_LINES};
    double width = az_dialog_width(ui, GESTURES_WIDTH * ui->scale);
    az_ui_text(ui, az_dialog_draw_card(ui, width, az_ui_text_height(ui, width, text, style)), text,
               style);
}

static void draw_controls(const AzUi *ui)
{
    // The controls that are not commands. Each has a word in the groups "keys" and "does".
    static const char *const others[] = {"fly",  "hurry",  "lead",   "zoom", "tool",
                                         "drag", "extend", "fields", "back"};
    int count = AZ_COUNT(others);
    for (int i = 0; i < az_editor_command_count(); i++) {
        count += has_key(az_editor_command(i)) ? 1 : 0;
    }
    int rows = (count + 1) / 2;
    AzRect room = az_dialog_draw_card(ui, HELP_WIDTH * ui->scale,
                                      (HELP_TITLE_HEIGHT + rows * HELP_ROW) * ui->scale);
    az_ui_text(ui, room, az_word(ui->words, "editor", "help"),
               (AzTextStyle){.size = HELP_TITLE_TEXT, .color = AZ_GOLD});
    room = az_rect_below(room, room.y + HELP_TITLE_HEIGHT * ui->scale);
    AzPhrase letters = flying_letters(ui);
    for (int i = 0; i < AZ_COUNT(others); i++) {
        draw_control(ui, room, rows, i,
                     az_phrase(az_word(ui->words, "keys", others[i]), letters.text).text,
                     az_word(ui->words, "does", others[i]));
    }
    for (int i = 0, index = AZ_COUNT(others); i < az_editor_command_count(); i++) {
        const AzEditorCommand *command = az_editor_command(i);
        if (has_key(command)) {
            draw_control(ui, room, rows, index++, az_editor_command_key_name(command, ui).text,
                         az_word(ui->words, "editor", command->name));
        }
    }
}

void az_draw_help(AzWorkspace *workspace)
{
    const AzUi *ui = workspace->ui;
    if (ui->device == AZ_TOUCHSCREEN) {
        draw_gestures(ui);
    } else {
        draw_controls(ui);
    }
    if (ui->menu_step != AZ_MENU_NONE) {
        workspace->dialog.kind = AZ_DIALOG_NONE;
    }
}
