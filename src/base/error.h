// Why one operation failed, in words for the person who asked for it.
#pragma once

#include "base/text.h"

typedef struct AzError {
    char message[2048];
} AzError;

/// Sets the message. Returns false, so that a function can `return az_fail(...)`.
bool az_fail(AzError *error, const char *format, ...) AZ_PRINTF(2, 3);
