// BMP and GIF data in a file that is named as a PNG or a JPEG. Released maps may have such files.
#include "image/decoder.h"

#include <stb_image.h>

bool az_decode_bmp_or_gif(const AzDecoding *decoding)
{
    int width = 0;
    int height = 0;
    int size = (int)decoding->size;
    if (!stbi_info_from_memory(decoding->data, size, &width, &height, NULL) || width < 1 ||
        height == 0) {
        return az_fail(decoding->error, "it is damaged; save it again as a PNG");
    }
    // A BMP whose rows run from the top down has a negative height.
    if (!az_accept_size(decoding, (unsigned)width,
                        height < 0 ? 0U - (unsigned)height : (unsigned)height)) {
        return false;
    }
    if (decoding->effort == AZ_IMAGE_HEADER) {
        return true;
    }
    AzBitmap *bitmap = &decoding->image->bitmap;
    bitmap->pixels = stbi_load_from_memory(decoding->data, size, &bitmap->width, &bitmap->height,
                                           NULL, AZ_BYTES_PER_PIXEL);
    return bitmap->pixels || az_fail(decoding->error, "it is damaged; save it again as a PNG");
}
