#include "profile/bindings.h"

#include "profile/store.h"

AzBindings az_bindings_default(void)
{
    return (AzBindings){{
        {{SDL_SCANCODE_W, SDL_SCANCODE_UP}, SDL_CONTROLLER_BUTTON_DPAD_UP},
        {{SDL_SCANCODE_A, SDL_SCANCODE_LEFT}, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
        {{SDL_SCANCODE_S, SDL_SCANCODE_DOWN}, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
        {{SDL_SCANCODE_D, SDL_SCANCODE_RIGHT}, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
        {{SDL_SCANCODE_E, SDL_SCANCODE_SPACE}, SDL_CONTROLLER_BUTTON_A},
        {{SDL_SCANCODE_F}, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
        {{SDL_SCANCODE_Z, SDL_SCANCODE_BACKSPACE}, SDL_CONTROLLER_BUTTON_X},
        {{SDL_SCANCODE_R}, SDL_CONTROLLER_BUTTON_BACK},
        {{SDL_SCANCODE_H}, SDL_CONTROLLER_BUTTON_Y},
        {{SDL_SCANCODE_ESCAPE, SDL_SCANCODE_P}, SDL_CONTROLLER_BUTTON_START},
    }};
}

const char *az_action_name(AzAction action)
{
    static const char *const names[AZ_ACTION_COUNT] = {
        "up", "left", "down", "right", "use", "fire", "rewind", "restart", "hint", "pause"};
    return names[action];
}

AzAction az_bindings_find_key(const AzBindings *bindings, SDL_Scancode key)
{
    for (int i = 0; i < 2 * AZ_ACTION_COUNT && key != SDL_SCANCODE_UNKNOWN; i++) {
        if (bindings->actions[i / 2].keys[i % 2] == key) {
            return (AzAction)(i / 2);
        }
    }
    return AZ_ACTION_COUNT;
}

AzAction az_bindings_find_button(const AzBindings *bindings, SDL_GameControllerButton button)
{
    int action = 0;
    while (action < AZ_ACTION_COUNT && bindings->actions[action].button != button) {
        action++;
    }
    return (AzAction)action;
}

void az_bindings_set_key(AzBindings *bindings, AzAction action, SDL_Scancode key)
{
    SDL_Scancode old = bindings->actions[action].keys[0];
    for (int i = 0; i < 2 * AZ_ACTION_COUNT; i++) {
        SDL_Scancode *other = &bindings->actions[i / 2].keys[i % 2];
        *other = *other == key ? old : *other;
    }
    bindings->actions[action].keys[0] = key;
}

void az_bindings_set_button(AzBindings *bindings, AzAction action, SDL_GameControllerButton button)
{
    AzAction other = az_bindings_find_button(bindings, button);
    if (other != AZ_ACTION_COUNT) {
        bindings->actions[other].button = bindings->actions[action].button;
    }
    bindings->actions[action].button = button;
}

static void read_binding(AzBinding *binding, AzDocument *document, const cJSON *value)
{
    AzFields fields;
    if (!az_fields_open(&fields, document, value, "a control")) {
        return;
    }
    const char *name = NULL;
    const cJSON *item = az_read_items(document, az_field(&fields, "keys"));
    // Numbers, since some keys have no name and others share one.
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
