#include "support/maps.h"

#include "base/system.h"
#include "world/clearance.h"
#include "world/validate.h"

#include <string.h>

AzBytes quoted(const char *text)
{
    AzBytes bytes = {az_text_copy(text), strlen(text)};
    for (char *quote = strchr(bytes.data, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return bytes;
}

static AzLevel *validated(AzLevel *level)
{
    AzError error;
    if (level && !az_world_validate(&level->world, &error)) {
        fail_msg("%s", error.message);
    }
    return level;
}

AzLevel *try_map(const char *text, AzText *faults)
{
    AzBytes bytes = quoted(text);
    AzReport report = {0};
    AzLevel *level = validated(az_map_parse("map.json", bytes, ASSETS, &report));
    if (faults) {
        az_text_append(faults, "%s", "");
        AZ_EACH (const AzFault, fault, report.faults) {
            char *line = az_report_line(&report, fault);
            az_text_append(faults, "%s\n", line);
            free(line);
        }
    }
    az_report_release(&report);
    free(bytes.data);
    return level;
}

AzLevel *make_map(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = az_text_format_list(format, arguments);
    va_end(arguments);
    AzText faults = {0};
    AzLevel *level = try_map(text, &faults);
    if (!level) {
        fail_msg("%s", faults.items);
    }
    free(faults.items);
    free(text);
    return level;
}

AzLevel *load_map(const char *path)
{
    AzReport report = {0};
    AzLevel *level = validated(az_map_load(path, ASSETS, &report));
    az_report_print(&report, stderr);
    assert_int_equal(report.faults.count, 0);
    az_report_release(&report);
    return level;
}

AzLevel *load_example(const char *name)
{
    char *path = az_text_format(SOURCE_FOLDER "/maps/examples/%s.json", name);
    AzLevel *level = load_map(path);
    free(path);
    return level;
}

AzStrings shipped_maps(void)
{
    const char *const folders[] = {SOURCE_FOLDER "/maps/levels", SOURCE_FOLDER "/maps/examples"};
    AzStrings paths = {0};
    for (int i = 0; i < AZ_COUNT(folders); i++) {
        AzStrings names = {0};
        az_system_list(folders[i], &names);
        assert_true(names.count > 0);
        for (int j = 0; j < names.count; j++) {
            if (!az_text_ends_with(names.items[j], ".solution.json") &&
                strcmp(names.items[j], "pack.json") != 0) {
                AZ_PUSH(paths, az_text_format("%s/%s", folders[i], names.items[j]));
            }
        }
        az_strings_release(&names);
    }
    return paths;
}

bool is_sampled(int level)
{
    const char *stride = getenv("AZIMUTH_TEST_STRIDE");
    return !stride || level % strtol(stride, NULL, 10) == 0;
}

AzStrings sampled_maps(void)
{
    AzStrings paths = shipped_maps();
    AzStrings sample = {0};
    for (int i = 0; i < paths.count; i++) {
        if (!strstr(paths.items[i], "/maps/levels/") || is_sampled(i)) {
            AZ_PUSH(sample, az_text_copy(paths.items[i]));
        }
    }
    az_strings_release(&paths);
    return sample;
}

AzLevel *make_quadrants(double k, double side, const char *player, const char *extra)
{
    AzText patches = {0};
    for (int i = 0; i < 4; i++) {
        AzVec2 a = az_scale2(az_bearing(90 * i), side);
        AzVec2 b = az_scale2(az_bearing(90 * i + 90), side);
        az_text_append(
            &patches,
            "%s{'curvature': %.17g, 'color': '#336699', 'polygon': [[0, 0], [%g, %g], [%g, %g]]}",
            i ? "," : "", k, a.x, a.y, b.x, b.y);
    }
    AzLevel *level =
        make_map("{'patches': [%s], 'seams': [{'join': ['0.2', '1.0']}, {'join': ['1.2', '2.0']},"
                 "{'join': ['2.2', '3.0']}, {'join': ['3.2', '0.0']}],"
                 "'objects': [{'objectType': 'Player', 'patch': 0, %s}%s]}",
                 patches.items, player, extra);
    free(patches.items);
    return level;
}

AzLevel *make_cone(int rooms, const char *at)
{
    AzText patches = {0};
    AzText seams = {0};
    for (int i = 0; i < rooms; i++) {
        az_text_append(&patches, "{'rect': [2, 2]},");
        az_text_append(&seams, "{'join': ['%d.north', '%d.east']},", i, (i + 1) % rooms);
    }
    AzLevel *level = make_map("{'patches': [%s], 'seams': [%s], 'objects': [{'objectType': "
                              "'Player', 'patch': 0, 'at': %s}]}",
                              patches.items, seams.items, at);
    free(patches.items);
    free(seams.items);
    return level;
}

static void append_point(AzText *text, Random *random, const char *key, double reach)
{
    double x = random_between(random, -reach, reach);
    az_text_append(text, "'%s': [%.4f, %.4f]", key, x, random_between(random, -reach, reach));
}

static void append_clutter(AzText *text, Random *random, int patch, int patch_count)
{
    // Patches are paired off, each pair sharing a doorway; an odd one out has a fold.
    int partner = (patch ^ 1) < patch_count ? patch ^ 1 : patch;
    AzVec2 a = az_scale2(random_direction(random), 0.45);
    AzVec2 b = az_rotate2(a, az_bearing(random_between(random, 70, 200)));
    az_text_append(text, ", 'links': [");
    for (int side = 0; side < (patch < 2 ? 2 : 1); side++) {
        az_text_append(
            text, "%s{'%s': [%.4f, %.4f], '%s': [%.4f, %.4f], 'dest': [%d, %d], 'resize': true}",
            side ? "," : "", side ? "right" : "left", a.x, a.y, side ? "left" : "right", b.x, b.y,
            partner, side);
    }
    az_text_append(text, "], 'walls': [");
    for (int i = random_index(random, 4); i > 0; i--) {
        az_text_append(text, "{'glass': %s, ", random_index(random, 3) ? "false" : "true");
        append_point(text, random, "from", 1);
        az_text_append(text, ", ");
        append_point(text, random, "to", 1);
        az_text_append(text, "},");
    }
    az_text_append(text, "]");
}

static void append_shape(AzText *text, Random *random, int sides, bool irregular)
{
    if (!irregular) {
        az_text_append(text, "'regular': {'sides': %d, 'edge': 1.6}", sides);
        return;
    }
    double winding = random_index(random, 2) ? 360 : -360;
    az_text_append(text, "'polygon': [");
    for (int i = 0; i < sides; i++) {
        AzVec2 direction = az_bearing(winding * (i + random_between(random, -0.2, 0.2)) / sides);
        AzVec2 corner = az_scale2(direction, random_between(random, 0.7, 2));
        az_text_append(text, "[%.3f, %.3f],", corner.x, corner.y);
    }
    az_text_append(text, "]");
}

static void append_seams(AzText *text, Random *random, AzInts *edges, bool resizing)
{
    while (edges->count > 1) {
        int ends[2];
        for (int i = 0; i < 2; i++) {
            int *picked = &edges->items[random_index(random, edges->count)];
            ends[i] = *picked;
            *picked = edges->items[--edges->count];
        }
        int roll = random_index(random, 12);
        if (roll == 1) {
            ends[1] = ends[0];
        }
        if (roll > 0) {
            az_text_append(text, "{'join': ['%d.%d', '%d.%d'], 'mirror': %s, 'resize': %s},",
                           ends[0] / 10, ends[0] % 10, ends[1] / 10, ends[1] % 10,
                           random_index(random, 3) ? "false" : "true", resizing ? "true" : "false");
        }
    }
}

static AzLevel *try_random_map(Random *random, RandomMapDesc desc)
{
    AzText text = {0};
    AzInts edges = {0};
    int count = 1 + random_index(random, 6);
    double k = 0;
    az_text_append(&text, "{'patches': [");
    for (int patch = 0; patch < count; patch++) {
        if (patch == 0 || desc.mixed) {
            k = random_index(random, 4) ? random_between(random, -0.7, 0.45) : 0;
        }
        int sides = 3 + random_index(random, 4);
        az_text_append(&text, "{'curvature': %.3f, 'color': '#%02x%02x80', ", k, 40 + 40 * patch,
                       250 - 40 * patch);
        append_shape(&text, random, sides, desc.resizing);
        if (desc.clutter) {
            append_clutter(&text, random, patch, count);
        }
        az_text_append(&text, "},");
        for (int edge = 0; edge < sides; edge++) {
            AZ_PUSH(edges, 10 * patch + edge);
        }
    }
    az_text_append(&text, "], 'seams': [");
    append_seams(&text, random, &edges, desc.resizing);
    az_text_append(
        &text,
        "], 'objects': [{'objectType': 'Player', 'patch': 0, 'radius': 0.05, 'color': '#ffffff', ");
    append_point(&text, random, "at", 0.8);
    az_text_append(&text, ", 'angle': %.1f}]}", random_between(random, 0, 360));

    AzLevel *level = try_map(text.items, NULL);
    AZ_RELEASE(edges);
    free(text.items);
    return level;
}

AzLevel *random_map(uint64_t seed, RandomMapDesc desc)
{
    Random random = {seed};
    for (int attempt = 0; attempt < 1000; attempt++) {
        AzLevel *level = try_random_map(&random, desc);
        // A start exactly on a link is a tie, which has tests of its own.
        if (level && !az_clearance(&level->world, &level->objects.items[0].pose, 1e-6).touching) {
            return level;
        }
        az_level_destroy(level);
    }
    fail_msg("no valid random map for seed %d", (int)seed);
    return NULL;
}

AzLevel *any_random_map(int seed)
{
    return random_map((uint64_t)seed, (RandomMapDesc){seed & 1, seed & 2, seed & 4});
}

bool is_on_floor(const AzWorld *world, const AzPose *pose, double slack)
{
    double k = world->patches.items[pose->patch].k;
    AzPolygon polygon = az_world_polygon(world, pose->patch);
    if (!(frame_skew(k, pose->frame) < 1e-6)) {
        return false;
    }
    bool inside = az_polygon_contains(polygon, pose->frame.p);
    for (int i = 0; i < polygon.count && !inside; i++) {
        AzSegment edge = az_polygon_edge(k, polygon, i, false);
        inside =
            az_distance(k, az_segment_nearest(k, &edge, pose->frame.p), pose->frame.p) <= slack;
    }
    return inside;
}
