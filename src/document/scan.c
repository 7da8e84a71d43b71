#include "document/scan.h"

#include "document/number.h"

#include <string.h>

/// cJSON reads no more of a number than this.
#define LONGEST_NUMBER 63

typedef struct Scanner {
    char *start, *at, *end;
    AzTextSpans *spans;
    AzReport *report;
    const char *const *limited_lists;
} Scanner;

static uint32_t offset_of(const Scanner *scanner, const char *place)
{
    return (uint32_t)(place - scanner->start);
}

AZ_PRINTF(3, 4)
static bool refuse(Scanner *scanner, const char *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    az_report_add_list(scanner->report, AZ_ERROR, offset_of(scanner, place), format, arguments);
    va_end(arguments);
    return false;
}

static bool is_at(const Scanner *scanner, const char *text)
{
    return strncmp(scanner->at, text, strlen(text)) == 0;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

// Says what stands where something else should, with the usual slips named.
static bool expected(Scanner *scanner, const char *wanted)
{
    char found[64] = "the end of the file";
    const char *after = scanner->at;
    uint32_t character = scanner->at < scanner->end ? az_utf8_next(&after) : 0;
    if (character == '\'' || (character >= 0x2018 && character <= 0x201E)) {
        snprintf(found, sizeof found, "the wrong kind of quote; use a straight double one (\")");
    } else if (character == 0x2212 || character == 0x2013) {
        snprintf(found, sizeof found, "a dash; use a plain minus sign (-)");
    } else if (character > ' ' && character < 0x7F) {
        snprintf(found, sizeof found, "'%c'", (char)character);
    } else if (scanner->at < scanner->end) {
        snprintf(found, sizeof found, "the character U+%04X", (unsigned)character);
    }
    az_report_add(scanner->report, AZ_ERROR, offset_of(scanner, scanner->at),
                  "expected %s, but found %s", wanted, found);
    return false;
}

static void blank(Scanner *scanner, size_t length)
{
    memset(scanner->at, ' ', length);
    scanner->at += length;
}

static bool skip_space(Scanner *scanner)
{
    for (;;) {
        while (*scanner->at == ' ' || (*scanner->at >= '\t' && *scanner->at <= '\r')) {
            scanner->at++;
        }
        if (*scanner->at != '/' && *scanner->at != '\xC2') {
            return true;
        }
        if (is_at(scanner, "\xC2\xA0")) { // A no-break space, as pasted from a web page.
            blank(scanner, 2);
        } else if (is_at(scanner, "//")) {
            blank(scanner, strcspn(scanner->at, "\r\n"));
        } else if (is_at(scanner, "/*")) {
            const char *close = scanner->at + 2;
            while (*close && (close[0] != '*' || close[1] != '/')) {
                close++;
            }
            if (!*close) {
                return refuse(scanner, scanner->at, "this comment never ends; close it with */");
            }
            blank(scanner, (size_t)(close + 2 - scanner->at));
        } else {
            return true;
        }
    }
}

// The four digits of a \u escape at `at`, or -1.
static long escaped_unit(const char *at)
{
    char digits[5] = {0};
    if (at[0] != '\\' || at[1] != 'u') {
        return -1;
    }
    strncpy(digits, at + 2, 4);
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? strtol(digits, NULL, 16) : -1;
}

static bool scan_escape(Scanner *scanner)
{
    char *at = scanner->at;
    if (at[1] && strchr("\"\\/bfnrt", at[1])) {
        scanner->at += 2;
        return true;
    }
    long unit = escaped_unit(at);
    if (unit < 0) {
        return refuse(scanner, at,
                      "this backslash starts no escape; write \\\\ for a backslash, "
                      "or / between folders");
    }
    bool paired =
        unit >> 10 == 0x36 && escaped_unit(at + 6) >= 0xDC00 && escaped_unit(at + 6) < 0xE000;
    if (unit == 0 || (unit >> 11 == 0x1B && !paired)) {
        return refuse(scanner, at, "this \\u escape is not a character; remove it");
    }
    scanner->at += paired ? 12 : 6;
    return true;
}

static bool scan_string(Scanner *scanner)
{
    const char *opening = scanner->at++;
    while (*scanner->at != '"') {
        if (*scanner->at == '\0' || *scanner->at == '\n' || *scanner->at == '\r') {
            return refuse(scanner, opening, "this text has no closing quote on its line; add one");
        }
        if (*scanner->at != '\\') {
            scanner->at++;
        } else if (!scan_escape(scanner)) {
            return false;
        }
    }
    scanner->at++;
    return true;
}

static bool scan_digits(Scanner *scanner)
{
    if (!is_digit(*scanner->at)) {
        return expected(scanner, "a digit");
    }
    while (is_digit(*scanner->at)) {
        scanner->at++;
    }
    return true;
}

static bool scan_number(Scanner *scanner)
{
    const char *first = scanner->at;
    scanner->at += *scanner->at == '-';
    if (scanner->at[0] == '0' && is_digit(scanner->at[1])) {
        return refuse(scanner, first,
                      "a number cannot start with an extra 0; for a fraction, "
                      "write a decimal point, as in 1.05");
    }
    bool good = scan_digits(scanner);
    if (good && *scanner->at == '.') {
        scanner->at++;
        good = scan_digits(scanner);
    }
    if (good && (*scanner->at == 'e' || *scanner->at == 'E')) {
        scanner->at += scanner->at[1] == '+' || scanner->at[1] == '-' ? 2 : 1;
        good = scan_digits(scanner);
    }
    if (good && scanner->at - first > LONGEST_NUMBER) {
        return refuse(scanner, first, "this number has too many digits; 17 are enough");
    }
    return good;
}

static bool scan_word(Scanner *scanner)
{
    static const char *const words[] = {"true", "false", "null"};
    for (int i = 0; i < AZ_COUNT(words); i++) {
        if (is_at(scanner, words[i])) {
            scanner->at += strlen(words[i]);
            return true;
        }
    }
    return expected(scanner, *scanner->at == '.' ? "a digit before the point, as in 0.5"
                                                 : "a value (text goes in double quotes)");
}

static bool scan_key(Scanner *scanner)
{
    if (is_digit(*scanner->at) && scanner->at[-1] == ',' && is_digit(scanner->at[-2])) {
        return refuse(scanner, scanner->at - 1, "this looks like a decimal comma; use a point");
    }
    if (*scanner->at != '"') {
        return expected(scanner, "a key in double quotes, or '}'");
    }
    if (!scan_string(scanner) || !skip_space(scanner)) {
        return false;
    }
    if (*scanner->at != ':') {
        return expected(scanner, "':' after the key");
    }
    scanner->at++;
    return skip_space(scanner);
}

static bool scan_value(Scanner *scanner, const char *key, int depth);

// Returns false, with a report, if the key is that of a list that may not be so long.
static bool check_long_list(Scanner *scanner, const char *key)
{
    char name[16];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(key + 1, "\""), key + 1);
    for (const char *const *list = scanner->limited_lists; list && *list; list++) {
        if (az_text_matches(name, *list)) {
            az_report_add(scanner->report, AZ_ERROR, offset_of(scanner, key),
                          "there are more than the limit of %s %s",
                          az_count_text(AZ_MAX_LIST_ITEMS).text, *list);
            return false;
        }
    }
    return true;
}

static bool scan_container(Scanner *scanner, const char *own_key, int depth)
{
    if (depth == AZ_MAX_NESTING) {
        return refuse(scanner, scanner->at, "the nesting is deeper than the limit of %d",
                      AZ_MAX_NESTING);
    }
    char close = *scanner->at++ == '{' ? '}' : ']';
    bool good = skip_space(scanner);
    for (int count = 0; good && *scanner->at != close; count++) {
        if (count == AZ_MAX_LIST_ITEMS && depth == 1 && !check_long_list(scanner, own_key)) {
            return false;
        }
        const char *key = scanner->at;
        if ((close == '}' && !scan_key(scanner)) || !scan_value(scanner, key, depth + 1) ||
            !skip_space(scanner)) {
            return false;
        }
        if (*scanner->at == ',') {
            char *comma = scanner->at++;
            good = skip_space(scanner);
            *comma = *scanner->at == close ? ' ' : ',';
        } else if (*scanner->at != close) {
            return expected(scanner, close == '}' ? "',' or '}'" : "',' or ']'");
        }
    }
    scanner->at += good;
    return good;
}

static bool scan_value(Scanner *scanner, const char *key, int depth)
{
    int index = scanner->spans->count;
    if (index == AZ_MAX_VALUES) {
        return refuse(scanner, scanner->at, "the file has more than the limit of %s values",
                      az_count_text(AZ_MAX_VALUES).text);
    }
    AZ_PUSH(*scanner->spans,
            (AzTextSpan){offset_of(scanner, key), offset_of(scanner, scanner->at), 0});

    char first = *scanner->at;
    bool good = false;
    if (first == '{' || first == '[') {
        good = scan_container(scanner, key, depth);
    } else if (first == '"') {
        good = scan_string(scanner);
    } else {
        good = first == '-' || is_digit(first) ? scan_number(scanner) : scan_word(scanner);
    }
    scanner->spans->items[index].end = offset_of(scanner, scanner->at);
    return good;
}

bool az_scan(AzBytes text, const char *const *limited_lists, AzTextSpans *spans, AzReport *report)
{
    Scanner scanner = {text.data, text.data, text.data + text.size, spans, report, limited_lists};
    if (!skip_space(&scanner)) {
        return false;
    }
    if (scanner.at == scanner.end) {
        return refuse(&scanner, scanner.start, "the file is empty");
    }
    if (!scan_value(&scanner, scanner.at, 0) || !skip_space(&scanner)) {
        return false;
    }
    return scanner.at == scanner.end || expected(&scanner, "the end of the file");
}
