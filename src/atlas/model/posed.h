// A model at one moment of its folding, with what it takes to light it and to frame it.
#pragma once

#include "atlas/model/model.h"

/// Starts zeroed.
typedef struct AzPosedModel {
    AzPoints positions, normals; ///< For each vertex of the mesh. A normal may be to either side.
    AzVec3 centre;               ///< Of a ball that holds it.
    double radius;
    AzPoints sums; ///< Scratch.
} AzPosedModel;

void az_model_pose(AzPosedModel *posed, const AzModel *model, const AzFloorMesh *mesh, double fold);

typedef struct AzModelSpot {
    AzVec3 point, normal;
} AzModelSpot;

/// Where the model has a point of a patch, which must be in or near that triangle of the mesh.
AzModelSpot az_posed_spot(const AzPosedModel *posed, const AzFloorMesh *mesh, int first_corner,
                          AzVec3 point);

/// How many times longer than on the page the model's edges are, where that matters most.
double az_posed_stretch(const AzPosedModel *posed, const AzFloorMesh *mesh);

/// Whether some part of the model lies between one of its own points and the eye.
bool az_posed_hides(const AzPosedModel *posed, const AzFloorMesh *mesh, AzVec3 point, AzVec3 eye);

void az_posed_release(AzPosedModel *posed);
