// Remembering layouts, so that text which does not change costs a frame no shaping and no memory.
#pragma once

#include "render/text/layout.h"

#define AZ_TEXT_BUCKETS 4096

typedef struct AzTextCache {
    AzLayouter layouter;
    AZ_ARRAY(struct AzCachedText) entries;
    AzText keys;                  ///< The entries' texts.
    int buckets[AZ_TEXT_BUCKETS]; ///< The first entry with each hash, or AZ_NONE.
} AzTextCache;

/// The fonts are borrowed.
void az_text_cache_create(AzTextCache *cache, AzFonts *fonts);

/// Accepts a zeroed one.
void az_text_cache_release(AzTextCache *cache);

/// Its runs are the layouter's, until the cache is trimmed.
AzTextLayout az_text_cache_layout(AzTextCache *cache, const char *text, AzTextRequest request);

/// Forgets everything if it is getting full, and returns whether it did. Call it between frames.
bool az_text_cache_trim(AzTextCache *cache);
