// Making a pack, and changing its list. Each function is given the pack's folder, and saves at
// once. Comments and keys that it has no business with stay as they were typed.
#pragma once

#include "base/error.h"

/// Makes a folder for it inside `parent`, and returns that for the caller to free, or NULL.
char *az_pack_create(const char *parent, const char *title, AzError *error);

/// `key` is "title", "author" or "about". The pack's progress is not affected.
bool az_pack_set_text(const char *folder, const char *key, const char *language, const char *text,
                      AzError *error);

/// Lists it at the end of the last chapter.
bool az_pack_add_level(const char *folder, const char *level, AzError *error);

/// Its files stay. A chapter that is left empty goes too, unless it is the only one.
bool az_pack_remove_level(const char *folder, const char *level, AzError *error);

/// The two change places, even between chapters.
bool az_pack_swap_levels(const char *folder, const char *level, const char *other, AzError *error);

bool az_pack_set_optional(const char *folder, const char *level, bool optional, AzError *error);

/// Makes the level the first of a chapter with that title. If it is a first already, its chapter
/// is renamed; an empty title then joins that to the chapter before.
bool az_pack_start_chapter(const char *folder, const char *level, const char *language,
                           const char *title, AzError *error);
