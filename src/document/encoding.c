#include "document/encoding.h"

#include <stdio.h>
#include <string.h>

/// Windows-1252. Outside these 32, a byte is its own code point.
static const uint16_t FROM_0X80[] = {
    0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};

static bool starts_with(AzBytes bytes, const char *prefix, size_t length)
{
    return bytes.size >= length && memcmp(bytes.data, prefix, length) == 0;
}

static bool is_utf8(AzBytes bytes)
{
    for (const char *cursor = bytes.data; cursor < bytes.data + bytes.size;) {
        const char *start = cursor;
        if (az_utf8_next(&cursor) == AZ_BAD_CHARACTER && cursor == start + 1) {
            return false;
        }
    }
    return true;
}

// JSON starts with an ASCII character, so UTF-16 shows even without its mark.
static AzEncoding detect(AzBytes bytes)
{
    bool half_zero = bytes.size >= 2 && (bytes.data[0] == 0) != (bytes.data[1] == 0);
    if (starts_with(bytes, "\xFF\xFE", 2) || (half_zero && bytes.data[1] == 0)) {
        return AZ_UTF16_LITTLE;
    }
    if (starts_with(bytes, "\xFE\xFF", 2) || half_zero) {
        return AZ_UTF16_BIG;
    }
    if (starts_with(bytes, "\xEF\xBB\xBF", 3)) {
        return AZ_UTF8_WITH_MARK;
    }
    return is_utf8(bytes) ? AZ_UTF8 : AZ_WINDOWS_1252;
}

static uint32_t unit_at(AzBytes bytes, size_t at, bool big)
{
    const unsigned char *pair = (const unsigned char *)bytes.data + at;
    return big ? (uint32_t)pair[0] << 8 | pair[1] : (uint32_t)pair[1] << 8 | pair[0];
}

static bool decode_utf16(AzBytes bytes, bool big, AzBytes *text)
{
    for (size_t at = unit_at(bytes, 0, big) == 0xFEFF ? 2 : 0; at + 1 < bytes.size; at += 2) {
        uint32_t character = unit_at(bytes, at, big);
        if (character >= 0xD800 && character < 0xE000) {
            at += 2;
            uint32_t low = at + 1 < bytes.size ? unit_at(bytes, at, big) : 0;
            if (character >= 0xDC00 || low < 0xDC00 || low >= 0xE000) {
                return false;
            }
            character = 0x10000 + ((character - 0xD800) << 10) + (low - 0xDC00);
        }
        text->size += (size_t)az_utf8_put(text->data + text->size, character);
    }
    return bytes.size % 2 == 0;
}

static void decode_windows_1252(AzBytes bytes, AzBytes *text)
{
    for (size_t at = 0; at < bytes.size; at++) {
        uint32_t byte = (unsigned char)bytes.data[at];
        uint32_t character = byte >= 0x80 && byte < 0xA0 ? FROM_0X80[byte - 0x80] : byte;
        text->size += (size_t)az_utf8_put(text->data + text->size, character);
    }
}

bool az_decode(AzBytes bytes, AzBytes *text, AzEncoding *encoding, AzError *error)
{
    if (starts_with(bytes, "\xFF\xFE\0\0", 4) || starts_with(bytes, "\0\0\xFE\xFF", 4)) {
        return az_fail(error, "the file is in UTF-32; save it as UTF-8");
    }
    *encoding = detect(bytes);
    if (*encoding == AZ_UTF8 || *encoding == AZ_UTF8_WITH_MARK) {
        size_t mark = *encoding == AZ_UTF8 ? 0 : 3;
        *text = (AzBytes){az_allocate(bytes.size + 1, 1), bytes.size - mark};
        memcpy(text->data, bytes.data + mark, text->size);
        return true;
    }
    *text = (AzBytes){az_allocate(3 * bytes.size + 1, 1), 0};
    if (*encoding == AZ_WINDOWS_1252) {
        decode_windows_1252(bytes, text);
    } else if (!decode_utf16(bytes, *encoding == AZ_UTF16_BIG, text)) {
        free(text->data);
        *text = (AzBytes){0};
        return az_fail(error, "the file is UTF-16, but cut short or damaged; save it as UTF-8");
    }
    return true;
}

static int byte_in_windows_1252(uint32_t character)
{
    for (int i = 0; i < AZ_COUNT(FROM_0X80); i++) {
        if (FROM_0X80[i] == character) {
            return 0x80 + i;
        }
    }
    return character < 0x80 || (character >= 0xA0 && character <= 0xFF) ? (int)character : AZ_NONE;
}

static void put_unit(AzBytes *bytes, uint32_t unit, AzEncoding encoding)
{
    if (encoding != AZ_WINDOWS_1252) {
        bool big = encoding == AZ_UTF16_BIG;
        bytes->data[bytes->size++] = (char)(big ? unit >> 8 : unit & 0xFF);
        bytes->data[bytes->size++] = (char)(big ? unit & 0xFF : unit >> 8);
    } else if (byte_in_windows_1252(unit) != AZ_NONE) {
        bytes->data[bytes->size++] = (char)byte_in_windows_1252(unit);
    } else {
        bytes->size += (size_t)snprintf(bytes->data + bytes->size, 7, "\\u%04X", unit & 0xFFFFU);
    }
}

AzBytes az_encode_like(const char *text, AzBytes model)
{
    AzEncoding encoding = detect(model);
    if (encoding == AZ_UTF8 || encoding == AZ_UTF8_WITH_MARK) {
        char *data = az_text_format("%s%s", encoding == AZ_UTF8 ? "" : "\xEF\xBB\xBF", text);
        return (AzBytes){data, strlen(data)};
    }
    AzBytes bytes = {az_allocate(strlen(text) + 1, 6), 0};
    if (encoding != AZ_WINDOWS_1252 && unit_at(model, 0, encoding == AZ_UTF16_BIG) == 0xFEFF) {
        put_unit(&bytes, 0xFEFF, encoding);
    }
    while (*text) {
        uint32_t character = az_utf8_next(&text);
        if (character >= 0x10000) {
            put_unit(&bytes, 0xD800 + ((character - 0x10000) >> 10), encoding);
            character = 0xDC00 + (character & 0x3FF);
        }
        put_unit(&bytes, character, encoding);
    }
    return bytes;
}
