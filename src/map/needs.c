#include "map/needs.h"

#include "map/cuts.h"

#include <string.h>

#define MAX_NEEDS 16

static bool offer(AzGuess *guess, const char *name)
{
    az_guess_offer(guess, name);
    return strcmp(name, guess->typed) == 0;
}

static bool names_something(const AzLevel *level, AzGuess *guess)
{
    for (int i = 0; i < level->names.count; i++) {
        if (offer(guess, level->names.items[i])) {
            return true;
        }
    }
    AZ_EACH (const AzLinkName, link, level->link_names) {
        if (offer(guess, level->strings.items[link->name])) {
            return true;
        }
    }
    AZ_EACH (const AzPatch, patch, level->world.patches) {
        if (patch->space != AZ_NONE && patch->name != AZ_NONE &&
            offer(guess, level->patch_names.items[patch->name])) {
            return true;
        }
    }
    AzInts links = {0};
    bool is_cut = az_add_cut_links(&links, level, guess->typed);
    AZ_RELEASE(links);
    return is_cut;
}

void az_read_needs(AzLoader *loader, const cJSON *list)
{
    AzDocument *document = loader->document;
    int count = 0;
    for (const cJSON *item = az_read_items(document, list); item; item = item->next) {
        AzGuess guess = {0};
        if (count++ == MAX_NEEDS) {
            az_document_error(document, item, "a map has at most the limit of %d needs", MAX_NEEDS);
            return;
        }
        if (!az_read_text(document, item, &guess.typed)) {
            continue;
        }
        if (names_something(loader->level, &guess)) {
            AZ_PUSH(loader->level->needs, az_text_copy(guess.typed));
        } else if (guess.best) {
            az_document_warn(document, item,
                             "no object, seam, link or space is named '%s'; did you mean '%s'?",
                             guess.typed, guess.best);
        } else {
            az_document_warn(document, item, "no object, seam, link or space is named '%s'",
                             guess.typed);
        }
    }
}
