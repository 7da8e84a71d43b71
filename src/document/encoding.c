#include "document/encoding.h"

#include "document/converter.h"

#include <stdio.h>
#include <string.h>

#define BYTE_ORDER_MARK 0xFEFFU

/// iconv refuses these five bytes of Windows-1252. Windows reads each as the code point of its own
/// value, and so do we.
#define UNASSIGNED "\x81\x8D\x8F\x90\x9D"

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

static size_t mark_length(AzBytes bytes, AzEncoding encoding)
{
    if (encoding == AZ_UTF8_WITH_MARK) {
        return 3;
    }
    bool marked = starts_with(bytes, "\xFF\xFE", 2) || starts_with(bytes, "\xFE\xFF", 2);
    return marked ? 2 : 0;
}

bool az_decode(AzBytes bytes, AzBytes *text, AzEncoding *encoding, AzError *error)
{
    if (starts_with(bytes, "\xFF\xFE\0\0", 4) || starts_with(bytes, "\0\0\xFE\xFF", 4)) {
        return az_fail(error, "the file is in UTF-32; save it as UTF-8");
    }
    *encoding = detect(bytes);
    size_t mark = mark_length(bytes, *encoding);
    AzBytes rest = {bytes.data + mark, bytes.size - mark};
    if (*encoding == AZ_UTF8 || *encoding == AZ_UTF8_WITH_MARK) {
        *text = (AzBytes){az_allocate(rest.size + 1, 1), rest.size};
        memcpy(text->data, rest.data, rest.size);
        return true;
    }
    AzConverter *converter = az_converter_open(*encoding, AZ_UTF8);
    if (!converter) {
        return az_fail(error, "this system cannot read %s; save the file as UTF-8",
                       *encoding == AZ_WINDOWS_1252 ? "Windows-1252" : "UTF-16");
    }
    size_t capacity = 3 * rest.size;
    *text = (AzBytes){az_allocate(capacity + 1, 1), 0};
    az_converter_run(converter, &rest, text, capacity);
    while (rest.size > 0 && *encoding == AZ_WINDOWS_1252) { // It has stopped at an UNASSIGNED byte.
        text->size += (size_t)az_utf8_put(text->data + text->size, (unsigned char)*rest.data);
        rest = (AzBytes){rest.data + 1, rest.size - 1};
        az_converter_run(converter, &rest, text, capacity);
    }
    az_converter_close(converter);
    if (rest.size > 0) {
        free(text->data);
        *text = (AzBytes){0};
        return az_fail(error, "the file is UTF-16, but cut short or damaged; save it as UTF-8");
    }
    return true;
}

static void put_escape(AzBytes *out, uint32_t character)
{
    if (character >= 0x10000) { // JSON escapes it as a surrogate pair.
        put_escape(out, 0xD800 + ((character - 0x10000) >> 10));
        put_escape(out, 0xDC00 + (character & 0x3FF));
    } else {
        out->size +=
            (size_t)snprintf(out->data + out->size, sizeof "\\u0000", "\\u%04X", character);
    }
}

static void put_character(AzConverter *converter, uint32_t character, AzBytes *out, size_t capacity)
{
    char utf8[4];
    size_t before = out->size;
    az_converter_run(converter, &(AzBytes){utf8, (size_t)az_utf8_put(utf8, character)}, out,
                     capacity);
    if (out->size > before) {
        return;
    }
    if (character <= 0xFF && strchr(UNASSIGNED, (int)character)) {
        out->data[out->size++] = (char)character;
    } else {
        put_escape(out, character);
    }
}

AzBytes az_encode_like(const char *text, AzBytes model)
{
    AzEncoding encoding = detect(model);
    bool needs_converting = encoding != AZ_UTF8 && encoding != AZ_UTF8_WITH_MARK;
    AzConverter *converter = needs_converting ? az_converter_open(AZ_UTF8, encoding) : NULL;
    if (!converter) {
        char *data =
            az_text_format("%s%s", encoding == AZ_UTF8_WITH_MARK ? "\xEF\xBB\xBF" : "", text);
        return (AzBytes){data, strlen(data)};
    }
    size_t capacity = (strlen(text) + 1) * strlen("\\u0000");
    AzBytes bytes = {az_allocate(capacity, 1), 0};
    if (mark_length(model, encoding) > 0) {
        put_character(converter, BYTE_ORDER_MARK, &bytes, capacity);
    }
    while (*text) {
        put_character(converter, az_utf8_next(&text), &bytes, capacity);
    }
    az_converter_close(converter);
    return bytes;
}
