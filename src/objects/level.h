// A level: all that its map says, ready to be played.
#pragma once

#include "objects/param.h"
#include "physics/object.h"
#include "world/walk.h"

typedef struct AzTexture {
    char *name; ///< As the map wrote it.
    char *path; ///< The file that was found.
} AzTexture;

/// Its sides are geodesics.
typedef struct AzTriangle {
    AzVec2 corners[3]; ///< Offsets from the mesh's origin, as in az_point_from_offset.
    AzVec2 uv[3];      ///< From a texture's bottom left.
    /// It is half of a quad, whose fourth corner faces the first. As points, that is the sum of the
    /// other two, less the first.
    bool is_doubled;
} AzTriangle;

typedef struct AzMesh {
    int first, count; ///< In the level's triangles.
    double reach;     ///< To its farthest corner.
} AzMesh;

typedef struct AzTerm {
    AzObjectId object;
    bool negated;
    AzSlice wire; ///< From that object to the one that it works, in the level's wire_tracks.
} AzTerm;

/// True once its terms have held for `dwell` ticks, and for `hold` ticks after they stop.
typedef struct AzCondition {
    int first, count; ///< In the level's terms.
    int any_count;    ///< Of the last so many of those, one is enough.
    int dwell, hold;
    bool latch; ///< Once true, true for good.
    bool wired;
} AzCondition;

/// A range of directions round an object.
typedef struct AzSlit {
    double bearing, half_angle; ///< In degrees.
} AzSlit;

/// A straight part of a path.
typedef struct AzPathLeg {
    double bearing; ///< In degrees, in the frame that was carried there.
    double length;
} AzPathLeg;

/// An object's text in one language. Both are in the level's strings.
typedef struct AzObjectText {
    int language, text;
} AzObjectText;

/// A link that is open only while an object is in one state.
typedef struct AzLinkControl {
    AzLinkId link;
    AzObjectId object;
    int state;
} AzLinkControl;

/// A wire that is no term of a condition, such as that from a switch to another.
typedef struct AzWire {
    AzObjectId from;
    AzSlice tracks; ///< In the level's wire_tracks.
} AzWire;

#define AZ_TERMINAL_STATES 32

/// The place beside a controlled link that shows what works it. Links that lie on top of each
/// other share one.
typedef struct AzTerminal {
    int control;     ///< The first, in the level's link controls.
    int count;       ///< Of links.
    unsigned states; ///< A bit for each of the first AZ_TERMINAL_STATES in which one is open.
    AzPose pose;     ///< Its v2 runs along the link.
    AzSlice wire;    ///< From the object, in the level's wire_tracks.
} AzTerminal;

/// A link and what the map calls it: its own name, its seam's, or that of the space that it wraps.
typedef struct AzLinkName {
    AzLinkId link;
    int name; ///< In the level's strings.
} AzLinkName;

#define AZ_MAX_MORE_HINTS 4

/// What a map says to the player, in one language. What it leaves out is NULL.
typedef struct AzTexts {
    const char *title, *hint, *remark;
    const char *more_hints[AZ_MAX_MORE_HINTS]; ///< They follow `hint`, and each gives more away.
    int more_hint_count;
} AzTexts;

typedef struct AzTranslation {
    const char *language;
    AzTexts texts;
} AzTranslation;

/// The patches that one generated space became. The first has its origin.
typedef struct AzSpace {
    AzPatchId first_patch;
    int patch_count;
    double apex_degrees; ///< If it is equal wedges round its origin, their total angle.
} AzSpace;

/// An edge of a generated patch that is part of one of its space's open edges.
typedef struct AzRim {
    AzPatchId patch;
    int edge;
    const char *name; ///< A literal.
} AzRim;

/// A place that a line, a wall, a link or a pillar is laid from.
typedef struct AzAnchor {
    uint32_t source; ///< Where that thing starts in the map's text.
    const char *key; ///< A literal.
    AzPose pose;
} AzAnchor;

typedef struct AzLevel {
    AzTexts texts;
    AZ_ARRAY(AzTranslation) translations;
    AzStrings strings;   ///< Those two point into these, and so do links' names.
    AzStrings needs;     ///< The names of what it says that it cannot be won without.
    bool withhold_atlas; ///< Until it is solved.
    double view_radius;
    AzObjectId eye;     ///< The object that is looked from at first.
    AzObjectId player;  ///< The first, or AZ_NONE.
    unsigned link_tags; ///< Those that any of its links has.

    AzWorld world;
    AzObjects objects; ///< Before their scripts start.
    AzStrings names, patch_names;
    AZ_ARRAY(AzLinkName) link_names; ///< In the order of the links.
    AZ_ARRAY(AzSpace) spaces;
    struct AzHoles *holes; ///< NULL if it has no hole or lens: see objects/holes.h.
    AZ_ARRAY(AzTexture) textures;
    int parts_texture; ///< The sheet of objects/parts.h. AZ_NONE if there was no room for it.
    AZ_ARRAY(AzMesh) meshes;
    AZ_ARRAY(AzTriangle) triangles;
    AZ_ARRAY(AzCondition) conditions;
    AZ_ARRAY(AzTerm) terms;
    AZ_ARRAY(AzWire) wires;
    AZ_ARRAY(AzTerminal) terminals; ///< In the order of their controls.
    AzTrail wire_tracks;            ///< A wire that could not be laid has none.
    AzInts lettered; ///< The objects that wear a letter, from A on: see objects/wiring.h.
    AZ_ARRAY(AzSlit) slits;
    AZ_ARRAY(AzPathLeg) legs;
    AZ_ARRAY(AzObjectText) object_texts;
    AZ_ARRAY(AzLinkControl) link_controls;
    AzObjectSet link_controllers; ///< The objects of those.

    // These lead back to the text, for editing it.
    AZ_ARRAY(AzRim) rims;
    AZ_ARRAY(AzAnchor) anchors;
} AzLevel;

/// Accepts NULL.
void az_level_destroy(AzLevel *level);

/// What the map calls a link, or NULL.
const char *az_level_link_name(const AzLevel *level, AzLinkId link);

/// Borrows each text in that language if there is one, and otherwise the map's own.
AzTexts az_level_texts(const AzLevel *level, const char *language);
