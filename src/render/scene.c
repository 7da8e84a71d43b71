#include "render/scene.h"

/// How far anything may be out of place, in pixels, and the most nodes in the tree. A plain picture
/// is for measuring, so it is given the time that it takes.
#define TOLERANCE 0.25
#define NODE_BUDGET 20000
#define PLAIN_TOLERANCE 0.02
#define PLAIN_NODE_BUDGET 250000

/// With more strips of marks than this, the view ends early, as it does at the node budget.
#define MARKS_FOR_EACH_NODE 5

/// Likewise after trying this many marks, whether or not they showed.
#define MOST_MARKS_TRIED 5000000

void az_scene_build(AzScene *scene, const AzGame *game, const AzView *view)
{
    const AzWorld *world = &game->level->world;
    AzSightDesc desc = {
        .eye = az_game_pose(game, game->stage.state.eye, view->lag),
        .radius = view->radius,
        .tolerance = (view->plain ? PLAIN_TOLERANCE : TOLERANCE) * az_view_pixel(view),
        .budget = view->plain ? PLAIN_NODE_BUDGET : NODE_BUDGET,
    };
    scene->view = *view;
    az_sight_build(&scene->sight, world, &desc);
    az_figures_update(&scene->figures, game, view);

    scene->reach = scene->sight.reach;
    scene->floors.count = scene->marks.count = 0;
    int tried = 0;
    AZ_EACH (const AzPiece, piece, scene->sight.pieces) {
        bool crowded = scene->marks.count > MARKS_FOR_EACH_NODE * desc.budget && piece->layer > 0;
        if (crowded || tried > MOST_MARKS_TRIED) {
            scene->reach = az_min(scene->reach, piece->extent.low);
            continue;
        }
        az_add_floor(&scene->floors, &scene->quads, world, piece, view);
        AzMarkList list = az_figures_in(&scene->figures, game, piece->patch);
        tried += list.count;
        for (int i = list.first; i < list.first + list.count; i++) {
            az_add_mark(&scene->marks, &scene->quads, world, piece, &scene->figures.marks.items[i],
                        view);
        }
    }
}

void az_scene_release(AzScene *scene)
{
    az_sight_release(&scene->sight);
    az_figures_release(&scene->figures);
    AZ_RELEASE(scene->floors);
    AZ_RELEASE(scene->marks);
    AZ_RELEASE(scene->quads);
}
