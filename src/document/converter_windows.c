// Windows converts only to and from its own UTF-16, which is little-endian, so text goes by way of
// that. A run converts all of its text or none.
#include "document/converter.h"

#include <windows.h>

#define WESTERN_CODE_PAGE 1252

struct AzConverter {
    AzEncoding from, to;
};

AzConverter *az_converter_open(AzEncoding from, AzEncoding to)
{
    AzConverter *converter = az_allocate(1, sizeof *converter);
    *converter = (AzConverter){from, to};
    return converter;
}

// Copies to or from UTF-16 of either byte order. Returns the size, or 0 if it is odd.
static int copy_units(char *to, char *from, int size, AzEncoding encoding)
{
    if (size % 2 != 0) {
        return 0;
    }
    if (encoding == AZ_UTF16_BIG) {
        _swab(from, to, size);
    } else {
        memcpy(to, from, (size_t)size);
    }
    return size;
}

// `wide` has room for a unit for each byte. Returns how many units it got, or 0 on failure.
static int widen(AzBytes bytes, AzEncoding encoding, wchar_t *wide)
{
    int size = (int)bytes.size;
    if (encoding == AZ_UTF8 || encoding == AZ_WINDOWS_1252) {
        UINT page = encoding == AZ_UTF8 ? CP_UTF8 : WESTERN_CODE_PAGE;
        return MultiByteToWideChar(page, 0, bytes.data, size, wide, size);
    }
    return copy_units((char *)wide, bytes.data, size, encoding) / 2;
}

// Returns how many bytes `out` got, or 0 on failure.
static int narrow(wchar_t *wide, int count, AzEncoding encoding, char *out, int room)
{
    if (encoding == AZ_UTF8) {
        return WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, count, out, room, NULL,
                                   NULL);
    }
    if (encoding == AZ_WINDOWS_1252) {
        BOOL lacking = FALSE;
        int size = WideCharToMultiByte(WESTERN_CODE_PAGE, WC_NO_BEST_FIT_CHARS, wide, count, out,
                                       room, NULL, &lacking);
        return lacking ? 0 : size;
    }
    return 2 * count <= room ? copy_units(out, (char *)wide, 2 * count, encoding) : 0;
}

void az_converter_run(AzConverter *converter, AzBytes *rest, AzBytes *out, size_t capacity)
{
    wchar_t *wide = az_allocate(rest->size, sizeof *wide);
    int count = widen(*rest, converter->from, wide);
    int size =
        narrow(wide, count, converter->to, out->data + out->size, (int)(capacity - out->size));
    free(wide);
    if (size > 0) {
        out->size += (size_t)size;
        *rest = (AzBytes){rest->data + rest->size, 0};
    }
}

void az_converter_close(AzConverter *converter)
{
    free(converter);
}
