// A grid of maps' pictures to choose from, beside a list that says which they are.
#pragma once

#include "app/thumbnails.h"
#include "ui/list.h"

typedef struct AzPictureCell {
    const char *title;
    AzThumbnailSource picture;
    const char *note; ///< A few words over the picture's top. May be NULL.
    bool solved, optional;
} AzPictureCell;

/// The items from `first` on, in the caller's numbering.
typedef struct AzPictureGridDesc {
    const char *about; ///< Shown over the pictures.
    int first, count;
    AzPictureCell (*describe)(AzApp *app, int item);
} AzPictureGridDesc;

/// Starts zeroed.
typedef struct AzPictureGrid {
    int chosen;      ///< From 0.
    int top;         ///< The first row of pictures that shows.
    AzScroll scroll; ///< For fingers, in place of that.
    bool active;     ///< The keys move among the pictures, and not in the list.
    AzThumbnails thumbnails;
} AzPictureGrid;

/// Call it in place of az_list_begin, for the list that is beside the grid.
void az_picture_grid_begin_list(AzPictureGrid *grid, AzList *list);

/// Draws it, and answers the frame's input. Returns the item that was chosen, or AZ_NONE.
int az_picture_grid_run(AzPictureGrid *grid, AzApp *app, const AzPictureGridDesc *desc,
                        AzRect area);
