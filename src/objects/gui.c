#include "objects/gui.h"

#include "world/pose.h"

#define PIP_RADIUS 0.085
#define PIP_PITCH 0.19
#define MOST_PIPS 12

/// An arc's chords stray from it by about this much, and span these angles.
#define ARC_SAG 0.01
#define FINEST_CHORD_DEGREES 2
#define CHORD_DEGREES 20

/// A ray round and round a tiny world adds no more lines than this, in all.
#define MOST_LINES 20000

void az_gui_clear(AzGui *gui)
{
    gui->lines.count = gui->dots.count = gui->gazes.count = 0;
    gui->motions.count = gui->sign_texts.count = 0;
    gui->offer = AZ_OFFER_NOTHING;
    gui->can_fire = gui->can_win = gui->leaves_footprints = false;
    gui->timer = gui->gauge = 0;
}

void az_gui_release(AzGui *gui)
{
    AZ_RELEASE(gui->lines);
    AZ_RELEASE(gui->dots);
    AZ_RELEASE(gui->gazes);
    AZ_RELEASE(gui->motions);
    AZ_RELEASE(gui->sign_texts);
    AZ_RELEASE(gui->trail);
}

void az_gui_pip(AzGui *gui, const AzWorld *world, AzPose pose, AzVec2 offset, bool lit)
{
    pose = az_pose_beside(world, pose, offset);
    AZ_PUSH(gui->dots, (AzDot){pose, PIP_RADIUS, lit ? AZ_GOLD : AZ_INK, false});
    if (!lit) {
        AZ_PUSH(gui->dots, (AzDot){pose, 0.5 * PIP_RADIUS, AZ_MIST, false});
    }
}

AzVec2 az_gui_pip_offset(double radius, int index, int count)
{
    double orbit = radius + 1.1 * PIP_RADIUS;
    double pitch = az_min(PIP_PITCH / orbit * 180 / AZ_PI, 360.0 / count);
    return az_scale2(az_bearing(90 - pitch * (index - (count - 1) / 2.0)), orbit);
}

void az_gui_count(AzGui *gui, const AzWorld *world, AzPose pose, double radius, int count,
                  int needed)
{
    int pips = needed < MOST_PIPS ? needed : MOST_PIPS;
    for (int i = 0; i < pips; i++) {
        az_gui_pip(gui, world, pose, az_gui_pip_offset(radius, i, pips),
                   count * pips >= (i + 1) * needed);
    }
}

void az_gui_trail(AzGui *gui, const AzTrail *trail, AzNib nib, double begun)
{
    double travelled = 0;
    for (int i = 0; i < trail->count && gui->lines.count < MOST_LINES; i++) {
        const AzTrack *track = &trail->items[i];
        if (track->travelled - travelled > 1e-4) {
            AZ_PUSH(gui->lines,
                    (AzLine){track->patch, track->from, track->to, nib, begun + travelled});
        }
        travelled = track->travelled;
    }
}

void az_gui_face_part(AzGui *gui, const AzWorld *world, const AzFace *face, AzRange shares,
                      AzNib nib)
{
    if (shares.high - shares.low > 1e-3) {
        AZ_PUSH(gui->lines, (AzLine){.patch = face->patch,
                                     .from = az_pose_on_face(world, face, shares.low).frame.p,
                                     .to = az_pose_on_face(world, face, shares.high).frame.p,
                                     .nib = nib});
    }
}

static void add_walk(AzGui *gui, const AzWorld *world, AzPose pose, AzVec2 offset, unsigned blocks,
                     AzNib nib, double begun)
{
    gui->trail.count = 0;
    if (gui->lines.count < MOST_LINES) {
        az_walk(world, &pose,
                (AzWalkDesc){az_unit2(offset), az_length2(offset), blocks, .trail = &gui->trail,
                             .most_crossings = 1000});
        az_gui_trail(gui, &gui->trail, nib, begun);
    }
}

void az_gui_walk(AzGui *gui, const AzWorld *world, AzPose pose, AzVec2 offset, unsigned blocks,
                 AzNib nib)
{
    add_walk(gui, world, pose, offset, blocks, nib, 0);
}

void az_gui_arc(AzGui *gui, const AzWorld *world, AzPose pose, double radius, AzRange degrees,
                AzNib nib)
{
    double k = az_world_curvature(world, pose.patch) * pose.size * pose.size;
    // A wide circle needs shorter chords, and a hyperbolic one shorter still.
    AzTrig trig = az_trig(k, radius);
    double chord_degrees =
        az_clamp(sqrt(8 * ARC_SAG / (fabs(trig.s * trig.c) + 1e-9)) * 180 / AZ_PI,
                 FINEST_CHORD_DEGREES, CHORD_DEGREES);
    int count = (int)ceil((degrees.high - degrees.low) / chord_degrees);
    for (int i = 0; i < count; i++) {
        double step = (degrees.high - degrees.low) / count;
        AzVec2 from = az_scale2(az_bearing(degrees.low + step * i), radius);
        AzVec3 to = az_point_from_offset(k, az_rotate2(from, az_bearing(step)));
        AzVec2 chord = az_frame_offset_to(k, az_frame_move(k, AZ_FRAME_ORIGIN, from), to);
        AzPose start = pose;
        if (!az_walk_by(world, &start, from, AZ_BLOCKS_SIGHT).stopped) {
            add_walk(gui, world, start, chord, AZ_BLOCKS_SIGHT, nib, i * az_length2(chord));
        }
    }
}
