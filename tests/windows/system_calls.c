// What the files for Windows promise, and no command shows. It works in the current folder, which
// has a link named "box/link" to a folder with the file "outside/kept".
#include "base/folder.h"
#include "base/lock.h"
#include "base/system.h"
#include "document/encoding.h"
#include "render/text/installed_fonts.h"

#define CHECK(condition) check(condition, #condition, __LINE__)

// Takes a literal, which may hold NULs.
#define BYTES(literal) ((AzBytes){(char[]){literal}, sizeof(literal) - 1})

static void check(bool holds, const char *condition, int line)
{
    if (!holds) {
        fprintf(stderr, "system_calls.c:%d: %s is false\n", line, condition);
        exit(EXIT_FAILURE);
    }
}

static bool write_text(const char *path, const char *text)
{
    return az_file_write(path, text, strlen(text), &(AzError){0});
}

static bool has_text(const char *path, const char *text)
{
    AzBytes bytes = {0};
    bool same = az_file_read(path, 1, &bytes, &(AzError){0}) && strcmp(bytes.data, text) == 0;
    free(bytes.data);
    return same;
}

static bool lists_only(const char *folder, const char *name)
{
    AzStrings names = {0};
    az_system_list(folder, &names);
    bool only = names.count == 1 && strcmp(names.items[0], name) == 0;
    az_strings_release(&names);
    return only;
}

static void a_file_is_replaced_whole_or_not_at_all(void)
{
    const char *path = "saved\\年\\é.json";
    az_system_make_folder("saved/年\\");
    CHECK(write_text(path, "one\n"));
    uint64_t stamp = az_system_stamp(path);

    FILE *reader = az_system_open(path, AZ_OPEN_TO_READ);
    CHECK(!write_text(path, "two\n"));
    fclose(reader);
    CHECK(has_text(path, "one\n") && az_system_stamp(path) == stamp);

    CHECK(write_text(path, "two\n"));
    CHECK(has_text(path, "two\n") && az_system_stamp(path) != stamp);
    CHECK(lists_only("saved\\年", "é.json"));
    CHECK(az_system_same_file(path, "SAVED/年/É.JSON") && !az_system_same_file(path, "saved"));
    CHECK(!az_system_is_read_only(path) && !az_system_is_read_only("saved"));
}

static void only_a_dead_writers_draft_is_swept(void)
{
    char *own = az_text_format("drafts/a.json.%ld.part", az_system_process_id());
    az_system_make_folder("drafts");
    CHECK(write_text(own, "") && write_text("drafts/a.json.999996.part", ""));
    az_file_sweep_drafts("drafts\\a.json");
    CHECK(lists_only("drafts", az_path_name(own)));
    free(own);
}

static void a_lock_has_one_holder(void)
{
    AzLock first;
    AzLock second;
    CHECK(az_lock_take(&first, "a.lock") && first.path);
    CHECK(!az_lock_take(&second, "A.LOCK"));
    az_lock_release(&first);
    CHECK(!az_folder_has_entry("a.lock"));
    CHECK(az_lock_take(&second, "a.lock") && second.path);
    az_lock_release(&second);
}

static void a_link_is_neither_inside_nor_followed_by_a_removal(void)
{
    az_system_make_folder("box/inner");
    CHECK(write_text("box/inner/.hidden", ""));
    CHECK(az_folder_contains("BOX", "box\\inner") && !az_folder_contains("box", "box/link/kept"));
    az_folder_remove("box");
    CHECK(!az_folder_has_entry("box/inner") && az_folder_has_entry("outside/kept"));
}

static bool is_saved_as(const char *text, AzBytes expected)
{
    AzBytes saved = az_encode_like(text, expected);
    bool same = saved.size == expected.size && memcmp(saved.data, expected.data, saved.size) == 0;
    free(saved.data);
    return same;
}

// With `expected` NULL, whether the file is refused.
static bool is_read_as(AzBytes file, const char *expected)
{
    AzBytes text = {0};
    bool read = az_decode(file, &text, &(AzEncoding){0}, &(AzError){0});
    bool right = read && expected ? strcmp(text.data, expected) == 0 && is_saved_as(text.data, file)
                                  : !read && !expected;
    free(text.data);
    return right;
}

static void text_keeps_its_encoding(void)
{
    CHECK(is_read_as(BYTES("[\x80\x81\x9D\xE9]"), "[€\xC2\x81\xC2\x9Dé]"));
    CHECK(is_read_as(BYTES("\xFF\xFE[\0\x3D\xD8\0\xDE"), "[😀"));
    CHECK(is_read_as(BYTES("\0[\0\xE9"), "[é"));
    CHECK(is_read_as(BYTES("\xFF\xFE"), ""));
    CHECK(is_read_as(BYTES("[\0\x3D\xD8"), NULL) && is_read_as(BYTES("[\0]"), NULL));
    CHECK(is_saved_as("éπā😀", BYTES("\xE9\\u03C0\\u0101\\uD83D\\uDE00")));
}

static bool some_font_has(uint32_t character)
{
    AzInstalledFonts *fonts = az_installed_fonts_list();
    bool found = false;
    for (int i = 0; !found && az_installed_fonts_at(fonts, i, &(AzFontFile){0}); i++) {
        found = az_installed_fonts_have(fonts, i, character);
    }
    az_installed_fonts_destroy(fonts);
    return found;
}

static void installed_fonts_are_found(void)
{
    const uint32_t hebrew_alef = 0x5D0;
    const uint32_t unassigned = 0x5FFFD;
    CHECK(some_font_has(hebrew_alef) && !some_font_has(unassigned));
}

int main(void)
{
    a_file_is_replaced_whole_or_not_at_all();
    only_a_dead_writers_draft_is_swept();
    a_lock_has_one_holder();
    a_link_is_neither_inside_nor_followed_by_a_removal();
    text_keeps_its_encoding();
    installed_fonts_are_found();
    return EXIT_SUCCESS;
}
