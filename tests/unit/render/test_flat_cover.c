// An exact cover holds every point of its shape, and hardly any more.
#include "support/check.h"

#include "render/flat_cover.h"

static const AzView VIEW = {400, 400, {200, 200}, 200, 4};

// `pixels` is from the eye, with x along the fan's middle ray.
static bool is_covered(const AzQuads *quads, AzVec2 pixels)
{
    double u = pixels.y / (az_length2(pixels) + pixels.x);
    AZ_EACH (const AzQuad, quad, *quads) {
        AzVec2 first = az_fan_turn(quad->rays.low);
        AzVec2 last = az_fan_turn(quad->rays.high);
        AzVec2 inner = az_scale2(first, quad->inner.low);
        AzVec2 outer = az_scale2(first, quad->outer.low);
        AzVec2 near_side = az_subtract2(az_scale2(last, quad->inner.high), inner);
        AzVec2 far_side = az_subtract2(az_scale2(last, quad->outer.high), outer);
        if (u >= quad->rays.low && u <= quad->rays.high &&
            az_cross2(near_side, az_subtract2(pixels, inner)) <= 1e-9 &&
            az_cross2(far_side, az_subtract2(pixels, outer)) >= -1e-9) {
            return true;
        }
    }
    return false;
}

static AzFan random_fan(Random *random, double k)
{
    AzFrame eye = az_frame_turn(AZ_FRAME_ORIGIN, random_direction(random));
    eye.v2 = az_scale(eye.v2, random_index(random, 2) ? 1 : -1);
    AzFan fan = az_fan_from_frame(k, eye, random_between(random, 0.5, 2), random_direction(random),
                                  random_between(random, 0.01, AZ_FAN_QUARTER));
    az_fan_slide(&fan, random_between(random, 0, 1));
    return fan;
}

TEST(a_square_is_covered_to_within_a_few_pixels_wherever_the_eye_is)
{
    int inside = 0;
    int outside = 0;
    AzQuads quads = {0};
    for (int seed = 0; seed < cases(500); seed++) {
        Random random = {(uint64_t)seed};
        AzFan fan = random_fan(&random, 0);
        AzVec2 centre = az_scale2(random_direction(&random), random_between(&random, 0, 2));
        AzVec2 side = random_direction(&random);
        AzVec3 lines[AZ_MOST_FLAT_SIDES] = {0};
        for (int i = 0; i < 4; i++, side = (AzVec2){-side.y, side.x}) {
            lines[i] = (AzVec3){side.x, side.y, 1 - az_dot2(side, centre)};
        }
        assert_true(az_cover_flat(&quads, &fan, lines, VIEW.radius, &VIEW));

        for (int j = 0; j < 200; j++) {
            double u = random_between(&random, -fan.half, fan.half);
            double distance = random_between(&random, 0.001, VIEW.radius);
            AzRay ray = az_fan_ray(&fan, u);
            AzVec3 point =
                az_subtract(ray.point, az_scale(ray.heading, (fan.distance - distance) * fan.size));
            double depth = AZ_FAR;
            for (int i = 0; i < 4; i++) {
                depth = az_min(depth, az_view_pixels(&VIEW, az_dot(lines[i], point) / fan.size));
            }
            bool covered =
                is_covered(&quads, az_scale2(az_fan_turn(u), az_view_pixels(&VIEW, distance)));
            assert_true(depth < -1 || covered);
            assert_true(depth > -3 || !covered);
            inside += covered;
            outside += !covered;
        }
    }
    AZ_RELEASE(quads);
    assert_true(inside > 1000 && outside > 1000);
}

TEST(it_declines_whatever_bends_straight_lines)
{
    Random random = {1};
    const AzVec3 lines[AZ_MOST_FLAT_SIDES] = {0};
    AzQuads quads = {0};
    AzFan curved = random_fan(&random, 1);
    assert_false(az_cover_flat(&quads, &curved, lines, 1, &VIEW));

    AzFan flat = az_fan_from_frame(0, AZ_FRAME_ORIGIN, 1, (AzVec2){1, 0}, 0.2);
    AzView squeezed = VIEW;
    squeezed.projection_scale = 2;
    assert_false(az_cover_flat(&quads, &flat, lines, 1, &squeezed));

    // As after a lens.
    const AzRay parallel[] = {{{0, -1, 1}, {1, 0, 0}, {0, 1, 1}},
                              {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}},
                              {{0, 1, 1}, {1, 0, 0}, {0, 1, -1}}};
    az_fan_fit(&flat, parallel);
    assert_false(az_cover_flat(&quads, &flat, lines, 1, &VIEW));
    assert_int_equal(quads.count, 0);
}
