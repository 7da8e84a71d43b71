#include "base/names.h"

#include <string.h>

static int compare_names(const void *left, const void *right)
{
    const AzName *a = left;
    const AzName *b = right;
    int order = strcmp(a->text, b->text);
    return order != 0 ? order : a->index - b->index;
}

void az_names_sort(AzNames *names)
{
    if (names->count > 1) {
        qsort(names->items, (size_t)names->count, sizeof(AzName), compare_names);
    }
}

int az_names_find(const AzNames *names, const char *text)
{
    int low = 0;
    for (int high = names->count; low < high;) {
        int middle = low + (high - low) / 2;
        if (strcmp(names->items[middle].text, text) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low < names->count && strcmp(names->items[low].text, text) == 0) {
        return names->items[low].index;
    }
    return AZ_NONE;
}
