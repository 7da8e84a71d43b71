#include "map/lookup.h"

#include "map/values.h"

#include <limits.h>

/// The items of one list, by name and by index.
typedef struct Directory {
    const char *what; ///< For messages: "patch".
    const AzNames *names;
    int count;
} Directory;

static Directory objects_of(const AzLoader *loader)
{
    return (Directory){"object", &loader->object_names, loader->first_line_door};
}

static Directory patches_of(const AzLoader *loader)
{
    return (Directory){"patch", &loader->draft.patch_names, loader->draft.patches.count};
}

static int check_index(AzLoader *loader, const cJSON *value, int index, Directory directory)
{
    if (index < directory.count) {
        return index;
    }
    az_document_fault(loader->document, AZ_FAULT_REFERENCE, value,
                      "there is no %s %d; there %s %d, numbered from 0", directory.what, index,
                      directory.count == 1 ? "is" : "are", directory.count);
    return AZ_NONE;
}

static int look_up(AzLoader *loader, const cJSON *value, const char *text, Directory directory)
{
    int index = az_parse_index(text);
    if (index == AZ_NONE) {
        index = az_names_find(directory.names, text);
    }
    if (index != AZ_NONE) {
        return check_index(loader, value, index, directory);
    }
    AzGuess guess = {.typed = text};
    for (int i = 0; i < directory.names->count && loader->guesses_left > 0; i++) {
        az_guess_offer(&guess, directory.names->items[i].text);
        loader->guesses_left--;
    }
    az_read_unknown(loader->document, value, directory.what, guess);
    return AZ_NONE;
}

static int read_reference(AzLoader *loader, const cJSON *value, Directory directory)
{
    if (cJSON_IsString(value)) {
        return look_up(loader, value, value->valuestring, directory);
    }
    if (value && !cJSON_IsNumber(value)) {
        az_document_fault(loader->document, AZ_FAULT_VALUE, value,
                          "give the %s's name or its index here", directory.what);
        return AZ_NONE;
    }
    int index = 0;
    return az_read_integer(loader->document, value, 0, INT_MAX, &index)
               ? check_index(loader, value, index, directory)
               : AZ_NONE;
}

AzObjectId az_read_object_id(AzLoader *loader, const cJSON *value)
{
    return read_reference(loader, value, objects_of(loader));
}

AzPatchId az_read_patch_id(AzLoader *loader, const cJSON *value)
{
    return read_reference(loader, value, patches_of(loader));
}

AzObjectId az_look_up_object(AzLoader *loader, const cJSON *value, const char *text)
{
    return look_up(loader, value, text, objects_of(loader));
}

AzPatchId az_look_up_patch(AzLoader *loader, const cJSON *value, const char *text)
{
    return look_up(loader, value, text, patches_of(loader));
}

int az_read_link_index(AzLoader *loader, const cJSON *value, const AzPatchDraft *patch)
{
    return read_reference(loader, value,
                          (Directory){"link", &patch->link_names, patch->written_links});
}

bool az_check_patch_reference(AzLoader *loader, const cJSON *value, AzPatchId patch)
{
    if (patch == AZ_NONE) {
        return false;
    }
    int space = loader->draft.patches.items[patch].space;
    return space == AZ_NONE || loader->draft.spaces.items[space].first_patch == patch ||
           az_document_error(loader->document, value,
                             "patch %d is part of a generated space, whose numbers may change; use "
                             "the space's name",
                             patch);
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
