// How an atlas or its model is looked at, and how that changes with time and with the player's
// hand.
#pragma once

#include "render/atlas/model_renderer.h"
#include "render/canvas.h"

/// How long the fold after a win takes, up to the end of the route.
#define AZ_CELEBRATION_SECONDS 6.0

/// Starts zeroed, which is flat and shows everything.
typedef struct AzAtlasCamera {
    bool wants_model;
    double progress; ///< Of the fold, from 0 to 1, at an even pace.
    double zoom;     ///< Its logarithm.
    AzVec2 pan;      ///< From the middle of the page.

    AzVec2 turn;     ///< Of the model, in radians: about its upright, and then towards the eye.
    AzVec2 wanted;   ///< The turn that shows the player, which it drifts to.
    AzVec3 aimed_at; ///< Where the player was when that was chosen.
    bool aimed;      ///< It has been given a first turn.
    bool dragged;    ///< So it keeps the turn that it was given.

    bool celebrating;
    double celebration_seconds;
} AzAtlasCamera;

void az_atlas_camera_advance(AzAtlasCamera *camera, double seconds);

/// How far the atlas has folded, from 0 to 1.
double az_atlas_camera_fold(const AzAtlasCamera *camera);

/// How much of the route is drawn, from 0 to 1.
double az_atlas_camera_route(const AzAtlasCamera *camera);

/// Chooses the turn that shows a spot of the finished model, or with NULL its usual turn. Unless it
/// `may_move`, it keeps the first that it chose.
void az_atlas_camera_aim(AzAtlasCamera *camera, const AzAtlasCache *cache, const AzModelSpot *spot,
                         bool may_move);

/// The flat page, in a picture of that size.
AzPageView az_atlas_camera_page(const AzAtlasCamera *camera, AzBox page, int width, int height);

/// Magnifies the flat page about a pixel of its picture, and keeps it in sight.
void az_atlas_camera_zoom_page(AzAtlasCamera *camera, AzBox page, const AzPageView *view,
                               double factor, AzVec2 about);

/// The model at its present fold. With none it is just as `flat` shows the page.
AzModelView az_atlas_camera_model(const AzAtlasCamera *camera, const AzAtlasCache *cache,
                                  const AzPosedModel *posed, const AzPageView *flat);

void az_atlas_camera_zoom_model(AzAtlasCamera *camera, double factor);
