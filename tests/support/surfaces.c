#include "support/surfaces.h"

#include "world/corner.h"
#include "world/walk.h"

/// Sets that can be merged, with each member's hand relative to its set's.
typedef struct Classes {
    int *parent;
    bool *flipped;
} Classes;

static Classes make_classes(int count)
{
    Classes classes = {az_allocate((size_t)count, sizeof(int)),
                       az_allocate((size_t)count, sizeof(bool))};
    for (int i = 0; i < count; i++) {
        classes.parent[i] = i;
    }
    return classes;
}

static int root_of(Classes classes, int member, bool *flipped)
{
    for (; classes.parent[member] != member; member = classes.parent[member]) {
        *flipped ^= classes.flipped[member];
    }
    return member;
}

// Returns whether they were apart. `*twisted` is set if they were together with the other hand.
static bool merge(Classes classes, int a, int b, bool flipped, bool *twisted)
{
    a = root_of(classes, a, &flipped);
    b = root_of(classes, b, &flipped);
    *twisted |= a == b && flipped;
    classes.parent[b] = a;
    classes.flipped[b] = a != b && flipped;
    return a != b;
}

// The area of a triangle with one corner at the origin; negative if it is clockwise.
static double area_of(double k, AzVec3 a, AzVec3 b)
{
    double ratio = az_cross2(az_xy(a), az_xy(b)) / (1 + a.z + b.z + az_inner(k, a, b));
    return k == 0 ? 2 * ratio : 2 * atan(k * ratio) / k;
}

// Counts V − E + F from the faces alone. Each patch must be a disc, with no free-standing link.
static void count_cells(const AzWorld *world, Survey *survey)
{
    Classes ends = make_classes(2 * world->faces.count);
    Classes patches = make_classes(world->patches.count);
    bool unused = false;
    int doubled = 2 * world->patches.count;
    for (int end = 0; end < 2 * world->faces.count; end++) {
        const AzFace *face = &world->faces.items[end / 2];
        const AzPatch *patch = &world->patches.items[face->patch];
        if (face->wall) {
            continue;
        }
        doubled += 2;
        for (int other = 2 * patch->first_face; other < end; other++) {
            if (az_distance(patch->k, az_world_end(world, end), az_world_end(world, other)) <
                1e-7) {
                doubled -= 2 * merge(ends, other, end, false, &unused);
            }
        }
        if (face->link != AZ_NONE) {
            const AzLink *link = &world->links.items[face->link];
            doubled -= 2 * merge(ends, az_world_end_beyond(world, end), end, false, &unused);
            merge(patches, link->patch, world->links.items[link->partner].patch, link->mirror,
                  &survey->one_sided);
        }
        doubled -= face->link == AZ_NONE ? 1 : end % 2;
    }
    survey->euler = doubled / 2;
    free(ends.parent);
    free(ends.flipped);
    free(patches.parent);
    free(patches.flipped);
}

Survey survey_of(const AzWorld *world)
{
    Survey survey = {0};
    count_cells(world, &survey);
    for (int i = 0; i < world->patches.count; i++) {
        AzPolygon polygon = az_world_polygon(world, i);
        for (int j = 0; j < polygon.count; j++) {
            survey.area += area_of(world->patches.items[i].k, polygon.corners[j],
                                   polygon.corners[(j + 1) % polygon.count]);
            AzCorner corner = az_corner(world, (AzSite){i, polygon.corners[j]}, NULL);
            if (az_corner_is_cone(corner) && corner.first) {
                survey.cone_count++;
                survey.cone_degrees += corner.degrees;
            }
        }
    }
    return survey;
}

void expect_expands_alike(const char *path, AzBytes bytes)
{
    AzReport report = {0};
    char *text = az_map_expand(path, bytes, ASSETS, &report);
    assert_non_null(text);
    assert_null(strstr(text, "\"spaces\""));
    AzLevel *before = bytes.data ? az_map_parse(path, bytes, ASSETS, &report) : load_map(path);
    AzLevel *after = az_map_parse(path, (AzBytes){text, strlen(text)}, ASSETS, &report);
    az_report_print(&report, stderr);
    assert_int_equal(report.faults.count, 0);
    assert_int_equal(after->objects.count, before->objects.count);
    for (int i = 0; i < 40 * before->objects.count; i++) {
        AzPose poses[] = {before->objects.items[i / 40].pose, after->objects.items[i / 40].pose};
        AzWalkDesc ray = {az_bearing(9.01 * i + 1), 5, i % 2 ? AZ_BLOCKS_SIGHT : AZ_BLOCKS_BODIES};
        if (before->objects.items[i / 40].shape != AZ_SHAPE_SEGMENT) {
            EXPECT_NEAR(az_walk(&after->world, &poses[1], ray).length,
                        az_walk(&before->world, &poses[0], ray).length, 1e-8);
        }
        assert_int_equal(poses[1].patch, poses[0].patch);
        EXPECT_FRAME(poses[1].frame, poses[0].frame, 1e-7);
    }
    az_level_destroy(before);
    az_level_destroy(after);
    az_report_release(&report);
    free(text);
}
