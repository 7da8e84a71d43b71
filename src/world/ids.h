// How things refer to each other: by index, with AZ_NONE for none.
//
// Each kind of id is an enum of its own, and with warnings as errors two enums cannot be converted
// or compared. So a face cannot be passed for a patch, yet an id still counts, sorts, and is the
// int that released scripts take it for.
#pragma once

#include "base/array.h"

#include <limits.h>

#define AZ_DECLARE_ID(Type)                                                                        \
    typedef enum Type {                                                                            \
        Type##Lowest = AZ_NONE,                                                                    \
        Type##Highest = INT_MAX                                                                    \
    } Type

AZ_DECLARE_ID(AzPatchId);
AZ_DECLARE_ID(AzFaceId);
AZ_DECLARE_ID(AzLinkId);
AZ_DECLARE_ID(AzObjectId);

/// One end of a face: see az_face_end.
AZ_DECLARE_ID(AzEndId);
