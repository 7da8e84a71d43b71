// A Socket is on while it holds a key that is like its ghost. It never turns a key.
#include "objects/registry.h"
#include "objects/types/key.h"

enum {
    HAND,
    TOLERANCE,
    TAG,
    SIZE,
    FIT
};
enum {
    EMPTY,
    WRONG,
    RIGHT
};

/// Its texture has three rows of three: each tag with a ghost, then each without.
#define SHEET_SIDE 3

/// A key is held while its centre is within this share of the socket's radius.
#define HOLD 0.5

/// Sizes that differ by less than this factor are the same.
#define SAME_SIZE 1.2

static bool fits(const double *memory, const AzObject *key, const AzContact *contact)
{
    AzTurn turn = az_contact_turn(contact);
    return az_key_traits(key).tag == memory[TAG] &&
           (memory[HAND] == AZ_NO_VALUE || !turn.flipped) &&
           (memory[TOLERANCE] == AZ_NO_VALUE ||
            turn.direction.x >= az_bearing(memory[TOLERANCE]).x - 1e-9) &&
           fabs(log(contact->other_unit)) < log(SAME_SIZE);
}

static void update(AzActor actor)
{
    const AzContacts *near = az_stage_survey(
        actor.stage, (AzProbe){actor.self->pose, 0, HOLD * actor.self->radius, .self = actor.id});
    actor.memory[FIT] = EMPTY;
    AZ_EACH (const AzContact, contact, *near) {
        const AzObject *key =
            contact->other != AZ_NONE ? az_stage_object(actor.stage, contact->other) : NULL;
        if (key && az_object_is(key, &az_key_type) && key->grip.carrier == AZ_NONE) {
            actor.memory[FIT] =
                az_max(actor.memory[FIT], fits(actor.memory, key, contact) ? RIGHT : WRONG);
        }
    }
    actor.self->on = actor.memory[FIT] == RIGHT;
}

static void start(AzActor actor)
{
    bool any_way = actor.memory[HAND] == AZ_NO_VALUE && actor.memory[TOLERANCE] == AZ_NO_VALUE;
    az_apply_hand(actor.self, &actor.memory[HAND]);
    actor.self->pose.size = actor.memory[SIZE];
    az_stage_set_cell(actor.stage, actor.id, (any_way ? AZ_TAG_COUNT : 0) + (int)actor.memory[TAG],
                      SHEET_SIDE);
}

// A full ring for the right key, and a broken one for a wrong key.
static void draw(const AzStage *stage, const AzObject *self, const double *memory, AzGui *gui)
{
    if (memory[FIT] == RIGHT) {
        AZ_PUSH(gui->dots, (AzDot){self->pose, 1.15 * self->radius, AZ_GOLD, true});
    }
    for (int i = 0; i < 4 && memory[FIT] == WRONG; i++) {
        az_gui_arc(gui, &stage->level->world, self->pose, 1.1 * self->radius,
                   (AzRange){90 * i + 25, 90 * i + 65}, (AzNib){0.035, AZ_CORAL, AZ_LINE_EDGED});
    }
}

const AzObjectType az_socket_type = {
    .name = "Socket",
    .radius = 0.46,
    .most = 64,
    .shape = AZ_SHAPE_POINT,
    .body = AZ_BODY_PASS,
    .picture = "sprites/sockets",
    .tone = {0x1B, 0x1F, 0x2A, 0xFF},
    .script =
        {
            .params = {{"hand", HAND, AZ_PARAM_HAND, 1, .nullable = true},
                       {"tolerance", TOLERANCE, AZ_PARAM_NUMBER, 20, 0, 180, .nullable = true},
                       {"tag", TAG, AZ_PARAM_TAG},
                       {"keySize", SIZE, AZ_PARAM_NUMBER, 1, 1.0 / AZ_SIZE_LIMIT, AZ_SIZE_LIMIT}},
            .start = start,
            .update = update,
            .gui = draw,
        },
};
