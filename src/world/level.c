#include "world/level.h"

#include "base/text.h"

void az_level_destroy(AzLevel *level)
{
    if (!level) {
        return;
    }
    AZ_EACH (AzTexture, texture, level->textures) {
        free(texture->name);
        free(texture->path);
    }
    AZ_RELEASE(level->textures);
    AZ_RELEASE(level->meshes);
    AZ_RELEASE(level->triangles);
    AZ_RELEASE(level->conditions);
    AZ_RELEASE(level->terms);
    AZ_RELEASE(level->spaces);
    az_strings_release(&level->patch_names);
    az_strings_release(&level->names);
    AZ_RELEASE(level->objects);
    az_world_release(&level->world);
    free(level->title);
    free(level->hint);
    free(level);
}
