#include "render/rasterize.h"

#include <SDL_image.h>

/// Drawing an SVG any larger would be slow.
#define LARGEST_SVG_SIDE 1024

/// The only format that SDL premultiplies. All that matters is that alpha is the last byte.
#define ALPHA_LAST SDL_PIXELFORMAT_ARGB8888
_Static_assert(SDL_BYTEORDER == SDL_LIL_ENDIAN, "alpha is last in ARGB8888 only if little-endian");

static void premultiply(AzBitmap *out, const void *pixels, int pitch)
{
    SDL_PremultiplyAlpha(out->width, out->height, ALPHA_LAST, pixels, pitch, ALPHA_LAST,
                         out->pixels, out->width * AZ_BYTES_PER_PIXEL);
}

// A simplified SVG is always valid, so this fails only for lack of memory.
static AzBitmap draw_svg(const char *svg, int side)
{
    SDL_RWops *text = az_require_memory(SDL_RWFromConstMem(svg, (int)strlen(svg)));
#if SDL_IMAGE_COMPILEDVERSION >= SDL_VERSIONNUM(2, 6, 0)
    SDL_Surface *surface = az_require_memory(IMG_LoadSizedSVG_RW(text, side, side));
#else
    (void)side;
    SDL_Surface *surface = az_require_memory(IMG_LoadSVG_RW(text));
#endif
    SDL_RWclose(text);
    AzBitmap bitmap = az_bitmap_create(surface->w, surface->h);
    premultiply(&bitmap, surface->pixels, surface->pitch);
    SDL_FreeSurface(surface);
    return bitmap;
}

AzBitmap az_rasterize(AzImageFile *image, int side)
{
    AzBitmap bitmap = image->bitmap;
    image->bitmap = (AzBitmap){0};
    if (image->svg) {
        bitmap = draw_svg(image->svg, SDL_min(side, LARGEST_SVG_SIDE));
    } else {
        premultiply(&bitmap, bitmap.pixels, bitmap.width * AZ_BYTES_PER_PIXEL);
    }
    az_bitmap_resize(&bitmap, side, side);
    return bitmap;
}

static SDL_Surface *borrow_as_surface(const AzBitmap *bitmap)
{
    return az_require_memory(SDL_CreateRGBSurfaceWithFormatFrom(
        bitmap->pixels, bitmap->width, bitmap->height, 8 * AZ_BYTES_PER_PIXEL,
        bitmap->width * AZ_BYTES_PER_PIXEL, ALPHA_LAST));
}

AzBitmap az_halve(const AzBitmap *bitmap)
{
    AzBitmap half = az_bitmap_create(bitmap->width / 2, bitmap->height / 2);
    SDL_Surface *from = borrow_as_surface(bitmap);
    SDL_Surface *to = borrow_as_surface(&half);
    SDL_SoftStretchLinear(from, NULL, to, NULL);
    SDL_FreeSurface(from);
    SDL_FreeSurface(to);
    return half;
}
