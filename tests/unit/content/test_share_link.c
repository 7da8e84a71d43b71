#include "support/check.h"

#include "base/hash.h"
#include "content/share_link.h"

static AzShareLinkKind kind_of(const char *fragment)
{
    AzShareLink link = az_share_link_parse(fragment);
    free(link.map.data);
    return link.kind;
}

// Bytes that do not pack. Free its `data`.
static AzBytes noise(size_t size)
{
    AzBytes bytes = {az_allocate(size + 1, 1), size};
    AzHash hash = {size};
    for (size_t i = 0; i < size; i++) {
        az_hash_bits(&hash, i);
        bytes.data[i] = (char)(hash.value >> 40);
    }
    return bytes;
}

TEST(a_link_names_a_level_or_a_whole_puzzle)
{
    AzShareLink level = az_share_link_parse("level=one-side");
    assert_int_equal(level.kind, AZ_SHARE_LINK_LEVEL);
    assert_string_equal(level.level, "one-side");
    AzShareLink puzzle = az_share_link_parse("endless=klein-hard-4711");
    assert_int_equal(puzzle.kind, AZ_SHARE_LINK_ENDLESS);
    assert_string_equal(az_endless_code(puzzle.endless).text, "klein-hard-4711");
    const char *const unknown[] = {
        "",         "level",  "level=", "Level=a", "endless=47", "endless=donut-hard-1",
        "endless=", "pack=a", "\xFF%n"};
    for (int i = 0; i < AZ_COUNT(unknown); i++) {
        assert_int_equal(kind_of(unknown[i]), AZ_SHARE_LINK_UNKNOWN);
    }
}

// Python's zlib and base64 made this one.
TEST(a_map_is_zlib_in_base64url)
{
    AzShareLink link = az_share_link_parse("map=eNqrVirJLMlJVbJSUApOPbwxMUepFgBDJAb2");
    assert_int_equal(link.kind, AZ_SHARE_LINK_MAP);
    assert_string_equal(link.map.data, "{\"title\": \"Señal\"}");
    free(link.map.data);
}

TEST(any_bytes_come_back_and_any_cut_or_change_is_found)
{
    for (size_t size = 0; size < 40; size++) {
        AzBytes map = noise(size);
        char *fragment = az_share_link_to_map(map);
        AzShareLink link = az_share_link_parse(fragment);
        assert_int_equal(link.kind, AZ_SHARE_LINK_MAP);
        assert_int_equal(link.map.size, size);
        assert_memory_equal(link.map.data, map.data, size + 1);
        size_t length = strlen(fragment);
        fragment[length - 3] = fragment[length - 3] == 'A' ? 'B' : 'A';
        for (; length >= strlen("map="); length--) {
            fragment[length] = '\0';
            assert_int_equal(kind_of(fragment), AZ_SHARE_LINK_DAMAGED);
        }
        free(link.map.data);
        free(fragment);
        free(map.data);
    }
}

TEST(no_link_is_made_that_would_be_refused)
{
    size_t most = AZ_MAX_SHARE_LINK_MAP_KIB << 10;
    AzBytes zeros = {az_allocate(most + 1, 1), most};
    char *fragment = az_share_link_to_map(zeros);
    assert_int_equal(kind_of(fragment), AZ_SHARE_LINK_MAP);
    free(fragment);
    zeros.size++;
    assert_null(az_share_link_to_map(zeros));
    free(zeros.data);

    int made = 0;
    const size_t packed = AZ_MAX_SHARE_LINK_LENGTH * 6 / 8;
    for (size_t size = packed - 30; size < packed; size++) {
        AzBytes map = noise(size);
        fragment = az_share_link_to_map(map);
        assert_true(!fragment || kind_of(fragment) == AZ_SHARE_LINK_MAP);
        made += fragment != NULL;
        free(fragment);
        free(map.data);
    }
    assert_in_range(made, 1, 29);
}

TEST(a_link_past_either_limit_is_refused)
{
    char *fragment = az_text_format("level=%0*d", AZ_MAX_SHARE_LINK_LENGTH, 0);
    assert_int_equal(kind_of(fragment), AZ_SHARE_LINK_TOO_LARGE);
    free(fragment);

    // The start of a million zeros: 512 of these digits unpack to more than the limit.
    fragment = az_text_format("map=eNrtwQEBAAAAgiD_r25IQAE%512s", "");
    memset(strchr(fragment, ' '), 'A', 512);
    assert_int_equal(kind_of(fragment), AZ_SHARE_LINK_TOO_LARGE);
    free(fragment);
}
