// Guessing at mistyped words.
#include "support/check.h"

#include "base/guess.h"

TEST(the_nearest_candidate_wins_and_a_far_one_is_never_offered)
{
    AzGuess guess = {.typed = "radis"};
    az_guess_offer(&guess, "curvature");
    assert_null(guess.best);
    az_guess_offer(&guess, "radio s");
    az_guess_offer(&guess, "radius");
    az_guess_offer(&guess, "radians");
    assert_string_equal(guess.best, "radius");
}

TEST(two_swapped_letters_are_one_slip_in_either_case)
{
    AzGuess guess = {.typed = "eky"};
    az_guess_offer(&guess, "Key");
    assert_non_null(guess.best);
    assert_int_equal(guess.distance, 1);
}
