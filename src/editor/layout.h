// How the editor shares out the window.
#pragma once

#include "ui/widgets.h"

typedef struct AzEditorLayout {
    AzRect toolbar; ///< On the left.
    AzRect world;   ///< Between them, or above both on an upright phone.
    AzRect panel;   ///< The tool's, on the right.
    AzRect verdict; ///< The solver's, under that.
    AzRect status;  ///< Under the world.
} AzEditorLayout;

AzEditorLayout az_editor_layout(const AzUi *ui);
