// cmocka, with checks that print both values, and seeded random numbers.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "world/world.h"

/// Defines a test, which support/main.c then runs. `setup` and `teardown` are as cmocka's.
#define TEST_WITH(name, setup, teardown)                                                           \
    static void name(void **state);                                                                \
    __attribute__((constructor)) static void add_##name(void)                                      \
    {                                                                                              \
        add_test((struct CMUnitTest)cmocka_unit_test_setup_teardown(name, setup, teardown));       \
    }                                                                                              \
    static void name(void **state __attribute__((unused)))

#define TEST(name) TEST_WITH(name, NULL, NULL)

void add_test(struct CMUnitTest test);

#define EXPECT_NEAR(actual, expected, tolerance)                                                   \
    check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)

#define EXPECT_FRAME(actual, expected, tolerance)                                                  \
    check_near(frame_difference(actual, expected), 0, tolerance, "the error in " #actual,          \
               __FILE__, __LINE__)

#define EXPECT_AT_MOST(actual, limit) check_at_most(actual, limit, #actual, __FILE__, __LINE__)

#define EXPECT_CONTAINS(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line);
void check_at_most(double actual, double limit, const char *what, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

/// The largest difference between two entries.
double frame_difference(AzFrame a, AzFrame b);

/// How far the frame is from having unit, perpendicular tangents at a point of the surface.
double frame_skew(double k, AzFrame frame);

typedef struct Random {
    uint64_t state;
} Random;

double random_between(Random *random, double low, double high);

/// From 0 to count − 1.
int random_index(Random *random, int count);

AzVec2 random_direction(Random *random);

/// How many random cases to try: `usual`, times $AZIMUTH_TEST_EFFORT if that is set.
int cases(int usual);
