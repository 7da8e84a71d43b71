#include "app/screen.h"

#include "app/app.h"

#include <assert.h>

// What was begun on one screen must not go on in the next.
static void forget_presses(AzApp *app)
{
    if (az_fingers_may_tap(&app->input.fingers)) {
        app->ui.pointer = AZ_NOWHERE;
    }
    az_controls_halt(&app->input.controls);
    az_fingers_forget(&app->input.fingers);
}

void *az_screens_push(AzApp *app, const AzScreenType *type, size_t size)
{
    AZ_EACH (AzOpenScreen, screen, app->screens) {
        screen->covered = true;
    }
    void *self = az_allocate(1, size);
    AZ_PUSH(app->screens, (AzOpenScreen){.type = type, .self = self});
    forget_presses(app);
    app->ui.page = 0;
    return self;
}

static int index_of(const AzApp *app, const void *self)
{
    int index = app->screens.count - 1;
    while (index >= 0 && app->screens.items[index].self != self) {
        index--;
    }
    assert(index >= 0);
    return index;
}

static void end_from(AzApp *app, int first)
{
    for (int i = first; i < app->screens.count; i++) {
        app->screens.items[i].ended = true;
    }
}

void az_screens_end(AzApp *app, const void *self)
{
    end_from(app, index_of(app, self));
}

void az_screens_end_above(AzApp *app, const void *self)
{
    end_from(app, index_of(app, self) + 1);
}

void az_screens_request(AzApp *app, AzRequest request)
{
    for (int i = app->screens.count - 1; i >= 0; i--) {
        AzOpenScreen screen = app->screens.items[i]; // A copy, since an answer may grow the stack.
        if (!screen.ended && screen.type->answer &&
            screen.type->answer(app, screen.self, &request)) {
            return;
        }
    }
}

// From the top down, since a screen may write an outcome that the one below it has lent.
static void remove_ended(AzApp *app)
{
    for (int i = app->screens.count - 1; i >= 0; i--) {
        AzOpenScreen screen = app->screens.items[i];
        if (screen.ended) {
            AZ_ERASE(app->screens, i, 1);
            if (screen.type->close) {
                screen.type->close(app, screen.self);
            }
            free(screen.self);
        }
    }
}

void az_screens_close_ended(AzApp *app)
{
    // A screen that resumes may end at once, and so uncover another.
    for (remove_ended(app); app->screens.count > 0; remove_ended(app)) {
        AzOpenScreen *top = &app->screens.items[app->screens.count - 1];
        if (!top->covered) {
            return;
        }
        top->covered = false;
        forget_presses(app);
        if (top->type->resume) {
            top->type->resume(app, top->self);
        }
    }
}

static AzOpenScreen find_highest(const AzApp *app, bool skip_overlays)
{
    const AzOpenScreen *screens = app->screens.items;
    int i = app->screens.count - 1;
    while (i > 0 && (screens[i].ended || (skip_overlays && screens[i].type->overlay))) {
        i--;
    }
    return screens[i];
}

AzOpenScreen az_screens_top(const AzApp *app)
{
    return find_highest(app, false);
}

AzOpenScreen az_screens_base(const AzApp *app)
{
    return find_highest(app, true);
}
