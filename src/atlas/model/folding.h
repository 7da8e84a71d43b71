// The stages between a part's place on the page and its shape, for any shape.
//
// Each triangle is turned and stretched a share of its way, and the vertices go where their edges
// are most like those triangles'. So a net folds at its hinges, and a disc curls up, where blending
// positions would squash them.
#pragma once

#include "atlas/model/part.h"

/// Mirrors the part if need be, so that what is up on the page is outside or on top. With
/// `turn_too`, it also turns and moves it to lie as nearly as it can as it does on the page.
void az_face_up(const AzPart *part, bool turn_too);

typedef struct AzFolding AzFolding;

/// `stages` has `count` arrays, with room for each vertex of the mesh. The steps set the part's in
/// all of them: the first flat, and the last as its positions are. Both are borrowed.
AzFolding *az_folding_create(const AzPart *part, AzVec3 *const *stages, int count);

/// Finds one stage, and returns whether it was the last.
bool az_folding_step(AzFolding *folding);

/// Accepts NULL.
void az_folding_destroy(AzFolding *folding);
