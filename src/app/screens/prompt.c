#include "app/screens/prompt.h"

#include "ui/menu.h"
#include "ui/screen_keys.h"

/// In the interface's units.
#define HEIGHT_WITHOUT_KEYS 214

/// In bytes. What is pasted past this is dropped.
#define LONGEST_TEXT 300

typedef struct Prompt {
    AzPromptDesc desc;
    AzTextEntry entry;
    AzScreenKeys keys;
    const char *refusal; ///< Why the text was last refused, or NULL.
} Prompt;

static void type(Prompt *prompt, const SDL_Event *event)
{
    AzTextEntry *entry = &prompt->entry;
    az_text_entry_handle(entry, event);
    entry->text.count = (int)az_utf8_prefix(entry->text.items, LONGEST_TEXT);
    entry->text.items[entry->text.count] = '\0';
    entry->caret = (int)az_min(entry->caret, entry->text.count);
    prompt->refusal = NULL;
}

static void accept(AzApp *app, Prompt *prompt)
{
    const char *start = prompt->entry.text.items + strspn(prompt->entry.text.items, " ");
    char *text = az_text_copy(start);
    for (size_t length = strlen(text); length > 0 && text[length - 1] == ' '; length--) {
        text[length - 1] = '\0';
    }
    prompt->refusal = prompt->desc.refuse ? prompt->desc.refuse(app, text) : NULL;
    if (!prompt->refusal) {
        az_screens_end(app, prompt);
        prompt->desc.accept(app, prompt->desc.owner, text);
    }
    free(text);
}

// Answers a real keyboard, or the one on the screen.
static void answer_key(AzApp *app, Prompt *prompt, const SDL_Event *event)
{
    SDL_Scancode key = az_pressed_key(event);
    if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER) {
        app->ui.chose = true;
        accept(app, prompt);
    } else if (key == SDL_SCANCODE_ESCAPE) {
        app->ui.chose = true;
        az_screens_end(app, prompt);
    } else {
        type(prompt, event);
    }
}

static AzScreenKeySet usual_keys(const AzPromptDesc *desc)
{
    return desc->is_number ? AZ_KEYS_DIGITS : AZ_KEYS_BUTTONS;
}

// The keyboard types, so it does not move among the buttons as a pad does.
static bool intercept(AzApp *app, void *self, const SDL_Event *event)
{
    if (az_pressed_key(event) == SDL_SCANCODE_F11 ||
        (event->type != SDL_KEYDOWN && event->type != SDL_TEXTINPUT)) {
        return false;
    }
    Prompt *prompt = self;
    app->ui.device = AZ_KEYBOARD;
    prompt->keys.set = usual_keys(&prompt->desc);
    prompt->keys.rows = NULL; // The focus goes back to OK.
    answer_key(app, prompt, event);
    return true;
}

static void draw(AzApp *app, void *self)
{
    Prompt *prompt = self;
    AzUi *ui = &app->ui;
    if (ui->device == AZ_GAMEPAD && prompt->keys.set == AZ_KEYS_BUTTONS) {
        prompt->keys.set = AZ_KEYS_LETTERS;
    }
    double keys_height = az_screen_keys_height(&prompt->keys, ui);
    AzRect room = az_menu_centred(ui, prompt->desc.heading, HEIGHT_WITHOUT_KEYS + keys_height);
    SDL_Event key = az_screen_keys_run(
        &prompt->keys, ui, room,
        (AzTypingDesc){&prompt->entry, .label = prompt->desc.label, .refusal = prompt->refusal});
    if (key.type != 0) {
        answer_key(app, prompt, &key);
    }
}

static AzPhrase title(const AzApp *app, const void *self)
{
    (void)app;
    return az_screen_title(((const Prompt *)self)->desc.heading);
}

static void release(AzApp *app, void *self)
{
    (void)app;
    SDL_StopTextInput();
    AZ_RELEASE(((Prompt *)self)->entry.text);
}

void az_prompt_screen_open(AzApp *app, const AzPromptDesc *desc)
{
    static const AzScreenType screen_type = {
        .intercept = intercept, .draw = draw, .title = title, .close = release};
    Prompt *prompt = az_screens_push(app, &screen_type, sizeof *prompt);
    *prompt = (Prompt){.desc = *desc, .keys = {usual_keys(desc), .capitals = !desc->is_number}};
    az_text_entry_start(&prompt->entry, desc->text);
}

void az_prompt_for_title(AzApp *app, void *owner, const char *heading, const char *text,
                         void (*accept_title)(AzApp *app, void *owner, const char *text))
{
    az_prompt_screen_open(app, &(AzPromptDesc){.heading = heading,
                                               .label = az_word(&app->words, "workshop", "title"),
                                               .text = text,
                                               .owner = owner,
                                               .accept = accept_title,
                                               .refuse = az_prompt_refuse_empty});
}

const char *az_prompt_refuse_empty(const AzApp *app, const char *text)
{
    return *text ? NULL : az_word(&app->words, "prompt", "empty");
}
