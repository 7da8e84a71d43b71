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

static void read_binding(AzBinding *binding, AzDocument *document, const cJSON *value)
{
    AzFields fields;
    if (!az_fields_open(&fields, document, value, "a control")) {
        return;
    }
    const char *name = NULL;
    const cJSON *item = az_read_items(document, az_field(&fields, "keys"));
    // Keys are stored as numbers, since some keys have no name and others share one.
    for (int i = 0; i < 2 && item; i++, item = item->next) {
        int key = (int)binding->keys[i];
        az_read_integer(document, item, 0, SDL_NUM_SCANCODES - 1, &key);
        binding->keys[i] = (SDL_Scancode)key;
    }
    item = az_field(&fields, "button");
    if (az_read_text(document, item, &name)) {
        SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name);
        if (button == SDL_CONTROLLER_BUTTON_INVALID) {
            az_document_error(document, item,
                              "\"%.40s\" is not a gamepad's button; use one such as \"a\"", name);
        } else {
            binding->button = button;
        }
    }
}

void az_bindings_read(AzBindings *bindings, AzDocument *document, const cJSON *value)
{
    AzFields fields;
    bool present = az_fields_open(&fields, document, value, "\"controls\"");
    for (int i = 0; i < AZ_ACTION_COUNT && present; i++) {
        read_binding(&bindings->actions[i], document,
                     az_field(&fields, az_action_name((AzAction)i)));
    }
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
