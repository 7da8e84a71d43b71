#include "render/pictures.h"

#include "map/plain_pictures.h"
#include "render/gl.h"
#include "render/rasterize.h"

/// Layers are square and alike: as large as the largest picture, if the budget allows.
#define SMALLEST_SIDE 512
#define THUMBNAIL_SIDE 128
#define BUDGET_TEXELS (48 << 20)

static int choose_side(const AzLevel *level)
{
    int side = SMALLEST_SIDE;
    AZ_EACH (const AzTexture, texture, level->textures) {
        AzImageFile image;
        az_image_read(&image, texture->path, AZ_IMAGE_HEADER, &(AzError){0});
        while (side < image.longest_side &&
               4.0 * side * side * level->textures.count <= BUDGET_TEXELS) {
            side *= 2;
        }
        az_image_release(&image);
    }
    return side;
}

bool az_pictures_decode(AzDecodedPictures *decoded, const AzLevel *level, bool thumbnail,
                        AzError *error)
{
    *decoded = (AzDecodedPictures){.side = thumbnail ? THUMBNAIL_SIDE : choose_side(level)};
    AZ_EACH (const AzTexture, texture, level->textures) {
        AzImageFile image;
        AzError cause;
        if (!az_image_read(&image, texture->path, AZ_IMAGE_WHOLE, &cause)) {
            az_fail(error, "cannot read the texture %s: %s", texture->path, cause.message);
            az_decoded_pictures_release(decoded);
            return false;
        }
        AZ_PUSH(decoded->layers, az_rasterize(&image, decoded->side));
        az_image_release(&image);
    }
    return true;
}

void az_decoded_pictures_release(AzDecodedPictures *decoded)
{
    AZ_EACH (AzBitmap, layer, decoded->layers) {
        az_bitmap_release(layer);
    }
    AZ_RELEASE(decoded->layers);
}

AzPictures az_pictures_upload(const AzDecodedPictures *decoded)
{
    AzPictures pictures = {0};
    int side = decoded->side;
    glGenTextures(1, &pictures.texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, pictures.texture);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, side, side,
                 (int)az_max(decoded->layers.count, 1), 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    for (int i = 0; i < decoded->layers.count; i++) {
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, i, side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        decoded->layers.items[i].pixels);
    }
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    return pictures;
}

bool az_pictures_create(AzPictures *pictures, const AzLevel *level, bool thumbnail, AzError *error)
{
    *pictures = (AzPictures){0};
    AzDecodedPictures decoded;
    if (!az_pictures_decode(&decoded, level, thumbnail, error)) {
        return false;
    }
    *pictures = az_pictures_upload(&decoded);
    az_decoded_pictures_release(&decoded);
    return true;
}

bool az_pictures_create_plain(AzPictures *pictures, const AzLevel *level, AzError *error)
{
    AzLevel plain = {0};
    AZ_EACH (const AzTexture, texture, level->textures) {
        AZ_PUSH(plain.textures, (AzTexture){.path = az_plain_picture_path(texture)});
    }
    bool created = az_pictures_create(pictures, &plain, false, error);
    AZ_EACH (AzTexture, texture, plain.textures) {
        free(texture->path);
    }
    AZ_RELEASE(plain.textures);
    return created;
}

void az_pictures_destroy(AzPictures *pictures)
{
    glDeleteTextures(1, &pictures->texture);
    *pictures = (AzPictures){0};
}
