#include "profile/bindings.h"

#include "profile/store.h"

#define KEY(name) SDL_SCANCODE_##name
#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name

static const struct {
    const char *name;
    AzBinding initial;
} ACTIONS[AZ_ACTION_COUNT] = {
    [AZ_ACTION_UP] = {"up", {{KEY(W), KEY(UP)}, BUTTON(DPAD_UP)}},
    [AZ_ACTION_LEFT] = {"left", {{KEY(A), KEY(LEFT)}, BUTTON(DPAD_LEFT)}},
    [AZ_ACTION_DOWN] = {"down", {{KEY(S), KEY(DOWN)}, BUTTON(DPAD_DOWN)}},
    [AZ_ACTION_RIGHT] = {"right", {{KEY(D), KEY(RIGHT)}, BUTTON(DPAD_RIGHT)}},
    [AZ_ACTION_USE] = {"use", {{KEY(E), KEY(SPACE)}, BUTTON(A)}},
    [AZ_ACTION_FIRE] = {"fire", {{KEY(F)}, BUTTON(RIGHTSHOULDER)}},
    [AZ_ACTION_REWIND] = {"rewind", {{KEY(Z), KEY(BACKSPACE)}, BUTTON(X)}},
    [AZ_ACTION_RESTART] = {"restart", {{KEY(R)}, BUTTON(BACK)}},
    [AZ_ACTION_HINT] = {"hint", {{KEY(H)}, BUTTON(Y)}},
    [AZ_ACTION_PAUSE] = {"pause", {{KEY(ESCAPE), KEY(P)}, BUTTON(START)}},
    [AZ_ACTION_ATLAS] = {"atlas", {{KEY(M)}, BUTTON(B)}},
    [AZ_ACTION_TIMELINE] = {"timeline", {{KEY(T)}, BUTTON(RIGHTSTICK)}},
    [AZ_ACTION_MARKER] = {"marker", {{KEY(Q)}, BUTTON(LEFTSTICK)}},
    [AZ_ACTION_FARTHER] = {"farther", {{KEY(LSHIFT), KEY(RSHIFT)}, BUTTON(LEFTSHOULDER)}},
    [AZ_ACTION_SCREENSHOT] = {"screenshot", {{KEY(F12)}, BUTTON(MISC1)}},
};

AzBindings az_bindings_default(void)
{
    AzBindings bindings;
    for (int i = 0; i < AZ_ACTION_COUNT; i++) {
        bindings.actions[i] = ACTIONS[i].initial;
    }
    return bindings;
}

const char *az_action_name(AzAction action)
{
    return ACTIONS[action].name;
}

AzAction az_bindings_find_key(const AzBindings *bindings, SDL_Scancode key)
{
    for (int i = 0; i < AZ_ACTION_COUNT && key != SDL_SCANCODE_UNKNOWN; i++) {
        if (bindings->actions[i].keys[0] == key || bindings->actions[i].keys[1] == key) {
            return (AzAction)i;
        }
    }
    return AZ_NO_ACTION;
}

AzAction az_bindings_find_button(const AzBindings *bindings, SDL_GameControllerButton button)
{
    for (int i = 0; i < AZ_ACTION_COUNT; i++) {
        if (bindings->actions[i].button == button) {
            return (AzAction)i;
        }
    }
    return AZ_NO_ACTION;
}

// Puts a key in one of the bindings' slots. Any slot that had it gets that one's old key.
static void swap_in_key(AzBindings *bindings, SDL_Scancode *slot, SDL_Scancode key)
{
    SDL_Scancode old = *slot;
    for (int i = 0; i < AZ_ACTION_COUNT && key != SDL_SCANCODE_UNKNOWN; i++) {
        AzBinding *other = &bindings->actions[i];
        for (int j = 0; j < AZ_COUNT(other->keys); j++) {
            if (other->keys[j] == key) {
                other->keys[j] = old;
            }
        }
    }
    *slot = key;
}

void az_bindings_set_key(AzBindings *bindings, AzAction action, SDL_Scancode key)
{
    swap_in_key(bindings, &bindings->actions[action].keys[0], key);
}

void az_bindings_set_button(AzBindings *bindings, AzAction action, SDL_GameControllerButton button)
{
    AzAction other = az_bindings_find_button(bindings, button);
    if (other != AZ_NO_ACTION) {
        bindings->actions[other].button = bindings->actions[action].button;
    }
    bindings->actions[action].button = button;
}

void az_bindings_merge(AzBindings *merged, const AzBindings *before, const AzBindings *after)
{
    for (int i = 0; i < AZ_ACTION_COUNT; i++) {
        const AzBinding *old = &before->actions[i];
        const AzBinding *fresh = &after->actions[i];
        for (int j = 0; j < AZ_COUNT(fresh->keys); j++) {
            if (fresh->keys[j] != old->keys[j]) {
                swap_in_key(merged, &merged->actions[i].keys[j], fresh->keys[j]);
            }
        }
        if (fresh->button != old->button) {
            az_bindings_set_button(merged, (AzAction)i, fresh->button);
        }
    }
}

// Fills in only what the value gives.
static void read_binding(AzBinding *binding, bool given_keys[2], AzDocument *document,
                         const cJSON *value)
{
    AzFields fields;
    if (!az_fields_open(&fields, document, value, "a control")) {
        return;
    }
    const char *name = NULL;
    const cJSON *item = az_read_items(document, az_field(&fields, "keys"));
    // Keys are stored as numbers, since some keys have no name and others share one.
    for (int i = 0; i < 2 && item; i++, item = item->next) {
        int key = SDL_SCANCODE_UNKNOWN;
        given_keys[i] = az_read_integer(document, item, 0, SDL_NUM_SCANCODES - 1, &key);
        binding->keys[i] = (SDL_Scancode)key;
    }
    item = az_field(&fields, "button");
    if (az_read_text(document, item, &name)) {
        binding->button = SDL_GameControllerGetButtonFromString(name);
        if (binding->button == BUTTON(INVALID)) {
            az_document_error(document, item,
                              "\"%.40s\" is not a gamepad's button; use one such as \"a\"", name);
        }
    }
}

static SDL_Scancode spare_key(const AzBindings *taken, const AzBindings *old)
{
    int key = KEY(A);
    while (az_bindings_find_key(taken, (SDL_Scancode)key) != AZ_NO_ACTION ||
           az_bindings_find_key(old, (SDL_Scancode)key) != AZ_NO_ACTION) {
        key++;
    }
    return (SDL_Scancode)key;
}

// The desktop often keeps the Guide button for itself.
static SDL_GameControllerButton spare_button(const AzBindings *taken)
{
    int button = BUTTON(A);
    while (button == BUTTON(GUIDE) ||
           az_bindings_find_button(taken, (SDL_GameControllerButton)button) != AZ_NO_ACTION) {
        button++;
    }
    return (SDL_GameControllerButton)button;
}

static void keep_old_keys(AzBindings *read, bool given[][2], const AzBindings *old)
{
    for (int i = 0; i < AZ_ACTION_COUNT; i++) {
        SDL_Scancode *keys = read->actions[i].keys;
        for (int j = 0; j < 2; j++) {
            SDL_Scancode key = old->actions[i].keys[j];
            if (!given[i][j]) {
                bool is_free = az_bindings_find_key(read, key) == AZ_NO_ACTION;
                keys[j] = is_free ? key : KEY(UNKNOWN);
            }
        }
        if (!given[i][0] && keys[0] == KEY(UNKNOWN)) {
            keys[0] = spare_key(read, old);
        }
    }
}

static void keep_old_buttons(AzBindings *read, const AzBindings *old)
{
    for (int i = 0; i < AZ_ACTION_COUNT; i++) {
        SDL_GameControllerButton button = old->actions[i].button;
        if (read->actions[i].button == BUTTON(INVALID) &&
            az_bindings_find_button(read, button) == AZ_NO_ACTION) {
            read->actions[i].button = button;
        }
    }
    for (int i = 0; i < AZ_ACTION_COUNT; i++) {
        if (read->actions[i].button == BUTTON(INVALID)) {
            read->actions[i].button = spare_button(read);
        }
    }
}

void az_bindings_read(AzBindings *bindings, AzDocument *document, const cJSON *value)
{
    AzFields fields;
    if (!az_fields_open(&fields, document, value, "\"controls\"")) {
        return;
    }
    AzBindings read;
    bool given_keys[AZ_ACTION_COUNT][2] = {0};
    for (int i = 0; i < AZ_ACTION_COUNT; i++) {
        read.actions[i] = (AzBinding){.button = BUTTON(INVALID)};
        read_binding(&read.actions[i], given_keys[i], document,
                     az_field(&fields, az_action_name((AzAction)i)));
    }
    keep_old_keys(&read, given_keys, bindings);
    keep_old_buttons(&read, bindings);
    *bindings = read;
}

void az_bindings_write(const AzBindings *bindings, cJSON *object)
{
    for (int i = 0; i < AZ_ACTION_COUNT; i++) {
        const AzBinding *binding = &bindings->actions[i];
        cJSON *entry = az_store_section(object, az_action_name((AzAction)i));
        az_store_set(
            entry, "keys",
            cJSON_CreateIntArray((int[]){(int)binding->keys[0], (int)binding->keys[1]}, 2));
        az_store_set(entry, "button",
                     cJSON_CreateString(SDL_GameControllerGetStringForButton(binding->button)));
    }
}
