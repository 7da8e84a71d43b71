// The system's own conversion of text between UTF-8 and another encoding.
#pragma once

#include "document/encoding.h"

typedef struct AzConverter AzConverter;

/// One of the two is AZ_UTF8, and the other is no kind of UTF-8. NULL if the system cannot.
AzConverter *az_converter_open(AzEncoding from, AzEncoding to);

/// Moves `rest` onto the end of `out`, which has room for `capacity`. It may stop anywhere before a
/// character that is damaged or that the other encoding lacks, and leaves that in `rest`.
void az_converter_run(AzConverter *converter, AzBytes *rest, AzBytes *out, size_t capacity);

void az_converter_close(AzConverter *converter);
