// Every kind of space that a map can name. A new kind is one file in this folder, and one line
// here.
#pragma once

#include "map/spaces/builder.h"

// clang-format off
/// X(name) stands for `const AzSpaceKind az_name_space`. The editor adds spaces of the first
/// kind, which must have a `rect`.
#define AZ_SPACE_KINDS(X) \
    X(floor) \
    X(torus) \
    X(klein) \
    X(cylinder) \
    X(mobius) \
    X(sphere) \
    X(projective) \
    X(hemisphere) \
    X(disc) \
    X(cone) \
    X(cube) \
    X(genus2) \
    X(tiling) \
    X(board)
// clang-format on

/// How two opposite edges of a rectangle are joined.
typedef enum AzWrap {
    AZ_WRAP_NONE,
    AZ_WRAP_STRAIGHT,
    AZ_WRAP_MIRRORED,
} AzWrap;

typedef struct AzSpaceKind {
    const char *name;
    AzKeyTable keys; ///< Besides those that every space has.
    /// `params` is the struct of `keys`, all read without a fault.
    void (*generate)(AzSpaceBuilder *builder, const void *params);
    bool corners_may_be_cones; ///< The corners that are cone points get pillars.
    bool shows_tiles;          ///< Its patches are part of its look.

    /// The map that `azimuth new` writes.
    struct {
        const char *keys; ///< As JSON members. The editor also gives them to a space of this kind.
        const char *extras; ///< More members, for a new map only.
        /// For a kind that has objects of its own: a new map's only members, in place of those.
        const char *playable;
        double view_radius;
    } starter;

    /// For a kind that is one rectangle when it is flat and has no lists, so that the editor can
    /// write it out as a patch and its seams.
    struct {
        const char *size_key; ///< NULL for any other kind.
        AzWrap east_west, south_north;
    } rect;
} AzSpaceKind;

#define AZ_DECLARE_SPACE_KIND(name) extern const AzSpaceKind az_##name##_space;
AZ_SPACE_KINDS(AZ_DECLARE_SPACE_KIND)

int az_space_kind_count(void);
const AzSpaceKind *az_space_kind_at(int index);

/// NULL past the last.
const char *az_space_kind_name(int index);

/// In any letter case. NULL if there is none.
const AzSpaceKind *az_space_kind_named(const char *name);
