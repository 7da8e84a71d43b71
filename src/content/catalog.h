// The maps that the menus offer: the campaign's chapters, then the examples, then the player's own.
#pragma once

#include "base/array.h"
#include "profile/progress.h"

typedef struct AzListing {
    char *name; ///< What progress calls it.
    char *path;
    int chapter;
    char *title; ///< NULL until it is asked for.
} AzListing;

typedef struct AzChapter {
    char *name; ///< The language files have "chapter.NAME" and "about.NAME".
    int first, count;
} AzChapter;

/// Starts zeroed.
typedef struct AzCatalog {
    AZ_ARRAY(AzListing) maps;
    AZ_ARRAY(AzChapter) chapters;
    int campaign_chapters, campaign_maps; ///< These come first.
    char *own_folder;                     ///< NULL if the player has none.
} AzCatalog;

/// `user_folder` may be NULL. Faults in the campaign's list go to standard error.
void az_catalog_open(AzCatalog *catalog, const char *maps_folder, const char *user_folder);

/// Lists the player's own maps again, and forgets every title.
void az_catalog_refresh(AzCatalog *catalog);

/// A map that does not parse goes by its file's name, so that choosing it can show why. So does one
/// that is too large to parse between two frames.
const char *az_catalog_title(AzCatalog *catalog, int map, const char *language);

/// These return AZ_NONE if there is none.
int az_catalog_find_name(const AzCatalog *catalog, const char *name);
int az_catalog_find_path(const AzCatalog *catalog, const char *path);
int az_catalog_next(const AzCatalog *catalog, int map);

/// The campaign's level to go on with: the last one played, or the first unsolved one after it.
int az_catalog_resume(const AzCatalog *catalog, const AzProgress *progress);

int az_catalog_count_solved(const AzCatalog *catalog, int chapter, const AzProgress *progress);

void az_catalog_close(AzCatalog *catalog);
