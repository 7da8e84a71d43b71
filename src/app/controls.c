#include "app/controls.h"

#include "base/array.h"

/// Walking eases from rest to full speed in this long.
#define EASE_SECONDS 0.1

typedef struct Binding {
    SDL_Scancode key;
    AzVec2 move;
    unsigned press;
    bool rewinds;
} Binding;

static const Binding BINDINGS[] = {
    {SDL_SCANCODE_W, {0, 1}},
    {SDL_SCANCODE_UP, {0, 1}},
    {SDL_SCANCODE_S, {0, -1}},
    {SDL_SCANCODE_DOWN, {0, -1}},
    {SDL_SCANCODE_A, {-1, 0}},
    {SDL_SCANCODE_LEFT, {-1, 0}},
    {SDL_SCANCODE_D, {1, 0}},
    {SDL_SCANCODE_RIGHT, {1, 0}},
    {SDL_SCANCODE_E, .press = AZ_PRESS_USE},
    {SDL_SCANCODE_SPACE, .press = AZ_PRESS_USE},
    {SDL_SCANCODE_Z, .rewinds = true},
    {SDL_SCANCODE_BACKSPACE, .rewinds = true},
};

void az_controls_key(AzControls *controls, SDL_Scancode key, bool down)
{
    for (int i = 0; i < AZ_COUNT(BINDINGS); i++) {
        if (BINDINGS[i].key == key) {
            controls->held = down ? controls->held | 1U << i : controls->held & ~(1U << i);
            controls->tapped |= down ? 1U << i : 0;
        }
    }
}

static AzVec2 wanted_move(unsigned active)
{
    AzVec2 sum = {0, 0};
    for (int i = 0; i < AZ_COUNT(BINDINGS); i++) {
        sum = (active >> i & 1U) ? az_add2(sum, BINDINGS[i].move) : sum;
    }
    sum = (AzVec2){az_clamp(sum.x, -1, 1), az_clamp(sum.y, -1, 1)};
    return az_length2(sum) > 1 ? az_unit2(sum) : sum;
}

AzInput az_controls_tick(AzControls *controls)
{
    AzVec2 wanted = wanted_move(controls->held | controls->tapped);
    AzVec2 change = az_add2(wanted, az_scale2(controls->move, -1));
    double step = AZ_TICK_SECONDS / EASE_SECONDS;
    controls->move = az_length2(change) > step * 1.001
                         ? az_add2(controls->move, az_scale2(az_unit2(change), step))
                         : wanted;
    AzInput input = {.move = controls->move};
    for (int i = 0; i < AZ_COUNT(BINDINGS); i++) {
        input.press |= (controls->tapped >> i & 1U) ? BINDINGS[i].press : 0;
    }
    controls->tapped = 0;
    return input;
}

bool az_controls_rewinding(const AzControls *controls)
{
    for (int i = 0; i < AZ_COUNT(BINDINGS); i++) {
        if (BINDINGS[i].rewinds && (controls->held | controls->tapped) >> i & 1U) {
            return true;
        }
    }
    return false;
}

void az_controls_halt(AzControls *controls)
{
    *controls = (AzControls){.held = controls->held};
}
