// Reading where an object is.
#pragma once

#include "map/loader.h"

/// "patch", with "at" and "angle" or "position".
void az_read_pose(AzLoader *loader, AzFields *fields, AzPose *pose);

/// "patch", "from", "to" and "blocks". Adds the segment to its patch's walls, as object `id`'s.
void az_read_segment_object(AzLoader *loader, AzFields *fields, int id, AzObject *object);
