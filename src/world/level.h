// A level: all that its map says, ready to be played.
#pragma once

#include "world/object.h"

typedef struct AzTexture {
    char *name; ///< As the map wrote it.
    char *path; ///< The file that was found.
} AzTexture;

/// Its sides are geodesics.
typedef struct AzTriangle {
    AzVec2 corners[3]; ///< Offsets from the mesh's origin, as in az_point_from_offset.
    AzVec2 uv[3];      ///< From a texture's bottom left.
} AzTriangle;

typedef struct AzMesh {
    int first, count; ///< In the level's triangles.
    double reach;     ///< To its farthest corner.
} AzMesh;

typedef struct AzTerm {
    int object;
    bool negated;
} AzTerm;

/// True once all its terms have held for `dwell` ticks, and for `hold` ticks after they stop.
typedef struct AzCondition {
    int first, count; ///< In the level's terms.
    double dwell, hold;
    bool latch; ///< Once true, true for good.
} AzCondition;

/// The patches that one generated space became. The first has its origin.
typedef struct AzSpace {
    int first_patch, patch_count;
    double apex_degrees; ///< If it is equal wedges round its origin, their total angle.
} AzSpace;

typedef struct AzLevel {
    char *title, *hint; ///< NULL if the map has none.
    double view_radius;
    int eye; ///< The object that is looked from at first.
    /// While a game runs, the faces of segment objects follow its state. Nothing else changes.
    AzWorld world;
    AzObjects objects; ///< Before their scripts start.
    AzStrings names, patch_names;
    AZ_ARRAY(AzSpace) spaces;
    AZ_ARRAY(AzTexture) textures;
    AZ_ARRAY(AzMesh) meshes;
    AZ_ARRAY(AzTriangle) triangles;
    AZ_ARRAY(AzCondition) conditions;
    AZ_ARRAY(AzTerm) terms;
} AzLevel;

/// Accepts NULL.
void az_level_destroy(AzLevel *level);
