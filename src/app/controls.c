#include "app/controls.h"

/// Walking eases from rest to full speed in this long.
#define EASE_SECONDS 0.1

/// A stick that another device has overruled has to move this far before it counts again.
#define WAKING_MOVE 0.25

/// A menu takes a step when the stick passes the first, and another once it has been back inside
/// the second. So one that is stuck takes only one.
#define LEAN 0.6
#define UPRIGHT 0.35

/// In the order of AzAction and AzNudge.
static const AzVec2 DIRECTIONS[] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};

static AzNudge nudge_towards(int direction)
{
    return (AzNudge)(AZ_NUDGE_UP + direction);
}

static void hold(AzControls *controls, unsigned *mask, AzAction action, bool down)
{
    unsigned bit = action != AZ_ACTION_COUNT ? 1U << action : 0;
    *mask = down ? *mask | bit : *mask & ~bit;
    controls->tapped |= down ? bit : 0;
}

static void overrule_stick(AzControls *controls)
{
    controls->stick_asleep = true;
    controls->stuck = controls->sticks[0];
}

// Menus always answer to these, however the keys are bound.
static AzNudge nudge_of_key(SDL_Scancode key, AzAction action)
{
    static const SDL_Scancode arrows[] = {SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN,
                                          SDL_SCANCODE_RIGHT};
    for (int i = 0; i < AZ_COUNT(arrows); i++) {
        if (key == arrows[i]) {
            return nudge_towards(i);
        }
    }
    if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER) {
        return AZ_NUDGE_ACCEPT;
    }
    if (key == SDL_SCANCODE_ESCAPE || action == AZ_ACTION_PAUSE) {
        return AZ_NUDGE_BACK;
    }
    if (action <= AZ_ACTION_RIGHT) {
        return nudge_towards((int)action);
    }
    return action == AZ_ACTION_USE ? AZ_NUDGE_ACCEPT : AZ_NUDGE_NONE;
}

static AzGesture handle_key(AzControls *controls, const AzBindings *bindings,
                            const SDL_KeyboardEvent *event)
{
    SDL_Scancode key = event->keysym.scancode;
    AzAction action = az_bindings_find_key(bindings, key);
    bool down = event->type == SDL_KEYDOWN;
    if (!event->repeat && action != AZ_ACTION_COUNT) {
        hold(controls, &controls->keys[bindings->actions[action].keys[0] != key], action, down);
    }
    if (!down) {
        return (AzGesture){.action = AZ_ACTION_COUNT};
    }
    overrule_stick(controls);
    AzNudge nudge = nudge_of_key(key, action);
    if (event->repeat) {
        return (AzGesture){AZ_ACTION_COUNT, nudge <= AZ_NUDGE_RIGHT ? nudge : AZ_NUDGE_NONE};
    }
    return (AzGesture){key == SDL_SCANCODE_ESCAPE && action == AZ_ACTION_COUNT ? AZ_ACTION_PAUSE
                                                                               : action,
                       nudge, true, AZ_KEYBOARD};
}

static AzGesture handle_button(AzControls *controls, const AzBindings *bindings,
                               const SDL_ControllerButtonEvent *event)
{
    static const AzNudge nudges[SDL_CONTROLLER_BUTTON_MAX] = {
        [SDL_CONTROLLER_BUTTON_A] = AZ_NUDGE_ACCEPT,
        [SDL_CONTROLLER_BUTTON_B] = AZ_NUDGE_BACK,
        [SDL_CONTROLLER_BUTTON_START] = AZ_NUDGE_BACK,
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = AZ_NUDGE_UP,
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = AZ_NUDGE_LEFT,
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = AZ_NUDGE_DOWN,
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = AZ_NUDGE_RIGHT};
    AzAction action = az_bindings_find_button(bindings, (SDL_GameControllerButton)event->button);
    bool down = event->type == SDL_CONTROLLERBUTTONDOWN;
    hold(controls, &controls->buttons, action, down);
    if (!down || event->button >= SDL_CONTROLLER_BUTTON_MAX) {
        return (AzGesture){.action = AZ_ACTION_COUNT};
    }
    return (AzGesture){action, nudges[event->button], true, AZ_GAMEPAD};
}

static AzGesture handle_axis(AzControls *controls, const SDL_ControllerAxisEvent *event)
{
    AzGesture gesture = {.action = AZ_ACTION_COUNT, .device = AZ_GAMEPAD};
    if (event->axis > SDL_CONTROLLER_AXIS_RIGHTY) {
        return gesture;
    }
    AzVec2 *moved = &controls->sticks[event->axis / 2];
    *(event->axis % 2 ? &moved->y : &moved->x) =
        (event->axis % 2 ? -1.0 : 1.0) * event->value / SDL_JOYSTICK_AXIS_MAX;
    AzVec2 stick = controls->sticks[0];
    controls->stick_asleep &=
        az_length2(az_add2(stick, az_scale2(controls->stuck, -1))) < WAKING_MOVE;
    gesture.has_device = !controls->stick_asleep && az_length2(stick) > LEAN;
    if (az_length2(stick) < UPRIGHT) {
        controls->leaning = AZ_NUDGE_NONE;
    }
    for (int i = 0;
         i < AZ_COUNT(DIRECTIONS) && gesture.has_device && controls->leaning == AZ_NUDGE_NONE;
         i++) {
        if (az_dot2(stick, DIRECTIONS[i]) > LEAN) {
            gesture.nudge = controls->leaning = nudge_towards(i);
        }
    }
    return gesture;
}

AzGesture az_controls_handle(AzControls *controls, const AzSettings *settings,
                             const SDL_Event *event)
{
    AzGesture mouse = {AZ_ACTION_COUNT, AZ_NUDGE_NONE, true, AZ_MOUSE};
    controls->dead_zone = settings->values[AZ_SETTING_DEAD_ZONE] / 100.0;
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
        controls->sticks[0] = controls->sticks[1] = (AzVec2){0, 0};
        break;
    case SDL_MOUSEBUTTONDOWN:
        overrule_stick(controls);
        mouse.nudge = event->button.button == SDL_BUTTON_LEFT ? AZ_NUDGE_CLICK : AZ_NUDGE_BACK;
        return mouse;
    case SDL_MOUSEBUTTONUP:
        controls->clicked = 0;
        controls->leading &= event->button.button != SDL_BUTTON_LEFT;
        break;
    case SDL_MOUSEWHEEL:
        mouse.nudge = event->wheel.y > 0 ? AZ_NUDGE_UP : AZ_NUDGE_DOWN;
        mouse.nudge = event->wheel.y != 0 ? mouse.nudge : AZ_NUDGE_NONE;
        return mouse;
    case SDL_MOUSEMOTION:
        return mouse;
    default:
        break;
    }
    return (AzGesture){.action = AZ_ACTION_COUNT};
}

void az_controls_click(AzControls *controls, AzAction action)
{
    hold(controls, &controls->clicked, action, true);
}

static unsigned active(const AzControls *controls)
{
    return controls->keys[0] | controls->keys[1] | controls->buttons | controls->clicked |
           controls->tapped;
}

// Speed rises from nothing at the dead zone's edge to full just short of the stick's rim.
static AzVec2 tilt_of(const AzControls *controls, AzVec2 stick)
{
    return az_scale2(
        az_unit2(stick),
        az_clamp((az_length2(stick) - controls->dead_zone) / (0.95 - controls->dead_zone), 0, 1));
}

// Keys come first, then the mouse, then the stick.
static AzVec2 wanted_move(const AzControls *controls)
{
    AzVec2 sum = {0, 0};
    for (int i = 0; i < AZ_COUNT(DIRECTIONS); i++) {
        sum = (active(controls) >> i & 1U) ? az_add2(sum, DIRECTIONS[i]) : sum;
    }
    if (az_length2(sum) > 0) {
        return az_unit2(sum);
    }
    if (controls->leading) {
        return controls->lead;
    }
    return controls->stick_asleep ? sum : tilt_of(controls, controls->sticks[0]);
}

AzVec2 az_controls_aim(const AzControls *controls)
{
    return az_length2(controls->sticks[1]) > LEAN ? az_unit2(controls->sticks[1])
                                                  : controls->pointed;
}

AzInput az_controls_tick(AzControls *controls)
{
    AzVec2 wanted = wanted_move(controls);
    AzVec2 change = az_add2(wanted, az_scale2(controls->move, -1));
    double step = AZ_TICK_SECONDS / EASE_SECONDS;
    controls->move = az_length2(change) > step * 1.001
                         ? az_add2(controls->move, az_scale2(az_unit2(change), step))
                         : wanted;
    AzInput input = {.move = controls->move};
    if (controls->tapped >> AZ_ACTION_USE & 1U) {
        input.press |= AZ_PRESS_USE;
    }
    if (controls->tapped >> AZ_ACTION_FIRE & 1U) {
        input.press |= AZ_PRESS_FIRE;
        input.aim = az_controls_aim(controls);
    }
    controls->tapped = 0;
    return input;
}

bool az_controls_rewinding(const AzControls *controls)
{
    return active(controls) >> AZ_ACTION_REWIND & 1U;
}

void az_controls_halt(AzControls *controls)
{
    controls->tapped = 0;
    controls->move = (AzVec2){0, 0};
}
