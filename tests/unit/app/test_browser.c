// The screens as they are in a page, with a browser that only takes notes.
#include "support/menu_rig.h"
#include "support/packs.h"

#include "app/imports.h"
#include "app/sharing.h"
#include "base/folder.h"
#include "base/system.h"
#include "content/share_link.h"

#define ADDRESS "https://example.org/azimuth/"

// The browser's functions have no context, so a download is a copy beside the file.
static void download(const char *path)
{
    AzBytes bytes = {0};
    AzError error;
    char *copy = az_text_format("%s.downloaded", path);
    assert_true(az_file_read(path, 1, &bytes, &error));
    assert_true(az_file_create(copy, bytes.data, bytes.size, &error));
    free(copy);
    free(bytes.data);
}

static AzBrowser browser_for(const Rig *rig)
{
    return (AzBrowser){.address = ADDRESS, .scratch = rig->folder.text, .download = download};
}

static bool has_file(const Rig *rig, const char *name)
{
    return az_folder_has_entry(path_in(&rig->folder, name).text);
}

static void expect_notice(const Rig *rig, const char *part)
{
    assert_non_null(rig->app.notice.text);
    assert_non_null(strstr(rig->app.notice.text, part));
}

static void follow_copied_link(Rig *rig)
{
    char *link = SDL_GetClipboardText();
    assert_memory_equal(link, ADDRESS "#", strlen(ADDRESS "#"));
    az_sharing_follow_link(&rig->app, link + strlen(ADDRESS "#"));
    SDL_free(link);
}

RIG_TEST(a_linked_map_is_kept_only_on_request_and_replaces_nothing)
{
    Rig *rig = *state;
    AzBrowser browser = browser_for(rig);
    rig->app.browser = &browser;
    write_one_push(&rig->folder, "maps/shared.json", "Mine");
    write_one_push(&rig->folder, "theirs.json", "%s {}");
    az_sharing_copy_map_link(&rig->app, path_in(&rig->folder, "theirs.json").text);
    follow_copied_link(rig);
    EXPECT_TITLE(rig, "%s {} - Azimuth");
    assert_false(has_file(rig, "maps/shared-2.json"));
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    click_label(rig, "Keep in Your Maps");
    assert_false(shows_label(rig, "Quit"));
    assert_true(has_file(rig, "maps/shared-2.json"));
    click_label(rig, "Edit this map");
    EXPECT_TITLE(rig, "shared-2.json (editing) - Azimuth");
}

RIG_TEST(only_the_games_own_levels_go_by_name)
{
    Rig *rig = *state;
    AzBrowser browser = browser_for(rig);
    rig->app.browser = &browser;
    AzCatalog *catalog = &rig->app.catalog;
    write_one_push(&rig->folder, "maps/mine.json", "Mine");
    az_catalog_refresh(catalog);
    int own = catalog->chapters.items[catalog->own_chapter].first;
    char *fragment = az_share_link_to_level(catalog->maps.items[own].name);
    az_sharing_follow_link(&rig->app, fragment);
    free(fragment);
    expect_notice(rig, "does not have");

    const char *example = catalog->maps.items[own - 1].path;
    az_sharing_copy_map_link(&rig->app, example);
    follow_copied_link(rig);
    AzOpenScreen base = az_screens_base(&rig->app);
    assert_string_equal(base.type->level(base.self)->path, example);
}

RIG_TEST(a_map_with_pictures_of_its_own_gets_no_link)
{
    Rig *rig = *state;
    AzBrowser browser = browser_for(rig);
    rig->app.browser = &browser;
    write_json(&rig->folder, "dot.svg", "<svg width='8' height='8'><circle r='4'/></svg>");
    write_json(&rig->folder, "dotted.json",
               "{'spaces': [{'kind': 'board', 'rows': ['@$.-']}],"
               " 'objects': [{'objectType': 'Decal', 'at': [0, 0], 'texture': 'dot'}]}");
    az_sharing_copy_map_link(&rig->app, path_in(&rig->folder, "dotted.json").text);
    expect_notice(rig, "pictures");
}

RIG_TEST(an_import_keeps_what_is_good_and_reports_the_rest)
{
    Rig *rig = *state;
    write_one_push(&rig->folder, "maps/room.json", "Mine");
    write_json(&rig->folder, "in/broken.json", "{'spaces': 1}");
    write_json(&rig->folder, "in/empty.zip", "");
    write_pack(&rig->folder, "in/Loops!");
    write_one_push(&rig->folder, "in/room.json", "Theirs");
    az_imports_take(&rig->app, path_in(&rig->folder, "in").text);
    EXPECT_TITLE(rig, "Theirs - Azimuth");
    expect_notice(rig, "broken.json:1:");
    expect_notice(rig, "empty.zip");
    assert_true(has_file(rig, "maps/room-2.json") && has_file(rig, "maps/loops/a.json"));
    assert_false(has_file(rig, "maps/broken.json") || has_file(rig, "maps/empty.zip"));
    assert_false(has_file(rig, "in"));
}

RIG_TEST(a_map_is_downloaded_and_removed_and_the_workshop_brings_it_back)
{
    Rig *rig = *state;
    AzBrowser browser = browser_for(rig);
    rig->app.browser = &browser;
    write_one_push(&rig->folder, "maps/room.json", "Mine");
    click_label(rig, "Workshop");
    click_label(rig, "Your Maps");
    assert_false(shows_label(rig, "Undo removing"));
    click_label(rig, "Mine");
    click_label(rig, "Download");
    assert_true(has_file(rig, "maps/room.json.downloaded"));
    click_label(rig, "Remove");
    assert_false(has_file(rig, "maps/room.json"));
    click_label(rig, "Undo removing");
    assert_true(has_file(rig, "maps/room.json"));
    assert_false(has_file(rig, "removed"));
}

RIG_TEST(a_pack_whose_name_is_taken_is_told_by_its_new_name)
{
    Rig *rig = *state;
    const char *const notices[] = {"It is in Your Maps now.",
                                   "That name was taken, so it is in Your Maps as loops-2."};
    for (int i = 0; i < AZ_COUNT(notices); i++) {
        write_pack(&rig->folder, "in/Loops!");
        az_imports_take(&rig->app, path_in(&rig->folder, "in").text);
        expect_notice(rig, notices[i]);
    }
    write_json(&rig->folder, "maps/cp437-wrapped.zip", "another");
    drop_file(rig, SOURCE_FOLDER "/tests/fuzz/packs/cp437-wrapped.zip");
    expect_notice(rig, "as cp437-wrapped-2.zip.");
    expect_text(&rig->folder, "maps/cp437-wrapped.zip", "another");
}
