// Each device can work the atlas and the model alone, in either language and with either motion.
#include "support/play_rig.h"

typedef struct Hand {
    Rig *rig;
    AzDevice device;
    SDL_Joystick *pad;
} Hand;

/// One thing to ask for, as each device does.
typedef struct Request {
    SDL_Scancode key;
    SDL_GameControllerButton button;
    const char *group, *name; ///< Of the label that the mouse clicks.
} Request;

static const Request OPEN = {SDL_SCANCODE_M, SDL_CONTROLLER_BUTTON_B, "action", "atlas"};
static const Request FOLD = {SDL_SCANCODE_E, SDL_CONTROLLER_BUTTON_A, "atlas", "fold"};
static const Request ZOOM = {SDL_SCANCODE_LSHIFT, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "atlas",
                             "closer"};
static const Request CLOSE = {SDL_SCANCODE_M, SDL_CONTROLLER_BUTTON_B, "card", "close"};

static void ask(Hand hand, Request request)
{
    if (hand.device == AZ_KEYBOARD) {
        tap_key(hand.rig, request.key);
    } else if (hand.device == AZ_GAMEPAD) {
        push(hand.rig, hand.pad, request.button, 1);
    } else {
        click_label(hand.rig, az_word(&hand.rig->app.words, request.group, request.name));
    }
}

static void push_right(Hand hand, AzRect area)
{
    if (hand.device == AZ_KEYBOARD) {
        hold_key(hand.rig, SDL_SCANCODE_D, 2);
    } else if (hand.device == AZ_GAMEPAD) {
        tilt(hand.rig, hand.pad, SDL_CONTROLLER_AXIS_LEFTX, 1, 2);
        tilt(hand.rig, hand.pad, SDL_CONTROLLER_AXIS_LEFTX, 0, 1);
    } else {
        move_pointer(hand.rig, az_rect_middle(area));
        send_button(hand.rig, SDL_BUTTON_LEFT, true);
        move_pointer(hand.rig, az_add2(az_rect_middle(area), (AzVec2){30, 0}));
        send_button(hand.rig, SDL_BUTTON_LEFT, false);
    }
}

// Of the middle of the view, which no card covers.
static uint64_t hash_middle(const Rig *rig, AzRect area)
{
    return hash_of_picture(rig, az_rect_inset(area, area.width / 3, area.height / 3));
}

static void expect_change(const Rig *rig, AzRect area, uint64_t *last)
{
    assert_true(az_has_changed(last, hash_middle(rig, area)));
}

static void work_it(Hand hand)
{
    Rig *rig = hand.rig;
    if (hand.device == AZ_MOUSE) {
        move_pointer(rig, (AzVec2){5, 5});
    }
    ask(hand, OPEN);
    skip_frames(rig, 10);
    uint64_t game = hash_of_game(rig);
    AzRect area = place_of_label(rig, "atlas");
    uint64_t picture = hash_middle(rig, area);
    ask(hand, FOLD);
    expect_change(rig, area, &picture);
    skip_frames(rig, 40);
    bool was_folding = az_has_changed(&picture, hash_middle(rig, area));
    assert_int_equal(was_folding, !rig->app.settings.reduced_motion);
    assert_true(shows_label(rig, az_word(&rig->app.words, "atlas", "unfold")));
    push_right(hand, area);
    expect_change(rig, area, &picture);
    ask(hand, ZOOM);
    expect_change(rig, area, &picture);
    assert_int_equal(hash_of_game(rig), game);
    ask(hand, CLOSE);
    assert_false(shows_label(rig, "model"));
}

RIG_TEST(each_device_opens_folds_turns_zooms_and_closes_it)
{
    static const AzDevice devices[] = {AZ_KEYBOARD, AZ_MOUSE, AZ_GAMEPAD};
    Rig *rig = *state;
    play_map(rig, "{'spaces': [{'kind': 'torus', 'size': [5, 4]}],"
                  " 'objects': [{'objectType': 'Player'}]}");
    SDL_Joystick *pad = plug_in(rig);
    // Each device meets both languages, and both kinds of motion.
    for (int i = 0; i < 2 * AZ_COUNT(devices); i++) {
        assert_true(az_words_choose(&rig->app.words, i < AZ_COUNT(devices) ? "es" : "en"));
        rig->app.settings.reduced_motion = i % 2 == 0;
        work_it((Hand){rig, devices[i % AZ_COUNT(devices)], pad});
    }
}
