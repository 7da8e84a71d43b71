#include "support/check.h"

#include <string.h>

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line)
{
    if (!(fabs(actual - expected) <= tolerance)) {
        print_error("%s is %.17g, not within %g of %.17g\n", what, actual, tolerance, expected);
        _fail(file, line);
    }
}

void check_at_most(double actual, double limit, const char *what, const char *file, int line)
{
    if (!(actual <= limit)) {
        print_error("%s is %.17g, more than %.17g\n", what, actual, limit);
        _fail(file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!strstr(text, part)) {
        print_error("expected to find\n  %s\nin\n  %s\n", part, text);
        _fail(file, line);
    }
}

static double largest(const double *values, int count)
{
    double result = 0;
    for (int i = 0; i < count; i++) {
        result = isnan(values[i]) ? INFINITY : az_max(result, fabs(values[i]));
    }
    return result;
}

double frame_difference(AzFrame a, AzFrame b)
{
    const double differences[] = {a.v1.x - b.v1.x, a.v1.y - b.v1.y, a.v1.z - b.v1.z,
                                  a.v2.x - b.v2.x, a.v2.y - b.v2.y, a.v2.z - b.v2.z,
                                  a.p.x - b.p.x,   a.p.y - b.p.y,   a.p.z - b.p.z};
    return largest(differences, AZ_COUNT(differences));
}

double frame_skew(double k, AzFrame frame)
{
    const double errors[] = {az_inner(k, frame.p, frame.p) - 1,
                             az_inner(k, frame.p, frame.v1),
                             az_inner(k, frame.p, frame.v2),
                             az_dot(az_dual(k, frame.v1, frame.p), frame.v1) - 1,
                             az_dot(az_dual(k, frame.v2, frame.p), frame.v2) - 1,
                             az_dot(az_dual(k, frame.v1, frame.p), frame.v2)};
    return largest(errors, AZ_COUNT(errors));
}

double random_between(Random *random, double low, double high)
{
    // A linear congruential generator, stirred so that neighbouring seeds give unrelated streams.
    random->state = random->state * 6364136223846793005U + 1442695040888963407U;
    uint64_t bits = (random->state ^ random->state >> 31) * 0x9E3779B97F4A7C15U;
    return low + (high - low) * (double)(bits >> 11) * 0x1p-53;
}

int random_index(Random *random, int count)
{
    return (int)random_between(random, 0, count);
}

AzVec2 random_direction(Random *random)
{
    return az_bearing(random_between(random, 0, 360));
}

int cases(int usual)
{
    const char *effort = getenv("AZIMUTH_TEST_EFFORT");
    return effort ? usual * (int)strtol(effort, NULL, 10) : usual;
}
