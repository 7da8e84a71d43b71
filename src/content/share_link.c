#include "content/share_link.h"

#include <ctype.h>

#define ZLIB_CONST
#include <zlib.h>

#define LEVEL_KEY "level="
#define ENDLESS_KEY "endless="
#define MAP_KEY "map="

#define MOST_MAP_BYTES ((size_t)AZ_MAX_SHARE_LINK_MAP_KIB << 10)

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

static void append_base64(AzText *text, const uint8_t *bytes, size_t size)
{
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        size_t at = bit / 8;
        unsigned pair = (unsigned)bytes[at] << 8 | (at + 1 < size ? bytes[at + 1] : 0U);
        az_text_append(text, "%c", DIGITS[pair >> (10 - bit % 8) & 63]);
    }
}

// Reads up to the first character that is not a digit, such as padding or the full stop that a chat
// program has taken into the link. Returns how many bytes it wrote, which is fewer than it read.
static size_t read_base64(const char *text, uint8_t *bytes)
{
    size_t size = 0;
    unsigned pending = 0;
    int bits = 0;
    for (const char *end = text + strspn(text, DIGITS); text < end; text++) {
        pending = pending << 6 | (unsigned)(strchr(DIGITS, *text) - DIGITS);
        bits += 6;
        if (bits >= 8) {
            bits -= 8;
            bytes[size++] = (uint8_t)(pending >> bits);
        }
    }
    return size;
}

// zlib's checksum finds a link that has been cut short or changed.
static AzShareLink unpack(const char *digits)
{
    uint8_t *packed = az_allocate(strlen(digits) + 1, 1);
    uint8_t *text = az_allocate(MOST_MAP_BYTES + 1, 1);
    z_stream stream = {.next_in = packed,
                       .avail_in = (uInt)read_base64(digits, packed),
                       .next_out = text,
                       .avail_out = MOST_MAP_BYTES + 1};
    bool whole = inflateInit(&stream) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    size_t size = stream.total_out;
    inflateEnd(&stream);
    free(packed);
    if (!whole || size > MOST_MAP_BYTES) {
        free(text);
        return (AzShareLink){.kind = size > MOST_MAP_BYTES ? AZ_SHARE_LINK_TOO_LARGE
                                                           : AZ_SHARE_LINK_DAMAGED};
    }
    return (AzShareLink){.kind = AZ_SHARE_LINK_MAP, .map = {(char *)text, size}};
}

// NULL if the fragment has another key.
static const char *value_of(const char *fragment, const char *key)
{
    return strncmp(fragment, key, strlen(key)) == 0 ? fragment + strlen(key) : NULL;
}

AzShareLink az_share_link_parse(const char *fragment)
{
    if (strlen(fragment) > AZ_MAX_SHARE_LINK_LENGTH) {
        return (AzShareLink){.kind = AZ_SHARE_LINK_TOO_LARGE};
    }
    const char *level = value_of(fragment, LEVEL_KEY);
    const char *code = value_of(fragment, ENDLESS_KEY);
    const char *map = value_of(fragment, MAP_KEY);
    AzShareLink link = {.kind = AZ_SHARE_LINK_UNKNOWN};
    if (level && *level) {
        link = (AzShareLink){.kind = AZ_SHARE_LINK_LEVEL, .level = level};
    } else if (code && isalpha((unsigned char)*code) && az_endless_parse(code, &link.endless)) {
        link.kind = AZ_SHARE_LINK_ENDLESS; // A bare seed would not say which puzzle it means.
    } else if (map) {
        link = unpack(map);
    }
    return link;
}

char *az_share_link_to_level(const char *name)
{
    return az_text_format(LEVEL_KEY "%s", name);
}

char *az_share_link_to_endless(const char *code)
{
    return az_text_format(ENDLESS_KEY "%s", code);
}

char *az_share_link_to_map(AzBytes map)
{
    uLongf size = (AZ_MAX_SHARE_LINK_LENGTH - strlen(MAP_KEY)) * 6 / 8;
    uint8_t *packed = az_allocate(size, 1);
    AzText fragment = {0};
    if (map.size <= MOST_MAP_BYTES && compress2(packed, &size, (const Bytef *)map.data,
                                                (uLong)map.size, Z_BEST_COMPRESSION) == Z_OK) {
        az_text_append(&fragment, MAP_KEY);
        append_base64(&fragment, packed, size);
    }
    free(packed);
    return fragment.items;
}
