// The designer's overlay.
#include "support/editor_rig.h"

#include "ui/inspector.h"

enum {
    LINKS = 30
};

static void play_patch_with_many_links(Rig *rig)
{
    AzText map = {0};
    az_text_append(&map, "{'patches': [{'name': 'hall', 'rect': [20, 20], 'links': [");
    for (int i = 0; i < LINKS; i++) {
        az_text_append(&map, "%s{'left': [%d, %d], 'right': [%d, %d], 'dest': ['hall', %d]}",
                       i > 0 ? ", " : "", i / 2 - 7, i % 2 * 2 + 3, i / 2 - 7, i % 2 * 2 + 2,
                       i ^ 1);
    }
    az_text_append(&map, "]}], 'objects': [{'objectType': 'Player'}]}");
    write_quoted(rig, "map.json", map.items);
    drop_file(rig, path_in(&rig->folder, "map.json").text);
    assert_non_null(rig_game(rig));
    AZ_RELEASE(map);
}

static bool overlap(AzRect a, AzRect b)
{
    return az_rect_contains(a, az_rect_middle(b));
}

static void expect_every_link_listed(Rig *rig, AzWindowSize screen)
{
    AzScene scene = {0};
    AzView view = az_layout_full_view(screen, 4);
    az_scene_build(&scene, rig_game(rig), &view);
    AzWidgetLog log = {0};
    AzInspector inspector = {0};
    AzUi ui = rig->app.ui;
    ui.log = &log;
    az_inspector_draw(&inspector, &ui, rig_game(rig), &scene);
    AzRect lines[LINKS];
    for (int i = 0; i < LINKS; i++) {
        char text[64];
        snprintf(text, sizeof text, "hall link %d → hall link %d", i, i ^ 1);
        bool readable = az_widget_log_find(&log, text, &lines[i]) && lines[i].x >= 0 &&
                        lines[i].y + lines[i].height <= screen.height;
        for (int j = 0; j < i && readable; j++) {
            readable = !overlap(lines[i], lines[j]);
        }
        if (!readable) {
            fail_msg("\"%s\" cannot be read at %d × %d", text, screen.width, screen.height);
        }
    }
    az_inspector_release(&inspector);
    az_widget_log_release(&log);
    az_scene_release(&scene);
}

RIG_TEST(every_link_of_the_patch_is_listed_in_the_window)
{
    Rig *rig = *state;
    play_patch_with_many_links(rig);
    expect_every_link_listed(rig, (AzWindowSize){1280, 720});
    expect_every_link_listed(rig, (AzWindowSize){800, 500});
    expect_every_link_listed(rig, (AzWindowSize){480, 300});
}
