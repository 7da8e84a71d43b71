// The maps that the menus offer: the campaign's chapters, the examples, the player's own maps, and
// then the chapters of every other pack.
#pragma once

#include "content/pack.h"
#include "content/words.h"

/// Its place among the packs.
#define AZ_CAMPAIGN 0

/// One map.
typedef struct AzListing {
    char *name; ///< What progress calls it.
    char *path; ///< Empty while its zip has not been unpacked, or if it has a `problem`.
    int chapter;
    bool optional;
    char *problem; ///< Why its pack cannot give its file, or NULL.
    char *title;   ///< NULL until it is asked for.
} AzListing;

typedef struct AzChapter {
    int pack;         ///< AZ_NONE for the examples and the player's own maps.
    const char *name; ///< For those two, the language files have "chapter.NAME" and "about.NAME".
    int first, count;
} AzChapter;

typedef struct AzListedPack {
    AzPack pack;
    char *problem;  ///< Why it cannot be played at all, or NULL.
    char *warning;  ///< The first fault in a list that could still be read, or NULL.
    uint64_t stamp; ///< Of its zip, when that was read.
    int first_chapter, chapter_count;
    int first_map, map_count;
} AzListedPack;

/// Starts zeroed.
typedef struct AzCatalog {
    AZ_ARRAY(AzListing) maps;
    AZ_ARRAY(AzChapter) chapters;
    AZ_ARRAY(AzListedPack) packs;
    int campaign_maps;       ///< These come first.
    int own_chapter;         ///< The one that has the player's own maps.
    char *own_folder;        ///< NULL if the player has none.
    AzStrings outside_packs; ///< The paths of packs that have been opened from elsewhere.
} AzCatalog;

/// `user_folder` may be NULL. Faults in the campaign's list go to standard error.
void az_catalog_open(AzCatalog *catalog, const char *maps_folder, const char *user_folder);

/// Lists the player's own maps and the packs again, which renumbers them, and forgets every title.
void az_catalog_refresh(AzCatalog *catalog);

/// Refreshes, and lists the pack at that path from now on. Returns its index, or AZ_NONE, with
/// nothing changed, if it cannot be read.
int az_catalog_add_pack(AzCatalog *catalog, const char *path, AzError *error);

/// Gives a pack's maps their paths, or else gives the pack its `problem`. Call it before they are
/// shown. It is cheap after the first time.
void az_catalog_unpack(AzCatalog *catalog, int pack);

/// A map that does not parse goes by its file's name, so that choosing it can show why. So does one
/// that is too large to parse between two frames.
const char *az_catalog_title(AzCatalog *catalog, int map, const char *language);

/// A pack with no title goes by its file's name, and a chapter with none by its pack's title.
const char *az_catalog_pack_title(const AzCatalog *catalog, int pack, const AzWords *words);
const char *az_catalog_chapter_title(const AzCatalog *catalog, int chapter, const AzWords *words);
AzPhrase az_catalog_chapter_about(const AzCatalog *catalog, int chapter, const AzWords *words);

/// These return AZ_NONE if there is none.
int az_catalog_find_name(const AzCatalog *catalog, const char *name);
int az_catalog_find_path(const AzCatalog *catalog, const char *path);
int az_catalog_find_pack(const AzCatalog *catalog, const char *path);

/// AZ_NONE for a map that is in no pack.
static inline int az_catalog_pack_of(const AzCatalog *catalog, int map)
{
    return catalog->chapters.items[catalog->maps.items[map].chapter].pack;
}

void az_catalog_close(AzCatalog *catalog);
