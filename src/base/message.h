// Values as a run of bytes, for another instance of this same program.
//
// One function both writes a type and reads it, so the two cannot disagree: each transfer appends
// the value to a message that is being written, or fills it in from one that is being read. What is
// read into must start zeroed. The bytes are trusted, so this is not for files.
#pragma once

#include "base/file.h"

/// Starts zeroed, for writing. Release `bytes`.
typedef struct AzMessage {
    AZ_ARRAY(char) bytes;
    bool is_being_read;
    int cursor; ///< How many bytes have been read.
} AzMessage;

/// For a value whose pointers, if it has any, are to functions or constants.
#define AZ_TRANSFER(message, value) az_transfer_memory(message, &(value), sizeof(value))

/// For an AZ_ARRAY of such values.
#define AZ_TRANSFER_ARRAY(message, array)                                                          \
    ((array).items = az_transfer_items(message, (array).items, &(array).count, &(array).capacity,  \
                                       sizeof *(array).items))

void az_transfer_memory(AzMessage *message, void *memory, size_t size);

/// Returns the items: those given, or those that were read.
void *az_transfer_items(AzMessage *message, void *items, int *count, int *capacity,
                        size_t item_size);

/// The same for `size` bytes from az_allocate, or NULL.
void *az_transfer_block(AzMessage *message, void *block, size_t size);

/// The text may be NULL.
void az_transfer_text(AzMessage *message, char **text);

void az_transfer_strings(AzMessage *message, AzStrings *strings);
void az_transfer_bytes(AzMessage *message, AzBytes *bytes);
