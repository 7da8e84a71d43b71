// How far the disc needs to reach, so that a room fills it and no piece is left out.
#pragma once

#include "render/scene.h"

/// The least share of its level's radius that a view is magnified to.
#define AZ_CLOSEST_FIT 0.5

/// Scratch. Starts zeroed.
typedef struct AzFit {
    AzSight sight;
    AzPieceImages images;
    AZ_ARRAY(struct AzFitWedge) wedges;
} AzFit;

/// The share of the level's radius that holds nearly all the floor in sight, each piece's nearest
/// image, and every wall or link that can change. The contents must be those of the game as it
/// now is.
double az_fit_measure(AzFit *fit, const AzPatchContents *contents, const AzGame *game);

/// The share of a disc of this radius that was floor, when it was last measured.
double az_fit_lit_share(const AzFit *fit, double radius);

/// Builds one frame by itself, with the view's radius multiplied by the share that fits it.
void az_scene_build_fitted(AzScene *scene, const AzGame *game, const AzView *view);

void az_fit_release(AzFit *fit);
