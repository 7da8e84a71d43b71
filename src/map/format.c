#include "map/format.h"

#include "map/spaces/registry.h"
#include "objects/colors.h"
#include "objects/registry.h"

#include <limits.h>

#define MAX_MASS 1e6
#define MAX_STATE 99
#define MAX_LEGS 64
#define MAX_DELAY_SECONDS 86400
#define NARROWEST_CORRIDOR 0.05

#define ANY_ANGLE .low = -AZ_MAX_COORDINATE, .high = AZ_MAX_COORDINATE, .step = 15

// clang-format off

// Rows that several tables have.

#define NAME_ABOUT "What other keys refer to it by. It has no '.' and is not a number."

#define HOME_ROW(Struct) \
    "patch", AZ_DEFERRED(REFERENCE, Struct, patch), .role = AZ_ROLE_HOME, .expanded = true, \
    .about = "A patch or a space. The default is the first space, or the only patch."

#define TEXTURE_ROW(Struct) \
    "texture", AZ_DEFERRED(TEXTURE, Struct, texture), .show = AZ_SHOW_ALWAYS, \
    .about = "A picture's name, without its extension."

#define MESH_ROW(Struct) \
    "mesh", AZ_DEFERRED(RECORD, Struct, mesh), \
    .table = &az_implicit_mesh_keys, .other_table = &az_explicit_mesh_keys, \
    .about = "A square, or triangles to put the picture on."

// Places

static const AzMapKey WALK[] = {
    {"start", AZ_DEFERRED(PLACE, AzWalkKeys, start),
     .about = "Where it begins. The default is the origin."},
    {"go", AZ_DEFERRED_LIST(LEG, AzWalkKeys, go), .about = "Its legs, in order."},
};
const AzKeyTable az_walk_keys = {"walk", "a place", AZ_ROWS(AzWalkKeys, WALK)};

static const AzMapKey LEG[] = {
    {"to", AZ_DEFERRED(PLACE, AzLegKeys, to), .about = "Go there by the shortest geodesic."},
    {"round", AZ_DEFERRED(PLACE, AzLegKeys, round),
     .about = "Keep at one distance from there."},
    {"by", AZ_PLAIN(NUMBER, AzLegKeys, by), ANY_ANGLE, .needs = "round",
     .about = "Degrees round it, counter-clockwise."},
};
const AzKeyTable az_leg_keys = {"aimedLeg", "a leg", AZ_ROWS(AzLegKeys, LEG)};

// Pictures

static const AzMapKey CROP[] = {
    {"offset", AZ_PLAIN(PAIR, AzCrop, offset), .high = AZ_MAX_UV, .form = "[u, v]",
     .show = AZ_SHOW_IF_GIVEN, .about = "Where the part of the texture that shows begins."},
    {"size", AZ_PLAIN(PAIR, AzCrop, size), .high = AZ_MAX_UV, .form = "[width, height]",
     .show = AZ_SHOW_IF_GIVEN, .about = "The size of the part of the texture that shows."},
};
static const AzKeyTable CROP_KEYS = {AZ_ROWS(AzCrop, CROP)};

static const char *const MESH_TYPES[] = {"implicit", "explicit", NULL};

#define MESH_TYPE_ROW(Struct) \
    "type", AZ_PLAIN(CHOICE, Struct, type), .choices = MESH_TYPES, .show = AZ_SHOW_IF_GIVEN, \
    .about = "Without it, a mesh is explicit if it has vertices."

static const AzMapKey IMPLICIT_MESH[] = {
    {MESH_TYPE_ROW(AzImplicitMeshKeys)},
    {"points", AZ_PLAIN(INTEGER, AzImplicitMeshKeys, points), .high = INT_MAX,
     .show = AZ_SHOW_IF_GIVEN, .about = "Has no effect."},
    {"scale", AZ_LENGTH(AzImplicitMeshKeys, scale), .required = true,
     .about = "Five times the square's side."},
    {AZ_CURVATURE_ROW(AzImplicitMeshKeys, AZ_MAX_CURVATURE), .fallback = AZ_NOT_GIVEN,
     .show = AZ_SHOW_IF_GIVEN},
};
const AzKeyTable az_implicit_mesh_keys = {
    "implicitMesh", "a mesh", AZ_ROWS(AzImplicitMeshKeys, IMPLICIT_MESH)};

static const AzMapKey EXPLICIT_MESH[] = {
    {MESH_TYPE_ROW(AzExplicitMeshKeys)},
    {"vertices", AZ_DEFERRED_LIST(POINT, AzExplicitMeshKeys, vertices), .required = true,
     .about = "Its points."},
    {"uv", AZ_DEFERRED_LIST(PAIR, AzExplicitMeshKeys, uv), .high = AZ_MAX_UV,
     .about = "A place in the texture for each vertex."},
    {"triangles", AZ_DEFERRED_LIST(TRIANGLE, AzExplicitMeshKeys, triangles), .required = true,
     .most = AZ_MAX_TRIANGLES, .about = "Each is the indices of three vertices."},
};
const AzKeyTable az_explicit_mesh_keys = {
    "explicitMesh", "a mesh", AZ_ROWS(AzExplicitMeshKeys, EXPLICIT_MESH)};

// Links and seams

static const AzMapKey LINK_OPTIONS[] = {
    {"mirror", AZ_PLAIN(FLAG, AzLinkOptions, mirror), .paired = true,
     .about = "What crosses is mirrored."},
    {"resize", AZ_PLAIN(FLAG, AzLinkOptions, resize), .paired = true,
     .about = "What crosses is scaled by the ratio of the lengths."},
    {"past", AZ_PLAIN(FLAG, AzLinkOptions, past),
     .about = "Going in takes the player back to the level's first moment."},
    {"shunt", AZ_DEFERRED(REFERENCE, AzLinkOptions, shunt), .role = AZ_ROLE_SHUNT, .paired = true,
     .show = AZ_SHOW_ALWAYS, .about = "The object whose state says whether it is sewn."},
    {"state", AZ_PLAIN(INTEGER, AzLinkOptions, state), .high = MAX_STATE, .fallback = 1,
     .needs = "shunt", .paired = true, .about = "The state in which it is sewn."},
    {"unseen", AZ_PLAIN(FLAG, AzLinkOptions, unseen), .needs = "shunt", .paired = true,
     .about = "Its shunt changes only while the player cannot see it."},
};
const AzKeyTable az_link_option_keys = {AZ_ROWS(AzLinkOptions, LINK_OPTIONS)};

static const AzMapKey LINK_ENDS[] = {
    {"left", AZ_DEFERRED(POINT, AzLinkEndKeys, left), .required = true,
     .about = "Its left end, as seen by someone about to enter."},
    {"right", AZ_DEFERRED(POINT, AzLinkEndKeys, right), .required = true,
     .about = "Its right end, as seen by someone about to enter."},
};
const AzKeyTable az_link_end_keys = {AZ_ROWS(AzLinkEndKeys, LINK_ENDS)};

static const AzMapKey LINK_EDGE[] = {
    {"edge", AZ_DEFERRED(REFERENCE, AzLinkEdgeKeys, edge),
     .about = "In place of left and right: the edge that it lies on."},
    {"from", AZ_DEFERRED(NUMBER, AzLinkEdgeKeys, from), .high = AZ_FAR,
     .about = "Where it starts, measured from the edge's first corner."},
    {"to", AZ_DEFERRED(NUMBER, AzLinkEdgeKeys, to), .high = AZ_FAR,
     .about = "Where it ends, measured from the edge's first corner."},
};
const AzKeyTable az_link_edge_keys = {AZ_ROWS(AzLinkEdgeKeys, LINK_EDGE)};

static const AzMapKey LINK[] = {
    {"name", AZ_PLAIN(NAME, AzLinkKeys, name), .about = NAME_ABOUT},
    {AZ_GROUP(az_link_option_keys, AzLinkKeys, options)},
    {AZ_PART(az_link_end_keys)},
    {AZ_PART(az_link_edge_keys)},
    {"dest", AZ_DEFERRED_LIST(REFERENCE, AzLinkKeys, dest), .role = AZ_ROLE_DEST, .required = true,
     .fewest = 2, .most = 2, .about = "[patch, link]: the link that it leads to."},
};
const AzKeyTable az_link_keys = {"link", "a link", AZ_ROWS(AzLinkKeys, LINK)};

static const AzMapKey EDGE_PART[] = {
    {"edge", AZ_DEFERRED(REFERENCE, AzEdgePartKeys, edge), .role = AZ_ROLE_EDGE, .required = true,
     .about = "PATCH.EDGE or SPACE.EDGE."},
    {"from", AZ_PLAIN(NUMBER, AzEdgePartKeys, from), .high = AZ_FAR,
     .about = "Where it starts, measured along the edge."},
    {"to", AZ_PLAIN(NUMBER, AzEdgePartKeys, to), .high = AZ_FAR, .fallback = AZ_NOT_GIVEN,
     .or_auto = true, .about = "Where it ends. The default is the end of the edge."},
};
const AzKeyTable az_edge_part_keys = {
    "edgePart", "a part of an edge", AZ_ROWS(AzEdgePartKeys, EDGE_PART)};

static const AzMapKey SEAM[] = {
    {"name", AZ_PLAIN(NAME, AzSeamKeys, name), .about = "What `azimuth solve --without` calls it."},
    {AZ_GROUP(az_link_option_keys, AzSeamKeys, options)},
    {"join", AZ_DEFERRED_LIST(REFERENCE, AzSeamKeys, join), .role = AZ_ROLE_EDGE, .required = true,
     .table = &az_edge_part_keys, .fewest = 2, .most = 2,
     .about = "Two edges, each as PATCH.EDGE or SPACE.EDGE, or a part of one."},
};
const AzKeyTable az_seam_keys = {"seam", "a seam", AZ_ROWS(AzSeamKeys, SEAM)};

// Walls and lines

/// In the order of the AZ_BLOCKS bits.
static const char *const BLOCKED[] = {"light", "body", "key", NULL};

static const AzMapKey WALL_STYLE[] = {
    {"glass", AZ_PLAIN(FLAG, AzWallStyle, glass), .about = "It stops bodies, but not sight."},
    {"blocks", AZ_PLAIN(CHOICES, AzWallStyle, wall.blocks), .choices = BLOCKED,
     .fallback = AZ_BLOCKS_ALL, .about = "What it stops."},
    {"paint", AZ_PLAIN(COLOR, AzWallStyle, wall.paint),
     .about = "It is only drawn, in this colour."},
};
const AzKeyTable az_wall_style_keys = {AZ_ROWS(AzWallStyle, WALL_STYLE)};

static const AzMapKey WALL[] = {
    {AZ_PART(az_wall_style_keys)},
    {"from", AZ_DEFERRED(POINT, AzWallKeys, from), .required = true, .about = "One end."},
    {"to", AZ_DEFERRED(POINT, AzWallKeys, to), .required = true, .about = "The other end."},
};
const AzKeyTable az_wall_keys = {"wall", "a wall", AZ_ROWS(AzWallKeys, WALL)};

static const AzMapKey COURSE[] = {
    {HOME_ROW(AzCourseKeys), .show = AZ_SHOW_ALWAYS, .unless = "pieces"},
    {"start", AZ_DEFERRED(PLACE, AzCourseKeys, start), .expanded = true,
     .about = "Where it begins, or a ring's centre."},
    {"go", AZ_DEFERRED_LIST(LEG, AzCourseKeys, go), .expanded = true,
     .about = "The legs that it follows."},
    {"ring", AZ_PLAIN(NUMBER, AzCourseKeys, ring), .low = AZ_SMALLEST_RING, .high = AZ_MAX_RADIUS,
     .expanded = true, .show = AZ_SHOW_IF_GIVEN, .about = "In place of go: a circle's radius."},
    {"width", AZ_PLAIN(NUMBER, AzCourseKeys, width), .low = NARROWEST_CORRIDOR,
     .high = AZ_MAX_RADIUS, .expanded = true, .unless = "from",
     .about = "Makes it the outline of a corridor this wide."},
};
const AzKeyTable az_course_keys = {AZ_ROWS(AzCourseKeys, COURSE)};

static const AzMapKey PIECE[] = {
    {HOME_ROW(AzPieceKeys)},
    {"from", AZ_DEFERRED(PLACE, AzPieceKeys, from), .required = true, .expanded = true,
     .about = "One end."},
    {"to", AZ_DEFERRED(PLACE, AzPieceKeys, to), .required = true, .expanded = true,
     .about = "The other end."},
};
const AzKeyTable az_piece_keys = {"piece", "a piece", AZ_ROWS(AzPieceKeys, PIECE)};

static const AzMapKey CONDITION[] = {
    {"all", AZ_DEFERRED_LIST(REFERENCE, AzConditionKeys, all), .role = AZ_ROLE_TERM,
     .show = AZ_SHOW_ALWAYS, .about = "Objects that must be on, or with ! off."},
    {"any", AZ_DEFERRED_LIST(REFERENCE, AzConditionKeys, any), .role = AZ_ROLE_TERM,
     .show = AZ_SHOW_ALWAYS, .about = "The same, but one of them is enough."},
    {"dwell", AZ_PLAIN(NUMBER, AzConditionKeys, dwell), .high = MAX_DELAY_SECONDS, .step = 0.5,
     .about = "Seconds for which they must hold before it is true."},
    {"hold", AZ_PLAIN(NUMBER, AzConditionKeys, hold), .high = MAX_DELAY_SECONDS, .step = 0.5,
     .about = "Seconds for which it stays true afterwards."},
    {"latch", AZ_PLAIN(FLAG, AzConditionKeys, latch), .about = "Once true, it stays so."},
    {"wire", AZ_PLAIN(FLAG, AzConditionKeys, wire), .fallback = true,
     .about = "Whether wires are drawn to its terms."},
};
const AzKeyTable az_condition_keys = {
    "condition", "a condition", AZ_ROWS(AzConditionKeys, CONDITION)};

static const AzMapKey LINE[] = {
    {AZ_PART(az_wall_style_keys)},
    {AZ_PART(az_course_keys)},
    {"open", AZ_DEFERRED(RECORD, AzLineKeys, open), .table = &az_condition_keys,
     .show = AZ_SHOW_ALWAYS, .about = "Makes it a door, which is open while this holds."},
};
const AzKeyTable az_line_keys = {"line", "a line", AZ_ROWS(AzLineKeys, LINE)};

// Patches

static const AzMapKey FLOOR[] = {
    {"color", AZ_PLAIN(COLOR, AzFloorKeys, floor.color),
     .about = "The floor's colour. It tints a texture."},
    {TEXTURE_ROW(AzFloorKeys)},
    {"tile", AZ_LENGTH(AzFloorKeys, floor.tile), .show = AZ_SHOW_IF_GIVEN,
     .about = "The length at which the texture repeats."},
};
const AzKeyTable az_floor_keys = {AZ_ROWS(AzFloorKeys, FLOOR)};

static const AzMapKey REGULAR[] = {
    {"sides", AZ_PLAIN(INTEGER, AzRegularKeys, sides), .low = 3, .high = AZ_MAX_CORNERS,
     .required = true, .about = "How many sides it has."},
    {"radius", AZ_LENGTH(AzRegularKeys, radius), .show = AZ_SHOW_IF_GIVEN,
     .about = "From its centre to a corner."},
    {"edge", AZ_LENGTH(AzRegularKeys, edge), .show = AZ_SHOW_IF_GIVEN,
     .about = "An edge's length."},
    {"angle", AZ_PLAIN(POSITIVE, AzRegularKeys, angle), .high = 180, .step = 15,
     .show = AZ_SHOW_IF_GIVEN, .about = "At a corner, in degrees."},
};
const AzKeyTable az_regular_keys = {
    "regular", "a regular polygon", AZ_ROWS(AzRegularKeys, REGULAR)};

static const AzMapKey SHAPE[] = {
    {AZ_CURVATURE_ROW(AzShapeKeys, AZ_MAX_CURVATURE), .unless = "mesh.curvature"},
    {"rect", AZ_PLAIN(PAIR, AzShapeKeys, rect), .high = AZ_MAX_COORDINATE,
     .form = "[width, height]", .show = AZ_SHOW_IF_GIVEN, .about = "[width, height]"},
    {"regular", AZ_DEFERRED(RECORD, AzShapeKeys, regular), .table = &az_regular_keys,
     .about = "A regular polygon, by one of its radius, its edge and its angle."},
    {"polygon", AZ_DEFERRED_LIST(POINT, AzShapeKeys, polygon), .fewest = 3, .most = AZ_MAX_CORNERS,
     .about = "Its corners, in order."},
    {MESH_ROW(AzShapeKeys)},
};
const AzKeyTable az_shape_keys = {AZ_ROWS(AzShapeKeys, SHAPE)};

static const AzMapKey PATCH[] = {
    {"name", AZ_PLAIN(NAME, AzPatchKeys, name), .about = NAME_ABOUT},
    {AZ_PART(az_shape_keys)},
    {"pillar", AZ_PLAIN(NUMBER, AzPatchKeys, pillar), .low = AZ_SMALLEST_RING,
     .high = AZ_MAX_RADIUS, .step = 0.05, .expanded = true,
     .about = "The radius of a pillar on each corner."},
    {AZ_GROUP(az_floor_keys, AzPatchKeys, look)},
    {AZ_GROUP(CROP_KEYS, AzPatchKeys, look.floor.crop)},
    {"tiles", AZ_DEFERRED(PAIR, AzPatchKeys, tiles), .high = AZ_MAX_BOARD_SIDE,
     .form = "[columns, rows]", .about = "Divides it into square tiles: [columns, rows]."},
    {"links", AZ_DEFERRED_LIST(RECORD, AzPatchKeys, links), .table = &az_link_keys,
     .most = AZ_MAX_LINKS, .expanded = true, .show = AZ_SHOW_NEVER, .about = "Ways out."},
    {"walls", AZ_DEFERRED_LIST(RECORD, AzPatchKeys, walls), .table = &az_wall_keys,
     .expanded = true, .show = AZ_SHOW_NEVER, .about = "Free-standing walls."},
};
const AzKeyTable az_patch_keys = {"patch", "a patch", AZ_ROWS(AzPatchKeys, PATCH)};

// Spaces

static const AzMapKey PILLAR[] = {
    {"at", AZ_DEFERRED(PLACE, AzPillarKeys, at),
     .about = "Its centre. The default is the origin."},
    {"radius", AZ_PLAIN(NUMBER, AzPillarKeys, radius), .low = AZ_SMALLEST_RING,
     .high = AZ_MAX_RADIUS, .step = 0.05, .show = AZ_SHOW_IF_GIVEN,
     .about = "The default is the space's pillar."},
};
const AzKeyTable az_pillar_keys = {"pillar", "a pillar", AZ_ROWS(AzPillarKeys, PILLAR)};

#define CENTRE_ROW \
    "at", AZ_DEFERRED(PLACE, AzHoleKeys, at), .about = "Its centre. The default is the origin."

#define HOLE_RADIUS_ROW \
    "radius", AZ_PLAIN(NUMBER, AzHoleKeys, radius), .low = AZ_SMALLEST_HOLE, \
    .high = AZ_MAX_RADIUS, .required = true, .about = "Of what is cut out of the floor."

static const AzMapKey HOLE[] = {
    {"name", AZ_PLAIN(NAME, AzHoleKeys, name), .about = "Its rim is the open edge SPACE.NAME."},
    {CENTRE_ROW},
    {HOLE_RADIUS_ROW, .or_auto = true},
};
const AzKeyTable az_hole_keys = {"hole", "a hole", AZ_ROWS(AzHoleKeys, HOLE)};

static const AzMapKey LENS[] = {
    {CENTRE_ROW},
    {HOLE_RADIUS_ROW},
    {AZ_CURVATURE_ROW(AzHoleKeys, AZ_MAX_CURVATURE), .required = true},
    {AZ_GROUP(az_floor_keys, AzHoleKeys, look)},
};
const AzKeyTable az_lens_keys = {"lens", "a lens", AZ_ROWS(AzHoleKeys, LENS)};

static void add_keys_of_kind(AzMapKeys *keys, const cJSON *space);

static const AzMapKey SPACE[] = {
    {"name", AZ_PLAIN(NAME, AzSpaceKeys, name), .about = NAME_ABOUT},
    {"kind", AZ_PLAIN(CHOICE, AzSpaceKeys, kind), .choice_at = az_space_kind_name,
     .required = true, .about = "Its shape, which decides its other keys."},
    {"pillar", AZ_PLAIN(NUMBER, AzSpaceKeys, pillar), .high = AZ_MAX_RADIUS,
     .fallback = AZ_DEFAULT_PILLAR, .step = 0.05,
     .about = "The radius of the pillars on its cone points, or 0 for none."},
    {"pillars", AZ_DEFERRED_LIST(RECORD, AzSpaceKeys, pillars), .table = &az_pillar_keys,
     .show = AZ_SHOW_NEVER, .about = "More pillars."},
    {"holes", AZ_DEFERRED_LIST(RECORD, AzSpaceKeys, holes), .table = &az_hole_keys,
     .most = AZ_MAX_HOLES, .show = AZ_SHOW_NEVER, .about = "Round holes, whose rims can be sewn."},
    {"lenses", AZ_DEFERRED_LIST(RECORD, AzSpaceKeys, lenses), .table = &az_lens_keys,
     .most = AZ_MAX_HOLES, .show = AZ_SHOW_NEVER, .about = "Round parts of another curvature."},
    {AZ_GROUP(az_floor_keys, AzSpaceKeys, look)},
};
const AzKeyTable az_space_keys = {
    "space", "a space", AZ_ROWS(AzSpaceKeys, SPACE), .add_own_keys = add_keys_of_kind};

// Objects

static const char *type_name(int index);
static const char *script_name(int index);
static void add_keys_of_scripts(AzMapKeys *keys, const cJSON *object);

const char *const az_shape_words[] = {"circle", "point", "segment", NULL};

/// In the order of AzBody.
static const char *const BODIES[] = {"stop", "slide", "bounce", "pass", NULL};

static const AzMapKey OBJECT_TYPE[] = {
    {"objectType", AZ_PLAIN(CHOICE, AzObjectKeys, type), .choice_at = type_name, .required = true,
     .show = AZ_SHOW_NEVER, .about = "What it is, which decides its other keys and defaults."},
};
const AzKeyTable az_object_type_keys = {AZ_ROWS(AzObjectKeys, OBJECT_TYPE)};

static const AzMapKey POSE[] = {
    {"at", AZ_DEFERRED(PLACE, AzPoseKeys, at), .expanded = true,
     .about = "Where it is. The default is the origin."},
    {"angle", AZ_PLAIN(NUMBER, AzPoseKeys, angle), ANY_ANGLE, .expanded = true,
     .unless = "position", .about = "How far it is turned, in degrees counter-clockwise."},
    {"position", AZ_DEFERRED(FRAME, AzPoseKeys, position), .expanded = true,
     .about = "In place of at and angle: a frame, as three rows."},
    {HOME_ROW(AzPoseKeys), .show = AZ_SHOW_ALWAYS},
};
const AzKeyTable az_pose_keys = {AZ_ROWS(AzPoseKeys, POSE)};

static const AzMapKey DISC[] = {
    {"radius", AZ_PLAIN(POSITIVE, AzObjectKeys, object.radius), .high = AZ_MAX_RADIUS,
     .step = 0.05, .about = "Of its disc."},
    {"mass", AZ_PLAIN(POSITIVE, AzObjectKeys, object.material.mass), .or_zero = true,
     .high = MAX_MASS, .about = "With 0, nothing can move it."},
    {"velocity", AZ_PLAIN(PAIR, AzObjectKeys, object.velocity), .high = AZ_MAX_COORDINATE,
     .show = AZ_SHOW_IF_LOOSE, .shown = "[0, 0]", .about = "In its own frame, in units a second."},
    {"friction", AZ_PLAIN(NUMBER, AzObjectKeys, object.material.friction),
     .high = AZ_MAX_COORDINATE, .show = AZ_SHOW_IF_LOOSE, .about = "Speed lost each second."},
    {"restitution", AZ_PLAIN(NUMBER, AzObjectKeys, object.material.restitution), .high = 1,
     .fallback = 1, .show = AZ_SHOW_IF_GIVEN,
     .about = "The share of its speed that a bounce keeps."},
    {"body", AZ_ENUM(AzBody, AzObjectKeys, object.body), .choices = BODIES,
     .show = AZ_SHOW_IF_GIVEN, .about = "What it does when it meets something."},
    {TEXTURE_ROW(AzObjectKeys)},
    {MESH_ROW(AzObjectKeys)},
    {AZ_GROUP(CROP_KEYS, AzObjectKeys, object.look.crop)},
};
const AzKeyTable az_disc_keys = {AZ_ROWS(AzObjectKeys, DISC)};

static const AzMapKey SEGMENT[] = {
    {AZ_PART(az_wall_style_keys)},
    {AZ_PART(az_course_keys)},
    {AZ_PART(az_piece_keys)},
    {"pieces", AZ_DEFERRED_LIST(RECORD, AzObjectKeys, pieces), .table = &az_piece_keys,
     .expanded = true, .about = "A segment's parts, one by one."},
};
const AzKeyTable az_segment_keys = {AZ_ROWS(AzObjectKeys, SEGMENT)};

static const AzMapKey OBJECT[] = {
    {AZ_GROUP(az_object_type_keys, AzObjectKeys, type)},
    {"name", AZ_DEFERRED(NAME, AzObjectKeys, name), .show = AZ_SHOW_ALWAYS, .about = NAME_ABOUT},
    {AZ_PART(az_pose_keys)},
    {AZ_PART(az_disc_keys)},
    {AZ_PART(az_segment_keys)},
    {"color", AZ_PLAIN(COLOR, AzObjectKeys, object.look.color),
     .about = "Its colour. It tints a picture."},
    {"script", AZ_DEFERRED(CHOICE, AzObjectKeys, script), .arity = AZ_ONE_OR_A_LIST,
     .choice_at = script_name, .show = AZ_SHOW_ALWAYS, .about = "Behaviour besides its type's."},
    {"shape", AZ_ENUM(AzShape, AzObjectKeys, object.shape), .choices = az_shape_words,
     .show = AZ_SHOW_IF_GIVEN, .about = "What it collides as."},
};
const AzKeyTable az_object_keys = {
    "object", "an object", AZ_ROWS(AzObjectKeys, OBJECT), .add_own_keys = add_keys_of_scripts};

// The top level

static const AzMapKey TEXTS[] = {
    {"title", AZ_PLAIN(TEXT, AzTexts, title), .about = "Shown in the menu."},
    {"hint", AZ_PLAIN(TEXT, AzTexts, hint), .about = "Shown on request."},
    {"moreHints", AZ_TEXTS(AzTexts, more_hints, more_hint_count),
     .about = "Shown one by one after the hint."},
    {"remark", AZ_PLAIN(TEXT, AzTexts, remark), .about = "Shown after a win."},
};
const AzKeyTable az_translation_keys = {"translation", "a translation", AZ_ROWS(AzTexts, TEXTS)};

static const AzMapKey LEVEL[] = {
    {AZ_GROUP(az_translation_keys, AzLevel, texts)},
    {"withholdAtlas", AZ_PLAIN(FLAG, AzLevel, withhold_atlas),
     .about = "The atlas and the model are shown only once the level is solved."},
};
const AzKeyTable az_level_keys = {AZ_ROWS(AzLevel, LEVEL)};

static const AzMapKey VIEW[] = {
    {"radius", AZ_PLAIN(POSITIVE, AzViewKeys, radius), .high = AZ_MAX_VIEW_RADIUS, .fallback = 6,
     .step = 0.5, .about = "How far the eye sees."},
    {"object", AZ_DEFERRED(REFERENCE, AzViewKeys, object), .role = AZ_ROLE_PARAM,
     .show = AZ_SHOW_ALWAYS, .about = "The object that is the eye. The default is the player."},
};
const AzKeyTable az_view_keys = {"view", "the view", AZ_ROWS(AzViewKeys, VIEW)};

#define SECTION(field, keys) \
    AZ_DEFERRED_LIST(RECORD, AzTopKeys, field), .table = &(keys), .expanded = true, \
    .show = AZ_SHOW_NEVER

static const AzMapKey TOP[] = {
    {"format", AZ_DEFERRED(INTEGER, AzTopKeys, format), .low = 1, .high = AZ_MAP_FORMAT,
     .expanded = true, .show = AZ_SHOW_NEVER, .about = "The version of this format."},
    {"$schema", AZ_DEFERRED(TEXT, AzTopKeys, schema), .show = AZ_SHOW_NEVER,
     .about = "For text editors. The game ignores it."},
    {AZ_PART(az_level_keys)},
    {"view", AZ_DEFERRED(RECORD, AzTopKeys, view), .table = &az_view_keys, .show = AZ_SHOW_ALWAYS,
     .about = "What the screen shows."},
    {"translations", AZ_DEFERRED(RECORD, AzTopKeys, translations), .arity = AZ_VALUES_BY_NAME,
     .table = &az_translation_keys, .about = "The texts in other languages, by language code."},
    {"needs", AZ_DEFERRED_LIST(TEXT, AzTopKeys, needs), .expanded = true,
     .about = "The objects, seams, links or spaces that it cannot be won without."},
    {"patches", SECTION(patches, az_patch_keys), .most = AZ_MAX_PATCHES,
     .about = "Pieces of floor."},
    {"spaces", SECTION(spaces, az_space_keys), .most = AZ_MAX_SPACES, .about = "Generated floors."},
    {"seams", SECTION(seams, az_seam_keys), .about = "Edges that are sewn together."},
    {"lines", SECTION(lines, az_line_keys), .about = "Walls, doors and paint, across any seams."},
    {"objects", SECTION(objects, az_object_keys), .most = AZ_MAX_OBJECTS,
     .about = "What stands on the floor. It is needed unless a board has the Player."},
};
const AzKeyTable az_top_keys = {"map", "a map", AZ_ROWS(AzTopKeys, TOP)};

// clang-format on

bool az_is_explicit_mesh(const cJSON *value)
{
    if (!cJSON_IsObject(value)) {
        return false;
    }
    const char *type = cJSON_GetStringValue(az_member(value, "type"));
    if (type && (az_text_matches(type, "explicit") || az_text_matches(type, "implicit"))) {
        return az_text_matches(type, "explicit");
    }
    return cJSON_HasObjectItem(value, "vertices") || cJSON_HasObjectItem(value, "triangles");
}

const AzKeyTable *az_table_of_value(const AzMapKey *key, const cJSON *value)
{
    if (!cJSON_IsObject(value)) {
        return NULL;
    }
    if (key->type == AZ_VALUE_PLACE) {
        return &az_walk_keys;
    }
    if (key->type == AZ_VALUE_LEG) {
        return &az_leg_keys;
    }
    return key->other_table && az_is_explicit_mesh(value) ? key->other_table : key->table;
}

// The rows that come from the registries.

static const char *type_name(int index)
{
    return index < az_type_count() ? az_type(index)->name : NULL;
}

// Counts only the scripts that have names.
static const char *script_name(int index)
{
    for (int i = 0; i < az_script_count(); i++) {
        if (az_script(i)->name && index-- == 0) {
            return az_script(i)->name;
        }
    }
    return NULL;
}

static const char *tag_name(int index)
{
    return index < AZ_TAG_COUNT ? az_tag_name(index) : NULL;
}

AzMapKey az_param_row(const AzParam *param)
{
    static const AzMapKey by_kind[] = {
        [AZ_PARAM_NUMBER] = {.type = AZ_VALUE_NUMBER},
        [AZ_PARAM_INTEGER] = {.type = AZ_VALUE_INTEGER},
        [AZ_PARAM_FLAG] = {.type = AZ_VALUE_FLAG},
        [AZ_PARAM_HAND] = {.type = AZ_VALUE_HAND},
        [AZ_PARAM_TAG] = {.type = AZ_VALUE_CHOICE, .choice_at = tag_name},
        [AZ_PARAM_CHOICE] = {.type = AZ_VALUE_CHOICE},
        [AZ_PARAM_OBJECT] = {.type = AZ_VALUE_REFERENCE, .role = AZ_ROLE_PARAM},
        [AZ_PARAM_TEXTURE] = {.type = AZ_VALUE_TEXTURE},
        [AZ_PARAM_CONDITION] = {.type = AZ_VALUE_RECORD, .table = &az_condition_keys},
        [AZ_PARAM_SLITS] = {.type = AZ_VALUE_PAIR,
                            .arity = AZ_VALUE_LIST,
                            .high = AZ_MAX_COORDINATE,
                            .most = AZ_MAX_SLITS,
                            .form = "a slit, [bearing, half-angle]",
                            .shown = "[]"},
        [AZ_PARAM_LEGS] = {.type = AZ_VALUE_PAIR,
                           .arity = AZ_VALUE_LIST,
                           .high = AZ_MAX_COORDINATE,
                           .fewest = 1,
                           .most = MAX_LEGS,
                           .form = "a leg, [bearing, distance]",
                           .shown = "[]"},
        [AZ_PARAM_TEXT] = {.type = AZ_VALUE_TEXT},
        [AZ_PARAM_TRANSLATIONS] = {.type = AZ_VALUE_TEXT, .arity = AZ_VALUES_BY_NAME},
    };
    AzMapKey key = by_kind[param->kind];
    key.name = param->key;
    key.about = param->about;
    key.required = param->required;
    key.nullable = param->nullable;
    key.fallback = param->fallback;
    key.choices = param->choices;
    key.step = param->step;
    key.show = AZ_SHOW_ALWAYS;
    if (param->kind == AZ_PARAM_NUMBER || param->kind == AZ_PARAM_INTEGER) {
        key.low = param->low;
        key.high = param->high;
    } else if (param->kind == AZ_PARAM_TEXTURE) {
        key.shown = param->picture;
    }
    return key;
}

// Whether a value is that word, or a list that has it.
static bool mentions(const cJSON *value, const char *word)
{
    for (const cJSON *item = cJSON_IsArray(value) ? value->child : NULL; item; item = item->next) {
        if (mentions(item, word)) {
            return true;
        }
    }
    return word && cJSON_IsString(value) && az_text_matches(value->valuestring, word);
}

static void add_keys_of_kind(AzMapKeys *keys, const cJSON *space)
{
    for (int i = 0; i < az_space_kind_count(); i++) {
        const AzSpaceKind *kind = az_space_kind_at(i);
        int first = keys->count;
        if (!space || mentions(az_member(space, "kind"), kind->name)) {
            az_keys_add(keys, &kind->keys);
        }
        for (int j = first; j < keys->count; j++) {
            keys->items[j].owner = kind->name;
        }
    }
}

static void add_keys_of_scripts(AzMapKeys *keys, const cJSON *object)
{
    const cJSON *type = az_member(object, "objectType");
    const cJSON *scripts = az_member(object, "script");
    for (int i = 0; i < az_script_count(); i++) {
        const AzScript *script = az_script(i);
        if (object && !mentions(type, type_name(i)) && !mentions(scripts, script->name)) {
            continue;
        }
        AZ_EACH_PARAM (param, script) {
            AzMapKey key = az_param_row(param);
            key.owner = script->name ? script->name : type_name(i);
            AZ_PUSH(*keys, key);
        }
    }
}
