// A recorded search lapses when the level's play changes, and only then.
#include "support/audit_record.h"
#include "support/driver.h"

#include <string.h>

static const char MAP[] =
    "{'title': 'One', 'needs': ['back'], 'view': {'radius': 4},"
    "'patches': [{'name': 'room', 'rect': [4, 2], 'color': 'red'}],"
    "'seams': [{'name': 'back', 'join': ['room.east', 'room.west'], 'mirror': true}],"
    "'lines': [{'go': [[0, 1]], 'paint': 'blue'}],"
    "'objects': [{'name': 'a', 'at': [1, 0]}, {'name': 'b', 'when': {'all': ['!a']}}]}";

static char *replaced(const char *text, const char *old, const char *new)
{
    const char *at = strstr(text, old);
    assert_non_null(at);
    return az_text_format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

static uint64_t hash_of(const char *map, const char *need)
{
    char *text = az_text_copy(map);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    cJSON *root = cJSON_Parse(text);
    assert_non_null(root);
    uint64_t hash = hash_of_play(root, need);
    cJSON_Delete(root);
    free(text);
    return hash;
}

static bool lapses(const char *map, const char *need, const char *old, const char *new)
{
    char *changed = replaced(map, old, new);
    bool differs = hash_of(map, need) != hash_of(changed, need);
    free(changed);
    return differs;
}

TEST(texts_colours_needs_the_view_and_idle_names_may_change)
{
    const char *const changes[][2] = {{"One", "Two"},
                                      {"['back']", "['back', 'b']"},
                                      {"'radius': 4", "'radius': 5"},
                                      {", 'color': 'red'", ""},
                                      {"blue", "green"},
                                      {"'name': 'b', ", ""}};
    for (int i = 0; i < AZ_COUNT(changes); i++) {
        assert_false(lapses(MAP, NULL, changes[i][0], changes[i][1]));
        assert_false(lapses(MAP, "back", changes[i][0], changes[i][1]));
    }
}

TEST(nothing_else_may)
{
    const char *const changes[][2] = {{"[4, 2]", "[2, 4]"},
                                      {"true", "false"},
                                      {", 'paint': 'blue'", ""},
                                      {"[[0, 1]]", "[[0], 1]"},
                                      {"'name': 'a'", "'name': 'c'"},
                                      {"'name': 'room'", "'name': 'hall'"},
                                      {"!a", "a"}};
    for (int i = 0; i < AZ_COUNT(changes); i++) {
        assert_true(lapses(MAP, NULL, changes[i][0], changes[i][1]));
    }
}

TEST(a_name_counts_in_the_search_that_does_without_it)
{
    assert_false(lapses(MAP, NULL, "'name': 'back'", "'name': 'front'"));
    assert_true(lapses(MAP, "back", "'name': 'back'", "'name': 'front'"));
}

TEST(the_view_counts_where_a_seam_waits_to_be_unseen)
{
    char *map = replaced(MAP, "mirror", "unseen");
    assert_true(lapses(map, NULL, "'radius': 4", "'radius': 5"));
    free(map);
}
