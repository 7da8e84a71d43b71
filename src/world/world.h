// The patch graph: what a map fixes.
//
// Everything that can end a straight run in a patch is a face: a segment met from its front. An
// edge, a link and a link's back are one face each; a free-standing wall is two. All things refer
// to each other by index, with AZ_NONE for none.
#pragma once

#include "base/array.h"
#include "geometry/polygon.h"

#include <stdint.h>

/// Two things closer than this are in the same place, in a patch's units. It is far above rounding
/// error and far below anything a map can mean.
#define AZ_COINCIDENT 1e-9

/// What a face stops, as bits.
enum {
    AZ_BLOCKS_SIGHT = 1,
    AZ_BLOCKS_BODIES = 2,
    AZ_BLOCKS_ALL = 3,  ///< Stone.
    AZ_BLOCKS_KEYS = 4, ///< A sieve: it stops only a body that carries something.
};

/// All zero means that no colour was chosen.
typedef struct AzColor {
    uint8_t red, green, blue, alpha;
} AzColor;

/// The part of a texture that a picture shows, as fractions of it from the bottom left.
typedef struct AzCrop {
    AzVec2 offset, size;
} AzCrop;

#define AZ_CROP_WHOLE ((AzCrop){{0, 0}, {1, 1}})

typedef struct AzFace {
    AzSegment segment;
    int link;         ///< The link that it is the front of.
    int reverse;      ///< The face that has the same ends the other way round.
    unsigned blocks;  ///< Zero for a link.
    bool fronts_link; ///< Even while that is not sewn.
    bool outer;       ///< The patch ends behind it.
    bool wall;        ///< One of the patch's written walls. It comes before a link that it lies on.
    int owner;        ///< The segment object that it is a side of.
    int next_piece;   ///< The front of that object's next piece.
    int patch;
    AzColor paint; ///< Of a line that is only drawn.
    int pillar;    ///< In the world's pillars, if it is the outside of one.
    bool inside_pillar;
    bool posts[2];   ///< Its left and right ends are solid points: see world/posts.h.
    uint32_t source; ///< Where the map's text asks for it, as a byte. 0 for a bare edge.
} AzFace;

/// When a link is sewn: see world/shunt.h.
typedef struct AzShunt {
    bool exists;
    int object, state; ///< It is sewn while that object is in this state.
    bool unseen;       ///< It changes only while the player cannot see it.
    bool on_edge;
} AzShunt;

typedef struct AzLink {
    int patch, face, partner;
    bool mirror;
    double ratio; ///< How much it scales what crosses: 1 unless it resizes.
    bool rigid;   ///< Every ray agrees with the matrices below.
    bool past;    ///< A player who goes in comes out at the level's first moment.
    bool quiet;   ///< It is only where a smooth space was cut into patches, so it is not drawn.
    AzShunt shunt;
    AzFrame matrix, line_matrix;
} AzLink;

/// A pillar as one patch has it. Its centre may lie outside that patch.
typedef struct AzPillar {
    AzVec3 centre;
    double radius;  ///< 0 for none.
    double degrees; ///< The angle round its centre.
} AzPillar;

/// How a patch's floor is drawn.
typedef struct AzFloor {
    AzColor color;
    int texture;
    AzCrop crop;
    int mesh;    ///< In the level's meshes. The texture is then on that, not on the whole floor.
    double tile; ///< The length at which the texture repeats; 0 to span the patch.
    AzVec2 low, high; ///< The box round the patch, in a map's [x, y].
    AzVec3 slope;     ///< Its shade is the dot product of this with a point.
} AzFloor;

typedef struct AzPatch {
    double k;
    int first_corner, corner_count;
    int first_face, face_count;
    double skin; ///< A gap that rounding in this patch's coordinates cannot close.
    bool has_posts;
    int name,
        space; ///< In the level's patch names and spaces. A space's name is on its first patch.
    AzFloor floor;
} AzPatch;

typedef struct AzWorld {
    AZ_ARRAY(AzPatch) patches;
    AZ_ARRAY(AzVec3) corners;
    AZ_ARRAY(AzFace) faces;
    AZ_ARRAY(AzLink) links;
    AZ_ARRAY(AzPillar) pillars;
    AzInts shunted;  ///< The links that have a shunt.
    int spare_links; ///< Each patch's last faces are this many, for portals to use.
} AzWorld;

/// Where something is.
typedef struct AzPose {
    int patch;
    AzFrame frame;
    double size; ///< The patch's units in one of its own.
    int beside;  ///< If it lies exactly on this face, it is on the front. Walks keep this.
} AzPose;

typedef struct AzWall {
    AzSegment segment;
    unsigned blocks;
    int owner;
    AzColor paint;
    AzPillar pillar; ///< If there is one, the wall's front is its inside.
    uint32_t source; ///< As in AzFace.
} AzWall;

/// A valid patch. Links that share an end or lie on an edge must do so exactly.
typedef struct AzPatchDesc {
    double k;
    AzPolygon polygon;
    const AzSegment *links;
    int link_count;
    const AzWall *walls;
    int wall_count;
    AzFloor floor; ///< The box is filled in.
} AzPatchDesc;

/// Adds a patch to a world that began zeroed. Its links take the next indices, in order, and each
/// must be joined before the world is used.
void az_world_add_patch(AzWorld *world, const AzPatchDesc *desc);

/// The face of one of a patch's spare links. It stops nothing until it is laid.
static inline int az_world_spare_face(const AzWorld *world, int patch, int which)
{
    const AzPatch *found = &world->patches.items[patch];
    return found->first_face + found->face_count - world->spare_links + which;
}

/// The link that goes with that face. Spare links follow all the others.
static inline int az_world_spare_link(const AzWorld *world, int patch, int which)
{
    return world->links.count - (world->patches.count - patch) * world->spare_links + which;
}

/// Adds the spare links, once every patch is there.
void az_world_add_spare_links(AzWorld *world);

/// Makes two links each other's partner. They may be the same link.
void az_world_join(AzWorld *world, int first, int second, bool mirror, bool resize);

/// Changes what a wall stops, on both its sides, and likewise the pieces that follow it.
void az_world_set_blocks(AzWorld *world, int face, unsigned blocks);

void az_world_release(AzWorld *world);

AzPolygon az_world_polygon(const AzWorld *world, int patch);

/// The way through a link. It borrows from the world.
AzCrossing az_world_crossing(const AzWorld *world, const AzLink *link);

/// An end of a face is numbered 2 × the face for its left, and one more for its right.
static inline AzVec3 az_world_end(const AzWorld *world, int end)
{
    const AzSegment *segment = &world->faces.items[end / 2].segment;
    return end % 2 ? segment->right : segment->left;
}

/// The end of its partner that an end of a link meets.
static inline int az_world_end_beyond(const AzWorld *world, int end)
{
    const AzLink *link = &world->links.items[world->faces.items[end / 2].link];
    return 2 * world->links.items[link->partner].face + (link->mirror ? end % 2 : 1 - end % 2);
}

/// Whether the face ends a run of something that `blocks` stops.
static inline bool az_face_matters(const AzFace *face, unsigned blocks)
{
    return face->link != AZ_NONE || face->outer || (face->blocks & blocks) != 0;
}

static inline AzPose az_pose_make(int patch, AzFrame frame)
{
    return (AzPose){patch, frame, 1, AZ_NONE};
}
