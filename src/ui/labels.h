// Small texts that stand on places in the view, and keep out of each other's way.
#pragma once

#include "render/scene.h"
#include "ui/layout.h"

enum {
    AZ_MOST_LABELS = 90
};

/// For one frame. The first to ask for some room gets it.
typedef struct AzLabels {
    AzCanvas *canvas;
    const AzLevel *level;
    const AzScene *scene;
    double scale;
    AzRect taken[AZ_MOST_LABELS];
    int count;
} AzLabels;

typedef struct AzLabel {
    char text[96];
} AzLabel;

/// A short name for a patch: its own, its index, or its space's and its number there.
AzLabel az_patch_label(const AzLevel *level, AzPatchId patch);

/// Where on the screen a piece of the scene shows a point of its patch, if it does.
bool az_scene_locate(const AzScene *scene, const AzWorld *world, const AzPiece *piece, AzVec3 point,
                     AzVec2 *out);

/// Just under the nearest image of a pose.
void az_label_pose(AzLabels *labels, const AzPose *pose, const char *text, AzColor color);

/// The angle at each cone point.
void az_label_cones(AzLabels *labels);

/// The names of the patches, and the numbers of the nearest edges and links.
void az_label_patches(AzLabels *labels);
