#include "app/screens/prompt.h"

#include "ui/menu.h"
#include "ui/text_entry.h"

/// In the interface's units.
#define HEIGHT_WITHOUT_KEYS 214
#define KEY_HEIGHT 46
#define KEY_GAP 3

/// In bytes. What is pasted past this is dropped.
#define LONGEST_TEXT 300

/// A key types its character, except for these.
enum {
    ERASE = '<',
    PASTE = '+',
    CAPITALS = '^',
    ACCEPT = '=',
    CANCEL = '~'
};

/// Rows of keys. The last has ACCEPT first.
static const char *const BUTTONS_ONLY[] = {"=~", NULL};
static const char *const DIGIT_KEYS[] = {"01234", "56789", "<+", "=~", NULL};
static const char *const LETTER_KEYS[] = {"1234567890", "abcdefghij", "klmnopqrst", "uvwxyz.,-'",
                                          "^ <",        "=~",         NULL};

typedef struct Key {
    int row, column;
} Key;

typedef struct Prompt {
    AzPromptDesc desc;
    AzTextEntry entry;
    const char *const *rows;
    int row_count;
    Key focus;
    bool capitals;       ///< For the next letter.
    const char *refusal; ///< Why the text was last refused, or NULL.
} Prompt;

static void show_keys(Prompt *prompt, bool for_pad)
{
    const char *const *rows = for_pad ? LETTER_KEYS : BUTTONS_ONLY;
    prompt->rows = prompt->desc.is_number ? DIGIT_KEYS : rows;
    for (prompt->row_count = 0; prompt->rows[prompt->row_count];) {
        prompt->row_count++;
    }
    prompt->focus = (Key){.row = prompt->row_count - 1};
}

static char character_of(const Prompt *prompt, Key key)
{
    char character = prompt->rows[key.row][key.column];
    return (char)(prompt->capitals ? SDL_toupper(character) : character);
}

static void type(Prompt *prompt, const SDL_Event *event)
{
    AzTextEntry *entry = &prompt->entry;
    az_text_entry_handle(entry, event);
    entry->text.count = (int)az_utf8_prefix(entry->text.items, LONGEST_TEXT);
    entry->text.items[entry->text.count] = '\0';
    entry->caret = (int)az_min(entry->caret, entry->text.count);
    prompt->refusal = NULL;
}

static void type_key(Prompt *prompt, SDL_Scancode key, SDL_Keycode code, Uint16 modifiers)
{
    SDL_Keysym keysym = {.scancode = key, .sym = code, .mod = modifiers};
    type(prompt, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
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

static void press(AzApp *app, Prompt *prompt, char key)
{
    app->ui.chose = true;
    switch (key) {
    case ERASE:
        type_key(prompt, SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE, KMOD_NONE);
        break;
    case PASTE:
        type_key(prompt, SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL);
        break;
    case CAPITALS:
        prompt->capitals = !prompt->capitals;
        break;
    case ACCEPT:
        accept(app, prompt);
        break;
    case CANCEL:
        az_screens_end(app, prompt);
        break;
    default:
        type(prompt, &(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {key}}});
        prompt->capitals = false;
    }
}

// The keyboard types, so it does not move among the buttons as a pad does.
static bool preview(AzApp *app, void *self, const SDL_Event *event)
{
    SDL_Scancode key = az_pressed_key(event);
    if (key == SDL_SCANCODE_F11 || (event->type != SDL_KEYDOWN && event->type != SDL_TEXTINPUT)) {
        return false;
    }
    Prompt *prompt = self;
    app->ui.device = AZ_KEYBOARD;
    show_keys(prompt, false);
    if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER) {
        press(app, prompt, ACCEPT);
    } else if (key == SDL_SCANCODE_ESCAPE) {
        press(app, prompt, CANCEL);
    } else {
        type(prompt, event);
    }
    return true;
}

static int row_length(const Prompt *prompt, int row)
{
    return (int)strlen(prompt->rows[row]);
}

// Up and down lead to the key that lies that way, and every way wraps round.
static void move_focus(AzUi *ui, Prompt *prompt)
{
    Key *focus = &prompt->focus;
    int length = row_length(prompt, focus->row);
    if (ui->menu_step == AZ_MENU_LEFT || ui->menu_step == AZ_MENU_RIGHT) {
        focus->column = (focus->column + (ui->menu_step == AZ_MENU_LEFT ? length - 1 : 1)) % length;
        ui->stepped = true;
    } else if (ui->menu_step == AZ_MENU_UP || ui->menu_step == AZ_MENU_DOWN) {
        int rows = prompt->row_count;
        focus->row = (focus->row + (ui->menu_step == AZ_MENU_UP ? rows - 1 : 1)) % rows;
        focus->column = (int)((focus->column + 0.5) / length * row_length(prompt, focus->row));
        ui->stepped = true;
    }
}

// Returns NULL for a key that shows its own character.
static const char *key_name(const AzWords *words, char key)
{
    static const char keys[] = {ERASE, PASTE, CAPITALS, ' ', ACCEPT, CANCEL, '\0'};
    static const char *const names[] = {"erase", "paste", "capitals", "space", "accept", "cancel"};
    const char *found = strchr(keys, key);
    return found ? az_word(words, "prompt", names[found - keys]) : NULL;
}

// Returns whether it was clicked.
static bool run_key(AzUi *ui, Prompt *prompt, AzRect room, Key key)
{
    AzVec2 size = {room.width / row_length(prompt, key.row), KEY_HEIGHT * ui->scale};
    AzRect rect = {room.x + key.column * size.x, room.y + key.row * size.y, size.x, size.y};
    bool clicked = az_ui_clicked(ui, rect);
    if (clicked || (ui->pointer_moved && az_rect_contains(rect, ui->pointer))) {
        prompt->focus = key;
    }
    const char character[] = {character_of(prompt, key), '\0'};
    const char *name = key_name(ui->words, character[0]);
    AzRect face = az_rect_inset(rect, KEY_GAP * ui->scale, KEY_GAP * ui->scale);
    bool lit = key.row == prompt->focus.row && key.column == prompt->focus.column;
    az_canvas_box(ui->canvas, face, 7 * ui->scale, lit ? AZ_AMBER : AZ_PANEL);
    az_ui_label(
        ui, face, name ? name : character,
        (AzTextStyle){.size = 18, .color = lit ? AZ_INK : AZ_BONE, .align = AZ_ALIGN_CENTRE});
    return clicked;
}

static void run_keys(AzApp *app, Prompt *prompt, AzRect room)
{
    AzUi *ui = &app->ui;
    move_focus(ui, prompt);
    bool pressed = ui->menu_step == AZ_MENU_ACCEPT;
    for (Key key = {0}; key.row < prompt->row_count; key.row++) {
        for (key.column = 0; key.column < row_length(prompt, key.row); key.column++) {
            pressed |= run_key(ui, prompt, room, key);
        }
    }
    if (pressed) {
        press(app, prompt, character_of(prompt, prompt->focus));
    } else if (ui->menu_step == AZ_MENU_BACK) {
        press(app, prompt, CANCEL);
    }
}

static void draw(AzApp *app, void *self)
{
    Prompt *prompt = self;
    AzUi *ui = &app->ui;
    // Not on opening: the key that chose this page, or a page that closes after it, would
    // interfere.
    if (!SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    }
    if (ui->device == AZ_GAMEPAD && prompt->rows == BUTTONS_ONLY) {
        show_keys(prompt, true);
    }
    AzRect room = az_menu_centred(ui, prompt->desc.heading,
                                  HEIGHT_WITHOUT_KEYS + prompt->row_count * KEY_HEIGHT);
    AzRect box = az_rect_inset(room, KEY_GAP * ui->scale, 0);
    box.height = az_text_entry_height(&prompt->entry, ui, box.width);
    az_text_entry_draw(&prompt->entry, ui, box, prompt->desc.label);
    AzRect line = {box.x, box.y + box.height, box.width, 36 * ui->scale};
    if (prompt->refusal) {
        az_ui_label(ui, line, prompt->refusal, (AzTextStyle){.size = 15, .color = AZ_CORAL});
    }
    run_keys(app, prompt, az_rect_below(room, line.y + line.height));
}

static AzPhrase title(const AzApp *app, const void *self)
{
    (void)app;
    return az_phrase("{} - Azimuth", ((const Prompt *)self)->desc.heading);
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
        .preview = preview, .draw = draw, .title = title, .close = release};
    Prompt *prompt = az_screens_push(app, &screen_type, sizeof *prompt);
    *prompt = (Prompt){.desc = *desc, .capitals = true};
    show_keys(prompt, false);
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
