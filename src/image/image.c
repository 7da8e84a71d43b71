#include "image/image.h"

#include "base/file.h"
#include "image/decoder.h"

/// The largest picture, with 16 bits a channel and no compression, is 128 MiB.
#define FILE_LIMIT_MIB 160

static bool starts_with(const AzDecoding *decoding, const char *signature)
{
    size_t length = strlen(signature);
    return decoding->size >= length && memcmp(decoding->data, signature, length) == 0;
}

// It may begin with a byte order mark or spaces, and may be UTF-16.
static bool is_xml(const AzDecoding *decoding)
{
    size_t at = 0;
    while (at < decoding->size && strchr(" \t\r\n\xEF\xBB\xBF\xFE\xFF", decoding->data[at])) {
        at++;
    }
    return at < decoding->size && decoding->data[at] == '<';
}

static bool decode(const AzDecoding *decoding)
{
    if (starts_with(decoding, "\x89PNG")) {
        return az_decode_png(decoding);
    }
    if (starts_with(decoding, "\xFF\xD8")) {
        return az_decode_jpeg(decoding);
    }
    if (starts_with(decoding, "BM") || starts_with(decoding, "GIF8")) {
        return az_decode_bmp_or_gif(decoding);
    }
    if (is_xml(decoding)) {
        return az_decode_svg(decoding);
    }
    return az_fail(decoding->error, "%s; save it again",
                   decoding->size == 0 ? "it is empty" : "it is not a PNG, JPEG or SVG picture");
}

bool az_image_decode(AzImageFile *image, const uint8_t *data, size_t size, AzImageEffort effort,
                     AzError *error)
{
    *image = (AzImageFile){0};
    AzDecoding decoding = {
        .data = data, .size = size, .effort = effort, .image = image, .error = error};
    if (!decode(&decoding)) {
        az_image_release(image);
        return false;
    }
    return true;
}

bool az_image_read(AzImageFile *image, const char *path, AzImageEffort effort, AzError *error)
{
    *image = (AzImageFile){0};
    AzBytes bytes = {0};
    bool good = az_file_read(path, FILE_LIMIT_MIB, &bytes, error) &&
                az_image_decode(image, (const uint8_t *)bytes.data, bytes.size, effort, error);
    free(bytes.data);
    return good;
}

void az_image_release(AzImageFile *image)
{
    az_bitmap_release(&image->bitmap);
    free(image->svg);
    az_strings_release(&image->warnings);
    *image = (AzImageFile){0};
}
