#include "render/text/texture.h"

#include "render/gl.h"

/// The first has room for all of an ordinary screen's.
#define LEAST_HEIGHT 640
#define MOST_HEIGHT 2048

static void set_height(AzTextTexture *texture, int height)
{
    texture->height = height;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, AZ_TEXT_TEXTURE_WIDTH, height, 0, GL_RED,
                 GL_UNSIGNED_BYTE, NULL);
}

AzTextTexture az_text_texture_create(void)
{
    AzTextTexture texture = {.generation = 1};
    glGenTextures(1, &texture.name);
    glBindTexture(GL_TEXTURE_2D, texture.name);
    set_height(&texture, LEAST_HEIGHT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

void az_text_texture_destroy(AzTextTexture *texture)
{
    if (texture->name) {
        glDeleteTextures(1, &texture->name);
    }
    *texture = (AzTextTexture){0};
}

void az_text_texture_clear(AzTextTexture *texture)
{
    texture->generation++;
    texture->x = texture->y = texture->row_height = 0;
}

void az_text_texture_make_room(AzTextTexture *texture)
{
    az_text_texture_clear(texture);
    if (texture->height < MOST_HEIGHT) {
        set_height(texture, MOST_HEIGHT);
    }
}

static bool find_room(AzTextTexture *texture, AzTextPlace *place)
{
    if (texture->x + place->width > AZ_TEXT_TEXTURE_WIDTH) {
        texture->y += texture->row_height;
        texture->x = texture->row_height = 0;
    }
    if (texture->y + place->height > texture->height) {
        return false;
    }
    place->x = texture->x;
    place->y = texture->y;
    texture->x += place->width;
    texture->row_height = SDL_max(texture->row_height, place->height);
    return true;
}

static void upload(const AzTextPlace *place, const SDL_Surface *coverage)
{
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, coverage->pitch);
    glTexSubImage2D(GL_TEXTURE_2D, 0, place->x, place->y, place->width, place->height, GL_RED,
                    GL_UNSIGNED_BYTE, coverage->pixels);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

bool az_text_texture_add(AzTextTexture *texture, const AzLayouter *layouter, AzTextRun *run)
{
    if (run->place.generation == texture->generation) {
        return true;
    }
    AzTextPlace place = {.generation = texture->generation};
    SDL_Surface *coverage =
        az_fonts_draw(layouter->fonts, layouter->strings.items + run->text, run->style, &place.top);
    if (coverage) {
        place.width = SDL_min(coverage->w, AZ_TEXT_TEXTURE_WIDTH);
        place.height = SDL_min(coverage->h, MOST_HEIGHT);
        if (!find_room(texture, &place)) {
            SDL_FreeSurface(coverage);
            return false;
        }
        upload(&place, coverage);
        SDL_FreeSurface(coverage);
    }
    run->place = place;
    return true;
}
