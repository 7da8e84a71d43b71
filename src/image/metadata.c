#include "image/metadata.h"

#include "base/array.h"

#include <lcms2.h>
#include <libexif/exif-data.h>

/// Reads the first of four bytes as grey.
#define TYPE_GRAY_IN_RGBA (COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3) | BYTES_SH(1))

static cmsUInt32Number format_of(AzChannels channels, cmsHPROFILE profile)
{
    if (channels != AZ_CHANNELS_RGBA) {
        return channels == AZ_CHANNELS_CMYK ? TYPE_CMYK_8 : TYPE_CMYK_8_REV;
    }
    return cmsGetColorSpace(profile) == cmsSigGrayData ? TYPE_GRAY_IN_RGBA : TYPE_RGBA_8;
}

// Leaves the fourth channel as it was.
static bool apply_profile(AzBitmap *bitmap, AzChannels channels, const uint8_t *data, uint32_t size)
{
    cmsHPROFILE profile = data ? cmsOpenProfileFromMem(data, size) : NULL;
    if (!profile) {
        return false;
    }
    cmsHPROFILE srgb = az_require_memory(cmsCreate_sRGBProfile());
    cmsHTRANSFORM transform = cmsCreateTransform(profile, format_of(channels, profile), srgb,
                                                 TYPE_RGBA_8, INTENT_PERCEPTUAL, 0);
    cmsCloseProfile(srgb);
    cmsCloseProfile(profile);
    if (!transform) {
        return false;
    }
    cmsDoTransform(transform, bitmap->pixels, bitmap->pixels,
                   (cmsUInt32Number)(bitmap->width * bitmap->height));
    cmsDeleteTransform(transform);
    return true;
}

// With no profile, each ink simply takes away its share of the light.
static void mix_inks(uint8_t *pixel, AzChannels channels)
{
    int light[4];
    for (int i = 0; i < 4; i++) {
        light[i] = channels == AZ_CHANNELS_CMYK ? 255 - pixel[i] : pixel[i];
    }
    for (int i = 0; i < 3; i++) {
        pixel[i] = (uint8_t)((light[i] * light[3] + 127) / 255);
    }
}

void az_convert_colors(AzBitmap *bitmap, AzChannels channels, const uint8_t *profile,
                       uint32_t profile_size)
{
    bool converted = apply_profile(bitmap, channels, profile, profile_size);
    if (channels == AZ_CHANNELS_RGBA) {
        return;
    }
    const uint8_t *end = az_bitmap_pixel(bitmap, 0, bitmap->height);
    for (uint8_t *pixel = bitmap->pixels; pixel < end; pixel += AZ_BYTES_PER_PIXEL) {
        if (!converted) {
            mix_inks(pixel, channels);
        }
        pixel[3] = 255;
    }
}

// 0 if there is none.
static int read_orientation(const uint8_t *tiff, size_t size)
{
    size_t total = sizeof AZ_EXIF_HEADER + size;
    uint8_t *block = az_allocate(total, 1);
    memcpy(block, AZ_EXIF_HEADER, sizeof AZ_EXIF_HEADER);
    memcpy(block + sizeof AZ_EXIF_HEADER, tiff, size);
    ExifData *exif = az_require_memory(exif_data_new_from_data(block, (unsigned)total));
    const ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int orientation = 0;
    if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof(ExifShort)) {
        orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif));
    }
    exif_data_unref(exif);
    free(block);
    return orientation;
}

/// The stored picture is flipped, and then its axes are swapped.
typedef struct Orientation {
    bool flip_x, flip_y, swap;
} Orientation;

static const Orientation ORIENTATIONS[] = {
    [2] = {.flip_x = true},
    [3] = {.flip_x = true, .flip_y = true},
    [4] = {.flip_y = true},
    [5] = {.swap = true},
    [6] = {.flip_y = true, .swap = true},
    [7] = {.flip_x = true, .flip_y = true, .swap = true},
    [8] = {.flip_x = true, .swap = true},
};

void az_make_upright(AzBitmap *bitmap, const uint8_t *exif, size_t size)
{
    int number = read_orientation(exif, size);
    if (number < 2 || number >= AZ_COUNT(ORIENTATIONS)) {
        return;
    }
    Orientation turn = ORIENTATIONS[number];
    AzBitmap upright = turn.swap ? az_bitmap_create(bitmap->height, bitmap->width)
                                 : az_bitmap_create(bitmap->width, bitmap->height);
    for (int y = 0; y < bitmap->height; y++) {
        for (int x = 0; x < bitmap->width; x++) {
            const uint8_t *stored = az_bitmap_pixel(bitmap, turn.flip_x ? bitmap->width - 1 - x : x,
                                                    turn.flip_y ? bitmap->height - 1 - y : y);
            memcpy(turn.swap ? az_bitmap_pixel(&upright, y, x) : az_bitmap_pixel(&upright, x, y),
                   stored, AZ_BYTES_PER_PIXEL);
        }
    }
    az_bitmap_release(bitmap);
    *bitmap = upright;
}
