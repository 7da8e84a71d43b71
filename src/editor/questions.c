#include "editor/questions.h"

#include "editor/actions.h"
#include "editor/filing.h"

#define PADDING 22
#define BUTTON_HEIGHT 40
#define HELP_ROW 27

typedef enum Answer {
    CANCEL,
    SAVE,
    DISCARD,
    OVERWRITE,
    RELOAD,
    RESTORE,
    FORGET,
    COPY,
} Answer;

/// The first answer has the focus, and Escape gives the last. Neither loses any work.
typedef struct Question {
    const char *name;
    Answer answers[3];
    int count;
} Question;

static const Question QUESTIONS[] = {
    [AZ_ASK_UNSAVED] = {"unsaved", {SAVE, DISCARD, CANCEL}, 3},
    [AZ_ASK_CHANGED] = {"changed", {RELOAD, OVERWRITE, CANCEL}, 3},
    [AZ_ASK_RECOVER] = {"recover", {RESTORE, FORGET}, 2},
    [AZ_ASK_COPY] = {"copy", {COPY, CANCEL}, 2},
};

// Returns the room inside it.
static AzRect draw_card(const AzUi *ui, double width, double height)
{
    double pad = PADDING * ui->scale;
    width = az_min(width + 2 * pad, ui->screen.width);
    height += 2 * pad;
    AzRect card = {(ui->screen.width - width) / 2, (ui->screen.height - height) / 2, width, height};
    az_canvas_box(ui->canvas, (AzRect){0, 0, ui->screen.width, ui->screen.height}, 0,
                  az_color_faded(AZ_INK, 0.6));
    az_canvas_box(ui->canvas, card, 12 * ui->scale, AZ_PANEL);
    return az_rect_inset(card, pad, pad);
}

static void act_on(AzEditor *editor, Answer answer)
{
    editor->question = AZ_ASK_NOTHING;
    if (answer == SAVE || answer == OVERWRITE) {
        az_editor_save(editor, editor->after_saving, answer == OVERWRITE);
    } else if (answer == DISCARD) {
        az_editor_discard(editor);
        editor->wish = editor->after_saving;
    } else if (answer == RELOAD) {
        az_editor_reload(editor);
    } else if (answer == RESTORE || answer == FORGET) {
        az_editor_recover(editor, answer == RESTORE);
    } else if (answer == COPY) {
        az_editor_save_copy(editor);
    }
}

static void ask(AzEditor *editor)
{
    static const char *const names[] = {"cancel", "save",    "discard", "overwrite",
                                        "reload", "restore", "discard", "copy"};
    AzUi *ui = editor->ui;
    const Question *question = &QUESTIONS[editor->question];
    AzPhrase text =
        az_phrase(az_word(ui->words, "asks", question->name),
                  editor->question == AZ_ASK_COPY ? editor->message.text
                                                  : az_path_name(editor->work.source.path));
    AzTextStyle style = {17, AZ_BONE, .max_lines = 6};
    double width = 400 * ui->scale;
    double above = az_ui_text_height(ui, width, text.text, style) + 16 * ui->scale;
    AzRect room = draw_card(ui, width, above + question->count * BUTTON_HEIGHT * ui->scale + 1);
    az_ui_text(ui, room, text.text, style);
    AzList list = {ui, &editor->answer, az_rect_below(room, room.y + above), question->count,
                   BUTTON_HEIGHT};
    az_list_begin(&list);
    int chosen = ui->nudge == AZ_NUDGE_BACK && question->answers[question->count - 1] == CANCEL
                     ? question->count - 1
                     : AZ_NONE;
    for (int i = 0; i < question->count; i++) {
        if (az_list_button(&list, i, az_word(ui->words, "answer", names[question->answers[i]]),
                           NULL)) {
            chosen = i;
        }
    }
    if (chosen != AZ_NONE) {
        act_on(editor, question->answers[chosen]);
    }
}

// The rows fill two columns.
static void draw_control(const AzUi *ui, AzRect room, int rows, int index, const char *keys,
                         const char *text)
{
    int column = index / rows;
    AzRect row = {room.x + column * room.width / 2, room.y + index % rows * HELP_ROW * ui->scale,
                  0.2 * room.width, HELP_ROW * ui->scale};
    az_ui_label(ui, row, keys, (AzTextStyle){14, AZ_AMBER, .align = AZ_ALIGN_RIGHT});
    row.x += row.width + 12 * ui->scale;
    row.width = 0.3 * room.width - 12 * ui->scale;
    az_ui_label(ui, row, text, (AzTextStyle){14, .color = AZ_BONE});
}

static void show_help(AzEditor *editor)
{
    static const char *const others[] = {"fly",  "hurry", "lead",   "zoom",
                                         "tool", "drag",  "fields", "back"};
    static const SDL_Scancode flying[] = {SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S,
                                          SDL_SCANCODE_D};
    const AzUi *ui = editor->ui;
    int rows = (AZ_COUNT(others) + AZ_DO_COUNT + 1) / 2;
    AzRect room = draw_card(ui, 760 * ui->scale, (48 + rows * HELP_ROW) * ui->scale);
    az_ui_text(ui, room, az_editor_word(editor, "help"), (AzTextStyle){24, .color = AZ_GOLD});
    room = az_rect_below(room, room.y + 48 * ui->scale);
    AzPhrase letters = {""};
    for (int i = 0; i < AZ_COUNT(flying); i++) {
        SDL_strlcat(letters.text, az_phrase("{} ", az_ui_key_name(ui, flying[i])).text,
                    sizeof letters.text);
    }
    for (int i = 0; i < AZ_COUNT(others); i++) {
        draw_control(ui, room, rows, i,
                     az_phrase(az_word(ui->words, "keys", others[i]), letters.text).text,
                     az_word(ui->words, "does", others[i]));
    }
    for (int deed = 0; deed < AZ_DO_COUNT; deed++) {
        draw_control(ui, room, rows, AZ_COUNT(others) + deed,
                     az_deed_key_name(ui, (AzDeed)deed).text,
                     az_editor_word(editor, az_deed_keys((AzDeed)deed)->name));
    }
    editor->shows_help = ui->nudge == AZ_NUDGE_NONE;
}

void az_editor_draw_question(AzEditor *editor)
{
    if (editor->question != AZ_ASK_NOTHING) {
        ask(editor);
    } else {
        show_help(editor);
    }
}
