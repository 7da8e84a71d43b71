// How velocities answer contacts. All of it happens in the bodies' own frames, so it is flat.
#pragma once

#include "physics/contact.h"

/// Directions in which a body may not move.
typedef AZ_ARRAY(AzVec2) AzNormals;

/// The velocity nearest to the given one that goes along none of the normals.
AzVec2 az_slide(AzVec2 velocity, const AzNormals *normals);

/// Stops, slides or bounces the body off things that cannot move.
void az_respond_to_walls(AzObject *body, const AzNormals *normals);

/// Exchanges an impulse along the contact if the two are closing. Returns whether they were.
bool az_respond_to_body(AzObject *body, AzObject *other, const AzContact *contact);

/// The shortest move that clears the overlaps, or that balances them if nothing can.
AzVec2 az_separation(const AzContacts *solid);
