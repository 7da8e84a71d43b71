#include "app/catalog_cells.h"

AzPictureCell az_describe_map(AzApp *app, int map)
{
    const AzListing *listing = &app->catalog.maps.items[map];
    return (AzPictureCell){.title =
                               az_catalog_title(&app->catalog, map, az_words_code(&app->words)),
                           .picture = {.path = listing->path},
                           .solved = az_progress_is_solved(&app->progress, listing->name),
                           .optional = listing->optional};
}

AzPictureCell az_describe_pack_map(AzApp *app, int map)
{
    AzPictureCell cell = az_describe_map(app, map);
    const AzCatalog *catalog = &app->catalog;
    int index = catalog->maps.items[map].chapter;
    const AzChapter *chapter = &catalog->chapters.items[index];
    if (map == chapter->first && catalog->packs.items[chapter->pack].chapter_count > 1) {
        cell.note = az_catalog_chapter_title(catalog, index, &app->words);
    }
    return cell;
}

AzPhrase az_describe_pack(const AzApp *app, int pack)
{
    const AzListedPack *listed = &app->catalog.packs.items[pack];
    const AzPackList *list = &listed->pack.list;
    AzPhrase phrase = {0};
    az_phrase_append(&phrase, "\n", listed->problem ? listed->problem : listed->warning);
    if (list->author && *list->author) {
        az_phrase_append(&phrase, "\n",
                         az_phrase(az_word(&app->words, "pack", "by"), list->author).text);
    }
    az_phrase_append(&phrase, "\n", az_pack_about(&list->texts, az_words_code(&app->words)));
    return phrase;
}
