// The selection's fields as rows of a panel, and the pickers that take their place for a colour or
// a texture.
#pragma once

#include "editor/tools/tool.h"
#include "ui/panel.h"

/// Starts zeroed.
typedef struct AzFieldPanel {
    AzPhrase picked;    ///< The label of the field whose picker is open. Empty if none is.
    AzStrings textures; ///< That the picker offers: each name, and then the same in quotes.
} AzFieldPanel;

static inline bool az_field_panel_is_picking(const AzFieldPanel *fields)
{
    return fields->picked.text[0] != '\0';
}

AzPanelResult az_field_panel_draw(AzFieldPanel *fields, AzWorkspace *workspace, AzPanel *panel);

/// This also frees all that the panel holds.
void az_field_panel_close_picker(AzFieldPanel *fields);
