#include "content/catalog_progress.h"

static const AzChapter *chapter_of(const AzCatalog *catalog, int map)
{
    return &catalog->chapters.items[catalog->maps.items[map].chapter];
}

int az_catalog_next(const AzCatalog *catalog, int map)
{
    if (map == AZ_NONE) {
        return AZ_NONE;
    }
    const AzChapter *chapter = chapter_of(catalog, map);
    int end = chapter->first + chapter->count;
    if (chapter->pack != AZ_NONE) {
        const AzListedPack *listed = &catalog->packs.items[chapter->pack];
        end = listed->first_map + listed->map_count;
    }
    for (int next = map + 1; next < end; next++) {
        if (!catalog->maps.items[next].optional && !catalog->maps.items[next].problem) {
            return next;
        }
    }
    return AZ_NONE;
}

bool az_catalog_is_last(const AzCatalog *catalog, int map)
{
    return map != AZ_NONE && chapter_of(catalog, map)->pack != AZ_NONE &&
           !catalog->maps.items[map].optional && az_catalog_next(catalog, map) == AZ_NONE;
}

int az_catalog_resume_pack(const AzCatalog *catalog, int pack, const AzProgress *progress)
{
    const AzListedPack *listed = &catalog->packs.items[pack];
    if (listed->map_count == 0) {
        return AZ_NONE;
    }
    int last = az_catalog_find_name(catalog, progress->last);
    if (last == AZ_NONE || chapter_of(catalog, last)->pack != pack) {
        last = listed->first_map;
    }
    int optional = AZ_NONE;
    for (int i = 0; i < listed->map_count; i++) {
        int map = listed->first_map + (last - listed->first_map + i) % listed->map_count;
        const AzListing *listing = &catalog->maps.items[map];
        if (listing->problem || az_progress_is_solved(progress, listing->name)) {
            continue;
        }
        if (!listing->optional) {
            return map;
        }
        if (optional == AZ_NONE) {
            optional = map;
        }
    }
    return optional != AZ_NONE ? optional : last;
}

AzScore az_catalog_score(const AzCatalog *catalog, int first, int count, const AzProgress *progress)
{
    AzScore score = {.count = count};
    for (int i = first; i < first + count; i++) {
        if (az_progress_is_solved(progress, catalog->maps.items[i].name)) {
            score.solved++;
        }
    }
    return score;
}

AzPhrase az_score_text(AzScore score)
{
    return az_fraction_phrase(score.solved, score.count);
}
