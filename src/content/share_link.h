// The part of a web link after its "#", which may come from a stranger. It is one of:
//
//     level=NAME      a level that the game comes with
//     endless=CODE    one of Endless's puzzles
//     map=DATA        a map's file, packed with zlib and written in base64url
#pragma once

#include "base/file.h"
#include "content/endless.h"

#define AZ_MAX_SHARE_LINK_LENGTH 16000 ///< Of a fragment.
#define AZ_MAX_SHARE_LINK_MAP_KIB 256  ///< Of a map, once it is unpacked.

typedef enum AzShareLinkKind {
    AZ_SHARE_LINK_LEVEL,
    AZ_SHARE_LINK_ENDLESS,
    AZ_SHARE_LINK_MAP,
    AZ_SHARE_LINK_UNKNOWN, ///< This and the rest are faults.
    AZ_SHARE_LINK_DAMAGED,
    AZ_SHARE_LINK_TOO_LARGE,
} AzShareLinkKind;

typedef struct AzShareLink {
    AzShareLinkKind kind;
    const char *level; ///< Borrowed from the fragment. There may be no level of that name.
    AzEndlessChoice endless;
    AzBytes map; ///< Its `data` is the caller's to free. It may be anything.
} AzShareLink;

AzShareLink az_share_link_parse(const char *fragment);

/// These return a fragment for the caller to free. The last is NULL for a map past either limit.
char *az_share_link_to_level(const char *name);
char *az_share_link_to_endless(const char *code);
char *az_share_link_to_map(AzBytes map);
