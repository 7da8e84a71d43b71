// Things that happen to objects. They queue during a tick, and go to listeners at its end.
#pragma once

#include "world/ids.h"

typedef enum AzEventKind {
    AZ_EVENT_POSITION, ///< It moved.
    AZ_EVENT_PATCH,    ///< It went through a link.
    AZ_EVENT_TEXTURE,
    AZ_EVENT_OFFSET,    ///< The part of its texture that shows moved,
    AZ_EVENT_SIZE,      ///< or changed size.
    AZ_EVENT_ACTIVATE,  ///< `other` used it.
    AZ_EVENT_COLLISION, ///< It touched `other`, or a wall. This comes on every tick that it does.
    AZ_EVENT_DEATH,
    AZ_EVENT_DELETE, ///< It is about to be removed, but can still be looked at.
    AZ_EVENT_KINDS
} AzEventKind;

#define AZ_HEAR(kind) (1U << (kind))

typedef struct AzEvent {
    AzEventKind kind;
    AzObjectId object, other;
} AzEvent;

typedef AZ_ARRAY(AzEvent) AzEvents;

/// One script of one object, waiting for another object's events.
typedef struct AzListener {
    AzObjectId subject, object;
    int script;     ///< Among the object's own.
    unsigned kinds; ///< AZ_HEAR bits.
} AzListener;
