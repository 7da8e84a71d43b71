// Frames: a point of the surface with two perpendicular unit tangents.
//
// Read as the columns of a matrix, a frame is also the isometry that takes the origin's frame to
// it. So `az_frame_apply` turns a frame's own coordinates into the patch's, and moving a frame is
// multiplying it on the right. A mirrored frame has determinant -1.
#pragma once

#include "geometry/surface.h"

#include <stdbool.h>

typedef struct AzFrame {
    AzVec3 v1, v2, p;
} AzFrame;

#define AZ_FRAME_ORIGIN ((AzFrame){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}})

static inline AzVec3 az_frame_apply(AzFrame frame, AzVec3 local)
{
    return az_add(az_combine(frame.v1, local.x, frame.v2, local.y), az_scale(frame.p, local.z));
}

static inline AzFrame az_frame_compose(AzFrame a_from_b, AzFrame b_from_c)
{
    return (AzFrame){az_frame_apply(a_from_b, b_from_c.v1), az_frame_apply(a_from_b, b_from_c.v2),
                     az_frame_apply(a_from_b, b_from_c.p)};
}

/// Writes a line of the patch in the frame's own coordinates.
static inline AzVec3 az_frame_pull_line(AzFrame frame, AzVec3 line)
{
    return (AzVec3){az_dot(line, frame.v1), az_dot(line, frame.v2), az_dot(line, frame.p)};
}

/// Turns the frame on the spot until v1 is `direction`, a unit vector in the frame.
static inline AzFrame az_frame_turn(AzFrame frame, AzVec2 direction)
{
    return (AzFrame){az_combine(frame.v1, direction.x, frame.v2, direction.y),
                     az_combine(frame.v1, -direction.y, frame.v2, direction.x), frame.p};
}

/// How one frame lies in another at the same point.
typedef struct AzTurn {
    AzVec2 direction; ///< Of its v1.
    bool flipped;     ///< Its v2 is on the other side.
} AzTurn;

#define AZ_NO_TURN ((AzTurn){{1, 0}, false})

static inline AzFrame az_frame_orient(AzFrame frame, AzTurn turn)
{
    frame = az_frame_turn(frame, turn.direction);
    frame.v2 = az_scale(frame.v2, turn.flipped ? -1 : 1);
    return frame;
}

/// Writes a vector of the outer frame in the turned one.
static inline AzVec2 az_turn_into(AzTurn turn, AzVec2 vector)
{
    vector = az_rotate2(vector, az_conjugate2(turn.direction));
    return turn.flipped ? az_conjugate2(vector) : vector;
}

/// The inverse of az_turn_into.
static inline AzVec2 az_turn_out_of(AzTurn turn, AzVec2 vector)
{
    return az_rotate2(turn.flipped ? az_conjugate2(vector) : vector, turn.direction);
}

static inline bool az_frame_is_mirrored(AzFrame frame)
{
    return az_dot(az_cross(frame.p, frame.v1), frame.v2) < 0;
}

AzFrame az_frame_invert(double k, AzFrame frame);

/// Walks `distance` along v1.
AzFrame az_frame_advance(double k, AzFrame frame, double distance);

/// Parallel-transports the frame along the geodesic `offset`, given in the frame.
AzFrame az_frame_move(double k, AzFrame frame, AzVec2 offset);

/// The origin's frame, carried straight to `point`, which must not be the origin's antipode.
AzFrame az_frame_at(double k, AzVec3 point);

/// The offset that az_frame_move needs to reach `point`.
AzVec2 az_frame_offset_to(double k, AzFrame frame, AzVec3 point);

/// How `to` lies in `from`, once that has been carried straight to it.
AzTurn az_frame_turn_to(double k, AzFrame from, AzFrame to);

/// Removes the drift that rounding leaves. On a sphere the frame must lie in the origin's
/// hemisphere, as all that is inside a patch does.
AzFrame az_frame_normalize(double k, AzFrame frame);
