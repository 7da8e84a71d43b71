#include "editor/dialog.h"

/// In the interface's units.
#define CARD_PADDING 22
#define CARD_ROUNDING 12
#define QUESTION_WIDTH 400
#define QUESTION_TEXT 17
#define QUESTION_GAP 16
#define BUTTON_HEIGHT 40

#define DIMMING 0.6

/// The first answer has the focus, and loses no work. Escape cancels, where that is offered.
typedef struct Question {
    const char *word; ///< In the group "asks".
    AzAnswer answers[3];
    int count;
} Question;

static const Question QUESTIONS[] = {
    [AZ_DIALOG_UNSAVED] = {"unsaved", {AZ_ANSWER_SAVE, AZ_ANSWER_DISCARD, AZ_ANSWER_CANCEL}, 3},
    [AZ_DIALOG_FILE_CHANGED] = {"changed",
                                {AZ_ANSWER_RELOAD, AZ_ANSWER_OVERWRITE, AZ_ANSWER_CANCEL},
                                3},
    [AZ_DIALOG_RECOVER] = {"recover", {AZ_ANSWER_RESTORE, AZ_ANSWER_DISCARD}, 2},
    [AZ_DIALOG_SAVE_COPY] = {"copy", {AZ_ANSWER_SAVE_COPY, AZ_ANSWER_CANCEL}, 2},
    [AZ_DIALOG_SAVE_AS] = {"saveAs", {AZ_ANSWER_SAVE_AS, AZ_ANSWER_CANCEL}, 2},
};

static const char *const ANSWER_WORDS[] = {
    [AZ_ANSWER_CANCEL] = "cancel",   [AZ_ANSWER_SAVE] = "save",
    [AZ_ANSWER_DISCARD] = "discard", [AZ_ANSWER_OVERWRITE] = "overwrite",
    [AZ_ANSWER_RELOAD] = "reload",   [AZ_ANSWER_RESTORE] = "restore",
    [AZ_ANSWER_SAVE_COPY] = "copy",  [AZ_ANSWER_SAVE_AS] = "save",
};

void az_dialog_open(AzDialog *dialog, AzDialogKind kind, const char *subject)
{
    *dialog = (AzDialog){.kind = kind, .subject = az_phrase("{}", subject), .name = dialog->name};
    if (kind == AZ_DIALOG_SAVE_AS) {
        SDL_StartTextInput();
    }
}

void az_dialog_release(AzDialog *dialog)
{
    AZ_RELEASE(dialog->name.text);
}

double az_dialog_width(const AzUi *ui, double wanted)
{
    return az_min(wanted, ui->screen.width - 3 * CARD_PADDING * ui->scale);
}

AzRect az_dialog_draw_card(const AzUi *ui, double width, double height)
{
    double pad = CARD_PADDING * ui->scale;
    width = az_min(width + 2 * pad, ui->screen.width);
    height += 2 * pad;
    AzRect card = {(ui->screen.width - width) / 2, (ui->screen.height - height) / 2, width, height};
    az_canvas_box(ui->canvas, (AzRect){0, 0, ui->screen.width, ui->screen.height}, 0,
                  az_color_faded(AZ_INK, DIMMING));
    az_canvas_box(ui->canvas, card, CARD_ROUNDING * ui->scale, AZ_PANEL);
    return az_rect_inset(card, pad, pad);
}

AzAnswer az_dialog_ask(AzDialog *dialog, AzUi *ui)
{
    const Question *question = &QUESTIONS[dialog->kind];
    AzPhrase text = az_phrase(az_word(ui->words, "asks", question->word), dialog->subject.text);
    AzTextStyle style = {.size = QUESTION_TEXT, .color = AZ_BONE, .max_lines = 6};
    double width = az_dialog_width(ui, QUESTION_WIDTH * ui->scale);
    double row_height = az_ui_row_height(ui, BUTTON_HEIGHT);
    double gap = QUESTION_GAP * ui->scale;
    bool has_name = dialog->kind == AZ_DIALOG_SAVE_AS;
    double text_height = az_ui_text_height(ui, width, text.text, style) + gap;
    double name_height = has_name ? az_text_entry_height(&dialog->name, ui, width) : 0;
    double above = text_height + (has_name ? name_height + gap : 0);
    // The spare pixel keeps rounding from making the list scroll.
    AzRect room =
        az_dialog_draw_card(ui, width, above + question->count * row_height * ui->scale + 1);
    az_ui_text(ui, room, text.text, style);
    if (has_name) {
        az_text_entry_draw(&dialog->name, ui,
                           (AzRect){room.x, room.y + text_height, room.width, name_height},
                           az_word(ui->words, "asks", "name"));
    }

    AzList list = {.ui = ui,
                   .focus = &dialog->focus,
                   .area = az_rect_below(room, room.y + above),
                   .count = question->count,
                   .row_height = row_height,
                   .is_on_card = true};
    az_list_begin(&list);
    AzAnswer chosen = AZ_ANSWER_NOT_YET;
    for (int i = 0; i < question->count; i++) {
        AzAnswer answer = question->answers[i];
        if (az_list_button(&list, i, az_word(ui->words, "answer", ANSWER_WORDS[answer]), NULL) ||
            (answer == AZ_ANSWER_CANCEL && ui->menu_step == AZ_MENU_BACK)) {
            chosen = answer;
        }
    }
    if (chosen != AZ_ANSWER_NOT_YET && has_name) {
        SDL_StopTextInput();
    }
    if (chosen != AZ_ANSWER_NOT_YET) {
        dialog->kind = AZ_DIALOG_NONE;
    }
    return chosen;
}
