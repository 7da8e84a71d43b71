// A page for finding a map, a pack or a folder on the disk.
#pragma once

#include "app/app.h"

typedef struct AzPickerDesc {
    const char *heading; ///< It must outlast the screen, as the language's texts do.
    /// The label of a row that picks the folder in view. If it is NULL, maps and packs are picked.
    const char *folder_label;
    void *owner;
    /// The page has ended by then, so this may open another.
    void (*pick)(AzApp *app, void *owner, const char *path);
} AzPickerDesc;

/// It starts in the player's home folder.
void az_file_picker_open(AzApp *app, const AzPickerDesc *desc);
