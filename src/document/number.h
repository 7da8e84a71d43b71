// Writing numbers so that they read back exactly, which cJSON's own printing does not ensure.
#pragma once

typedef struct AzNumberText {
    char text[32];
} AzNumberText;

/// The shortest of 15, 16 and 17 digits that reads back as `value`, which must be finite.
AzNumberText az_number_text(double value);

/// A whole number for a message, with commas between its thousands: "100,000".
AzNumberText az_count_text(int count);

/// To that many decimal places.
double az_round(double value, int digits);
