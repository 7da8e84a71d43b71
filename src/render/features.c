#include "render/features.h"

#include "render/floors.h"

/// A flat patch with fewer faces than this has no round wall.
#define MANY_FACES 16

unsigned az_level_features(const AzLevel *level)
{
    const AzWorld *world = &level->world;
    unsigned features =
        (world->pillars.count > 0 ? AZ_FEATURE_PILLARS | AZ_FEATURE_ROUND_WALLS : 0) |
        (level->meshes.count > 0 ? AZ_FEATURE_MESHES : 0);
    AZ_EACH (const AzPatch, patch, world->patches) {
        features |= az_floor_features(patch) | (patch->k != 0 ? AZ_FEATURE_CURVED : 0);
        features |= patch->face_count >= MANY_FACES ? AZ_FEATURE_ROUND_WALLS : 0;
    }
    AZ_EACH (const AzFace, face, world->faces) {
        if (face->blocks & AZ_BLOCKS_SIGHT || face->owner != AZ_NONE) {
            features |= AZ_FEATURE_WALLED;
        }
    }
    // A spare pair of links may be laid anywhere.
    bool bends = features & AZ_FEATURE_CURVED || world->has_spare_pair;
    AZ_EACH (const AzLink, link, world->links) {
        features |= link->closable ? AZ_FEATURE_WALLED : 0;
        bends |= !link->rigid;
    }
    return features | (bends ? AZ_FEATURE_ROUND_WALLS : AZ_FEATURE_FLAT);
}

void az_features_define(AzText *glsl, unsigned features)
{
    static const char *const names[] = {
        "SQUARES",   "TRIANGLES",   "PENTAGONS", "FOLDED",       "TEXTURED",   "UNTEXTURED",
        "WALLED",    "ROUND_WALLS", "PILLARS",   "MESHES",       "CURVED",     "FLAT",
        "PROJECTED", "PLAIN",       "WIRES",     "TAGGED_BEAMS", "RARE_STYLES"};
    for (int bit = 0; bit < AZ_COUNT(names); bit++) {
        az_text_append(glsl, "#define %s %u\n", names[bit], features >> bit & 1U);
    }
}
