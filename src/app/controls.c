#include "app/controls.h"

#include "ui/keys.h"

/// Walking eases from rest to full speed in this long.
#define EASE_SECONDS 0.1

/// Easing takes its last step when it is within this factor of one, whatever the rounding.
#define LAST_STEP_SLACK 1.001

/// A stick that has been overruled has to move this far before it counts again.
#define STICK_WAKING_MOVE 0.25

/// A menu takes a step when the stick passes the first tilt, and another only once it has been back
/// inside the second. So a stick that is stuck takes only one.
#define STICK_STEP 0.6
#define STICK_LET_GO 0.35

/// Many sticks cannot quite reach 1, so this tilt is full speed.
#define STICK_FULL 0.95

/// The pointer asks for no speed inside the first share of the disc, and full outside the second.
#define POINTER_FULL 0.14
#define POINTER_STILL (POINTER_FULL / 6)

/// A direction that is held for this long steps again.
#define STEP_REPEAT_TICKS (AZ_TICKS_PER_SECOND / 5)

/// A slow swipe can take this long, and must still be one push.
#define SWIPE_REPEAT_TICKS (AZ_TICKS_PER_SECOND / 2)

static const struct {
    AzAction action;
    AzMenuStep menu_step;
    AzVec2 vector;
    SDL_Scancode arrow;
    SDL_GameControllerButton pad;
} DIRECTIONS[] = {
    {AZ_ACTION_UP, AZ_MENU_UP, {0, 1}, SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {AZ_ACTION_LEFT, AZ_MENU_LEFT, {-1, 0}, SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {AZ_ACTION_DOWN, AZ_MENU_DOWN, {0, -1}, SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {AZ_ACTION_RIGHT, AZ_MENU_RIGHT, {1, 0}, SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
};

static const AzEventMeaning NOTHING = {.action = AZ_NO_ACTION};

static AzEventMeaning press(AzDevice device, AzAction action, AzMenuStep menu_step)
{
    return (AzEventMeaning){
        .action = action, .menu_step = menu_step, .has_device = true, .device = device};
}

static bool has(unsigned mask, AzAction action)
{
    return (mask & 1U << action) != 0;
}

void az_controls_add_step(AzControls *controls, AzVec2 direction)
{
    if (controls->step_count < AZ_MOST_WAITING_STEPS) {
        controls->steps[controls->step_count++] = direction;
    }
    controls->held_ticks = 0;
}

static void hold(AzControls *controls, unsigned *mask, AzAction action, bool down)
{
    if (action == AZ_NO_ACTION) {
        return;
    }
    if (!down) {
        *mask &= ~(1U << action);
        return;
    }
    *mask |= 1U << action;
    controls->tapped |= 1U << action;
    for (int i = 0; i < AZ_COUNT(DIRECTIONS); i++) {
        if (action == DIRECTIONS[i].action) {
            controls->newest_direction = action;
            az_controls_add_step(controls, DIRECTIONS[i].vector);
        }
    }
}

static void overrule_stick(AzControls *controls)
{
    controls->stick_overruled = true;
    controls->overruled_at = controls->left_stick;
}

// Menus answer to the arrows, Enter and Esc however the keys are bound, and then to the bindings.
static AzMenuStep menu_step_of_key(SDL_Scancode key, AzAction action)
{
    for (int i = 0; i < AZ_COUNT(DIRECTIONS); i++) {
        if (key == DIRECTIONS[i].arrow) {
            return DIRECTIONS[i].menu_step;
        }
    }
    if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER) {
        return AZ_MENU_ACCEPT;
    }
    if (key == SDL_SCANCODE_ESCAPE || action == AZ_ACTION_PAUSE) {
        return AZ_MENU_BACK;
    }
    for (int i = 0; i < AZ_COUNT(DIRECTIONS); i++) {
        if (action == DIRECTIONS[i].action) {
            return DIRECTIONS[i].menu_step;
        }
    }
    return action == AZ_ACTION_USE ? AZ_MENU_ACCEPT : AZ_MENU_NONE;
}

// A remapped key with nothing to do, such as Caps Lock made into Ctrl, keeps a binding that the
// player has given to its position.
static SDL_Scancode bound_key(const AzBindings *bindings, const SDL_Keysym *keysym)
{
    SDL_Scancode key = az_key_of(keysym);
    AzBindings defaults = az_bindings_default();
    bool idle = az_bindings_find_key(bindings, key) == AZ_NO_ACTION &&
                menu_step_of_key(key, AZ_NO_ACTION) == AZ_MENU_NONE;
    bool rebound = az_bindings_find_key(bindings, keysym->scancode) !=
                   az_bindings_find_key(&defaults, keysym->scancode);
    return idle && rebound ? keysym->scancode : key;
}

static AzEventMeaning handle_key(AzControls *controls, const AzBindings *bindings,
                                 const SDL_KeyboardEvent *event)
{
    SDL_Scancode key = bound_key(bindings, &event->keysym);
    AzAction action = az_bindings_find_key(bindings, key);
    bool down = event->type == SDL_KEYDOWN;
    if (!event->repeat && action != AZ_NO_ACTION) {
        bool first = bindings->actions[action].keys[0] == key;
        hold(controls, first ? &controls->first_keys : &controls->second_keys, action, down);
    }
    if (!down) {
        return NOTHING;
    }
    overrule_stick(controls);
    AzMenuStep step = menu_step_of_key(key, action);
    if (event->repeat) { // Holding a key goes on moving through a menu, but chooses nothing.
        bool chooses = step == AZ_MENU_ACCEPT || step == AZ_MENU_BACK;
        return chooses ? NOTHING : (AzEventMeaning){.action = AZ_NO_ACTION, .menu_step = step};
    }
    if (key == SDL_SCANCODE_ESCAPE && action == AZ_NO_ACTION) {
        action = AZ_ACTION_PAUSE;
    }
    return press(AZ_KEYBOARD, action, step);
}

static AzMenuStep menu_step_of_button(SDL_GameControllerButton button)
{
    for (int i = 0; i < AZ_COUNT(DIRECTIONS); i++) {
        if (button == DIRECTIONS[i].pad) {
            return DIRECTIONS[i].menu_step;
        }
    }
    if (button == SDL_CONTROLLER_BUTTON_B || button == SDL_CONTROLLER_BUTTON_START) {
        return AZ_MENU_BACK;
    }
    return button == SDL_CONTROLLER_BUTTON_A ? AZ_MENU_ACCEPT : AZ_MENU_NONE;
}

static AzEventMeaning handle_button(AzControls *controls, const AzBindings *bindings,
                                    const SDL_ControllerButtonEvent *event)
{
    SDL_GameControllerButton button = (SDL_GameControllerButton)event->button;
    AzAction action = az_bindings_find_button(bindings, button);
    bool down = event->type == SDL_CONTROLLERBUTTONDOWN;
    hold(controls, &controls->buttons, action, down);
    return down ? press(AZ_GAMEPAD, action, menu_step_of_button(button)) : NOTHING;
}

// Returns false for an axis that is not a stick's.
static bool move_stick(AzControls *controls, const SDL_ControllerAxisEvent *event)
{
    double tilt = (double)event->value / SDL_JOYSTICK_AXIS_MAX;
    switch (event->axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        controls->left_stick.x = tilt;
        return true;
    case SDL_CONTROLLER_AXIS_LEFTY:
        controls->left_stick.y = -tilt;
        return true;
    case SDL_CONTROLLER_AXIS_RIGHTX:
        controls->right_stick.x = tilt;
        return true;
    case SDL_CONTROLLER_AXIS_RIGHTY:
        controls->right_stick.y = -tilt;
        return true;
    default:
        return false;
    }
}

static AzEventMeaning handle_axis(AzControls *controls, const SDL_ControllerAxisEvent *event)
{
    if (!move_stick(controls, event)) {
        return NOTHING;
    }
    AzVec2 stick = controls->left_stick;
    if (az_length2(az_subtract2(stick, controls->overruled_at)) >= STICK_WAKING_MOVE) {
        controls->stick_overruled = false;
    }
    if (az_length2(stick) < STICK_LET_GO) {
        controls->stick_stepped = false;
    }
    if (controls->stick_overruled || az_length2(stick) <= STICK_STEP) {
        return NOTHING;
    }
    for (int i = 0; i < AZ_COUNT(DIRECTIONS) && !controls->stick_stepped; i++) {
        if (az_dot2(stick, DIRECTIONS[i].vector) > STICK_STEP) {
            controls->stick_stepped = true;
            az_controls_add_step(controls, stick);
            return press(AZ_GAMEPAD, AZ_NO_ACTION, DIRECTIONS[i].menu_step);
        }
    }
    return press(AZ_GAMEPAD, AZ_NO_ACTION, AZ_MENU_NONE);
}

static AzMenuStep menu_step_of_wheel(int turn)
{
    if (turn == 0) {
        return AZ_MENU_NONE;
    }
    return turn > 0 ? AZ_MENU_UP : AZ_MENU_DOWN;
}

// A window that opens under the pointer is told where that is, though nobody has touched the mouse.
static AzEventMeaning handle_motion(AzControls *controls)
{
    bool has_moved = controls->has_pointer;
    controls->has_pointer = true;
    return has_moved ? press(AZ_MOUSE, AZ_NO_ACTION, AZ_MENU_NONE) : NOTHING;
}

AzEventMeaning az_controls_handle(AzControls *controls, const AzSettings *settings,
                                  const SDL_Event *event)
{
    controls->dead_zone = settings->dead_zone / 100.0;
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return handle_key(controls, &settings->bindings, &event->key);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return handle_button(controls, &settings->bindings, &event->cbutton);
    case SDL_CONTROLLERAXISMOTION:
        return handle_axis(controls, &event->caxis);
    case SDL_CONTROLLERDEVICEREMOVED:
        controls->buttons = 0;
        controls->left_stick = controls->right_stick = (AzVec2){0, 0};
        return NOTHING;
    case SDL_MOUSEBUTTONDOWN:
        overrule_stick(controls);
        return press(AZ_MOUSE, AZ_NO_ACTION,
                     event->button.button == SDL_BUTTON_LEFT ? AZ_MENU_CLICK : AZ_MENU_BACK);
    case SDL_MOUSEBUTTONUP:
        controls->clicked = 0;
        if (event->button.button == SDL_BUTTON_LEFT) {
            controls->following_pointer = false;
        }
        return NOTHING;
    case SDL_MOUSEWHEEL:
        return press(AZ_MOUSE, AZ_NO_ACTION, menu_step_of_wheel(event->wheel.y));
    case SDL_MOUSEMOTION:
        return handle_motion(controls);
    default:
        return NOTHING;
    }
}

SDL_Scancode az_pressed_key(const SDL_Event *event)
{
    bool pressed = event->type == SDL_KEYDOWN && !event->key.repeat;
    return pressed ? az_key_of(&event->key.keysym) : SDL_SCANCODE_UNKNOWN;
}

void az_controls_click(AzControls *controls, AzAction action)
{
    hold(controls, &controls->clicked, action, true);
}

void az_controls_touch(AzControls *controls, AzAction action)
{
    hold(controls, &controls->touched, action, true);
}

void az_controls_swipe(AzControls *controls, AzVec2 direction)
{
    az_controls_add_step(controls, direction);
    controls->held_ticks = STEP_REPEAT_TICKS - SWIPE_REPEAT_TICKS;
}

AzVec2 az_speed_of(AzVec2 offset, double still, double full)
{
    return az_scale2(az_unit2(offset),
                     az_clamp((az_length2(offset) - still) / (full - still), 0, 1));
}

void az_controls_point(AzControls *controls, AzVec2 offset, bool aims)
{
    controls->pointer_move = az_speed_of(offset, POINTER_STILL, POINTER_FULL);
    controls->pointer_aim = aims ? az_unit2(offset) : (AzVec2){0, 0};
}

static unsigned active(const AzControls *controls)
{
    return controls->first_keys | controls->second_keys | controls->buttons | controls->clicked |
           controls->touched | controls->tapped;
}

static AzVec2 sum_of_keys(unsigned mask)
{
    AzVec2 sum = {0, 0};
    for (int i = 0; i < AZ_COUNT(DIRECTIONS); i++) {
        if (has(mask, DIRECTIONS[i].action)) {
            sum = az_add2(sum, DIRECTIONS[i].vector);
        }
    }
    return sum;
}

AzVec2 az_controls_direction(const AzControls *controls)
{
    AzVec2 keys = sum_of_keys(active(controls));
    if (az_length2(keys) > 0) {
        return az_unit2(keys);
    }
    if (controls->stick_overruled) {
        return (AzVec2){0, 0};
    }
    return az_speed_of(controls->left_stick, controls->dead_zone, STICK_FULL);
}

// Keys come first, then a finger, then the mouse, then the stick.
static AzVec2 wanted_move(const AzControls *controls)
{
    bool by_keys = az_length2(sum_of_keys(active(controls))) > 0;
    if (!by_keys && az_length2(controls->touch_move) > 0) {
        return controls->touch_move;
    }
    if (!by_keys && controls->following_pointer) {
        return controls->pointer_move;
    }
    return az_controls_direction(controls);
}

AzVec2 az_controls_take_step(AzControls *controls)
{
    if (controls->step_count > 0) {
        AzVec2 step = controls->steps[0];
        memmove(controls->steps, controls->steps + 1, (size_t)--controls->step_count * sizeof step);
        return step;
    }
    AzVec2 held = wanted_move(controls);
    if (has(active(controls), controls->newest_direction)) {
        held = sum_of_keys(1U << controls->newest_direction);
    }
    bool repeats = controls->held_ticks >= STEP_REPEAT_TICKS && az_length2(held) > STICK_STEP;
    return repeats ? held : (AzVec2){0, 0};
}

AzVec2 az_controls_aim(const AzControls *controls)
{
    if (az_length2(controls->touch_aim) > 0) {
        return controls->touch_aim;
    }
    return az_length2(controls->right_stick) > STICK_STEP ? az_unit2(controls->right_stick)
                                                          : controls->pointer_aim;
}

AzVec2 az_controls_right_stick(const AzControls *controls)
{
    return az_speed_of(controls->right_stick, controls->dead_zone, STICK_FULL);
}

AzInput az_controls_tick(AzControls *controls)
{
    AzVec2 wanted = wanted_move(controls);
    if (az_length2(wanted) > 0) {
        controls->by_keys = az_length2(sum_of_keys(active(controls))) > 0;
    }
    AzVec2 change = az_subtract2(wanted, controls->move);
    double step = AZ_TICK_SECONDS / EASE_SECONDS;
    if (az_length2(change) > step * LAST_STEP_SLACK) {
        controls->move = az_add2(controls->move, az_scale2(az_unit2(change), step));
    } else {
        controls->move = wanted;
    }
    AzInput input = {.move = controls->move};
    if (has(controls->tapped, AZ_ACTION_USE)) {
        input.press |= AZ_PRESS_USE;
    }
    if (has(controls->tapped, AZ_ACTION_FIRE)) {
        input.press |= AZ_PRESS_FIRE;
        input.aim = az_controls_aim(controls);
        controls->touch_aim = (AzVec2){0, 0};
    }
    controls->tapped = 0;
    if (controls->held_ticks < STEP_REPEAT_TICKS) {
        controls->held_ticks++;
    }
    return input;
}

bool az_controls_holds(const AzControls *controls, AzAction action)
{
    return has(active(controls), action);
}

void az_controls_halt(AzControls *controls)
{
    controls->tapped = 0;
    controls->step_count = 0;
    controls->move = (AzVec2){0, 0};
}
