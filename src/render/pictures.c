#include "render/pictures.h"

#include "base/system.h"

#include <GL/glew.h>
#include <SDL_image.h>
#include <stb_image.h>

/// Layers are square and alike: as large as the largest picture, within these limits.
#define SMALLEST_SIDE 512
#define LARGEST_SIDE 4096
#define THUMBNAIL_SIDE 128
#define LARGEST_SVG_SIDE 1024
#define BUDGET_TEXELS (48 << 20)

static int choose_side(const AzLevel *level)
{
    int side = SMALLEST_SIDE;
    AZ_EACH (const AzTexture, texture, level->textures) {
        int width = 0;
        int height = 0;
        stbi_info(texture->path, &width, &height, NULL);
        while (side < SDL_max(width, height) && side < LARGEST_SIDE &&
               4.0 * side * side * level->textures.count <= BUDGET_TEXELS) {
            side *= 2;
        }
    }
    return side;
}

static SDL_Surface *decode(const char *path, int side)
{
    if (!az_text_ends_with(path, ".svg")) {
        return IMG_Load(path);
    }
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (!file) {
        return NULL;
    }
#if SDL_IMAGE_COMPILEDVERSION >= SDL_VERSIONNUM(2, 6, 0)
    side = SDL_min(side, LARGEST_SVG_SIDE);
    SDL_Surface *surface = IMG_LoadSizedSVG_RW(file, side, side);
#else
    (void)side;
    SDL_Surface *surface = IMG_LoadSVG_RW(file);
#endif
    SDL_RWclose(file);
    return surface;
}

// Filtering is right only for colours that are multiplied by their alpha.
static void premultiply(SDL_Surface *surface)
{
    for (int y = 0; y < surface->h; y++) {
        uint8_t *pixel = (uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
        for (int x = 0; x < surface->w; x++, pixel += 4) {
            for (int channel = 0; channel < 3; channel++) {
                pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / 255);
            }
        }
    }
}

// Takes ownership. Shrinks by halves, because a bilinear stretch skips texels beyond that.
static SDL_Surface *resize(SDL_Surface *surface, int side)
{
    while (surface->w != side || surface->h != side) {
        SDL_Surface *next = az_require_memory(SDL_CreateRGBSurfaceWithFormat(
            0, SDL_max(side, surface->w / 2), SDL_max(side, surface->h / 2), 32,
            SDL_PIXELFORMAT_RGBA32));
        SDL_SoftStretchLinear(surface, NULL, next, NULL);
        SDL_FreeSurface(surface);
        surface = next;
    }
    return surface;
}

static bool upload(const char *path, int layer, int side, AzError *error)
{
    SDL_Surface *decoded = decode(path, side);
    SDL_Surface *surface =
        decoded ? SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    SDL_FreeSurface(decoded);
    if (!surface || surface->w == 0 || surface->h == 0) {
        SDL_FreeSurface(surface);
        return az_fail(error, "cannot read the texture %s: %s", path, SDL_GetError());
    }
    premultiply(surface);
    surface = resize(surface, side);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                    surface->pixels);
    SDL_FreeSurface(surface);
    return true;
}

bool az_pictures_create(AzPictures *pictures, const AzLevel *level, bool small, AzError *error)
{
    *pictures = (AzPictures){0};
    int side = small ? THUMBNAIL_SIDE : choose_side(level);
    glGenTextures(1, &pictures->texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, pictures->texture);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, side, side, SDL_max(level->textures.count, 1), 0,
                 GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    for (int i = 0; i < level->textures.count; i++) {
        if (!upload(level->textures.items[i].path, i, side, error)) {
            az_pictures_destroy(pictures);
            return false;
        }
    }
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    return true;
}

void az_pictures_destroy(AzPictures *pictures)
{
    glDeleteTextures(1, &pictures->texture);
    *pictures = (AzPictures){0};
}

uint64_t az_pictures_stamp(const AzLevel *level)
{
    uint64_t stamp = 0;
    AZ_EACH (const AzTexture, texture, level->textures) {
        stamp = 31 * stamp + az_system_stamp(texture->path);
    }
    return stamp;
}
