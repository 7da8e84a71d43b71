// PNG, by libpng.
#include "image/decoder.h"
#include "image/metadata.h"

#include <png.h>

#define SCREEN_GAMMA 2.2

typedef struct Source {
    const AzDecoding *decoding;
    size_t offset;
} Source;

static void read_bytes(png_structp png, png_bytep out, size_t count)
{
    Source *source = png_get_io_ptr(png);
    if (count > source->decoding->size - source->offset) {
        png_error(png, "it is cut short");
    }
    memcpy(out, source->decoding->data + source->offset, count);
    source->offset += count;
}

static void give_up(png_structp png, png_const_charp message)
{
    az_fail(png_get_error_ptr(png), "the PNG is damaged (%s); save it again", message);
    png_longjmp(png, 1);
}

// libpng's warnings are about optional chunks, which it then skips.
static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

static void ask_for_rgba(png_structp png, png_infop info)
{
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    double gamma = 0;
    if (!png_get_valid(png, info, PNG_INFO_iCCP | PNG_INFO_sRGB) &&
        png_get_gAMA(png, info, &gamma)) {
        png_set_gamma(png, SCREEN_GAMMA, gamma);
    }
}

static void apply_metadata(png_structp png, png_infop info, AzBitmap *bitmap)
{
    png_charp name = NULL;
    int compression = 0;
    png_bytep data = NULL;
    png_uint_32 size = 0;
    if (png_get_iCCP(png, info, &name, &compression, &data, &size)) {
        az_convert_colors(bitmap, AZ_CHANNELS_RGBA, data, size);
    }
    if (png_get_eXIf_1(png, info, &size, &data)) {
        az_make_upright(bitmap, data, size);
    }
}

static bool read_picture(png_structp png, png_infop info, const AzDecoding *decoding)
{
    // Comments are of no use here, and compressed ones can be made to take very long.
    static const png_byte comments[] = "tEXt\0zTXt\0iTXt";
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, comments, 3);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); // Ours has a better message.
    png_read_info(png, info);
    png_uint_32 width = png_get_image_width(png, info);
    png_uint_32 height = png_get_image_height(png, info);
    if (!az_accept_size(decoding, width, height)) {
        return false;
    }
    if (decoding->effort == AZ_IMAGE_HEADER) {
        return true;
    }
    ask_for_rgba(png, info);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    AzBitmap *bitmap = &decoding->image->bitmap;
    *bitmap = az_bitmap_create((int)width, (int)height);
    for (int pass = 0; pass < passes; pass++) {
        for (int y = 0; y < bitmap->height; y++) {
            png_read_row(png, az_bitmap_pixel(bitmap, 0, y), NULL);
        }
    }
    png_read_end(png, info);
    apply_metadata(png, info, bitmap);
    return true;
}

static bool try_to_read(png_structp png, png_infop info, const AzDecoding *decoding)
{
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    return read_picture(png, info, decoding);
}

bool az_decode_png(const AzDecoding *decoding)
{
    png_structp png = az_require_memory(
        png_create_read_struct(PNG_LIBPNG_VER_STRING, decoding->error, give_up, ignore_warning));
    png_infop info = az_require_memory(png_create_info_struct(png));
    Source source = {.decoding = decoding};
    png_set_read_fn(png, &source, read_bytes);
    bool good = try_to_read(png, info, decoding);
    png_destroy_read_struct(&png, &info, NULL);
    return good;
}
