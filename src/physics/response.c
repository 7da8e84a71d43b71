#include "physics/response.h"

/// A body whose course is within this angle of a surface, in radians, is not approaching it.
#define GLANCING 1e-9

/// A bounce that loses energy is dropped below this speed, so that a body under a force can rest.
#define RESTING_SPEED 0.2

/// A body wedged between walls is turned round at most this often in one go; then it slides.
#define MAX_REFLECTIONS 16

#define SEPARATION_ROUNDS 24

static bool approaches(AzVec2 velocity, AzVec2 normal)
{
    return az_dot2(velocity, normal) > GLANCING * (fabs(velocity.x) + fabs(velocity.y));
}

static const AzVec2 *first_approached(AzVec2 velocity, const AzNormals *normals)
{
    AZ_EACH (const AzVec2, normal, *normals) {
        if (approaches(velocity, *normal)) {
            return normal;
        }
    }
    return NULL;
}

AzVec2 az_slide(AzVec2 velocity, const AzNormals *normals)
{
    if (!first_approached(velocity, normals)) {
        return velocity;
    }
    // In a plane the answer runs along one of the surfaces, or is nothing.
    AZ_EACH (const AzVec2, normal, *normals) {
        AzVec2 tangent = {-normal->y, normal->x};
        AzVec2 along = az_scale2(tangent, az_dot2(velocity, tangent));
        if (approaches(velocity, *normal) && !first_approached(along, normals)) {
            return along;
        }
    }
    return (AzVec2){0, 0};
}

static double restitution_at(double restitution, double speed)
{
    return restitution < 1 && speed < RESTING_SPEED ? 0 : restitution;
}

static void add_speed(AzObject *body, AzVec2 direction, double speed)
{
    body->velocity = az_add2(body->velocity, az_scale2(direction, speed));
}

void az_respond_to_walls(AzObject *body, const AzNormals *normals)
{
    if (body->body == AZ_BODY_STOP && first_approached(body->velocity, normals)) {
        body->velocity = (AzVec2){0, 0};
    } else if (body->body != AZ_BODY_BOUNCE) {
        body->velocity = az_slide(body->velocity, normals);
    }
    for (int i = 0; i < MAX_REFLECTIONS; i++) {
        const AzVec2 *normal = first_approached(body->velocity, normals);
        if (!normal) {
            return;
        }
        double speed = az_dot2(body->velocity, *normal);
        add_speed(body, *normal, -(1 + restitution_at(body->material.restitution, speed)) * speed);
    }
}

static double pair_restitution(const AzObject *a, const AzObject *b)
{
    bool a_bounces = a->body == AZ_BODY_BOUNCE;
    bool b_bounces = b->body == AZ_BODY_BOUNCE;
    if (a_bounces && b_bounces) {
        return az_min(a->material.restitution, b->material.restitution);
    }
    return a_bounces * a->material.restitution + b_bounces * b->material.restitution;
}

/// One of two colliding bodies, with its speed towards the other.
typedef struct Collider {
    const AzObject *object;
    double before, after;
} Collider;

// A driven body has its velocity put back every tick. As a free mass it would soak up the energy of
// what strikes it, and as an infinite one it would pump energy into a ball pinned to a wall. So it
// stands firm when struck, and kicks with its own mass.
static void stand_firm(Collider *driven, Collider *loose, double restitution)
{
    if (driven->object->material.driven && !loose->object->material.driven) {
        loose->after = az_min(loose->after, -restitution * loose->before);
        driven->after = az_max(driven->after, az_min(driven->before, 0));
    }
}

static void apply(AzObject *body, AzVec2 towards, double before, double after)
{
    add_speed(body, towards, after - before);
    if (body->body == AZ_BODY_STOP && before > 0) {
        body->velocity = (AzVec2){0, 0};
    }
    if (az_length2(body->velocity) > AZ_MAX_SPEED) {
        body->velocity = az_scale2(az_unit2(body->velocity), AZ_MAX_SPEED);
    }
}

bool az_respond_to_body(AzObject *body, AzObject *other, const AzContact *contact)
{
    AzVec2 back = az_scale2(contact->other_normal, -1);
    double unit = contact->other_unit;
    Collider mine = {body, az_dot2(body->velocity, contact->normal), 0};
    Collider theirs = {other, az_dot2(other->velocity, back) * unit, 0};
    double closing = mine.before + theirs.before;
    if (closing <= GLANCING * (fabs(mine.before) + fabs(theirs.before))) {
        return false;
    }
    double restitution = restitution_at(pair_restitution(body, other), closing);
    double change = (1 + restitution) * closing / (body->material.mass + other->material.mass);
    mine.after = mine.before - change * other->material.mass;
    theirs.after = theirs.before - change * body->material.mass;
    stand_firm(&mine, &theirs, restitution);
    stand_firm(&theirs, &mine, restitution);
    apply(body, contact->normal, mine.before, mine.after);
    apply(other, back, theirs.before / unit, theirs.after / unit);
    return true;
}

AzVec2 az_separation(const AzContacts *solid)
{
    AzVec2 move = {0, 0};
    for (int round = 0; round < SEPARATION_ROUNDS; round++) {
        AzVec2 sum = {0, 0};
        int count = 0;
        AZ_EACH (const AzContact, contact, *solid) {
            double gap = contact->gap - az_dot2(move, contact->normal);
            if (gap < -AZ_COINCIDENT) {
                sum = az_add2(sum, az_scale2(contact->normal, gap));
                count++;
            }
        }
        if (count == 0) {
            break;
        }
        move = az_add2(move, az_scale2(sum, 1.0 / count));
    }
    return move;
}
