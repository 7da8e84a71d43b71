#include "base/guess.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

enum {
    LONGEST_GUESS = 40
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

static bool is_same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

// Counts insertions, deletions, replacements and swaps of neighbours, ignoring case.
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int cost[LONGEST_GUESS + 1][LONGEST_GUESS + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int replaced = cost[i - 1][j - 1] + (is_same_letter(a[i - 1], b[j - 1]) ? 0 : 1);
            cost[i][j] = least(replaced, 1 + least(cost[i - 1][j], cost[i][j - 1]));
            if (i > 1 && j > 1 && is_same_letter(a[i - 1], b[j - 2]) &&
                is_same_letter(a[i - 2], b[j - 1])) {
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a_length][b_length];
}

void az_guess_offer(AzGuess *guess, const char *candidate)
{
    size_t typed_length = strlen(guess->typed);
    size_t length = strlen(candidate);
    if (typed_length > LONGEST_GUESS || length > LONGEST_GUESS) {
        return;
    }
    int distance = edit_distance(guess->typed, (int)typed_length, candidate, (int)length);
    bool close = distance <= ((int)length + 2) / 3;
    if (close && (!guess->best || distance < guess->distance)) {
        guess->best = candidate;
        guess->distance = distance;
    }
}
