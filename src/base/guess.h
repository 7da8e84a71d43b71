// Finding what a mistyped word was meant to be.
#pragma once

/// Set `typed`, offer it each candidate, then read `best`.
typedef struct AzGuess {
    const char *typed;
    const char *best; ///< NULL while nothing offered is close.
    int distance;
} AzGuess;

void az_guess_offer(AzGuess *guess, const char *candidate);
