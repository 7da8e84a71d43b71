// A sieve stops a carrier because az_hands_hold asks for that, so only its look is left to give.
#include "objects/types/sieve.h"

#include "objects/registry.h"

static bool face_look(const AzFace *face, AzNib *nib)
{
    if (face->blocks != AZ_BLOCKS_KEYS) {
        return false;
    }
    *nib = (AzNib){0.05, AZ_INK, AZ_LINE_DOTTED};
    return true;
}

static void add_legend(AzLegend *legend, const AzLevel *level)
{
    AZ_EACH (const AzFace, face, level->world.faces) {
        if (face->blocks == AZ_BLOCKS_KEYS) {
            az_legend_add(legend, "sieve");
            return;
        }
    }
}

const AzRule az_sieve_rule = {.add_legend = add_legend, .face_look = face_look};
