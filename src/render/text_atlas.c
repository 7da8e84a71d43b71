#include "render/text_atlas.h"

#include "render/gl.h"

AzTextAtlas az_text_atlas_create(void)
{
    AzTextAtlas atlas = {.generation = 1};
    glGenTextures(1, &atlas.texture);
    glBindTexture(GL_TEXTURE_2D, atlas.texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, AZ_ATLAS_WIDTH, AZ_ATLAS_HEIGHT, 0, GL_RED,
                 GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return atlas;
}

void az_text_atlas_destroy(AzTextAtlas *atlas)
{
    if (atlas->texture) {
        glDeleteTextures(1, &atlas->texture);
    }
    *atlas = (AzTextAtlas){0};
}

void az_text_atlas_clear(AzTextAtlas *atlas)
{
    *atlas = (AzTextAtlas){.texture = atlas->texture, .generation = atlas->generation + 1};
}

static bool find_room(AzTextAtlas *atlas, AzAtlasPlace *place)
{
    if (atlas->x + place->width > AZ_ATLAS_WIDTH) {
        atlas->y += atlas->row_height;
        atlas->x = atlas->row_height = 0;
    }
    if (atlas->y + place->height > AZ_ATLAS_HEIGHT) {
        return false;
    }
    place->x = atlas->x;
    place->y = atlas->y;
    atlas->x += place->width;
    atlas->row_height = SDL_max(atlas->row_height, place->height);
    return true;
}

static void upload(const AzAtlasPlace *place, const SDL_Surface *coverage)
{
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, coverage->pitch);
    glTexSubImage2D(GL_TEXTURE_2D, 0, place->x, place->y, place->width, place->height, GL_RED,
                    GL_UNSIGNED_BYTE, coverage->pixels);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

bool az_text_atlas_add(AzTextAtlas *atlas, const AzLayouter *layouter, AzTextRun *run)
{
    if (run->place.generation == atlas->generation) {
        return true;
    }
    AzAtlasPlace place = {.generation = atlas->generation};
    SDL_Surface *coverage =
        az_fonts_draw(layouter->fonts, layouter->strings.items + run->text, run->style, &place.top);
    if (coverage) {
        place.width = SDL_min(coverage->w, AZ_ATLAS_WIDTH);
        place.height = SDL_min(coverage->h, AZ_ATLAS_HEIGHT);
        if (!find_room(atlas, &place)) {
            SDL_FreeSurface(coverage);
            return false;
        }
        upload(&place, coverage);
        SDL_FreeSurface(coverage);
    }
    run->place = place;
    return true;
}
