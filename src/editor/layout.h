// How the editor shares out the window.
#pragma once

#include "ui/widgets.h"

typedef struct AzEditorLayout {
    AzRect toolbar; ///< On the left.
    AzRect world;
    AzRect panel;   ///< The tool's, on the right.
    AzRect verdict; ///< The solver's, under that.
    AzRect status;  ///< Under the world.
} AzEditorLayout;

static inline AzEditorLayout az_editor_layout(const AzUi *ui)
{
    enum { // In the interface's units.
        MARGIN = 12,
        TOOLBAR_WIDTH = 186,
        PANEL_WIDTH = 280,
        STATUS_HEIGHT = 50,
        VERDICT_HEIGHT = 116
    };
    double margin = MARGIN * ui->scale;
    AzRect all = az_rect_inset((AzRect){0, 0, ui->screen.width, ui->screen.height}, margin, margin);
    double left = az_min(TOOLBAR_WIDTH * ui->scale, 0.2 * all.width);
    double right = az_min(PANEL_WIDTH * ui->scale, 0.28 * all.width);
    double status = STATUS_HEIGHT * ui->scale;
    double verdict = VERDICT_HEIGHT * ui->scale;
    double middle = all.width - left - right - 2 * margin;
    return (AzEditorLayout){
        .toolbar = {all.x, all.y, left, all.height},
        .world = {all.x + left + margin, all.y, middle, all.height - status},
        .panel = {all.x + all.width - right, all.y, right, all.height - verdict},
        .verdict = {all.x + all.width - right, all.y + all.height - verdict, right, verdict},
        .status = {all.x + left + margin, all.y + all.height - status, middle, status},
    };
}
