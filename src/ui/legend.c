#include "ui/legend.h"

#include "objects/registry.h"
#include "objects/types/key.h"

static unsigned bit_if(bool present, AzLesson lesson)
{
    return present ? 1U << lesson : 0;
}

static bool is_sentry(const AzLevel *level, int id)
{
    AZ_EACH (const AzTerm, term, level->terms) {
        if (term->object == id && term->negated) {
            return true;
        }
    }
    return false;
}

static unsigned legend_of_object(const AzLevel *level, int id)
{
    const AzObject *object = &level->objects.items[id];
    if (az_object_is(object, &az_key_type)) {
        AzKeyTraits key = az_key_traits(object);
        return bit_if(key.beam, AZ_LESSON_LAMP) | bit_if(key.cord > 0, AZ_LESSON_CORD) |
               bit_if(key.shade > 0, AZ_LESSON_SHADE);
    }
    if (az_object_is(object, &az_eye_type) && az_object_param(object, "sees") == 0) {
        AzLesson kind = az_object_param(object, "degrees") > 0 ? AZ_LESSON_SIZE : AZ_LESSON_EYE;
        return 1U << (is_sentry(level, id) ? AZ_LESSON_SENTRY : kind);
    }
    if (az_object_is(object, &az_switch_type)) {
        double trigger = az_object_param(object, "trigger");
        return bit_if(trigger == 1, AZ_LESSON_PAD) | bit_if(trigger == 2, AZ_LESSON_COUNTER);
    }
    return bit_if(az_object_is(object, &az_echo_type), AZ_LESSON_ECHO) |
           bit_if(az_object_is(object, &az_socket_type) &&
                      az_object_param(object, "hand") != AZ_NO_VALUE,
                  AZ_LESSON_SOCKET);
}

unsigned az_legend_of(const AzLevel *level)
{
    unsigned legend = bit_if(level->has_past, AZ_LESSON_PAST);
    for (int id = 0; id < level->objects.count; id++) {
        legend |= legend_of_object(level, id);
    }
    AZ_EACH (const int, link, level->world.shunted) {
        legend |= 1U << (level->world.links.items[*link].shunt.unseen ? AZ_LESSON_UNSEEN
                                                                      : AZ_LESSON_SHUNT);
    }
    AZ_EACH (const AzFace, face, level->world.faces) {
        legend |= bit_if(face->blocks == AZ_BLOCKS_KEYS, AZ_LESSON_SIEVE);
    }
    return legend;
}
