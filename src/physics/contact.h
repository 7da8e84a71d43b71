// What lies near a disc: walls and bodies, each by the geodesic to its nearest point.
//
// A contact is given in the disc's own frame and units, whatever links lie between. So the code
// that responds to contacts knows nothing of patches or curvature.
#pragma once

#include "physics/index.h"

/// Across a change of curvature, two discs' sectors may miss each other by this share of a radius.
#define AZ_SECTOR_SLACK 0.02

typedef struct AzContact {
    AzVec2 normal;    ///< Towards it.
    double gap;       ///< Between the two surfaces; negative where they overlap.
    double k;         ///< The curvature there, in the disc's units.
    AzFaceId face;    ///< For a wall.
    AzObjectId other; ///< For a body, with the two fields below.
    /// The same geodesic, running on the same way, in the other's frame.
    AzVec2 other_normal;
    double other_unit;  ///< The other's unit of length in the disc's.
    bool other_flipped; ///< Carried here along it, the other's frame has the opposite hand.
} AzContact;

typedef AZ_ARRAY(AzContact) AzContacts;

typedef struct AzProbe {
    AzPose pose;
    double radius;
    double range;    ///< The widest gap of interest.
    AzObjectId self; ///< The object to leave out, with all its images.
    bool walls_only;
    unsigned also_blocks; ///< Faces that stop it besides those that stop every body.
} AzProbe;

/// Starts zeroed.
typedef struct AzSurroundings {
    /// The result: walls first, then bodies by index, each nearest first. A body appears once for
    /// each way to it. The order depends on the objects alone, never on how they were filed.
    AzContacts contacts;
    AzSpread spread;
} AzSurroundings;

void az_survey(AzSurroundings *surroundings, const AzWorld *world, const AzObjects *objects,
               AzBodyIndex *index, const AzProbe *probe);

/// How the other body's frame lies in the disc's, once it is carried here along the contact.
static inline AzTurn az_contact_turn(const AzContact *contact)
{
    AzVec2 theirs =
        contact->other_flipped ? contact->other_normal : az_conjugate2(contact->other_normal);
    return (AzTurn){az_rotate2(contact->normal, theirs), contact->other_flipped};
}

/// The walk from the other body's centre to the disc's, in the other's frame and units. Each radius
/// is in its own body's units.
static inline AzVec2 az_contact_way_back(const AzContact *contact, double radius,
                                         double other_radius)
{
    return az_scale2(contact->other_normal,
                     -((radius + contact->gap) / contact->other_unit + other_radius));
}

/// Drops wall contacts that a nearer one hides. Seams cut a straight wall into parts whose ends
/// would otherwise feel like corners.
void az_drop_hidden_walls(AzContacts *contacts, double radius);

void az_surroundings_release(AzSurroundings *surroundings);
