// The cards that cover the editor. This asks the questions, and acts on none of the answers.
#pragma once

#include "ui/list.h"
#include "ui/text_entry.h"

typedef enum AzDialogKind {
    AZ_DIALOG_NONE,
    AZ_DIALOG_HELP, ///< The list of controls. The others are questions.
    AZ_DIALOG_UNSAVED,
    AZ_DIALOG_FILE_CHANGED,
    AZ_DIALOG_RECOVER,
    AZ_DIALOG_SAVE_COPY,
    AZ_DIALOG_SAVE_AS, ///< It has a name to type.
} AzDialogKind;

typedef enum AzAnswer {
    AZ_ANSWER_NOT_YET,
    AZ_ANSWER_CANCEL,
    AZ_ANSWER_SAVE,
    AZ_ANSWER_DISCARD,
    AZ_ANSWER_OVERWRITE,
    AZ_ANSWER_RELOAD,
    AZ_ANSWER_RESTORE,
    AZ_ANSWER_SAVE_COPY,
    AZ_ANSWER_SAVE_AS,
} AzAnswer;

/// Starts zeroed, and closed.
typedef struct AzDialog {
    AzDialogKind kind;
    AzPhrase subject; ///< Goes in place of the question's "{}".
    AzFocus focus;
    AzTextEntry name; ///< It stays as it is when the dialog closes or opens.
} AzDialog;

void az_dialog_open(AzDialog *dialog, AzDialogKind kind, const char *subject);
void az_dialog_release(AzDialog *dialog);

static inline bool az_dialog_is_question(const AzDialog *dialog)
{
    return dialog->kind > AZ_DIALOG_HELP;
}

/// Draws an open question. If the frame's menu step answers it, it closes.
AzAnswer az_dialog_ask(AzDialog *dialog, AzUi *ui);

/// Dims the screen, and draws a card with that many pixels inside it. Returns that room.
AzRect az_dialog_draw_card(const AzUi *ui, double width, double height);

/// The width in pixels that a card can have inside it, up to that which is wanted.
double az_dialog_width(const AzUi *ui, double wanted);
