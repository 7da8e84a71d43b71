// The physical step: moving bodies along their geodesics, and what they meet.
//
// Bodies move one at a time while the others hold still, and each stops short of whatever it would
// touch, so nothing tunnels at any speed. One that is held up by a body with time left to move
// waits for it. Free motion is one exact walk.
#pragma once

#include "physics/response.h"
#include "world/walk.h"

/// `other` is AZ_NONE for a wall that is no object.
typedef struct AzCollision {
    AzObjectId body, other;
} AzCollision;

/// One walk of a body that went through links.
typedef struct AzPassage {
    AzObjectId body;
    unsigned tags; ///< Those links'.
} AzPassage;

/// A driven body went through a link.
typedef struct AzLinkUse {
    AzObjectId body;
    AzLinkId link;
} AzLinkUse;

/// Something besides walls that holds a body back for one step.
typedef struct AzRestraint {
    AzObjectId body;
    AzVec2 normal; ///< Towards it, in the body's frame.
    double gap;    ///< How far the body may go that way.
} AzRestraint;

/// Starts zeroed. It holds nothing that cannot be made again from the objects.
typedef struct AzPhysics {
    AzBodyIndex index; ///< Whoever changes an object outside a step must update it.
    /// What touched in the last step. A pair may be listed either way round, and more than once.
    AZ_ARRAY(AzCollision) collisions;
    AzInts crossed; ///< The bodies that went through a link in the last step, once for each walk.
    AZ_ARRAY(AzPassage) passages;     ///< Those of the walks that crossed a link with tags.
    AZ_ARRAY(AzLinkUse) link_uses;    ///< In the last step, in order.
    AZ_ARRAY(AzRestraint) restraints; ///< For the next step, which empties the list.

    AzSurroundings surroundings, coupled_surroundings;
    AzContacts solid;
    AzTrail trail;
    AzNormals fixed_normals, all_normals;
    AZ_ARRAY(double) time_left;
} AzPhysics;

/// Advances by one tick. `movers` lists every object that has mass, in order.
void az_physics_step(AzPhysics *physics, const AzWorld *world, AzObjects *objects,
                     const AzObjectSet *movers);

/// Where a body was `lag` of a tick ago, from 0 to 1.
AzPose az_body_pose_ago(const AzWorld *world, const AzObject *body, double lag);

void az_physics_release(AzPhysics *physics);
