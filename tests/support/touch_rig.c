#include "support/touch_rig.h"

#define MOST_TARGETS 80
#define MOST_DRAGS 30

/// The log rounds to whole pixels.
#define ROUNDING 1.0

void use_touch_screen(Rig *rig, Screen screen)
{
    AzUi *ui = &rig->app.ui;
    ui->screen =
        (AzWindowSize){(int)(screen.width * screen.density), (int)(screen.height * screen.density)};
    if (ui->screen.width > rig->target.width || ui->screen.height > rig->target.height) {
        az_target_destroy(&rig->target);
        assert_true(az_target_create(&rig->target, 1, 1, &(AzError){0}));
    }
    ui->density = screen.density;
    ui->device = AZ_TOUCHSCREEN;
    run_frames(rig, 1);
}

void send_finger(Rig *rig, Uint32 type, int finger, AzVec2 at)
{
    AzApp *app = &rig->app;
    SDL_TouchFingerEvent event = {.type = type,
                                  .timestamp = (Uint32)(1000 * app->clock.seconds),
                                  .touchId = 1,
                                  .fingerId = finger,
                                  .x = (float)(at.x / app->ui.screen.width),
                                  .y = (float)(at.y / app->ui.screen.height)};
    az_app_handle(app, &(SDL_Event){.tfinger = event});
}

void interrupt_fingers(Rig *rig, int way)
{
    static const Uint8 changes[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED};
    AzWindowSize *screen = &rig->app.ui.screen;
    for (int i = 0; i < AZ_COUNT(changes); i++) {
        if (way == 0) {
            az_app_handle(&rig->app,
                          &(SDL_Event){.window = {SDL_WINDOWEVENT, .event = changes[i]}});
        } else {
            *screen = (AzWindowSize){screen->height, screen->width};
        }
        run_frames(rig, 1);
    }
}

void tap_at(Rig *rig, AzVec2 at)
{
    send_finger(rig, SDL_FINGERDOWN, 0, at);
    send_finger(rig, SDL_FINGERUP, 0, at);
    run_frames(rig, 2);
}

AzVec2 middle_of_label(const Rig *rig, const char *label)
{
    return az_rect_middle(place_of_label(rig, label));
}

void tap_label(Rig *rig, const char *label)
{
    tap_at(rig, middle_of_label(rig, label));
}

void drag_finger(Rig *rig, AzVec2 from, AzVec2 to)
{
    send_finger(rig, SDL_FINGERDOWN, 0, from);
    send_finger(rig, SDL_FINGERMOTION, 0, az_scale2(az_add2(from, to), 0.5));
    send_finger(rig, SDL_FINGERMOTION, 0, to);
    skip_frames(rig, 5);
    send_finger(rig, SDL_FINGERUP, 0, to);
    run_frames(rig, 1);
}

void scroll_and_tap(Rig *rig, AzVec2 handle, const char *label)
{
    AzVec2 up = {handle.x, handle.y - 2 * AZ_FINGER_ROW * rig->app.ui.scale};
    for (int i = 0; i < MOST_DRAGS && !shows_label(rig, label); i++) {
        drag_finger(rig, handle, up);
    }
    tap_label(rig, label);
}

static int list_targets(const Rig *rig, AzRect targets[MOST_TARGETS])
{
    int count = 0;
    for (char *at = rig->widgets.lines.items; *at; at = strchr(at, '\n') + 1) {
        AzRect rect;
        rect.x = strtod(at, &at);
        rect.y = strtod(at, &at);
        rect.width = strtod(at, &at);
        rect.height = strtod(at, &at);
        if (strncmp(at + 1, AZ_TARGET_LABEL, strlen(AZ_TARGET_LABEL)) == 0) {
            assert_true(count < MOST_TARGETS);
            targets[count++] = rect;
        }
    }
    return count;
}

// NULL if nothing is wrong with it.
static const char *fault_of(const AzUi *ui, const AzRect *targets, int index)
{
    AzRect rect = targets[index];
    if (az_min(rect.width, rect.height) < AZ_FINGER_SIZE * ui->density - ROUNDING) {
        return "is too small";
    }
    rect = az_rect_inset(rect, ROUNDING, ROUNDING);
    if (rect.x < 0 || rect.y < 0 || rect.x + rect.width > ui->screen.width ||
        rect.y + rect.height > ui->screen.height) {
        return "is off the screen";
    }
    for (int i = 0; i < index; i++) {
        if (az_rects_overlap(rect, targets[i])) {
            return "overlaps another";
        }
    }
    return NULL;
}

int expect_targets_fit(const Rig *rig, const char *page)
{
    const AzUi *ui = &rig->app.ui;
    AzRect targets[MOST_TARGETS];
    int count = list_targets(rig, targets);
    for (int i = 0; i < count; i++) {
        const char *fault = fault_of(ui, targets, i);
        if (fault) {
            fail_msg("%s at %d × %d: the button at %.0f, %.0f %s:\n%s", page, ui->screen.width,
                     ui->screen.height, targets[i].x, targets[i].y, fault,
                     rig->widgets.lines.items);
        }
    }
    return count;
}
