// Chords: how finely a curve must be cut to stay within AZ_CURVE_SAG of it, and how long they are.
#pragma once

/// The widest angle at the centre of a circle that one chord may span, in radians.
double az_chord_angle(double k, double radius);

/// The same for a curve at `height` from a geodesic: the longest stretch of that geodesic.
double az_chord_base(double k, double height);

/// The edge of the regular polygon whose corners are at `radius`.
double az_regular_edge(double k, int sides, double radius);
