// Choosing the side from which to look at a model.
//
// A turn is two angles in radians: about the model's upright, and then of its top towards the eye.
#pragma once

#include "atlas/model/posed.h"

/// How far the eye is from a model's centre, in its radii.
#define AZ_MODEL_EYE_DISTANCE 4.5

/// From the model's axes to the picture's: x right, y up and z to the eye. With a `share` of 0 it
/// lies as its page does.
AzFrame az_model_rotation(const AzModel *model, AzVec2 turn, double share);

/// Where the eye is, in the model's own coordinates.
AzVec3 az_model_eye(const AzPosedModel *posed, AzFrame rotation);

/// The turn that shows the model's shape best.
AzVec2 az_usual_turn(const AzModel *model);

/// A turn that shows a spot of the finished model well. That is `turn` itself if it will do, so
/// that a model which follows a walk is mostly at rest. A first choice is `afresh`.
AzVec2 az_turn_to_show(const AzModel *model, const AzPosedModel *posed, const AzFloorMesh *mesh,
                       AzModelSpot spot, AzVec2 turn, bool afresh);

/// How far the model reaches from the middle of the picture, sideways and up or down, at the worst
/// of its turns about its upright.
AzVec2 az_model_reach(const AzModel *model, const AzPosedModel *posed, double tilt);
