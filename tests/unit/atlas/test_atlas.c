// Atlases: each patch is shown once, and the edges that lie apart are paired as they are sewn.
#include "support/maps.h"

#include "atlas/cache.h"
#include "atlas/page.h"
#include "game/game.h"
#include "world/relink.h"

typedef struct Subject {
    const char *name;
    const AzWorld *world;
    AzAtlas atlas;
    AzEdgePairs pairs;
} Subject;

static Subject lay_out(const AzLevel *level, const char *name)
{
    Subject subject = {name, &level->world};
    az_atlas_build(&subject.atlas, level, 0);
    az_edge_pairs_find(&subject.pairs, &subject.atlas, &level->world);
    return subject;
}

static void release(Subject *subject)
{
    az_atlas_release(&subject->atlas);
    az_edge_pairs_release(&subject->pairs);
}

// Well inside it: a point between its corners, or the first that it holds if it is not convex.
static bool find_inner_point(const AzWorld *world, AzPatchId patch, Random *random, AzVec3 *point)
{
    AzPolygon polygon = az_world_polygon(world, patch);
    AzVec3 sum = {0, 0, 0};
    for (int i = 0; i < polygon.count; i++) {
        sum = az_combine(sum, 1, polygon.corners[i], random_between(random, 0.2, 1));
    }
    *point = az_point_normalize(az_world_curvature(world, patch), sum);
    return az_polygon_contains(polygon, *point);
}

// If two patches overlapped, picking a point of the later would find the earlier.
static void expect_each_patch_once(const Subject *subject)
{
    const AzAtlas *atlas = &subject->atlas;
    assert_true(atlas->partial || atlas->placements.count == subject->world->patches.count);
    Random random = {5};
    AZ_EACH (const AzPlacement, placement, atlas->placements) {
        assert_ptr_equal(az_atlas_placement(atlas, placement->patch), placement);
        AzVec3 point;
        // A collar is thinner than the error with which it is set in its hole.
        if (placement->inset_scale == 1 ||
            !find_inner_point(subject->world, placement->patch, &random, &point)) {
            continue;
        }
        AzPose pose;
        if (!az_page_pick(atlas, subject->world, az_page_point(atlas, placement->patch, point),
                          &pose) ||
            pose.patch != placement->patch) {
            fail_msg("%s does not show patch %d where it lays it", subject->name, placement->patch);
        }
        EXPECT_NEAR(az_distance(placement->k, pose.frame.p, point), 0, 1e-5);
    }
}

static void expect_links_joined_or_paired(const Subject *subject)
{
    const AzWorld *world = subject->world;
    for (AzLinkId id = 0; id < world->links.count; id++) {
        const AzLink *link = az_world_link(world, id);
        const int *pairs = subject->pairs.pair_of_link.items;
        bool shown =
            az_world_is_open(world, id) && az_atlas_placement(&subject->atlas, link->patch) &&
            az_atlas_placement(&subject->atlas, az_world_link(world, link->partner)->patch);
        assert_int_equal(pairs[id], pairs[link->partner]);
        if ((pairs[id] != AZ_NONE) != (shown && !az_page_joins(&subject->atlas, world, link))) {
            fail_msg("%s has link %d in pair %d", subject->name, id, pairs[id]);
        }
    }
}

// Walks over an edge a little ahead of its arrow, and so should come out ahead of the other.
static void expect_arrows_meet(const Subject *subject, const AzEdgePair *pair, int side)
{
    const AzAtlas *atlas = &subject->atlas;
    const AzEdgeMark marks[] = {pair->marks[side], pair->marks[1 - side]};
    double step = 2e-3 * marks[0].length;
    AzVec2 start = az_add2(marks[0].at, az_add2(az_scale2(marks[0].along, 2 * step),
                                                az_scale2(marks[0].outward, -step / 4)));
    AzPose pose;
    if (!az_page_pick(atlas, subject->world, start, &pose)) {
        fail_msg("%s has no floor beside the arrow at (%g, %g)", subject->name, marks[0].at.x,
                 marks[0].at.y);
    }
    AzWalkDesc walk = {.direction = marks[0].outward, .length = step / az_page_scale(atlas, &pose)};
    az_walk(subject->world, &pose, walk);
    AzVec2 end = az_subtract2(az_page_point(atlas, pose.patch, pose.frame.p), marks[1].at);
    if (!(az_dot2(end, marks[1].along) > 0 && az_length2(end) < 30 * step)) {
        fail_msg("%s has a pair whose arrows do not meet: a walk ends %g along and %g out",
                 subject->name, az_dot2(end, marks[1].along) / step,
                 az_dot2(end, marks[1].outward) / step);
    }
}

static void expect_sound(const AzLevel *level, const char *name)
{
    Subject subject = lay_out(level, name);
    expect_each_patch_once(&subject);
    expect_links_joined_or_paired(&subject);
    AZ_EACH (const AzEdgePair, pair, subject.pairs.pairs) {
        expect_arrows_meet(&subject, pair, 0);
        expect_arrows_meet(&subject, pair, 1);
    }
    release(&subject);
}

TEST(every_shipped_map_has_a_sound_atlas)
{
    AzStrings paths = shipped_maps();
    AZ_EACH (char *, path, paths) {
        AzLevel *level = load_map(*path);
        AzGame *game = az_game_create(level);
        expect_sound(game->level, *path);
        az_game_destroy(game);
        free(*path);
    }
    AZ_RELEASE(paths);
}

// Links that are never open together may overlap on one edge, which must not tangle its outline.
TEST(a_mesh_covers_a_floor_with_overlapping_seams_once)
{
    AzGame *game = az_game_create(make_map(
        "{'patches': [{'name': 'a', 'rect': [5, 4]}, {'name': 'b', 'rect': [3, 2]}], 'seams': ["
        "{'join': [{'edge': 'a.north', 'from': 1, 'to': 3.4}, {'edge': 'b.south', 'from': 0.3, "
        "'to': 2.7}], 'shunt': 's', 'state': 0},"
        "{'join': [{'edge': 'a.north', 'from': 2, 'to': 4.4}, {'edge': 'b.south', 'from': 0.3, "
        "'to': 2.7}], 'shunt': 's', 'state': 1}],"
        "'objects': [{'objectType': 'Player', 'patch': 'a'}, {'objectType': 'Switch', 'name': 's', "
        "'patch': 'a', 'at': [1, 1]}]}"));
    AzAtlasCache cache = {0};
    az_atlas_cache_update(&cache, &game->stage, 0);
    double area = 0;
    for (const int *corners = cache.mesh.corners.items;
         corners < cache.mesh.corners.items + cache.mesh.corners.count; corners += 3) {
        const AzFloorVertex *at = cache.mesh.vertices.items;
        area += fabs(az_cross2(az_subtract2(at[corners[1]].flat, at[corners[0]].flat),
                               az_subtract2(at[corners[2]].flat, at[corners[0]].flat))) /
                2;
    }
    EXPECT_NEAR(area, 5 * 4 + 3 * 2, 1e-6);
    az_atlas_cache_release(&cache);
    az_game_destroy(game);
}

TEST(a_floor_that_is_sewn_at_random_has_a_sound_atlas)
{
    for (int seed = 0; seed < cases(40); seed++) {
        AzLevel *level = random_map(
            (uint64_t)seed, (RandomMapDesc){.mixed = seed % 2 == 1, .resizing = seed % 4 > 1});
        char *name = az_text_format("random map %d", seed);
        expect_sound(level, name);
        free(name);
        az_level_destroy(level);
    }
}

static AzLevel *make_space(const char *space)
{
    return make_map("{'spaces': [%s], 'objects': [{'objectType': 'Player', 'at': [0.6, 0.3]}]}",
                    space);
}

TEST(spaces_have_the_pairs_of_their_usual_diagrams)
{
    static const struct {
        const char *space;
        int pairs, opposed; ///< The second counts those whose arrows point opposite ways.
    } spaces[] = {
        {"{'kind': 'floor', 'size': [6, 4]}", 0, 0},
        {"{'kind': 'cylinder', 'size': [6, 4]}", 1, 0},
        {"{'kind': 'mobius', 'size': [6, 4]}", 1, 1},
        {"{'kind': 'torus', 'size': [6, 4]}", 2, 0},
        {"{'kind': 'klein', 'size': [6, 4]}", 2, 1},
        {"{'kind': 'projective', 'radius': 2}", 1, 1},
        {"{'kind': 'genus2'}", 4, 0},
    };
    for (int i = 0; i < AZ_COUNT(spaces); i++) {
        AzLevel *level = make_space(spaces[i].space);
        Subject subject = lay_out(level, spaces[i].space);
        int opposed = 0;
        AZ_EACH (const AzEdgePair, pair, subject.pairs.pairs) {
            opposed += az_dot2(pair->marks[0].along, pair->marks[1].along) < 0 ? 1 : 0;
        }
        assert_int_equal(subject.pairs.pairs.count, spaces[i].pairs);
        assert_int_equal(opposed, spaces[i].opposed);
        release(&subject);
        az_level_destroy(level);
    }
}

TEST(a_wormhole_is_one_pair_however_many_links_it_has)
{
    AzLevel *level =
        make_map("{'spaces': [{'name': 's', 'kind': 'sphere', 'radius': 2.5, 'holes': ["
                 "{'name': 'a', 'at': [-2, 0], 'radius': 0.7}, {'name': 'b', 'at': [2, 0], "
                 "'radius': 0.7}]}],"
                 "'seams': [{'join': ['s.a', 's.b']}], 'objects': [{'objectType': 'Player'}]}");
    Subject subject = lay_out(level, "a sphere with a handle");
    assert_int_equal(subject.pairs.pairs.count, 2); // With the equator.
    release(&subject);
    az_level_destroy(level);
}

TEST(a_huge_world_shows_what_is_near_and_follows_the_focus)
{
    AzGame *game = az_game_create(make_space("{'kind': 'tiling', 'p': 4, 'q': 4, 'rings': 50}"));
    int count = game->level->world.patches.count;
    assert_true(count >= 10000);
    expect_sound(game->level, "a huge tiling");

    AzAtlasCache cache = {0};
    assert_int_equal(az_atlas_cache_update(&cache, &game->stage, 0), AZ_ATLAS_NEW_LAYOUT);
    assert_int_equal(cache.atlas.placements.count, AZ_ATLAS_MOST_PATCHES);
    AzPatchId beside = cache.atlas.placements.items[1].patch;
    assert_int_equal(az_atlas_cache_update(&cache, &game->stage, beside), AZ_ATLAS_SAME);
    assert_null(az_atlas_placement(&cache.atlas, count - 1));
    assert_int_equal(az_atlas_cache_update(&cache, &game->stage, count - 1), AZ_ATLAS_NEW_LAYOUT);
    assert_non_null(az_atlas_placement(&cache.atlas, count - 1));
    az_atlas_cache_release(&cache);
    az_game_destroy(game);
}
