#include "app/page_web.h"

#include "app/imports.h"
#include "app/loop.h"
#include "app/profile.h"
#include "app/screens/edit.h"
#include "app/sharing.h"

#define SCRATCH_FOLDER "/tmp"

// These are in ports/web/imports.js.
void az_web_download(const char *path);
void az_web_pick_files(void);
void az_web_copy(const char *text);
void az_web_forget_link(void);
void az_web_show_state(const char *language, bool at_title, bool editing, bool typing);
void az_web_fail(const char *message);

struct AzWebPage {
    AzData data;
    AzBrowser browser;
    AzLoop loop;
    bool on_link;       ///< The page's address has a link, and the player is where that led.
    char *linked_level; ///< The path of the level there, once one is being played.
};

// SDL's clipboard does not reach a browser's, so the linker sends the game's calls through here.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-*,readability-identifier-naming): its names.
int __real_SDL_SetClipboardText(const char *text);
int __wrap_SDL_SetClipboardText(const char *text);

int __wrap_SDL_SetClipboardText(const char *text)
{
    az_web_copy(text);
    return __real_SDL_SetClipboardText(text);
}
// NOLINTEND(bugprone-reserved-identifier,cert-*,readability-identifier-naming)

AzWebPage *az_web_open(const char *address, bool has_touchscreen)
{
    AzWebPage *page = az_allocate(1, sizeof *page);
    AzError error;
    if (!az_data_find(&page->data, &error) ||
        !az_loop_open(&page->loop, &(AzLoopDesc){.width = 1, .height = 1}, &page->data, &error)) {
        az_web_fail(error.message);
        az_data_release(&page->data);
        free(page);
        return NULL;
    }
    page->browser = (AzBrowser){.address = az_text_copy(address),
                                .scratch = SCRATCH_FOLDER,
                                .download = az_web_download,
                                .pick_files = az_web_pick_files};
    AzApp *app = &page->loop.app;
    app->browser = &page->browser;
    app->ui.device = has_touchscreen ? AZ_TOUCHSCREEN : AZ_KEYBOARD;
    app->settings.fullscreen = false; // Only the player's input can take a page there.
    return page;
}

// A reload follows the link again, which it should do only until the player has moved on.
static void watch_link(AzWebPage *page)
{
    const AzApp *app = &page->loop.app;
    AzOpenScreen base = az_screens_base(app);
    const char *level = base.type->level ? base.type->level(base.self)->path : NULL;
    if (level && !page->linked_level) {
        page->linked_level = az_text_copy(level);
    }
    bool is_elsewhere = page->linked_level && (!level || strcmp(level, page->linked_level) != 0);
    if (is_elsewhere || app->screens.count == 1) {
        page->on_link = false;
        az_web_forget_link();
    }
}

void az_web_frame(AzWebPage *page)
{
    AzApp *app = &page->loop.app;
    az_loop_frame(&page->loop);
    if (app->failure.fatal) {
        az_web_fail(app->failure.error.message);
    }
    if (app->progress.unsaved) { // A page may be closed with no warning.
        az_profile_save_progress(app);
    }
    if (page->on_link) {
        watch_link(page);
    }
    bool editing = az_edit_screen_editor(app) && az_screens_top(app).type->raw_input;
    az_web_show_state(az_words_code(&app->words), app->screens.count == 1, editing,
                      SDL_IsTextInputActive());
}

// Any event has the next frame drawn.
static void redraw(void)
{
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
}

void az_web_resize(AzWebPage *page, int width, int height)
{
    SDL_SetWindowSize(page->loop.window.handle, width, height);
    redraw();
}

void az_web_note_fullscreen(AzWebPage *page, bool fullscreen)
{
    page->loop.fullscreen = page->loop.app.settings.fullscreen = fullscreen;
    redraw();
}

void az_web_note_other_tab(AzWebPage *page)
{
    az_progress_refresh(&page->loop.app.progress);
    redraw();
}

void az_web_note_unstored(AzWebPage *page, const char *cause)
{
    AzApp *app = &page->loop.app;
    az_app_add_error(app, az_phrase(az_word(&app->words, "store", "refused"), cause).text);
    redraw();
}

void az_web_follow_link(AzWebPage *page, const char *fragment)
{
    az_sharing_follow_link(&page->loop.app, fragment);
    free(page->linked_level);
    page->linked_level = NULL;
    page->on_link = true;
    redraw();
}

void az_web_import(AzWebPage *page, const char *folder)
{
    az_imports_take(&page->loop.app, folder);
    redraw();
}

void az_web_type(const char *text)
{
    while (*text) {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        az_utf8_put(event.text.text, az_utf8_next(&text));
        SDL_PushEvent(&event);
    }
}

void az_web_paste(const char *text)
{
    __real_SDL_SetClipboardText(text);
    SDL_Keysym keysym = {.scancode = SDL_SCANCODE_V, .sym = SDLK_v, .mod = KMOD_LCTRL};
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = keysym}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = {.scancode = SDL_SCANCODE_V}}});
}
