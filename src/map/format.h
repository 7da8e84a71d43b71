// The map format: a table for each kind of JSON object in a map, and the struct that it fills.
//
// To add a plain key, give its struct a field here and its table a row in format.c. The keys of a
// kind of space are in its file in map/spaces, and those of an object type in its script.
#pragma once

#include "map/keys.h"
#include "objects/script.h"

/// The top level. Its plain keys are the part az_level_keys, which fills the AzLevel itself.
typedef struct AzTopKeys {
    const cJSON *schema, *format, *translations, *view, *needs;
    const cJSON *patches, *spaces, *seams, *lines, *objects;
} AzTopKeys;

typedef struct AzViewKeys {
    double radius;
    const cJSON *object;
} AzViewKeys;

extern const AzKeyTable az_top_keys;
extern const AzKeyTable az_level_keys;
extern const AzKeyTable az_translation_keys;
extern const AzKeyTable az_view_keys;

/// What patches and spaces share. A space passes these keys on to its patches.
typedef struct AzFloorKeys {
    AzFloor floor;
    const cJSON *texture;
} AzFloorKeys;

#define AZ_BARE_FLOOR ((AzFloor){.texture = AZ_NONE, .crop = AZ_CROP_WHOLE, .mesh = AZ_NONE})

typedef struct AzPatchKeys {
    const char *name;
    AzFloorKeys look;
    double pillar;
    const cJSON *tiles, *links, *walls;
} AzPatchKeys;

typedef struct AzShapeKeys {
    double curvature;
    AzVec2 rect;
    const cJSON *regular, *polygon, *mesh;
} AzShapeKeys;

typedef struct AzRegularKeys {
    int sides;
    double radius, edge, angle;
} AzRegularKeys;

extern const AzKeyTable az_floor_keys;
extern const AzKeyTable az_patch_keys;
extern const AzKeyTable az_shape_keys;
extern const AzKeyTable az_regular_keys;

typedef struct AzImplicitMeshKeys {
    int type, points;
    double scale, curvature;
} AzImplicitMeshKeys;

typedef struct AzExplicitMeshKeys {
    int type;
    const cJSON *vertices, *uv, *triangles;
} AzExplicitMeshKeys;

extern const AzKeyTable az_implicit_mesh_keys;
extern const AzKeyTable az_explicit_mesh_keys;

/// Whether a "mesh" lists its own triangles.
bool az_is_explicit_mesh(const cJSON *value);

/// What links and seams share.
typedef struct AzLinkOptions {
    bool mirror, resize, past;
    const cJSON *shunt; ///< The object whose `state` it is sewn in. NULL if it always is.
    int state;
    bool unseen;
} AzLinkOptions;

typedef struct AzLinkKeys {
    const char *name;
    const cJSON *dest;
    AzLinkOptions options;
} AzLinkKeys;

/// A link's two parts: it has either its ends, or a stretch of an edge.
typedef struct AzLinkEndKeys {
    const cJSON *left, *right;
} AzLinkEndKeys;

typedef struct AzLinkEdgeKeys {
    const cJSON *edge, *from, *to;
} AzLinkEdgeKeys;

/// One side of a seam, if it is not a whole edge.
typedef struct AzEdgePartKeys {
    const cJSON *edge;
    double from, to;
} AzEdgePartKeys;

typedef struct AzSeamKeys {
    const char *name;
    const cJSON *join;
    AzLinkOptions options;
} AzSeamKeys;

extern const AzKeyTable az_link_option_keys;
extern const AzKeyTable az_link_keys;
extern const AzKeyTable az_link_end_keys;
extern const AzKeyTable az_link_edge_keys;
extern const AzKeyTable az_edge_part_keys;
extern const AzKeyTable az_seam_keys;

/// What walls, lines and segment objects share: what they stop, and how they look.
typedef struct AzWallStyle {
    AzWall wall;
    bool glass;
} AzWallStyle;

typedef struct AzWallKeys {
    const cJSON *from, *to;
} AzWallKeys;

/// A wall that follows a walk or a ring.
typedef struct AzCourseKeys {
    const cJSON *patch, *start, *go;
    double ring, width;
} AzCourseKeys;

/// A wall between two places.
typedef struct AzPieceKeys {
    const cJSON *patch, *from, *to;
} AzPieceKeys;

typedef struct AzLineKeys {
    const cJSON *open;
} AzLineKeys;

extern const AzKeyTable az_wall_style_keys;
extern const AzKeyTable az_wall_keys;
extern const AzKeyTable az_course_keys;
extern const AzKeyTable az_piece_keys;
extern const AzKeyTable az_line_keys;

typedef struct AzWalkKeys {
    const cJSON *start, *go;
} AzWalkKeys;

typedef struct AzLegKeys {
    const cJSON *to, *round;
    double by;
} AzLegKeys;

extern const AzKeyTable az_walk_keys;
extern const AzKeyTable az_leg_keys;

/// What every kind of space has.
typedef struct AzSpaceKeys {
    const char *name;
    int kind;
    double pillar;
    const cJSON *pillars, *holes, *lenses;
    AzFloorKeys look;
} AzSpaceKeys;

typedef struct AzPillarKeys {
    const cJSON *at;
    double radius;
} AzPillarKeys;

/// A hole or a lens.
typedef struct AzHoleKeys {
    const char *name;
    const cJSON *at;
    double radius, curvature;
    AzFloorKeys look;
} AzHoleKeys;

extern const AzKeyTable az_hole_keys;
extern const AzKeyTable az_lens_keys;
extern const AzKeyTable az_space_keys;
extern const AzKeyTable az_pillar_keys;

/// An object. It is read first by az_object_type_keys, since its type gives the other defaults. It
/// then has either the parts az_pose_keys and az_disc_keys, or az_segment_keys.
typedef struct AzObjectKeys {
    int type;
    AzObject object;
    const cJSON *name, *script, *texture, *mesh, *pieces;
} AzObjectKeys;

typedef struct AzPoseKeys {
    const cJSON *patch, *at, *position;
    double angle;
} AzPoseKeys;

typedef struct AzConditionKeys {
    const cJSON *all, *any;
    double dwell, hold; ///< In seconds.
    bool latch, wire;
} AzConditionKeys;

extern const AzKeyTable az_object_type_keys;
extern const AzKeyTable az_object_keys;
extern const AzKeyTable az_pose_keys;
extern const AzKeyTable az_disc_keys;
extern const AzKeyTable az_segment_keys;
extern const AzKeyTable az_condition_keys;

/// The table of one of the key's values, or NULL if that is not a record.
const AzKeyTable *az_table_of_value(const AzMapKey *key, const cJSON *value);

/// A script's parameter as a row. It has no field.
AzMapKey az_param_row(const AzParam *param);

/// The words of "shape", by AzShape.
extern const char *const az_shape_words[];
