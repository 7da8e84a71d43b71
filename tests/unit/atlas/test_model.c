// Models: which shape each space gets, and that it is whole.
#include "support/maps.h"

#include "atlas/cache.h"
#include "atlas/model/rotation.h"
#include "atlas/model/viewpoint.h"
#include "game/game.h"

/// `spaces` is the list's items, and may go on into a list of seams.
static const struct {
    AzModelKind kind;
    const char *spaces;
} SHAPES[] = {
    {AZ_MODEL_DOUGHNUT, "{'kind': 'torus', 'size': [8, 5]}"},
    {AZ_MODEL_BOTTLE, "{'kind': 'klein', 'size': [8, 5]}"},
    {AZ_MODEL_TUBE, "{'kind': 'cylinder', 'size': [8, 4]}"},
    {AZ_MODEL_TUBE, "{'kind': 'cylinder', 'size': [5, 3], 'curvature': -0.5}"},
    {AZ_MODEL_STRIP, "{'kind': 'mobius', 'size': [12, 3]}"},
    {AZ_MODEL_GLOBE, "{'kind': 'sphere', 'radius': 2}"},
    {AZ_MODEL_PROJECTIVE, "{'kind': 'projective', 'radius': 2}"},
    {AZ_MODEL_GLOBE, "{'kind': 'hemisphere', 'radius': 2}"},
    {AZ_MODEL_SADDLE, "{'kind': 'disc', 'radius': 3, 'curvature': -1}"},
    {AZ_MODEL_CONE, "{'kind': 'cone', 'radius': 4, 'angle': 270}"},
    {AZ_MODEL_CONE, "{'kind': 'cone', 'radius': 6, 'angle': 60}"},
    {AZ_MODEL_SADDLE, "{'kind': 'cone', 'radius': 4, 'angle': 720}"},
    {AZ_MODEL_RELAXED, "{'kind': 'cone', 'radius': 3, 'angle': 240, 'curvature': 0.2}"},
    {AZ_MODEL_RELAXED, "{'kind': 'cone', 'radius': 3, 'angle': 200, 'curvature': -0.2}"},
    {AZ_MODEL_RELAXED, "{'kind': 'cube', 'edge': 3}"},
    {AZ_MODEL_RELAXED, "{'kind': 'cube', 'edge': 3, 'curvature': 0.08}"},
    {AZ_MODEL_TWO_HANDLES, "{'kind': 'genus2'}"},
    {AZ_MODEL_SADDLE, "{'kind': 'tiling', 'p': 4, 'q': 5, 'rings': 2}"},
    {AZ_MODEL_GLOBE, "{'kind': 'tiling', 'p': 5, 'q': 3, 'rings': 3, 'curvature': 0.2}"},
    {AZ_MODEL_RELAXED,
     "{'kind': 'floor', 'size': [10, 8], 'cones': [{'at': [-2, 0], 'angle': 270}, {'at': "
     "[2, 0], 'angle': 420}]}"},
    {AZ_MODEL_SHEET,
     "{'kind': 'floor', 'size': [10, 8], 'lenses': [{'at': [-2.5, 0], 'radius': 1.5, "
     "'curvature': 0.3}, {'at': [2.5, 0], 'radius': 1.5, 'curvature': -0.5}]}"},
    {AZ_MODEL_DOUGHNUT,
     "{'kind': 'torus', 'size': [10, 7], 'lenses': [{'at': [2, 0], 'radius': 1.2, "
     "'curvature': 0.4}]}"},
    {AZ_MODEL_GLOBE, "{'kind': 'sphere', 'radius': 2, 'holes': [{'at': [1.5, 0], 'radius': 0.7}], "
                     "'lenses': [{'at': [-3, 0], 'radius': 0.8, 'curvature': 1}]}"},
    {AZ_MODEL_SHEET,
     "{'name': 'f', 'kind': 'floor', 'size': [10, 7], 'holes': [{'name': 'a', 'at': [-2.5,"
     " 0], 'radius': 1}, {'name': 'b', 'at': [2.5, 0], 'radius': 1}]}], 'seams': [{'join':"
     " ['f.a', 'f.b']}"},
    {AZ_MODEL_GLOBE,
     "{'name': 'f', 'kind': 'sphere', 'radius': 2.5, 'holes': [{'name': 'a', 'at': [-2, "
     "0], 'radius': 0.7}, {'name': 'b', 'at': [2, 0], 'radius': 0.7}]}], 'seams': "
     "[{'join': ['f.a', 'f.b']}"},
    {AZ_MODEL_SHEET,
     "{'name': 'f', 'kind': 'floor', 'size': [8, 7], 'holes': [{'name': 'a', 'at': [2, 0],"
     " 'radius': 1}]}, {'name': 'g', 'kind': 'floor', 'size': [7, 6], 'holes': [{'name': "
     "'a', 'at': [1, 0], 'radius': 1}]}], 'seams': [{'join': ['f.a', 'g.a']}"},
    {AZ_MODEL_RELAXED,
     "{'name': 't', 'kind': 'cylinder', 'size': [9, 4]}, {'name': 'a', 'kind': "
     "'hemisphere', 'rim': 9}, {'name': 'b', 'kind': 'hemisphere', 'rim': 9}], 'seams': "
     "[{'join': ['t.north', 'a.rim']}, {'join': ['t.south', 'b.rim']}"},
    {AZ_MODEL_STRIP,
     "{'name': 'a', 'kind': 'floor', 'size': [3, 3]}, {'name': 'b', 'kind': 'floor', 'size': [2, "
     "3]}, {'name': 'c', 'kind': 'floor', 'size': [3, 2]}], 'seams': [{'join': ['a.east', "
     "'b.west']}, {'join': ['a.north', 'c.south']}, {'join': ['b.north', 'c.east']}, {'join': "
     "['a.west', 'b.east'], 'mirror': true}"},
    {AZ_MODEL_NONE, "{'kind': 'floor', 'size': [8, 5]}"},
    {AZ_MODEL_TUBE, "{'kind': 'board', 'wrap': 'cylinder', 'rows': ['-----', '-$.--', '-----']}"},
    {AZ_MODEL_STRIP, "{'kind': 'board', 'wrap': 'mobius', 'rows': ['-----', '-$.--', '-----']}"},
    {AZ_MODEL_DOUGHNUT, "{'kind': 'board', 'wrap': 'torus', 'rows': ['-----', '-$.--', '-----']}"},
    {AZ_MODEL_BOTTLE, "{'kind': 'board', 'wrap': 'klein', 'rows': ['-----', '-$.--', '-----']}"},
    {AZ_MODEL_PROJECTIVE,
     "{'kind': 'board', 'wrap': 'projective', 'rows': ['-----', '-$.--', '-----']}"},
};

typedef struct Subject {
    AzGame *game;
    const AzWorld *world;
    AzAtlasCache cache;
    const AzModel *model;
    bool has_ring; ///< Its free-standing links are seams too.
    AzInts scratch;
} Subject;

static void open_subject(Subject *subject, AzLevel *level)
{
    *subject = (Subject){.game = az_game_create(level)};
    subject->world = &subject->game->level->world;
    az_atlas_cache_update(&subject->cache, &subject->game->stage, 0);
    subject->model = az_atlas_cache_model(&subject->cache, subject->game->level);
}

static AzLevel *make_spaces(const char *spaces)
{
    return make_map("{'spaces': [%s], 'objects': [{'objectType': 'Player', 'at': [0.6, 0.3]}]}",
                    spaces);
}

static void close_subject(Subject *subject)
{
    AZ_RELEASE(subject->scratch);
    az_atlas_cache_release(&subject->cache);
    az_game_destroy(subject->game);
}

// Where the model has a point of a face. False if it does not have that patch.
static bool find_on_face(Subject *subject, AzFaceId id, double fraction, AzModelSpot *spot)
{
    const AzAtlasCache *cache = &subject->cache;
    const AzFace *face = az_world_face(subject->world, id);
    if (!az_atlas_placement(&cache->atlas, face->patch)) {
        return false;
    }
    // A link that stands free has other floor behind it, so the point is just in front.
    double k = az_world_curvature(subject->world, face->patch);
    AzFrame on_it = az_segment_frame_at(k, &face->segment, (2 * fraction - 1) * face->segment.half);
    AzVec3 point = az_frame_advance(k, on_it, -1e-6).p;
    int first = az_mesh_index_locate(&cache->index, &cache->mesh, subject->world, face->patch,
                                     point, &subject->scratch);
    if (first == AZ_NONE) {
        fail_msg("no triangle of patch %d holds (%g, %g, %g), on face %d", face->patch, point.x,
                 point.y, point.z, id);
    }
    *spot = az_posed_spot(&cache->finished, &cache->mesh, first, point);
    return subject->model->shown.items[cache->mesh.corners.items[first]];
}

// The widest gap between the two sides of any seam, in the model's radii. It goes by the world's
// links, and not by the mesh's own stitches.
static double widest_gap(Subject *subject)
{
    Random random = {17};
    double widest = 0;
    AZ_EACH (const AzLink, link, subject->world->links) {
        const AzLink *partner = az_world_link(subject->world, link->partner);
        bool is_seam = (subject->has_ring || (link->on_edge && partner->on_edge)) &&
                       az_world_face(subject->world, link->face)->link != AZ_NONE;
        for (int i = 0; i < 3 && is_seam; i++) {
            double fraction = random_between(&random, 0.02, 0.98);
            AzModelSpot here;
            AzModelSpot there;
            if (find_on_face(subject, link->face, fraction, &here) &&
                find_on_face(subject, partner->face, link->mirror ? fraction : 1 - fraction,
                             &there)) {
                widest = az_max(widest, az_length(az_subtract(here.point, there.point)));
            }
        }
    }
    return widest / subject->cache.finished.radius;
}

// The longest edge of any triangle, likewise. A seam that was closed by force would stretch some.
static double longest_edge(const Subject *subject)
{
    const AzInts *corners = &subject->cache.mesh.corners;
    const AzVec3 *at = subject->cache.finished.positions.items;
    double longest = 0;
    for (int corner = 0; corner < corners->count; corner++) {
        double length = az_length(
            az_subtract(at[corners->items[corner]], at[corners->items[az_next_corner(corner)]]));
        assert_true(isfinite(length));
        longest = az_max(longest, length);
    }
    return longest / subject->cache.finished.radius;
}

static void expect_folding_from_the_page(const Subject *subject)
{
    const AzFloorMesh *mesh = &subject->cache.mesh;
    double page = az_length2(az_box_size(subject->cache.atlas.box));
    double size = az_max(page, 2 * subject->cache.finished.radius);
    for (int vertex = 0; vertex < mesh->vertices.count; vertex += 23) {
        AzVec2 flat = mesh->vertices.items[vertex].flat;
        AzVec3 last = az_model_position(subject->model, vertex, 0);
        EXPECT_NEAR(az_length(az_subtract(last, (AzVec3){flat.x, flat.y, 0})), 0, 1e-9);
        for (int step = 1; step <= 50; step++) {
            AzVec3 next = az_model_position(subject->model, vertex, step / 50.0);
            EXPECT_AT_MOST(az_length(az_subtract(next, last)), 0.12 * size);
            last = next;
        }
    }
}

static void expect_whole(Subject *subject, const char *name)
{
    double gap = widest_gap(subject);
    double edge = longest_edge(subject);
    if (!(gap < 0.01 && edge < 0.3)) {
        fail_msg("%s has a gap of %g of its radius, and an edge of %g", name, gap, edge);
    }
    expect_folding_from_the_page(subject);
}

TEST(each_space_has_its_shape_with_every_seam_closed)
{
    for (int i = 0; i < AZ_COUNT(SHAPES); i++) {
        Subject subject;
        open_subject(&subject, make_spaces(SHAPES[i].spaces));
        if (subject.cache.model.kind != SHAPES[i].kind) {
            fail_msg("%s has a model of kind %d", SHAPES[i].spaces, subject.cache.model.kind);
        }
        if (subject.model) {
            expect_whole(&subject, SHAPES[i].spaces);
        }
        close_subject(&subject);
    }
}

// Models are slow to make, so the usual run takes a share of the maps.
TEST(the_models_of_shipped_maps_have_every_seam_closed)
{
    AzStrings paths = shipped_maps();
    int modelled = 0;
    for (int i = 0; i < paths.count; i++) {
        if (i % 16 < cases(1)) {
            Subject subject;
            open_subject(&subject, load_map(paths.items[i]));
            if (subject.model) {
                expect_whole(&subject, paths.items[i]);
                modelled++;
            }
            close_subject(&subject);
        }
        free(paths.items[i]);
    }
    AZ_RELEASE(paths);
    assert_true(modelled > 3);
}

TEST(a_floor_sewn_at_random_is_whole_or_has_no_model)
{
    for (int seed = 0; seed < cases(4); seed++) {
        Subject subject;
        open_subject(&subject, any_random_map(seed));
        if (subject.model && widest_gap(&subject) > 0.01) {
            fail_msg("random map %d has a model of kind %d, with a gap of %g", seed,
                     subject.model->kind, widest_gap(&subject));
        }
        close_subject(&subject);
    }
}

TEST(a_cone_keeps_its_lengths)
{
    Subject subject;
    open_subject(&subject, make_spaces("{'kind': 'cone', 'radius': 4, 'angle': 200}"));
    EXPECT_NEAR(subject.cache.stretch, 1, 0.01);
    close_subject(&subject);
}

// A hall with a dome, a saddle of half the size and a tube, each beyond a doorway.
static AzLevel *make_rooms(void)
{
    return make_map(
        "{'patches': [{'name': 'hall', 'rect': [6, 4]}, {'name': 'tube', 'rect': [3, 2]},"
        " {'name': 'dome', 'curvature': 0.25, 'regular': {'sides': 5, 'edge': 2}},"
        " {'name': 'saddle', 'curvature': -0.3, 'regular': {'sides': 5, 'edge': 2}}], 'seams': ["
        " {'join': [{'edge': 'hall.north', 'from': 2, 'to': 4}, 'dome.0']},"
        " {'join': [{'edge': 'hall.west', 'from': 1, 'to': 2}, 'saddle.0'], 'resize': true},"
        " {'join': [{'edge': 'hall.east', 'from': 1, 'to': 3}, 'tube.west']},"
        " {'join': ['tube.north', 'tube.south']}], 'objects': [{'objectType': 'Player', 'patch': "
        "'hall'}]}");
}

TEST(a_hall_stays_flat_and_its_dome_stands_above_it)
{
    Subject subject;
    open_subject(&subject, make_rooms());
    assert_int_equal(subject.cache.model.kind, AZ_MODEL_SHEET);
    expect_whole(&subject, "rooms");
    const AzFloorMesh *mesh = &subject.cache.mesh;
    double dome = 0;
    for (int i = 0; i < mesh->vertices.count; i++) {
        const AzFloorVertex *vertex = &mesh->vertices.items[i];
        double height = subject.cache.finished.positions.items[i].z;
        if (vertex->patch == 0 && vertex->point.x < -1) { // It curls at the mouth of the tube.
            EXPECT_NEAR(height, 0, 1e-6);
        }
        dome = az_max(dome, vertex->patch == 2 ? height : 0);
    }
    assert_true(dome > 0.3);
    close_subject(&subject);
}

TEST(a_room_that_holds_itself_is_a_doughnut)
{
    static const char *const paths[] = {SOURCE_FOLDER "/maps/levels/dolls-house.json",
                                        SOURCE_FOLDER "/maps/levels/personal-space.json"};
    for (int i = 0; i < AZ_COUNT(paths); i++) {
        Subject subject;
        open_subject(&subject, load_map(paths[i]));
        subject.has_ring = true;
        assert_int_equal(subject.cache.model.kind, AZ_MODEL_DOUGHNUT);
        assert_true(widest_gap(&subject) > 0); // So its seams were found on it.
        expect_whole(&subject, paths[i]);
        close_subject(&subject);
    }
}

// The sanitizers see to what a builder that is cut short leaves behind.
TEST(a_model_takes_many_steps_and_can_be_given_up_after_any)
{
    AzGame *game = az_game_create(make_spaces("{'kind': 'cube', 'edge': 3}"));
    AzAtlasCache cache = {0};
    for (int steps = 1; steps < 30; steps *= 3) {
        az_atlas_cache_update(&cache, &game->stage, 0);
        for (int i = 0; i < steps; i++) {
            az_atlas_cache_step(&cache, game->level);
        }
        assert_false(cache.modelled);
        az_atlas_cache_release(&cache);
    }
    az_game_destroy(game);
}

TEST(a_globe_is_turned_until_any_spot_can_be_seen)
{
    Subject subject;
    open_subject(&subject, make_spaces("{'kind': 'sphere', 'radius': 2}"));
    const AzFloorMesh *mesh = &subject.cache.mesh;
    const AzPosedModel *posed = &subject.cache.finished;
    AzVec2 turn = az_usual_turn(subject.model);
    for (int first = 0; first < mesh->corners.count; first += 3 * 211) {
        AzModelSpot spot = az_posed_spot(posed, mesh, first,
                                         mesh->vertices.items[mesh->corners.items[first]].point);
        turn = az_turn_to_show(subject.model, posed, mesh, spot, turn, false);
        AzVec3 eye = az_model_eye(posed, az_model_rotation(subject.model, turn, 1));
        AzVec3 out = az_subtract(spot.point, posed->centre);
        assert_true(az_dot(out, az_subtract(eye, spot.point)) > 0);
        assert_true(az_posed_hides(posed, mesh, az_subtract(posed->centre, out), eye));
    }
    close_subject(&subject);
}

TEST(a_huge_world_is_modelled_in_part)
{
    Subject subject;
    open_subject(&subject, make_spaces("{'kind': 'tiling', 'p': 4, 'q': 5, 'rings': 6}"));
    assert_true(subject.world->patches.count >= 10000);
    assert_int_equal(subject.cache.model.kind, AZ_MODEL_SADDLE);
    EXPECT_AT_MOST(subject.cache.mesh.vertices.count, 20000);
    EXPECT_AT_MOST(widest_gap(&subject), 0.01);
    close_subject(&subject);
}
