#include "document/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

AzNumberText az_number_text(double value)
{
    AzNumberText number;
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(number.text, sizeof number.text, "%.*g", digits, value == 0 ? 0 : value);
        if (strtod(number.text, NULL) == value) {
            break;
        }
    }
    return number;
}

AzNumberText az_count_text(int count)
{
    AzNumberText number;
    if (abs(count) < 1000) {
        snprintf(number.text, sizeof number.text, "%d", count);
    } else {
        snprintf(number.text, sizeof number.text, "%.20s,%03d", az_count_text(count / 1000).text,
                 abs(count % 1000));
    }
    return number;
}

double az_round(double value, int digits)
{
    double scale = pow(10, digits);
    return round(value * scale) / scale;
}
