// What the generators of spaces share. Each reads its own keys and adds patches to the drafts.
//
// Generated patches wind counter-clockwise, and the first of a space has the space's origin.
#pragma once

#include "map/build/seam.h"

typedef struct AzGenerator {
    AzLoader *loader;
    AzFields *fields;
    AzSpaceDraft *space;
    bool twisted; ///< The second of a pair of kinds: klein, mobius, projective, cone.
} AzGenerator;

/// These return false after a fault.
bool az_generate_floor(AzGenerator *generator);
bool az_generate_torus(AzGenerator *generator);
bool az_generate_cylinder(AzGenerator *generator);
bool az_generate_disc(AzGenerator *generator);
bool az_generate_genus2(AzGenerator *generator);
bool az_generate_sphere(AzGenerator *generator);
bool az_generate_hemisphere(AzGenerator *generator);
bool az_generate_cube(AzGenerator *generator);
bool az_generate_tiling(AzGenerator *generator);

/// Returns the new patch's index, or AZ_NONE, with a report, if it is past a limit.
int az_add_tile(AzGenerator *generator, double k, const AzVec3 *corners, int count);

int az_add_regular_tile(AzGenerator *generator, double k, int sides, double radius);

/// Adds an edge to the end of the open edge of that name.
void az_leave_open(AzGenerator *generator, const char *name, AzEdge edge);

/// A required length.
bool az_read_length(AzGenerator *generator, const char *key, double *out);

/// The required "size".
bool az_read_size(AzGenerator *generator, AzVec2 *out);

/// The optional "curvature". Returns false only for a fault.
bool az_read_space_curvature(AzGenerator *generator, double low, double high, double *k);

/// Reports a fault at a key, or at the space if it lacks the key. Returns false.
bool az_space_error(AzGenerator *generator, const char *key, const char *format, ...)
    AZ_PRINTF(3, 4);

/// The widest angle at the centre of a circle, in radians, whose chord stays within AZ_CURVE_SAG.
double az_chord_angle(double k, double radius);

/// The same for a curve at `height` from a geodesic: the longest stretch of that geodesic.
double az_chord_base(double k, double height);
