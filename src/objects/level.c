#include "objects/level.h"

#include "base/text.h"
#include "objects/holes.h"

#include <string.h>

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
    AZ_RELEASE(level->link_names);
    AZ_RELEASE(level->spaces);
    az_holes_destroy(level->holes);
    az_strings_release(&level->patch_names);
    az_strings_release(&level->names);
    AZ_RELEASE(level->objects);
    az_world_release(&level->world);
    AZ_RELEASE(level->wires);
    AZ_RELEASE(level->terminals);
    AZ_RELEASE(level->wire_tracks);
    AZ_RELEASE(level->lettered);
    AZ_RELEASE(level->slits);
    AZ_RELEASE(level->legs);
    AZ_RELEASE(level->object_texts);
    AZ_RELEASE(level->rims);
    AZ_RELEASE(level->anchors);
    AZ_RELEASE(level->link_controls);
    AZ_RELEASE(level->link_controllers);
    az_strings_release(&level->strings);
    az_strings_release(&level->needs);
    AZ_RELEASE(level->translations);
    free(level);
}

const char *az_level_link_name(const AzLevel *level, AzLinkId link)
{
    AZ_EACH (const AzLinkName, named, level->link_names) {
        if (named->link == link) {
            return level->strings.items[named->name];
        }
    }
    return NULL;
}

AzTexts az_level_texts(const AzLevel *level, const char *language)
{
    AzTexts texts = level->texts;
    AZ_EACH (const AzTranslation, translation, level->translations) {
        const AzTexts *other = &translation->texts;
        if (strcmp(translation->language, language) == 0) {
            texts.title = other->title ? other->title : texts.title;
            texts.hint = other->hint ? other->hint : texts.hint;
            texts.remark = other->remark ? other->remark : texts.remark;
            for (int i = 0; i < other->more_hint_count; i++) {
                texts.more_hints[i] = other->more_hints[i];
            }
            if (other->more_hint_count > texts.more_hint_count) {
                texts.more_hint_count = other->more_hint_count;
            }
        }
    }
    return texts;
}
