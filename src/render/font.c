#include "render/font.h"

#include <GL/glew.h>
#include <SDL_ttf.h>

/// Larger text is drawn at this size, so that any glyph fits the texture.
#define LARGEST_SIZE 400

struct AzFont {
    TTF_Font *face;
    GLuint texture;
    AZ_ARRAY(AzGlyph) glyphs;
    int pen_x, pen_y, row_height; ///< The texture is filled row by row.
};

AzFont *az_font_create(const char *path, AzError *error)
{
    if (TTF_Init() != 0) {
        az_fail(error, "cannot start SDL2_ttf: %s", SDL_GetError());
        return NULL;
    }
    AzFont *font = az_allocate(1, sizeof *font);
    font->face = TTF_OpenFont(path, 16);
    if (!font->face) {
        az_fail(error, "cannot open the font %s: %s", path, SDL_GetError());
        az_font_destroy(font);
        return NULL;
    }
    TTF_SetFontHinting(font->face, TTF_HINTING_LIGHT);
    glGenTextures(1, &font->texture);
    az_font_bind(font);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, AZ_FONT_TEXTURE_SIDE, AZ_FONT_TEXTURE_SIDE, 0, GL_RED,
                 GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return font;
}

void az_font_destroy(AzFont *font)
{
    if (!font) {
        return;
    }
    if (font->face) {
        TTF_CloseFont(font->face);
    }
    TTF_Quit();
    glDeleteTextures(1, &font->texture);
    AZ_RELEASE(font->glyphs);
    free(font);
}

void az_font_bind(const AzFont *font)
{
    glBindTexture(GL_TEXTURE_2D, font->texture);
}

static void find_room(AzFont *font, AzGlyph *glyph)
{
    if (font->pen_x + glyph->width > AZ_FONT_TEXTURE_SIDE) {
        font->pen_y += font->row_height;
        font->pen_x = font->row_height = 0;
    }
    // Resizing the window leaves old sizes behind. Starting over may spoil one frame's text.
    if (font->pen_y + glyph->height > AZ_FONT_TEXTURE_SIDE) {
        font->pen_x = font->pen_y = font->row_height = font->glyphs.count = 0;
    }
    glyph->x = font->pen_x;
    glyph->y = font->pen_y;
    font->pen_x += glyph->width;
    font->row_height = SDL_max(font->row_height, glyph->height);
}

static void upload(AzFont *font, AzGlyph *glyph, const SDL_Surface *coverage)
{
    glyph->width = coverage->w;
    glyph->height = coverage->h;
    find_room(font, glyph);
    az_font_bind(font);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, coverage->pitch);
    glTexSubImage2D(GL_TEXTURE_2D, 0, glyph->x, glyph->y, glyph->width, glyph->height, GL_RED,
                    GL_UNSIGNED_BYTE, coverage->pixels);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

AzGlyph az_font_glyph(AzFont *font, uint32_t character, int size)
{
    AZ_EACH (const AzGlyph, known, font->glyphs) {
        if (known->character == character && known->size == size) {
            return *known;
        }
    }
    AzGlyph glyph = {.character = character, .size = size};
    TTF_SetFontSize(font->face, SDL_min(SDL_max(size, 1), LARGEST_SIZE));
    TTF_GlyphMetrics32(font->face, character, &glyph.left, NULL, NULL, NULL, &glyph.advance);
    glyph.left = SDL_min(glyph.left, 0);
    // A shaded glyph has one byte a pixel, and that byte is its coverage.
    SDL_Surface *coverage = TTF_RenderGlyph32_Shaded(
        font->face, character, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    if (coverage) {
        upload(font, &glyph, coverage);
        SDL_FreeSurface(coverage);
    }
    AZ_PUSH(font->glyphs, glyph);
    return glyph;
}
