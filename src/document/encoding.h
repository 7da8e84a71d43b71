// Turning a text file, however an editor saved it, into UTF-8 and back.
#pragma once

#include "base/file.h"

typedef enum AzEncoding {
    AZ_UTF8,
    AZ_UTF8_WITH_MARK,
    AZ_UTF16_LITTLE,
    AZ_UTF16_BIG,
    AZ_WINDOWS_1252, ///< Assumed for what is not valid UTF-8.
} AzEncoding;

/// `text` gets UTF-8 with no byte-order mark. Fails on UTF-32 and on broken UTF-16.
bool az_decode(AzBytes bytes, AzBytes *text, AzEncoding *encoding, AzError *error);

/// JSON text in the encoding of `model`, with a byte-order mark if that has one. A character that
/// the encoding lacks becomes an escape. Free its `data`.
AzBytes az_encode_like(const char *text, AzBytes model);
