#include "ui/phrases.h"

#include <math.h>
#include <stdio.h>

AzPhrase az_number_phrase(const char *text, double number)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%ld", lround(number));
    return az_phrase(text, digits);
}

AzPhrase az_tenths_phrase(const AzWords *words, const char *text, double number)
{
    long tenths = lround(10 * number);
    char digits[48];
    snprintf(digits, sizeof digits, "%ld%.4s%ld", tenths / 10, az_word(words, "timeline", "point"),
             tenths % 10);
    return az_phrase(text, digits);
}
