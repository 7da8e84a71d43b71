// The patch graph: what a map fixes.
//
// Everything that can end a straight run in a patch is a face: a segment met from its front. An
// edge, a link and a link's back are one face each; a free-standing wall is two.
#pragma once

#include "geometry/polygon.h"
#include "world/ids.h"

#include <stdint.h>

/// Two things closer than this are in the same place, in a patch's units. It is far above rounding
/// error and far below anything a map can mean.
#define AZ_COINCIDENT 1e-9

/// What a face stops, as bits.
enum {
    AZ_BLOCKS_SIGHT = 1,
    AZ_BLOCKS_BODIES = 2,
    AZ_BLOCKS_ALL = 3, ///< Stone.
    /// This bit and those above it stop only the bodies that ask to be stopped by them.
    AZ_BLOCKS_SOME = 4,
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
    AzLinkId link;    ///< The open link that it is the front of.
    AzFaceId reverse; ///< The face that has the same ends the other way round.
    unsigned blocks;  ///< Zero for an open link.
    bool fronts_link; ///< It is the front of a link, open or closed.
    bool outer;       ///< The patch ends behind it.
    bool wall;        ///< One of the patch's written walls. It comes before a link that it lies on.
    AzObjectId owner; ///< The segment object that it is a side of.
    AzFaceId next_piece; ///< The front of that object's next piece.
    AzPatchId patch;
    AzColor paint; ///< Of a line that is only drawn.
    int pillar;    ///< In the world's pillars, if it is the outside of one.
    bool inside_pillar;
    bool posts[2];   ///< Its left and right ends are solid points: see world/posts.h.
    uint32_t source; ///< Where the map's text asks for it, as a byte. 0 for a bare edge.
} AzFace;

typedef struct AzLink {
    AzPatchId patch;
    AzFaceId face;
    AzLinkId partner;
    bool mirror;
    double ratio;  ///< How much it scales what crosses: 1 unless it resizes.
    bool rigid;    ///< Every ray agrees with the matrices below.
    bool quiet;    ///< It is not drawn, as where a smooth space was only cut into patches.
    bool closable; ///< See world/relink.h.
    bool on_edge;  ///< The patch ends behind it.
    unsigned tags; ///< Bits that mean nothing here. A walk reports those of the links it crosses.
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
    bool fitted;      ///< Its chequer is fitted to the box, since it has four corners.
    bool blank;       ///< It has no pattern.
} AzFloor;

/// How a patch is divided into tiles: see world/tiles.h. With no columns it has none.
typedef struct AzTileGrid {
    int columns, rows;
    int first;   ///< How many tiles the patches before it have.
    double half; ///< From a tile's centre to a side.
    double edge; ///< The length of a side.
    int mesh;    ///< In the level's meshes: a curved tile's shape, if anything stands on tiles.
} AzTileGrid;

typedef struct AzPatch {
    double k;
    int first_corner, corner_count;
    AzFaceId first_face;
    int face_count;
    double skin; ///< A gap that rounding in this patch's coordinates cannot close.
    bool has_posts;
    int name;  ///< In the level's patch names. A space's name is on its first patch.
    int space; ///< In the level's spaces.
    AzFloor floor;
    AzTileGrid tiles;
} AzPatch;

enum {
    AZ_SPARE_LINKS = 2
};

typedef struct AzWorld {
    AZ_ARRAY(AzPatch) patches;
    AZ_ARRAY(AzVec3) corners;
    AZ_ARRAY(AzFace) faces;
    AZ_ARRAY(AzLink) links;
    AZ_ARRAY(AzPillar) pillars;
    /// For each tile, the object that fills it and keeps bodies out, or AZ_NONE. It is empty in a
    /// world that is not being played, or where nothing fills a tile.
    AzInts occupants;
    /// The last two links can be laid anywhere, on the last two faces of any patch, which otherwise
    /// stop nothing. See world/relink.h.
    bool has_spare_pair;
    AzFaceId spare_faces[AZ_SPARE_LINKS]; ///< Where they lie now.
} AzWorld;

static inline AzPatch *az_world_patch(const AzWorld *world, AzPatchId id)
{
    return &world->patches.items[id];
}

static inline AzFace *az_world_face(const AzWorld *world, AzFaceId id)
{
    return &world->faces.items[id];
}

static inline AzLink *az_world_link(const AzWorld *world, AzLinkId id)
{
    return &world->links.items[id];
}

static inline double az_world_curvature(const AzWorld *world, AzPatchId id)
{
    return az_world_patch(world, id)->k;
}

/// Loops with `id` as each face of a patch.
#define AZ_EACH_FACE(id, patch)                                                                    \
    for (AzFaceId id = (patch)->first_face; id < (patch)->first_face + (patch)->face_count; id++)

/// Likewise as each end of each of those faces.
#define AZ_EACH_END(end, patch)                                                                    \
    for (AzEndId end = az_face_end((patch)->first_face, false);                                    \
         end < az_face_end((patch)->first_face + (patch)->face_count, false); end++)

/// Where something is.
typedef struct AzPose {
    AzPatchId patch;
    AzFrame frame;
    double size;     ///< The patch's units in one of its own.
    AzFaceId beside; ///< If it lies exactly on this face, it is on the front. Walks keep this.
} AzPose;

typedef struct AzWall {
    AzSegment segment;
    unsigned blocks;
    AzObjectId owner;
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
    AzFloor floor; ///< Its box is filled in, unless it has one.
    /// Of tiles, or 0. The polygon must then be a rectangle about the origin that they fill, with
    /// its south edge first. A curved one is a single tile.
    int columns, rows;
} AzPatchDesc;

/// Adds a patch to a world that began zeroed. Its links take the next indices, in order, and each
/// must be joined before the world is used.
void az_world_add_patch(AzWorld *world, const AzPatchDesc *desc);

/// Adds the spare pair of links if the world is to have one, once every patch is there.
void az_world_add_spare_links(AzWorld *world);

/// Makes two links each other's partner. They may be the same link.
void az_world_join(AzWorld *world, AzLinkId first, AzLinkId second, bool mirror, bool resize);

/// Changes what a wall stops, on both its sides, and likewise the pieces that follow it.
void az_world_set_blocks(AzWorld *world, AzFaceId face, unsigned blocks);

void az_world_release(AzWorld *world);

AzPolygon az_world_polygon(const AzWorld *world, AzPatchId patch);

/// The way through a link. It borrows from the world.
AzCrossing az_world_crossing(const AzWorld *world, const AzLink *link);

/// A face's ends are numbered in order: its left, and then its right.
static inline AzEndId az_face_end(AzFaceId face, bool right)
{
    return 2 * face + (right ? 1 : 0);
}

static inline AzFaceId az_end_face(AzEndId end)
{
    return end / 2;
}

static inline bool az_end_is_right(AzEndId end)
{
    return end % 2 != 0;
}

static inline AzEndId az_end_opposite(AzEndId end)
{
    return az_face_end(az_end_face(end), !az_end_is_right(end));
}

static inline AzVec3 az_world_end(const AzWorld *world, AzEndId end)
{
    const AzSegment *segment = &az_world_face(world, az_end_face(end))->segment;
    return az_end_is_right(end) ? segment->right : segment->left;
}

/// The end of its partner that an end of a link meets.
static inline AzEndId az_world_end_beyond(const AzWorld *world, AzEndId end)
{
    const AzLink *link = az_world_link(world, az_world_face(world, az_end_face(end))->link);
    return az_face_end(az_world_link(world, link->partner)->face,
                       az_end_is_right(end) == link->mirror);
}

/// Whether the face ends a run of something that `blocks` stops.
static inline bool az_face_matters(const AzFace *face, unsigned blocks)
{
    return face->link != AZ_NONE || face->outer || (face->blocks & blocks) != 0;
}

static inline AzPose az_pose_make(AzPatchId patch, AzFrame frame)
{
    return (AzPose){.patch = patch, .frame = frame, .size = 1, .beside = AZ_NONE};
}

/// Exactly.
static inline bool az_pose_equal(const AzPose *a, const AzPose *b)
{
    return a->patch == b->patch && a->size == b->size && a->beside == b->beside &&
           az_equal(a->frame.p, b->frame.p) && az_equal(a->frame.v1, b->frame.v1) &&
           az_equal(a->frame.v2, b->frame.v2);
}
