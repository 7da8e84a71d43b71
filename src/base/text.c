#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

char *az_text_copy(const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(az_allocate(size, 1), text, size);
}

char *az_text_format_list(const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);

    size_t size = length > 0 ? (size_t)length + 1 : 1;
    char *text = az_allocate(size, 1);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *az_text_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = az_text_format_list(format, arguments);
    va_end(arguments);
    return text;
}

void az_text_append(AzText *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *part = az_text_format_list(format, arguments);
    va_end(arguments);
    int length = (int)strlen(part);
    AZ_RESERVE(*text, text->count + length + 1);
    memcpy(text->items + text->count, part, (size_t)length + 1);
    text->count += length;
    free(part);
}

void az_strings_release(AzStrings *strings)
{
    for (int i = 0; i < strings->count; i++) {
        free(strings->items[i]);
    }
    AZ_RELEASE(*strings);
}

bool az_text_matches(const char *a, const char *b)
{
    while (*a && tolower((unsigned char)*a) == tolower((unsigned char)*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

bool az_text_ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text);
    size_t tail = strlen(ending);
    return length >= tail && az_text_matches(text + length - tail, ending);
}

// Compares the numbers at two cursors, however long they are, and moves past them.
static int compare_numbers(const char **a, const char **b)
{
    static const char digits[] = "0123456789";
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    size_t a_length = strspn(*a, digits);
    size_t b_length = strspn(*b, digits);
    if (a_length != b_length) {
        return a_length < b_length ? -1 : 1;
    }
    int order = strncmp(*a, *b, a_length);
    *a += a_length;
    *b += b_length;
    return order;
}

int az_text_compare_naturally(const char *a, const char *b)
{
    int order = 0;
    for (const char *left = a, *right = b; order == 0 && (*left || *right);) {
        if (isdigit((unsigned char)*left) && isdigit((unsigned char)*right)) {
            order = compare_numbers(&left, &right);
        } else {
            order = tolower((unsigned char)*left++) - tolower((unsigned char)*right++);
        }
    }
    return order != 0 ? order : strcmp(a, b);
}

void az_text_make_printable(char *text)
{
    for (const char *cursor = text; *cursor;) {
        char *start = text + (cursor - text);
        uint32_t character = az_utf8_next(&cursor);
        if (character < 0x20 || (character >= 0x7F && character < 0xA0)) {
            memset(start, '?', (size_t)(cursor - start));
        }
    }
}

uint32_t az_utf8_next(const char **cursor)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*cursor)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4) {
        return AZ_BAD_CHARACTER;
    }
    int trailing = 1 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t character = bytes[0] & (0x3FU >> trailing);
    for (int i = 1; i <= trailing; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return AZ_BAD_CHARACTER;
        }
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = character >= 0xD800 && character < 0xE000;
    if (character < smallest[trailing] || character > 0x10FFFF || surrogate) {
        return AZ_BAD_CHARACTER;
    }
    *cursor += trailing;
    return character;
}

size_t az_utf8_prefix(const char *text, size_t most)
{
    size_t length = 0;
    for (const char *cursor = text; *cursor;) {
        az_utf8_next(&cursor);
        if ((size_t)(cursor - text) > most) {
            break;
        }
        length = (size_t)(cursor - text);
    }
    return length;
}

int az_utf8_put(char *out, uint32_t character)
{
    static const uint32_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    int trailing = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    out[0] = (char)(lead[trailing] | character >> (6 * trailing));
    for (int i = 1; i <= trailing; i++) {
        out[i] = (char)(0x80 | (character >> (6 * (trailing - i)) & 0x3F));
    }
    return trailing + 1;
}
