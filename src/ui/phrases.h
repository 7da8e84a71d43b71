// Texts with a number in their gap.
#pragma once

#include "content/words.h"

/// It is rounded to a whole one.
AzPhrase az_number_phrase(const char *text, double number);

/// It has one decimal, after the language's own point, and must not be negative.
AzPhrase az_tenths_phrase(const AzWords *words, const char *text, double number);
