#include "objects/types/hands.h"

#include "objects/registry.h"
#include "objects/types/cord.h"
#include "objects/types/key.h"
#include "objects/types/sieve.h"

/// From the player's rim to the other thing's. Keys and sockets are points.
#define REACH 0.4

/// A body that overlaps a sieve by less than this only rests against it.
#define GRAZE 1e-4

static const AzSound REFUSING = {{{.ratio = 1.5, .fade = 0.04, .level = 0.16},
                                  {.ratio = 1.41, .delay = 0.08, .fade = 0.05, .level = 0.16}}};

void az_hands_hold(AzObject *holder, AzObjectId load)
{
    holder->load = load;
    holder->also_blocks = load != AZ_NONE ? AZ_BLOCKS_KEYS : 0;
}

// The way from the player's key to a socket, in that key's frame and units. It stops a point's
// radius short, so the key stays on its own side of a cord that runs through the very centre.
static AzVec2 way_to_place(AzActor actor, const AzContact *contact)
{
    const AzGrip *grip = &az_stage_object(actor.stage, actor.self->load)->grip;
    AzVec2 offset = az_scale2(contact->normal, az_body_radius(actor.self) + contact->gap);
    return az_scale2(az_turn_into(grip->turn, offset), 1 / grip->size);
}

// The way from a key in reach to the player, in that key's frame and units.
static AzVec2 way_to_take(AzActor actor, const AzContact *contact)
{
    return az_contact_way_back(contact, az_body_radius(actor.self), AZ_POINT_RADIUS);
}

// A large player has a long reach, but not through a gap that is too narrow for it. So it must have
// room to go on until the thing is within the reach of a player of that thing's own size.
static bool has_room_to_reach(const AzContacts *contacts, const AzContact *thing)
{
    double run = thing->gap - REACH * thing->other_unit;
    AZ_EACH (const AzContact, wall, *contacts) {
        if (run > 0 && wall->other == AZ_NONE &&
            run * az_dot2(wall->normal, thing->normal) > az_max(wall->gap, 0) + GRAZE) {
            return false;
        }
    }
    return true;
}

static bool may_take(AzActor actor, const AzContact *contact)
{
    const AzObject *key = az_stage_object(actor.stage, contact->other);
    return actor.self->load == AZ_NONE && key->grip.carrier == AZ_NONE && !az_key(key)->fixed &&
           az_cord_may_take(actor.stage, contact->other, way_to_take(actor, contact),
                            az_body_radius(actor.self) / contact->other_unit);
}

static bool may_place(AzActor actor, const AzContact *contact)
{
    return actor.self->load != AZ_NONE &&
           az_cord_may_place(actor.stage, actor.self->load, way_to_place(actor, contact));
}

static AzOffer offer_for(AzActor actor, const AzContact *contact, bool in_sieve)
{
    const AzObject *other = az_stage_object(actor.stage, contact->other);
    if (az_object_is(other, &az_key_type)) {
        return !in_sieve && may_take(actor, contact) ? AZ_OFFER_TAKE : AZ_OFFER_NOTHING;
    }
    if (az_object_is(other, &az_socket_type)) {
        return may_place(actor, contact) ? AZ_OFFER_PLACE : AZ_OFFER_NOTHING;
    }
    return (other->heard & AZ_HEAR(AZ_EVENT_ACTIVATE)) ? AZ_OFFER_USE : AZ_OFFER_NOTHING;
}

AzReach az_hands_reach(AzActor actor)
{
    const AzContacts *contacts =
        az_stage_survey(actor.stage, (AzProbe){actor.self->pose, az_body_radius(actor.self), REACH,
                                               actor.id, .also_blocks = AZ_BLOCKS_KEYS});
    AzReach best = {
        actor.self->load != AZ_NONE ? AZ_OFFER_DROP : AZ_OFFER_NOTHING, {.gap = AZ_FAR}, AZ_NONE};
    bool in_sieve = false;
    // Walls come first.
    AZ_EACH (const AzContact, contact, *contacts) {
        if (contact->other == AZ_NONE) {
            in_sieve |=
                contact->gap < -GRAZE &&
                az_world_face(&actor.stage->level->world, contact->face)->blocks & AZ_BLOCKS_KEYS;
            continue;
        }
        if (contact->gap >= best.contact.gap || !has_room_to_reach(contacts, contact)) {
            continue;
        }
        AzOffer offer = offer_for(actor, contact, in_sieve);
        if (offer != AZ_OFFER_NOTHING) {
            best = (AzReach){offer, *contact, AZ_NONE};
        } else if (az_object_is(az_stage_object(actor.stage, contact->other), &az_key_type)) {
            best.refuser = contact->other;
        }
    }
    return best;
}

void az_hands_drop(AzStage *stage, AzObjectId holder)
{
    AzObjectId key = az_stage_object(stage, holder)->load;
    if (key != AZ_NONE) {
        az_stage_set_grip(stage, key, (AzGrip){.carrier = AZ_NONE});
        az_stage_place(stage, key, az_stage_object(stage, key)->pose);
        az_hands_hold(az_stage_object(stage, holder), AZ_NONE);
    }
}

static void show_jump(AzStage *stage, AzObjectId key, AzVec2 way)
{
    az_stage_show(
        stage, (AzEffect){.kind = AZ_EFFECT_JUMPED, .object = key, .offset = az_scale2(way, -1)});
}

static void take(AzActor actor, const AzContact *contact)
{
    az_hands_hold(actor.self, contact->other);
    az_stage_set_grip(actor.stage, contact->other,
                      (AzGrip){actor.id, az_contact_turn(contact), contact->other_unit});
    az_cord_follow(actor.stage, contact->other, way_to_take(actor, contact));
    show_jump(actor.stage, contact->other, way_to_take(actor, contact));
}

static void place(AzActor actor, const AzContact *contact)
{
    AzObjectId key = actor.self->load;
    AzVec2 way = way_to_place(actor, contact);
    az_walk_by(&actor.stage->level->world, &az_stage_object(actor.stage, key)->pose, way,
               AZ_BLOCKS_BODIES);
    az_cord_follow(actor.stage, key, way);
    az_cord_place(actor.stage, key);
    show_jump(actor.stage, key, way);
    az_hands_drop(actor.stage, actor.id);
}

void az_hands_act(AzActor actor, const AzReach *reach)
{
    const AzContact *contact = &reach->contact;
    switch (reach->offer) {
    case AZ_OFFER_USE:
        az_stage_emit(actor.stage, AZ_EVENT_ACTIVATE, contact->other, actor.id);
        break;
    case AZ_OFFER_TAKE:
        take(actor, contact);
        break;
    case AZ_OFFER_PLACE:
        place(actor, contact);
        break;
    case AZ_OFFER_DROP:
        az_hands_drop(actor.stage, actor.id);
        break;
    default:
        if (reach->refuser != AZ_NONE) {
            az_stage_show(actor.stage,
                          (AzEffect){.kind = AZ_EFFECT_REFUSED, .object = reach->refuser});
            az_stage_play(actor.stage, &REFUSING);
        }
        break;
    }
}
