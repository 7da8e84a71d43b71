#include "render/fit.h"

#include "objects/registry.h"

/// The rim may cut off this share of the floor that is in sight: far corners, and the ends of
/// views through doorways.
#define FLOOR_LEFT_OUT 0.09

/// Room round a piece for its pips and badges, in its own units.
#define PIECE_MARGIN 0.15

/// What is needed may lie this far into the rim's fade, as a share of the disc's radius.
#define FARTHEST_NEEDED (1 - AZ_RIM_FADE / 2)

/// Of the tree. The tolerance is a share of its radius.
#define TOLERANCE 0.005
#define NODE_BUDGET 2000
#define MOST_EFFORT 2e5

/// The widest wedge that one ray stands for, in u.
#define WIDEST_WEDGE 0.03

#define BISECTIONS 12

/// Rays that a wall stops.
typedef struct AzFitWedge {
    double turns; ///< Their share of all rays.
    double distance;
} AzFitWedge;

static void add_wedges(AzFit *fit, const AzPiece *piece)
{
    double half = piece->fan.half;
    int count = 1 + (int)(2 * half / WIDEST_WEDGE);
    for (int i = 0; i < count; i++) {
        double u = half * (2 * i + 1 - count) / count;
        AZ_PUSH(fit->wedges, (AzFitWedge){.turns = 2 * half / (count * AZ_PI * (1 + u * u)),
                                          .distance = az_max(0, az_piece_exit_at(piece, u))});
    }
}

double az_fit_lit_share(const AzFit *fit, double radius)
{
    double lit = 1;
    AZ_EACH (const AzFitWedge, wedge, fit->wedges) {
        double share = az_min(wedge->distance / radius, 1);
        lit -= wedge->turns * (1 - share * share);
    }
    return lit;
}

static double radius_for_floor(const AzFit *fit, double radius)
{
    double wanted = (1 - FLOOR_LEFT_OUT) * az_fit_lit_share(fit, radius) * radius * radius;
    AzRange range = {0, radius};
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (range.low + range.high) / 2;
        bool enough = az_fit_lit_share(fit, middle) * middle * middle >= wanted;
        *(enough ? &range.high : &range.low) = middle;
    }
    return range.high;
}

// A wall that is an object, or a link that is closed or has a rule. Some of those rules go by
// whether it is seen.
static bool can_change(const AzWorld *world, const AzFace *face)
{
    if (face->link != AZ_NONE) {
        return az_world_link(world, face->link)->tags != 0;
    }
    return face->owner != AZ_NONE || face->fronts_link;
}

double az_fit_measure(AzFit *fit, const AzPatchContents *contents, const AzGame *game)
{
    const AzStage *stage = &game->stage;
    const AzWorld *world = &game->level->world;
    double radius = game->level->view_radius;
    az_sight_build(&fit->sight, world,
                   &(AzSightDesc){.eye = az_game_pose(game, stage->state.eye, 0),
                                  .radius = radius,
                                  .tolerance = TOLERANCE * radius,
                                  .budget = NODE_BUDGET,
                                  .most_effort = MOST_EFFORT});
    double needed = fit->sight.reach < radius ? radius : 0;
    fit->wedges.count = 0;
    AZ_EACH (const AzPiece, piece, fit->sight.pieces) {
        const AzFace *exit = az_piece_exit(piece, world);
        if (exit && exit->link == AZ_NONE) {
            add_wedges(fit, piece);
        }
        if (exit && piece->exit_extent.low < radius && can_change(world, exit)) {
            needed = az_max(needed, piece->exit_extent.high);
        }
    }
    az_piece_images_find(&fit->images, &fit->sight, stage, &contents->objects);
    AZ_EACH (const AzPieceImage, image, fit->images.nearest) {
        double reach = az_picture_radius(az_stage_object(stage, image->object)) + PIECE_MARGIN;
        needed = az_max(needed, image->distance + reach * image->size);
    }
    AZ_EACH (const AzGaze, gaze, contents->gui.gazes) {
        needed = az_max(needed, az_length2(gaze->offset));
    }
    needed = az_max(needed, radius_for_floor(fit, radius));
    return az_clamp(needed / (FARTHEST_NEEDED * radius), AZ_CLOSEST_FIT, 1);
}

void az_scene_build_fitted(AzScene *scene, const AzGame *game, const AzView *view)
{
    AzFit fit = {0};
    AzView fitted = *view;
    az_scene_update_contents(scene, game, view);
    fitted.radius *= az_fit_measure(&fit, &scene->contents, game);
    az_fit_release(&fit);
    az_scene_build(scene, game, &fitted);
}

void az_fit_release(AzFit *fit)
{
    az_sight_release(&fit->sight);
    az_piece_images_release(&fit->images);
    AZ_RELEASE(fit->wedges);
}
