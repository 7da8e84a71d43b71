#include "world/presence.h"

static int *head_of(AzInts *heads, int index)
{
    while (heads->count <= index) {
        AZ_PUSH(*heads, AZ_NONE);
    }
    return &heads->items[index];
}

static int take_slot(AzPresences *presences)
{
    if (presences->free_slots == 0) {
        AZ_PUSH(presences->slots, (AzPresence){0});
        return presences->slots.count - 1;
    }
    int slot = presences->free_slots - 1;
    presences->free_slots = presences->slots.items[slot].sibling + 1;
    return slot;
}

void az_presences_add(AzPresences *presences, int owner, const AzSector *sector, int bucket)
{
    int slot = take_slot(presences);
    int *owner_head = head_of(&presences->owner_heads, owner);
    int *bucket_head = head_of(&presences->bucket_heads, bucket);
    presences->slots.items[slot] =
        (AzPresence){*sector, owner, bucket, AZ_NONE, *bucket_head, *owner_head};
    if (*bucket_head != AZ_NONE) {
        presences->slots.items[*bucket_head].previous = slot;
    }
    *bucket_head = *owner_head = slot;
}

void az_presences_remove(AzPresences *presences, int owner)
{
    AzPresence *slots = presences->slots.items;
    int *head = head_of(&presences->owner_heads, owner);
    while (*head != AZ_NONE) {
        int slot = *head;
        AzPresence *gone = &slots[slot];
        if (gone->previous != AZ_NONE) {
            slots[gone->previous].next = gone->next;
        } else {
            presences->bucket_heads.items[gone->bucket] = gone->next;
        }
        if (gone->next != AZ_NONE) {
            slots[gone->next].previous = gone->previous;
        }
        *head = gone->sibling;
        gone->sibling = presences->free_slots - 1;
        presences->free_slots = slot + 1;
    }
}

void az_presences_clear(AzPresences *presences)
{
    presences->slots.count = presences->bucket_heads.count = presences->owner_heads.count = 0;
    presences->free_slots = 0;
}

void az_presences_release(AzPresences *presences)
{
    AZ_RELEASE(presences->slots);
    AZ_RELEASE(presences->bucket_heads);
    AZ_RELEASE(presences->owner_heads);
    presences->free_slots = 0;
}
