#include "ui/screen_keys.h"

/// In the interface's units.
#define KEY_HEIGHT 46
#define KEY_GAP 3
#define REFUSAL_HEIGHT 36

/// A key types its character, except for these.
enum {
    ERASE = '<',
    PASTE = '+',
    CAPITALS = '^',
    ACCEPT = '=',
    CANCEL = '~'
};

/// Rows of keys. The last has ACCEPT.
static const char *const BUTTONS_ONLY[] = {"=~", NULL};
static const char *const DIGIT_KEYS[] = {"01234", "56789", "<+", "=~", NULL};
static const char *const LETTER_KEYS[] = {"1234567890", "abcdefghij", "klmnopqrst", "uvwxyz.,-'",
                                          "^ <",        "=~",         NULL};
static const char *const UPRIGHT_KEYS[] = {"abcdefg", "hijklmn", "opqrstu", "vwxyz.,", "01234-'",
                                           "56789",   "^ <",     "~=",      NULL};
static const char *const SIDEWAYS_KEYS[] = {"1234567890.,-", "abcdefghijklm", "nopqrstuvwxyz",
                                            "~^ <=", NULL};

/// With `symbols`, each of the first gives the second. A map's fields need them.
static const char UNSHIFTED[] = "1234567890.,-";
static const char SHIFTED[] = "!\"/()[]{}?:'_";

static const char *const *rows_of(const AzScreenKeys *keys, const AzUi *ui)
{
    static const char *const *const sets[] = {
        [AZ_KEYS_BUTTONS] = BUTTONS_ONLY,
        [AZ_KEYS_DIGITS] = DIGIT_KEYS,
        [AZ_KEYS_LETTERS] = LETTER_KEYS,
    };
    if (ui->screen.for_fingers) {
        return az_layout_is_tall(ui->screen) ? UPRIGHT_KEYS : SIDEWAYS_KEYS;
    }
    return sets[keys->set];
}

static int count_rows(const char *const *rows)
{
    int count = 1;
    while (rows[count]) {
        count++;
    }
    return count;
}

double az_screen_keys_height(const AzScreenKeys *keys, const AzUi *ui)
{
    return count_rows(rows_of(keys, ui)) * KEY_HEIGHT;
}

static int row_length(const AzScreenKeys *keys, int row)
{
    return (int)strlen(keys->rows[row]);
}

static char character_of(const AzScreenKeys *keys, const AzUi *ui, int row, int column)
{
    char character = keys->rows[row][column];
    const char *unshifted = strchr(UNSHIFTED, character);
    if (keys->symbols && unshifted && ui->screen.for_fingers) {
        return SHIFTED[unshifted - UNSHIFTED];
    }
    return (char)(keys->capitals ? SDL_toupper(character) : character);
}

// Up and down lead to the key that lies that way, and every way wraps round.
static void move_focus(AzScreenKeys *keys, AzUi *ui)
{
    int length = row_length(keys, keys->row);
    if (ui->menu_step == AZ_MENU_LEFT || ui->menu_step == AZ_MENU_RIGHT) {
        keys->column = (keys->column + (ui->menu_step == AZ_MENU_LEFT ? length - 1 : 1)) % length;
        ui->stepped = true;
    } else if (ui->menu_step == AZ_MENU_UP || ui->menu_step == AZ_MENU_DOWN) {
        int rows = count_rows(keys->rows);
        keys->row = (keys->row + (ui->menu_step == AZ_MENU_UP ? rows - 1 : 1)) % rows;
        keys->column = (int)((keys->column + 0.5) / length * row_length(keys, keys->row));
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
static bool run_key(AzScreenKeys *keys, AzUi *ui, AzRect room, int row, int column)
{
    AzVec2 size = {room.width / row_length(keys, row), KEY_HEIGHT * ui->scale};
    AzRect rect = {room.x + column * size.x, room.y + row * size.y, size.x, size.y};
    bool clicked = az_ui_clicked(ui, rect);
    bool under = az_rect_contains(rect, ui->pointer);
    if (clicked || (ui->pointer_moved && under)) {
        keys->row = row;
        keys->column = column;
    }
    const char character[] = {character_of(keys, ui, row, column), '\0'};
    const char *name = key_name(ui->words, character[0]);
    AzRect face = az_rect_inset(rect, KEY_GAP * ui->scale, KEY_GAP * ui->scale);
    bool lit = ui->device == AZ_TOUCHSCREEN ? under || character[0] == ACCEPT
                                            : row == keys->row && column == keys->column;
    az_canvas_box(ui->canvas, face, 7 * ui->scale, lit ? AZ_AMBER : AZ_PANEL);
    az_ui_label(
        ui, face, name ? name : character,
        (AzTextStyle){.size = 18, .color = lit ? AZ_INK : AZ_BONE, .align = AZ_ALIGN_CENTRE});
    return clicked;
}

static SDL_Event key_event(SDL_Scancode key, SDL_Keycode code, Uint16 modifiers)
{
    SDL_Keysym keysym = {.scancode = key, .sym = code, .mod = modifiers};
    return (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}};
}

static SDL_Event press(AzScreenKeys *keys, AzUi *ui, char key)
{
    ui->chose = true;
    switch (key) {
    case ERASE:
        return key_event(SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE, KMOD_NONE);
    case PASTE:
        return key_event(SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL);
    case ACCEPT:
        return key_event(SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_NONE);
    case CANCEL:
        return key_event(SDL_SCANCODE_ESCAPE, SDLK_ESCAPE, KMOD_NONE);
    case CAPITALS:
        keys->symbols = keys->capitals = !keys->capitals;
        return (SDL_Event){0};
    default:
        keys->symbols = keys->capitals = false;
        return (SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {key}}};
    }
}

// A phone raises its own keyboard while text input is on, which would cover these keys. This is
// not done on opening: the key that chose the page, or a page that closes after it, would
// interfere.
static void switch_text_input(const AzScreenKeys *keys, const AzUi *ui)
{
    bool wanted = ui->device != AZ_TOUCHSCREEN || keys->wants_system_keys;
    if (wanted && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (!wanted && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}

// Returns the room for the keys.
static AzRect run_entry(AzScreenKeys *keys, AzUi *ui, AzRect room, AzTypingDesc desc)
{
    AzRect box = az_rect_inset(room, KEY_GAP * ui->scale, 0);
    box.height = az_text_entry_height(desc.entry, ui, box.width);
    az_text_entry_draw(desc.entry, ui, box, desc.label);
    AzRect line = {box.x, box.y + box.height, box.width, REFUSAL_HEIGHT * ui->scale};
    if (ui->screen.for_fingers) { // The keys stay on a low screen, even if they cover the text.
        double lowest = room.y + room.height - az_screen_keys_height(keys, ui) * ui->scale;
        line.height = az_clamp(lowest - line.y, line.height / 2, line.height);
        line.y = az_min(line.y, lowest - line.height);
        box.height = line.y - box.y;
        keys->wants_system_keys ^= az_ui_clicked(ui, box);
    }
    if (desc.refusal) {
        az_ui_label(ui, line, desc.refusal, (AzTextStyle){.size = 15, .color = AZ_CORAL});
    }
    switch_text_input(keys, ui);
    return az_rect_below(room, line.y + line.height);
}

SDL_Event az_screen_keys_run(AzScreenKeys *keys, AzUi *ui, AzRect room, AzTypingDesc desc)
{
    room = run_entry(keys, ui, room, desc);
    const char *const *rows = rows_of(keys, ui);
    int count = count_rows(rows);
    if (keys->rows != rows) {
        keys->rows = rows;
        keys->row = count - 1;
        keys->column = (int)strcspn(rows[keys->row], (const char[]){ACCEPT, '\0'});
    }
    move_focus(keys, ui);
    bool pressed = ui->menu_step == AZ_MENU_ACCEPT;
    for (int row = 0; row < count; row++) {
        for (int column = 0; column < row_length(keys, row); column++) {
            pressed |= run_key(keys, ui, room, row, column);
        }
    }
    if (pressed) {
        return press(keys, ui, character_of(keys, ui, keys->row, keys->column));
    }
    return ui->menu_step == AZ_MENU_BACK ? press(keys, ui, CANCEL) : (SDL_Event){0};
}
