#include "render/text/cache.h"

/// It starts with room for this much, and is emptied at half of it. So it grows only if one frame
/// has more text than the other half.
#define ENTRY_ROOM 8192
#define RUN_ROOM 16384
#define BYTE_ROOM (1 << 20)

/// No layout depends on more of its text than this.
#define LONGEST_KEY (4 * AZ_MAX_TEXT_CHARACTERS + 1)

typedef struct AzCachedText {
    int key, key_length;
    AzTextRequest request;
    AzTextLayout layout;
    int next; ///< In its bucket.
} AzCachedText;

static void clear(AzTextCache *cache)
{
    cache->entries.count = cache->keys.count = 0;
    cache->layouter.runs.count = cache->layouter.strings.count = 0;
    for (int i = 0; i < AZ_TEXT_BUCKETS; i++) {
        cache->buckets[i] = AZ_NONE;
    }
}

void az_text_cache_create(AzTextCache *cache, AzFonts *fonts)
{
    *cache = (AzTextCache){.layouter = az_layouter_create(fonts)};
    AZ_RESERVE(cache->entries, ENTRY_ROOM);
    AZ_RESERVE(cache->keys, BYTE_ROOM);
    AZ_RESERVE(cache->layouter.runs, RUN_ROOM);
    AZ_RESERVE(cache->layouter.strings, BYTE_ROOM);
    clear(cache);
}

void az_text_cache_release(AzTextCache *cache)
{
    az_layouter_release(&cache->layouter);
    AZ_RELEASE(cache->entries);
    AZ_RELEASE(cache->keys);
}

static bool same_request(AzTextRequest a, AzTextRequest b)
{
    return a.size == b.size && a.width == b.width && a.max_lines == b.max_lines;
}

AzTextLayout az_text_cache_layout(AzTextCache *cache, const char *text, AzTextRequest request)
{
    unsigned hash = (unsigned)request.size + 31U * (unsigned)request.width;
    int length = 0;
    for (; length < LONGEST_KEY && text[length]; length++) {
        hash = 31 * hash + (unsigned char)text[length];
    }
    int *bucket = &cache->buckets[hash % AZ_TEXT_BUCKETS];
    for (int i = *bucket; i != AZ_NONE; i = cache->entries.items[i].next) {
        const AzCachedText *entry = &cache->entries.items[i];
        if (same_request(entry->request, request) && entry->key_length == length &&
            memcmp(cache->keys.items + entry->key, text, (size_t)length) == 0) {
            return entry->layout;
        }
    }
    AzCachedText entry = {.key = cache->keys.count,
                          .key_length = length,
                          .request = request,
                          .layout = az_lay_out(&cache->layouter, text, request),
                          .next = *bucket};
    AZ_RESERVE(cache->keys, cache->keys.count + length);
    memcpy(cache->keys.items + entry.key, text, (size_t)length);
    cache->keys.count += length;
    *bucket = cache->entries.count;
    AZ_PUSH(cache->entries, entry);
    return entry.layout;
}

bool az_text_cache_trim(AzTextCache *cache)
{
    bool full = cache->entries.count > ENTRY_ROOM / 2 || cache->keys.count > BYTE_ROOM / 2 ||
                cache->layouter.runs.count > RUN_ROOM / 2 ||
                cache->layouter.strings.count > BYTE_ROOM / 2;
    if (full) {
        clear(cache);
    }
    return full;
}
