#include "support/play_rig.h"

#include "base/hash.h"
#include "base/system.h"

/// It is only there to end a hang.
#define LONGEST_WAIT_SECONDS 60

void write_map(const Rig *rig, const char *text)
{
    AzBytes bytes = quoted(text);
    write_text(&rig->folder, "map.json", bytes.data);
    free(bytes.data);
}

void play_map(Rig *rig, const char *text)
{
    write_map(rig, text);
    drop_file(rig, path_in(&rig->folder, "map.json").text);
    assert_non_null(rig_game(rig));
}

void play_example(Rig *rig, const char *name)
{
    char *path = az_text_format(SOURCE_FOLDER "/maps/examples/%s.json", name);
    drop_file(rig, path);
    free(path);
    assert_non_null(rig_game(rig));
}

void widen_window(Rig *rig)
{
    az_target_destroy(&rig->target);
    assert_true(az_target_create(&rig->target, 640, 300, &(AzError){0}));
    rig->app.ui.screen = (AzWindowSize){rig->target.width, rig->target.height};
}

void skip_frames(Rig *rig, int count)
{
    for (int i = 1; i < count; i++) {
        az_app_advance(&rig->app, 1.0 / 30);
    }
    run_frames(rig, 1);
}

void hold_key(Rig *rig, SDL_Scancode key, int frames)
{
    send_key(rig, key, true);
    skip_frames(rig, frames);
    send_key(rig, key, false);
}

void await_label(Rig *rig, const char *label)
{
    double deadline = az_system_seconds() + LONGEST_WAIT_SECONDS;
    while (!shows_label(rig, label) && az_system_seconds() < deadline) {
        skip_frames(rig, 3);
    }
    place_of_label(rig, label);
}

AzRect place_of_label(const Rig *rig, const char *label)
{
    AzRect rect = {0};
    if (!az_widget_log_find(&rig->widgets, label, &rect)) {
        fail_msg("\"%s\" is not among these:\n%s", label, rig->widgets.lines.items);
    }
    return rect;
}

AzPhrase second_level_title(Rig *rig, const char *text)
{
    AzCatalog *catalog = &rig->app.catalog;
    return az_phrase(text, az_catalog_title(catalog, az_catalog_next(catalog, 0), "en"));
}

const AzScene *rig_scene(const Rig *rig)
{
    AzOpenScreen base = az_screens_base(&rig->app);
    return &base.type->level(base.self)->scene;
}

uint64_t hash_of_game(const Rig *rig)
{
    return az_state_hash(&rig_game(rig)->stage.state);
}

uint64_t hash_of_picture(const Rig *rig, AzRect area)
{
    uint8_t *pixels = az_target_read(&rig->target);
    AzHash hash = {0};
    for (int y = (int)area.y; y < (int)(area.y + area.height); y++) {
        for (int x = (int)area.x; x < (int)(area.x + area.width); x++) {
            const uint8_t *pixel = &pixels[3 * (size_t)(y * rig->target.width + x)];
            AZ_HASH(&hash, pixel[0], pixel[1], pixel[2]);
        }
    }
    free(pixels);
    return hash.value;
}
