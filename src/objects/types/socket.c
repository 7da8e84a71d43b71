// A Socket is on while it holds a key that is like its ghost. It never turns a key.
#include "objects/motion.h"
#include "objects/parts.h"
#include "objects/registry.h"
#include "objects/types/cord.h"
#include "objects/types/handedness.h"
#include "objects/types/key.h"
#include "objects/types/sieve.h"

/// From the worst to the best.
typedef enum Fit {
    EMPTY,
    WRONG,
    RIGHT
} Fit;

/// The ways in which a key can be unlike the ghost, in the order of their parts.
enum {
    WRONG_TAG,
    WRONG_ANGLE,
    WRONG_HAND,
    WRONG_SIZE,
    FAULT_KINDS
};

typedef struct Socket {
    int hand, tag;
    double tolerance, key_size;

    // Only for drawing.
    Fit fit;
    unsigned faults; ///< A bit for each that the key has.
} Socket;

/// Its texture has three rows of three: each tag with a ghost, then each without.
#define SHEET_SIDE 3

/// A key is held while its centre is within this share of the socket's radius.
#define HOLD 0.5

/// Sizes that differ by less than this factor are the same.
#define SAME_SIZE 1.2

static const AzSound REFUSING = {{{.ratio = 2.12, .delay = 0.1, .fade = 0.07, .level = 0.16},
                                  {.ratio = 2, .delay = 0.1, .fade = 0.07, .level = 0.16},
                                  {.ratio = 1.5, .delay = 0.22, .fade = 0.12, .level = 0.2}}};

static unsigned faults_of(const Socket *socket, const AzObject *key, const AzContact *contact)
{
    AzTurn turn = az_contact_turn(contact);
    const bool right[FAULT_KINDS] = {
        [WRONG_TAG] = az_key(key)->tag == socket->tag,
        [WRONG_ANGLE] = socket->tolerance == AZ_NO_VALUE ||
                        turn.direction.x >= az_bearing(socket->tolerance).x - AZ_COINCIDENT,
        [WRONG_HAND] = socket->hand == AZ_NO_INTEGER || !turn.flipped,
        [WRONG_SIZE] = fabs(log(contact->other_unit)) < log(SAME_SIZE)};
    unsigned faults = 0;
    for (int i = 0; i < FAULT_KINDS; i++) {
        faults |= right[i] ? 0 : 1U << i;
    }
    return faults;
}

// A key that lies near, but could not be put in for a cord, is not held.
static bool holds(AzStage *stage, const AzContact *contact)
{
    if (contact->other == AZ_NONE) {
        return false;
    }
    const AzObject *key = az_stage_object(stage, contact->other);
    return az_object_is(key, &az_key_type) && key->grip.carrier == AZ_NONE &&
           az_cord_may_place(stage, contact->other, az_contact_way_back(contact, 0, 0));
}

static void update(AzActor actor)
{
    Socket *socket = actor.data;
    const AzContacts *contacts =
        az_stage_survey(actor.stage, (AzProbe){.pose = actor.self->pose,
                                               .range = HOLD * actor.self->radius,
                                               .self = actor.id,
                                               .also_blocks = AZ_BLOCKS_KEYS});
    Fit before = socket->fit;
    AzObjectId held = AZ_NONE;
    socket->fit = EMPTY;
    AZ_EACH (const AzContact, contact, *contacts) {
        if (socket->fit != RIGHT && holds(actor.stage, contact)) {
            const AzObject *key = az_stage_object(actor.stage, contact->other);
            socket->faults = faults_of(socket, key, contact);
            socket->fit = socket->faults == 0 ? RIGHT : WRONG;
            held = contact->other;
        }
    }
    actor.self->on = socket->fit == RIGHT;
    if (socket->fit == WRONG && before == EMPTY && actor.stage->state.tick > 1) {
        az_stage_show(actor.stage, (AzEffect){.kind = AZ_EFFECT_REFUSED, .object = held});
        az_stage_play(actor.stage, &REFUSING);
    }
}

static void start(AzActor actor)
{
    Socket *socket = actor.data;
    bool any_way = socket->hand == AZ_NO_INTEGER && socket->tolerance == AZ_NO_VALUE;
    az_apply_hand(actor.self, &socket->hand);
    actor.self->pose.size = socket->key_size;
    az_stage_set_cell(actor.stage, actor.id, (any_way ? AZ_TAG_COUNT : 0) + socket->tag,
                      SHEET_SIDE);
    update(actor);
}

// A full ring for the right key, and a broken one for a wrong key, with a badge for each fault.
static void draw(AzConstActor actor, AzGui *gui)
{
    const Socket *socket = actor.data;
    const AzObject *self = actor.self;
    az_gui_answer_change(gui, actor, AZ_GOLD);
    if (socket->fit == RIGHT) {
        AZ_PUSH(gui->dots, (AzDot){self->pose, 1.2 * self->radius, AZ_GOLD, .under = true});
    } else if (socket->fit == WRONG) {
        AzBadge badges[FAULT_KINDS];
        int count = 0;
        for (int i = 0; i < FAULT_KINDS; i++) {
            if (socket->faults >> i & 1U) {
                badges[count++] = (AzBadge){.part = (AzPart)(AZ_PART_CROSS + i)};
            }
        }
        az_gui_badge_arc(gui, actor.world, self->pose, self->radius, 45, badges, count);
    }
    for (int i = 0; i < 4 && socket->fit == WRONG; i++) {
        az_gui_arc(gui, actor.world, self->pose, 1.1 * self->radius,
                   (AzRange){90 * i + 25, 90 * i + 65}, (AzNib){0.035, AZ_CORAL, AZ_LINE_EDGED});
    }
}

// Whether a key of that tag can be carried, and looks like something other than a key.
static bool has_tool(const AzLevel *level, int tag)
{
    AZ_EACH (const AzObject, object, level->objects) {
        const AzKey *key = az_object_is(object, &az_key_type) ? az_key(object) : NULL;
        if (key && key->tag == tag && !key->fixed && (key->beam || key->mirror || key->shade > 0)) {
            return true;
        }
    }
    return false;
}

static void add_legend(AzLegend *legend, const AzLevel *level, AzObjectId id)
{
    const Socket *socket = az_object_data(&level->objects.items[id]);
    bool aimed = socket->tolerance != AZ_NO_VALUE;
    if (socket->hand != AZ_NO_INTEGER) {
        az_legend_add(legend, aimed ? "socket" : "handed_socket");
    } else if (aimed) {
        az_legend_add(legend, "aimed_socket");
    }
    if (has_tool(level, socket->tag)) {
        az_legend_add(legend, "tool_fits");
    }
}

// Its ghost shows only what it asks for.
static const char *choose_picture(const AzLevel *level, AzObjectId id)
{
    const Socket *socket = az_object_data(&level->objects.items[id]);
    bool aimed = socket->tolerance != AZ_NO_VALUE;
    if (aimed == (socket->hand != AZ_NO_INTEGER)) {
        return "sprites/sockets";
    }
    return aimed ? "sprites/sockets_aimed" : "sprites/sockets_handed";
}

const AzObjectType az_socket_type = {
    .name = "Socket",
    .about = "On while it holds a key that is like its ghost.",
    .radius = 0.46,
    .most = 64,
    .shape = AZ_SHAPE_POINT,
    .body = AZ_BODY_PASS,
    .choose_picture = choose_picture,
    .tone = {0x1B, 0x1F, 0x2A, 0xFF},
    .add_legend = add_legend,
    .script =
        {
            AZ_DATA(Socket),
            .params =
                {
                    {"hand", AZ_FIELD(HAND, Socket, hand), .fallback = 1, .nullable = true,
                     .about = "The hand of key that it wants. null takes either."},
                    {"tolerance", AZ_FIELD(NUMBER, Socket, tolerance), .fallback = 20, .high = 180,
                     .step = 5, .nullable = true,
                     .about = "How many degrees the key may be off. null takes any direction."},
                    {"tag", AZ_FIELD(TAG, Socket, tag), .about = "The keys that it takes."},
                    {"keySize", AZ_FIELD(NUMBER, Socket, key_size), .fallback = 1,
                     .low = 1.0 / AZ_SIZE_LIMIT, .high = AZ_SIZE_LIMIT,
                     .about = "The size of key that it wants, within 20%."},
                },
            .starts_late = true, // A key may lie in it from the start.
            .start = start,
            .update = update,
            .draw = draw,
            .hash_position = az_hash_nothing,
        },
};
