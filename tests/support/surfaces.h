// Measuring a world as a surface, and comparing a map with its expansion.
#pragma once

#include "support/maps.h"

typedef struct Survey {
    int euler;
    bool one_sided;
    double area;
    int cone_count;
    double cone_degrees; ///< Their sum.
} Survey;

/// The world must have no free-standing link.
Survey survey_of(const AzWorld *world);

/// Rays from every object must end alike. With no `bytes`, it reads the file.
void expect_expands_alike(const char *path, AzBytes bytes);
