// The order in which the catalog's levels are played, and how far the player has come.
#pragma once

#include "content/catalog.h"
#include "profile/progress.h"

/// The next level that is not optional, in the same pack or else the same chapter; or AZ_NONE.
int az_catalog_next(const AzCatalog *catalog, int map);

/// Whether the map, which may be AZ_NONE, ends the main path of a pack.
bool az_catalog_is_last(const AzCatalog *catalog, int map);

/// A pack's level to go on with: the first unsolved one from the last that was played. Optional
/// ones come only when all the others are solved. AZ_NONE if it has no levels.
int az_catalog_resume_pack(const AzCatalog *catalog, int pack, const AzProgress *progress);

static inline int az_catalog_resume(const AzCatalog *catalog, const AzProgress *progress)
{
    return az_catalog_resume_pack(catalog, AZ_CAMPAIGN, progress);
}

typedef struct AzScore {
    int solved, count;
} AzScore;

/// Of `count` maps from `first` on.
AzScore az_catalog_score(const AzCatalog *catalog, int first, int count,
                         const AzProgress *progress);

static inline int az_catalog_count_solved(const AzCatalog *catalog, int chapter,
                                          const AzProgress *progress)
{
    const AzChapter *found = &catalog->chapters.items[chapter];
    return az_catalog_score(catalog, found->first, found->count, progress).solved;
}

/// Such as "3/12".
AzPhrase az_score_text(AzScore score);
