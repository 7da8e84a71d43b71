// The laws of constant curvature, on one unbounded surface.
#include "support/check.h"

#include "geometry/fan.h"

// Mostly ordinary curvatures, with flat and nearly flat ones among them.
static double random_curvature(Random *random)
{
    const double scales[] = {0, 1e-12, 1e-4, 1, 1, 1};
    double scale = scales[random_index(random, AZ_COUNT(scales))];
    return scale * random_between(random, -1.5, 1.5);
}

static AzFrame random_frame(Random *random, double k)
{
    AzVec2 direction = random_direction(random);
    AzFrame frame =
        az_frame_move(k, AZ_FRAME_ORIGIN, az_scale2(direction, random_between(random, 0, 1.2)));
    frame = az_frame_turn(frame, random_direction(random));
    frame.v2 = az_scale(frame.v2, random_index(random, 2) ? 1 : -1);
    return frame;
}

TEST(a_great_circle_closes)
{
    Random random = {1};
    for (int i = 0; i < cases(1000); i++) {
        double k = random_between(&random, 0.01, 1.5);
        AzFrame start = random_frame(&random, k);
        AzVec2 step = az_scale2(random_direction(&random), 2 * AZ_PI / sqrt(k) / 7);
        AzFrame frame = start;
        for (int j = 0; j < 7; j++) {
            frame = az_frame_move(k, frame, step);
        }
        EXPECT_FRAME(frame, start, 1e-12);
    }
}

// L'Huilier's formula, which needs only the sides. It gives k × area.
static double excess(double k, double a, double b, double c)
{
    const double parts[] = {a + b + c, b + c - a, a + c - b, a + b - c};
    double product = 1;
    for (int i = 0; i < 4; i++) {
        double x = sqrt(fabs(k)) * parts[i] / 4;
        product *= k > 0 ? tan(x) : tanh(x);
    }
    return copysign(4 * atan(sqrt(product)), k);
}

TEST(a_loop_turns_a_frame_by_k_times_its_area)
{
    Random random = {2};
    for (int i = 0; i < cases(2000); i++) {
        double k = random_curvature(&random);
        AzFrame start = random_frame(&random, k);
        AzVec2 first = random_direction(&random);
        AzVec2 second = az_rotate2(first, az_bearing(random_between(&random, 10, 170)));
        AzFrame b = az_frame_move(k, start, az_scale2(first, random_between(&random, 0.1, 1.1)));
        AzVec3 c = az_frame_move(k, start, az_scale2(second, random_between(&random, 0.1, 1.1))).p;

        AzFrame frame = az_frame_move(k, b, az_frame_offset_to(k, b, c));
        frame = az_frame_move(k, frame, az_frame_offset_to(k, frame, start.p));
        double turn = excess(k, az_distance(k, start.p, b.p), az_distance(k, b.p, c),
                             az_distance(k, c, start.p));
        EXPECT_FRAME(frame, az_frame_turn(start, (AzVec2){cos(turn), sin(turn)}), 1e-11);
    }
}

TEST(the_laws_of_cosines_hold)
{
    Random random = {3};
    for (int i = 0; i < cases(3000); i++) {
        double k = (i % 3 - 1) * random_between(&random, 0.05, 1.5);
        double a = random_between(&random, 0.1, 2.5);
        double b = random_between(&random, 0.1, 2.5);
        AzVec2 angle = random_direction(&random);
        AzFrame apex = random_frame(&random, k);
        double c = az_distance(k, az_frame_advance(k, apex, a).p,
                               az_frame_move(k, apex, az_scale2(angle, b)).p);
        double q = sqrt(fabs(k));
        if (k > 0) {
            EXPECT_NEAR(cos(q * c), cos(q * a) * cos(q * b) + sin(q * a) * sin(q * b) * angle.x,
                        1e-13);
        } else if (k < 0) {
            EXPECT_NEAR(cosh(q * c),
                        cosh(q * a) * cosh(q * b) - sinh(q * a) * sinh(q * b) * angle.x, 1e-10);
        } else {
            EXPECT_NEAR(c * c, a * a + b * b - 2 * a * b * angle.x, 1e-13);
        }
    }
}

TEST(out_and_back_restores_a_frame)
{
    Random random = {4};
    for (int i = 0; i < cases(2000); i++) {
        double k = random_curvature(&random);
        AzFrame start = random_frame(&random, k);
        AzVec2 direction = random_direction(&random);
        AzVec2 out = az_scale2(direction, random_between(&random, 0, 3));
        EXPECT_FRAME(az_frame_move(k, az_frame_move(k, start, out), az_scale2(out, -1)), start,
                     1e-11);
        EXPECT_FRAME(az_frame_compose(az_frame_invert(k, start), start), AZ_FRAME_ORIGIN, 1e-13);
        EXPECT_FRAME(az_frame_normalize(k, start), start, 1e-13);
    }
}

TEST(distance_keeps_its_digits_near_and_far)
{
    const double lengths[] = {1e-9, 1e-5, 0.3, 3.1415};
    for (int k = -1; k <= 1; k++) {
        for (int i = 0; i < AZ_COUNT(lengths); i++) {
            AzVec3 point = az_point_from_offset(k, az_scale2(az_bearing(20), lengths[i]));
            EXPECT_NEAR(az_distance(k, AZ_FRAME_ORIGIN.p, point) / lengths[i], 1, 1e-12);
        }
    }
    EXPECT_NEAR(az_distance(-1, az_point_from_offset(-1, (AzVec2){6, 0}),
                            az_point_from_offset(-1, (AzVec2){-6, 0})),
                12, 1e-12);
}

TEST(everything_is_continuous_as_k_goes_to_zero)
{
    const double curvatures[] = {1e-3, 1e-6, 1e-9, 1e-13, 1e-20, 1e-99, 1e-101, 1e-320};
    const AzVec2 legs[] = {{1.5, -0.5}, {0.3, 2}};
    AzFrame flat = az_frame_move(0, az_frame_move(0, AZ_FRAME_ORIGIN, legs[0]), legs[1]);
    for (int i = 0; i < 2 * AZ_COUNT(curvatures); i++) {
        double k = curvatures[i / 2] * (i % 2 ? 1 : -1);
        double tolerance = 10 * fabs(k) + 1e-14;
        AzFrame frame = az_frame_move(k, az_frame_move(k, AZ_FRAME_ORIGIN, legs[0]), legs[1]);
        EXPECT_FRAME(frame, flat, tolerance);
        EXPECT_FRAME(az_frame_invert(k, frame), az_frame_invert(0, flat), tolerance);
        EXPECT_NEAR(az_distance(k, frame.p, AZ_FRAME_ORIGIN.p), hypot(1.8, 1.5), tolerance);
        EXPECT_NEAR(az_arc_ratio(k, 2, 1), 2, tolerance);
    }
}

TEST(a_link_matrix_agrees_with_every_ray_when_it_exists)
{
    Random random = {5};
    for (int i = 0; i < cases(2000); i++) {
        double k = random_curvature(&random);
        double ratio = i % 2 ? 1 : random_between(&random, 1, 3);
        double far_k = k / (ratio * ratio);
        double length = random_between(&random, 0.05, 0.3);
        AzFrame here = random_frame(&random, k);
        AzFrame there = random_frame(&random, far_k);
        AzSegment from = az_segment_make(k, here.p, az_frame_advance(k, here, length).p);
        AzSegment to =
            az_segment_make(far_k, there.p, az_frame_advance(far_k, there, length * ratio).p);
        AzCrossing crossing = {&from, &to, k, far_k, i % 3 == 0};

        double along = random_between(&random, -from.half, from.half);
        AzVec2 heading = random_direction(&random);
        AzFrame mapped =
            az_frame_compose(az_crossing_matrix(&crossing),
                             az_frame_turn(az_segment_frame_at(k, &from, along), heading));
        mapped =
            (AzFrame){az_scale(mapped.v1, 1 / ratio), az_scale(mapped.v2, 1 / ratio), mapped.p};
        EXPECT_FRAME(mapped, az_crossing_emerge(&crossing, along, heading, false), 1e-11);
        AzVec3 left = az_frame_apply(az_crossing_matrix(&crossing), from.left);
        EXPECT_NEAR(az_distance(far_k, left, crossing.mirror ? to.left : to.right), 0, 1e-11);
    }
}

TEST(a_fan_holds_the_rays_of_its_source_however_it_is_recentred)
{
    Random random = {6};
    for (int i = 0; i < cases(2000); i++) {
        double k = random_curvature(&random);
        AzFrame source = random_frame(&random, k);
        AzFan whole = az_fan_from_frame(k, source, 0.7, random_direction(&random), AZ_FAN_QUARTER);
        double low = random_between(&random, -0.4, 0.3);
        AzFan fan = az_fan_narrow(&whole, (AzRange){low, low + 0.1});
        az_fan_slide(&fan, random_between(&random, 0, 4));
        EXPECT_NEAR(az_cross2(az_fan_direction(&fan, -fan.half), az_fan_direction(&whole, low)), 0,
                    1e-14);

        double u = random_between(&random, -fan.half, fan.half);
        AzFrame exact = az_frame_advance(k, az_frame_turn(source, az_fan_direction(&fan, u)),
                                         0.7 * fan.distance);
        AzRay ray = az_fan_ray(&fan, u);
        EXPECT_FRAME(((AzFrame){ray.heading, ray.line, ray.point}),
                     ((AzFrame){exact.v1, az_cross(exact.p, exact.v1), exact.p}), 1e-10);
    }
}

TEST(shapes_have_the_lengths_and_angles_that_were_asked_for)
{
    Random random = {7};
    for (int i = 0; i < cases(1000); i++) {
        double k = random_curvature(&random);
        AzVec3 corners[9];
        double width = random_between(&random, 0.1, 1.1);
        assert_true(az_polygon_rect(k, width, 1, corners));
        EXPECT_NEAR(az_distance(k, corners[0], corners[1]), width, 1e-13);
        EXPECT_NEAR(az_distance(k, corners[1], corners[2]), 1, 1e-13);

        int sides = 3 + random_index(&random, 7);
        double radius = az_polygon_radius_for_edge(k, sides, width / 2);
        az_polygon_regular(k, sides, radius, corners);
        EXPECT_NEAR(az_distance(k, corners[1], corners[2]), width / 2, 1e-13);
        EXPECT_NEAR(corners[0].x, -corners[1].x, 1e-14);
        assert_true(corners[0].x < 0 && corners[0].y < 0);
        if (fabs(k) > 0.01) {
            AzFrame corner = az_frame_at(k, corners[1]);
            AzVec2 a = az_frame_offset_to(k, corner, corners[2]);
            AzVec2 b = az_frame_offset_to(k, corner, corners[0]);
            double degrees = atan2(az_cross2(a, b), az_dot2(a, b)) * 180 / AZ_PI;
            EXPECT_NEAR(az_polygon_radius_for_angle(k, sides, degrees), radius, 1e-9);
        }
    }
}
