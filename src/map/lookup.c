#include "map/lookup.h"

#include "map/values.h"

#include <limits.h>

static bool check_index(AzLoader *loader, const cJSON *value, int index, AzDirectory directory,
                        int *out)
{
    if (index >= directory.count) {
        return az_document_fault(loader->document, AZ_FAULT_REFERENCE, value,
                                 "there is no %s %d; there %s %d, numbered from 0", directory.what,
                                 index, directory.count == 1 ? "is" : "are", directory.count);
    }
    *out = index;
    return true;
}

bool az_look_up(AzLoader *loader, const cJSON *value, const char *text, AzDirectory directory,
                int *out)
{
    int index = az_parse_index(text);
    if (index == AZ_NONE) {
        index = az_names_find(directory.names, text);
    }
    if (index != AZ_NONE) {
        return check_index(loader, value, index, directory, out);
    }
    AzGuess guess = {.typed = text};
    for (int i = 0; i < directory.names->count && loader->guesses_left > 0; i++) {
        az_guess_offer(&guess, directory.names->items[i].text);
        loader->guesses_left--;
    }
    return az_read_unknown(loader->document, value, directory.what, guess);
}

bool az_read_reference(AzLoader *loader, const cJSON *value, AzDirectory directory, int *out)
{
    if (cJSON_IsString(value)) {
        return az_look_up(loader, value, value->valuestring, directory, out);
    }
    if (value && !cJSON_IsNumber(value)) {
        return az_document_fault(loader->document, AZ_FAULT_VALUE, value,
                                 "give the %s's name or its index here", directory.what);
    }
    int index = 0;
    return az_read_integer(loader->document, value, 0, INT_MAX, &index) &&
           check_index(loader, value, index, directory, out);
}

bool az_check_patch_is_written(AzLoader *loader, const cJSON *value, AzPatchId patch)
{
    int space = loader->draft.patches.items[patch].space;
    return space == AZ_NONE || loader->draft.spaces.items[space].first_patch == patch ||
           az_document_error(loader->document, value,
                             "patch %d is part of a generated space, whose numbers may change; use "
                             "the space's name",
                             patch);
}

bool az_read_patch_reference(AzLoader *loader, const cJSON *value, AzPatchId *out)
{
    return az_read_reference(loader, value, az_patch_directory(loader), out) &&
           az_check_patch_is_written(loader, value, *out);
}

void az_check_names(AzDocument *document, AzNames *names, const cJSON *list, const char *what)
{
    az_names_sort(names);
    int index = 0;
    for (const cJSON *item = names->count > 0 ? list->child : NULL; item; item = item->next) {
        const cJSON *name = cJSON_IsObject(item) ? cJSON_GetObjectItem(item, "name") : NULL;
        const char *text = cJSON_GetStringValue(name);
        int first = text ? az_names_find(names, text) : AZ_NONE;
        if (first != AZ_NONE && first != index) {
            az_document_fault(document, AZ_FAULT_VALUE, name,
                              "duplicate name: %s %d is already \"%.60s\"; rename one", what, first,
                              text);
            // Uses of the name find the first, and uses of the name that was meant find nothing.
            az_document_doubt(document, AZ_FAULT_CONFLICT, document->root);
            az_document_doubt(document, AZ_FAULT_REFERENCE, document->root);
        }
        index++;
    }
}
