#include "support/check.h"

#include "ui/fingers.h"

static const AzWindowSize SCREEN = {1024, 2048};

/// Places are in points, and times in milliseconds.
typedef struct Hand {
    AzFingers fingers;
    double density;
    Uint32 now;
} Hand;

static AzGesture send(Hand *hand, Uint32 type, int id, double x, double y)
{
    SDL_TouchFingerEvent event = {.type = type,
                                  .timestamp = hand->now += 16,
                                  .fingerId = id,
                                  .x = (float)(x * hand->density / SCREEN.width),
                                  .y = (float)(y * hand->density / SCREEN.height)};
    AzGesture gesture = az_fingers_handle(&hand->fingers, &event, SCREEN, hand->density);
    az_fingers_scroll(&hand->fingers, &gesture);
    return gesture;
}

TEST(a_tap_may_slip_by_the_same_few_points_at_any_density)
{
    for (int density = 1; density <= 3; density++) {
        Hand hand = {.density = density};
        assert_int_equal(send(&hand, SDL_FINGERDOWN, 7, 100, 100).kind, AZ_GESTURE_PRESS);
        assert_int_equal(send(&hand, SDL_FINGERMOTION, 7, 106, 106).kind, AZ_GESTURE_NONE);
        AzGesture tap = send(&hand, SDL_FINGERUP, 7, 106, 106);
        assert_int_equal(tap.kind, AZ_GESTURE_TAP);
        EXPECT_NEAR(tap.from.x, 100 * density, 1e-3);
        EXPECT_NEAR(az_length2(hand.fingers.scrolled), 0, 0);
    }
}

TEST(a_drag_is_no_tap_even_if_it_comes_back)
{
    Hand hand = {.density = 2};
    send(&hand, SDL_FINGERDOWN, 0, 100, 100);
    assert_int_equal(send(&hand, SDL_FINGERMOTION, 0, 100, 112).kind, AZ_GESTURE_DRAG);
    EXPECT_NEAR(hand.fingers.scrolled.y, 24, 1e-3);
    send(&hand, SDL_FINGERMOTION, 0, 100, 100);
    assert_int_equal(send(&hand, SDL_FINGERUP, 0, 100, 100).kind, AZ_GESTURE_RELEASE);
}

TEST(a_pinch_zooms_by_the_ratio_of_the_gaps_and_moves_with_their_middle)
{
    Hand hand = {.density = 1};
    send(&hand, SDL_FINGERDOWN, 1, 200, 300);
    assert_false(send(&hand, SDL_FINGERDOWN, 2, 300, 300).alone);
    AzGesture first = send(&hand, SDL_FINGERMOTION, 1, 150, 300);
    AzGesture second = send(&hand, SDL_FINGERMOTION, 2, 450, 300);
    EXPECT_NEAR(first.zoom * second.zoom, 3, 1e-6);
    EXPECT_NEAR(first.shift.x + second.shift.x, 50, 1e-3);
    EXPECT_NEAR(second.middle.x, 300, 1e-3);
}

static void flick(Hand *hand, Uint32 rest)
{
    send(hand, SDL_FINGERDOWN, 0, 100, 400);
    for (int i = 1; i <= 10; i++) {
        send(hand, SDL_FINGERMOTION, 0, 100, 400 - 16 * i);
    }
    hand->now += rest;
    send(hand, SDL_FINGERUP, 0, 100, 240);
    hand->fingers.scrolled = (AzVec2){0, 0};
}

TEST(a_flick_goes_on_as_far_at_any_frame_rate_unless_the_finger_had_stopped)
{
    for (int rate = 5; rate <= 125; rate *= 5) {
        for (Uint32 rest = 0; rest <= 200; rest += 200) {
            Hand hand = {.density = 1};
            flick(&hand, rest);
            for (int i = 0; i < 3 * rate; i++) {
                az_fingers_advance(&hand.fingers, 1.0 / rate);
            }
            EXPECT_NEAR(hand.fingers.scrolled.y, rest > 0 ? 0 : -295, 5);
        }
    }
}

TEST(a_finger_that_stops_a_flick_chooses_nothing)
{
    Hand hand = {.density = 1};
    flick(&hand, 0);
    send(&hand, SDL_FINGERDOWN, 0, 100, 100);
    assert_int_equal(send(&hand, SDL_FINGERUP, 0, 100, 100).kind, AZ_GESTURE_RELEASE);
    EXPECT_NEAR(az_length2(hand.fingers.flick), 0, 0);
}

// More fingers than are followed, with presses and releases that go missing.
TEST(in_any_stream_of_events_only_a_finger_that_was_pressed_makes_gestures)
{
    static const Uint32 types[] = {SDL_FINGERDOWN, SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    Random random = {1};
    Hand hand = {.density = 1};
    int owners[AZ_MOST_FINGERS] = {0};
    for (int i = 0; i < cases(5000); i++) {
        int id = 1 + random_index(&random, 2 * AZ_MOST_FINGERS);
        AzGesture gesture = send(&hand, types[random_index(&random, AZ_COUNT(types))], id,
                                 random_index(&random, 30), random_index(&random, 30));
        if (gesture.kind == AZ_GESTURE_PRESS) {
            assert_true(owners[gesture.finger] == 0 || owners[gesture.finger] == id);
            owners[gesture.finger] = id;
        } else if (gesture.kind != AZ_GESTURE_NONE) {
            assert_int_equal(owners[gesture.finger], id);
            assert_true(gesture.zoom > 0 && isfinite(gesture.zoom));
            owners[gesture.finger] = az_gesture_ends(&gesture) ? 0 : id;
        }
    }
}
