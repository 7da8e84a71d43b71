// A pack's pack.json: its texts, its chapters and their levels. docs/packs.md describes the format.
#pragma once

#include "document/document.h"

#define AZ_PACK_FILE "pack.json"
#define AZ_PACK_FORMAT 1
#define AZ_MAX_PACK_LIST_MIB 1
#define AZ_MAX_PACK_LEVELS 2000 ///< And as many chapters.

typedef struct AzPackText {
    char *language;      ///< NULL for the pack's own.
    char *title, *about; ///< Either may be NULL.
} AzPackText;

/// The pack's own come first, and then the translations.
typedef AZ_ARRAY(AzPackText) AzPackTexts;

typedef struct AzPackLevel {
    char *name; ///< Its file, from the pack's folder, less ".json".
    bool optional;
} AzPackLevel;

typedef struct AzPackChapter {
    AzPackTexts texts;
    int first, count; ///< Of its levels.
} AzPackChapter;

/// Starts zeroed.
typedef struct AzPackList {
    AzPackTexts texts;
    char *author, *id; ///< Either may be NULL.
    AZ_ARRAY(AzPackChapter) chapters;
    AZ_ARRAY(AzPackLevel) levels;
} AzPackList;

/// Reads all that it can, and `report` gets every fault. Returns false if there is no list of
/// chapters to be had. Release it even then.
bool az_pack_list_parse(AzPackList *list, const char *path, AzBytes bytes, AzReport *report);

void az_pack_list_release(AzPackList *list);

/// In that language where they have been translated. Neither text is NULL, but either may be empty.
const char *az_pack_title(const AzPackTexts *texts, const char *language);
const char *az_pack_about(const AzPackTexts *texts, const char *language);
