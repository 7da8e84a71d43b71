// Strings, all of them UTF-8.
#pragma once

#include "base/array.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

/// Has the compiler check a printf-like function's callers, so that no user's text is a format.
#ifdef __GNUC__
#define AZ_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define AZ_PRINTF(format_at, first_at)
#endif

#define AZ_BAD_CHARACTER 0xFFFDU

/// The most bytes that one character takes.
#define AZ_UTF8_LONGEST 4

/// These three return a string for the caller to free.
char *az_text_copy(const char *text);
char *az_text_format(const char *format, ...) AZ_PRINTF(1, 2);
char *az_text_format_list(const char *format, va_list arguments) AZ_PRINTF(1, 0);

/// A string that grows. It starts zeroed; after any append, `items` ends with a NUL.
typedef AZ_ARRAY(char) AzText;

void az_text_append(AzText *text, const char *format, ...) AZ_PRINTF(2, 3);

void az_strings_release(AzStrings *strings);

/// Equality that ignores the case of ASCII letters.
bool az_text_matches(const char *a, const char *b);

bool az_text_ends_with(const char *text, const char *ending);

/// Orders names as people do: ASCII case is ignored, and "room2" comes before "room10".
int az_text_compare_naturally(const char *a, const char *b);

/// Replaces control characters, which could drive a terminal or forge a line of output.
void az_text_make_printable(char *text);

/// Reads one character and moves `*cursor` past it. A malformed byte gives AZ_BAD_CHARACTER and
/// moves by one.
uint32_t az_utf8_next(const char **cursor);

/// The length of the text's longest start that has at most `most` bytes and splits no character.
size_t az_utf8_prefix(const char *text, size_t most);

/// Writes one to four bytes and returns how many.
int az_utf8_put(char *out, uint32_t character);
