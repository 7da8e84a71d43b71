#include "objects/types/hands.h"

#include "objects/registry.h"
#include "objects/types/cord.h"
#include "objects/types/key.h"
#include "objects/types/sieve.h"

/// From the player's rim to the other thing's. Keys and sockets are points.
#define REACH 0.4

/// A body that overlaps a sieve by less than this only rests against it.
#define GRAZE 1e-4

void az_hands_hold(AzObject *holder, AzObjectId load)
{
    holder->load = load;
    holder->also_blocks = load != AZ_NONE ? AZ_BLOCKS_KEYS : 0;
}

static AzVec2 offset_to(AzActor actor, const AzContact *contact)
{
    return az_scale2(contact->normal, az_body_radius(actor.self) + contact->gap);
}

static AzOffer offer_for(AzActor actor, const AzContact *contact, bool in_sieve)
{
    const AzObject *other = az_stage_object(actor.stage, contact->other);
    AzObjectId load = actor.self->load;
    if (az_object_is(other, &az_key_type)) {
        bool free =
            load == AZ_NONE && !in_sieve && other->grip.carrier == AZ_NONE && !az_key(other)->fixed;
        return free && az_cord_allows(actor.stage, contact->other, &actor.self->pose,
                                      offset_to(actor, contact))
                   ? AZ_OFFER_TAKE
                   : AZ_OFFER_NOTHING;
    }
    if (az_object_is(other, &az_socket_type)) {
        return load != AZ_NONE && az_cord_allows(actor.stage, load, &actor.self->pose,
                                                 offset_to(actor, contact))
                   ? AZ_OFFER_PLACE
                   : AZ_OFFER_NOTHING;
    }
    return (other->heard & AZ_HEAR(AZ_EVENT_ACTIVATE)) ? AZ_OFFER_USE : AZ_OFFER_NOTHING;
}

AzReach az_hands_reach(AzActor actor)
{
    const AzContacts *contacts =
        az_stage_survey(actor.stage, (AzProbe){actor.self->pose, az_body_radius(actor.self), REACH,
                                               actor.id, .also_blocks = AZ_BLOCKS_KEYS});
    AzReach best = {actor.self->load != AZ_NONE ? AZ_OFFER_DROP : AZ_OFFER_NOTHING,
                    {.gap = AZ_FAR}};
    bool in_sieve = false;
    // Walls come first.
    AZ_EACH (const AzContact, contact, *contacts) {
        if (contact->other == AZ_NONE) {
            in_sieve |=
                contact->gap < -GRAZE &&
                az_world_face(&actor.stage->level->world, contact->face)->blocks & AZ_BLOCKS_KEYS;
            continue;
        }
        AzOffer offer = contact->gap < best.contact.gap ? offer_for(actor, contact, in_sieve)
                                                        : AZ_OFFER_NOTHING;
        if (offer != AZ_OFFER_NOTHING) {
            best = (AzReach){offer, *contact};
        }
    }
    return best;
}

static void let_go(AzActor actor, AzVec2 offset)
{
    AzObjectId id = actor.self->load;
    AzObject *key = az_stage_object(actor.stage, id);
    az_walk_by(&actor.stage->level->world, &key->pose,
               az_scale2(az_turn_into(key->grip.turn, offset), 1 / key->grip.size),
               AZ_BLOCKS_BODIES);
    az_cord_follow(actor.stage, id);
    az_stage_set_grip(actor.stage, id, (AzGrip){.carrier = AZ_NONE});
    az_stage_place(actor.stage, id, key->pose);
    az_hands_hold(actor.self, AZ_NONE);
}

void az_hands_act(AzActor actor, const AzReach *reach)
{
    const AzContact *contact = &reach->contact;
    switch (reach->offer) {
    case AZ_OFFER_USE:
        az_stage_emit(actor.stage, AZ_EVENT_ACTIVATE, contact->other, actor.id);
        break;
    case AZ_OFFER_TAKE:
        az_hands_hold(actor.self, contact->other);
        az_stage_set_grip(actor.stage, contact->other,
                          (AzGrip){actor.id, az_contact_turn(contact), contact->other_unit});
        az_cord_follow(actor.stage, contact->other);
        break;
    case AZ_OFFER_PLACE:
        let_go(actor, offset_to(actor, contact));
        break;
    case AZ_OFFER_DROP:
        let_go(actor, (AzVec2){0, 0});
        break;
    default:
        break;
    }
}
