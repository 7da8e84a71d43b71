// The page of levels: a list of chapters, and a picture of each map in the chosen one.
#pragma once

#include "content/catalog.h"
#include "ui/menus.h"

/// A place on the screen for a map's picture, which whoever can load maps is to fill.
typedef struct AzPictureSlot {
    int map;
    AzRect rect;
} AzPictureSlot;

enum {
    AZ_MOST_PICTURES = 16
};

/// Starts zeroed.
typedef struct AzGallery {
    AzFocus chapter;
    int chosen;  ///< Within the chapter.
    int top;     ///< The first row of pictures that shows.
    bool inside; ///< The keys move among the pictures, not the chapters.
    AzPictureSlot slots[AZ_MOST_PICTURES];
    int slot_count;
} AzGallery;

void az_gallery_show(AzGallery *gallery, const AzCatalog *catalog, int map);

/// AZ_CHOICE_PLAY is for the map in `*map`.
AzChoice az_gallery_page(AzUi *ui, AzGallery *gallery, AzCatalog *catalog,
                         const AzProgress *progress, int *map);
