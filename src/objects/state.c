#include "objects/state.h"

#include <string.h>

/// The state's arrays, for all that treats them alike. Each item's size is a multiple of a
/// double's, but for the last array's.
#define ARRAYS(X) X(objects) X(listeners) X(lists) X(list_items)

#define SIZE_OF(array) ((size_t)(array).count * sizeof *(array).items)

// The index of the list, or of the place where it would go. A NULL kind comes before all others.
static int find_list(const AzState *state, const AzListKind *kind, AzObjectId owner)
{
    const AzStateList *lists = state->lists.items;
    int low = 0;
    for (int high = state->lists.count; low < high;) {
        int middle = low + (high - low) / 2;
        if (lists[middle].owner < owner ||
            (lists[middle].owner == owner && kind && lists[middle].kind != kind &&
             strcmp(lists[middle].kind->name, kind->name) < 0)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool is_list(const AzState *state, int index, const AzListKind *kind, AzObjectId owner)
{
    return index < state->lists.count && state->lists.items[index].owner == owner &&
           state->lists.items[index].kind == kind;
}

void *az_state_list(const AzState *state, const AzListKind *kind, AzObjectId owner, int *count)
{
    int index = find_list(state, kind, owner);
    const AzStateList *list =
        is_list(state, index, kind, owner) ? &state->lists.items[index] : NULL;
    if (count) {
        *count = list ? list->count : 0;
    }
    return list ? state->list_items.items + list->start : NULL;
}

// Rounded up, so that the next list is aligned too.
static int bytes_for(const AzListKind *kind, int count)
{
    size_t bytes = kind->item_size * (size_t)count;
    return (int)((bytes + sizeof(double) - 1) / sizeof(double) * sizeof(double));
}

static void resize(AzState *state, int index, int count)
{
    AzStateList *list = &state->lists.items[index];
    int old_end = list->start + bytes_for(list->kind, list->count);
    int new_end = list->start + bytes_for(list->kind, count);
    AZ_RESERVE(state->list_items, state->list_items.count + new_end - old_end);
    char *bytes = state->list_items.items;
    memmove(bytes + new_end, bytes + old_end, (size_t)(state->list_items.count - old_end));
    state->list_items.count += new_end - old_end;

    int kept =
        list->start + (int)list->kind->item_size * (count < list->count ? count : list->count);
    memset(bytes + kept, 0, (size_t)(new_end - kept));
    list->count = count;
    for (int i = index + 1; i < state->lists.count; i++) {
        state->lists.items[i].start += new_end - old_end;
    }
    if (count == 0) {
        AZ_ERASE(state->lists, index, 1);
    }
}

void *az_state_resize_list(AzState *state, const AzListKind *kind, AzObjectId owner, int count)
{
    int index = find_list(state, kind, owner);
    if (!is_list(state, index, kind, owner)) {
        int start =
            index < state->lists.count ? state->lists.items[index].start : state->list_items.count;
        AZ_INSERT(state->lists, index,
                  ((AzStateList){.kind = kind, .owner = owner, .start = start}));
    }
    resize(state, index, count);
    return count > 0 ? state->list_items.items + state->lists.items[index].start : NULL;
}

void az_state_drop_lists(AzState *state, AzObjectId first, AzObjectId last)
{
    int index = find_list(state, NULL, first);
    while (index < state->lists.count && state->lists.items[index].owner <= last) {
        resize(state, index, 0);
    }
}

void az_state_copy(AzState *to, const AzState *from)
{
    AzState copy = *from;
#define COPY(array)                                                                                \
    AZ_ASSIGN(to->array, from->array);                                                             \
    copy.array = to->array;
    ARRAYS(COPY)
    *to = copy;
}

void az_state_release(AzState *state)
{
#define RELEASE(array) AZ_RELEASE(state->array);
    ARRAYS(RELEASE)
}

size_t az_state_packed_size(const AzState *state)
{
    size_t size = sizeof *state;
#define ADD_SIZE(array) size += SIZE_OF(state->array);
    ARRAYS(ADD_SIZE)
    return size;
}

void az_state_pack(const AzState *state, char *block)
{
    memcpy(block, state, sizeof *state);
    AzState packed = az_state_unpack(block);
    az_state_copy(&packed, state);
}

AzState az_state_unpack(char *block)
{
    AzState state;
    memcpy(&state, block, sizeof state);
    size_t size = sizeof state;
#define PLACE(array)                                                                               \
    state.array.items = (void *)(block += size);                                                   \
    size = SIZE_OF(state.array);
    ARRAYS(PLACE)
    (void)size;
    return state;
}
