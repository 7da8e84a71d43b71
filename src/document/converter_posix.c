#include "document/converter.h"

#include <iconv.h>

struct AzConverter {
    iconv_t state;
};

AzConverter *az_converter_open(AzEncoding from, AzEncoding to)
{
    static const char *const names[] = {
        [AZ_UTF8] = "UTF-8",
        [AZ_UTF16_LITTLE] = "UTF-16LE",
        [AZ_UTF16_BIG] = "UTF-16BE",
        [AZ_WINDOWS_1252] = "WINDOWS-1252",
    };
    iconv_t state = iconv_open(names[to], names[from]);
    if ((intptr_t)state == -1) {
        return NULL;
    }
    AzConverter *converter = az_allocate(1, sizeof *converter);
    converter->state = state;
    return converter;
}

void az_converter_run(AzConverter *converter, AzBytes *rest, AzBytes *out, size_t capacity)
{
    char *end = out->data + out->size;
    size_t room = capacity - out->size;
    iconv(converter->state, &rest->data, &rest->size, &end, &room);
    out->size = capacity - room;
}

void az_converter_close(AzConverter *converter)
{
    iconv_close(converter->state);
    free(converter);
}
