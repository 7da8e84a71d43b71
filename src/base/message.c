#include "base/message.h"

#include <assert.h>

void az_transfer_memory(AzMessage *message, void *memory, size_t size)
{
    if (size == 0) {
        return;
    }
    if (message->is_being_read) {
        assert(size <= (size_t)(message->bytes.count - message->cursor));
        memcpy(memory, message->bytes.items + message->cursor, size);
        message->cursor += (int)size;
    } else {
        AZ_RESERVE(message->bytes, message->bytes.count + (int)size);
        memcpy(message->bytes.items + message->bytes.count, memory, size);
        message->bytes.count += (int)size;
    }
}

void *az_transfer_items(AzMessage *message, void *items, int *count, int *capacity,
                        size_t item_size)
{
    az_transfer_memory(message, count, sizeof *count);
    if (*count > 0) {
        items = az_grow(items, capacity, *count, item_size);
        az_transfer_memory(message, items, (size_t)*count * item_size);
    }
    return items;
}

void *az_transfer_block(AzMessage *message, void *block, size_t size)
{
    bool exists = block != NULL;
    AZ_TRANSFER(message, exists);
    if (!exists) {
        return NULL;
    }
    if (!block) {
        block = az_allocate(size + 1, 1); // So that text, and AzBytes, end with a NUL.
    }
    az_transfer_memory(message, block, size);
    return block;
}

void az_transfer_text(AzMessage *message, char **text)
{
    size_t length = *text ? strlen(*text) : 0;
    AZ_TRANSFER(message, length);
    *text = az_transfer_block(message, *text, length);
}

void az_transfer_strings(AzMessage *message, AzStrings *strings)
{
    int count = strings->count;
    AZ_TRANSFER(message, count);
    for (int i = 0; i < count; i++) {
        if (message->is_being_read) {
            AZ_PUSH(*strings, NULL);
        }
        az_transfer_text(message, &strings->items[i]);
    }
}

void az_transfer_bytes(AzMessage *message, AzBytes *bytes)
{
    AZ_TRANSFER(message, bytes->size);
    bytes->data = az_transfer_block(message, bytes->data, bytes->size);
}
