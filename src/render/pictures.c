#include "render/pictures.h"

#include "base/thread.h"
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

/// Every other picture of a level, from `first` on.
typedef struct Half {
    const AzLevel *level;
    AzDecodedPictures *decoded;
    int first;
    bool failed;
    AzError error;
} Half;

static void decode_half(void *context)
{
    Half *half = context;
    for (int i = half->first; i < half->level->textures.count && !half->failed; i += 2) {
        const char *path = half->level->textures.items[i].path;
        AzImageFile image;
        AzError cause;
        if (az_image_read(&image, path, AZ_IMAGE_WHOLE, &cause)) {
            half->decoded->layers.items[i] = az_rasterize(&image, half->decoded->side);
            az_image_release(&image);
        } else {
            az_fail(&half->error, "cannot read the texture %s: %s", path, cause.message);
            half->failed = true;
        }
    }
}

bool az_pictures_decode(AzDecodedPictures *decoded, const AzLevel *level, bool thumbnail,
                        AzError *error)
{
    *decoded = (AzDecodedPictures){.side = thumbnail ? THUMBNAIL_SIDE : choose_side(level)};
    while (decoded->layers.count < level->textures.count) {
        AZ_PUSH(decoded->layers, (AzBitmap){0});
    }
    // The player waits for all but a thumbnail, so two cores share the work.
    Half even = {level, decoded, 0};
    Half odd = {level, decoded, 1};
    AzThread *helper = thumbnail ? NULL : az_thread_start(decode_half, &odd);
    decode_half(&even);
    if (helper) {
        az_thread_join(helper);
    } else {
        decode_half(&odd);
    }
    if (even.failed || odd.failed) {
        *error = even.failed ? even.error : odd.error;
        az_decoded_pictures_release(decoded);
        return false;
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

// A software renderer takes many times longer over glGenerateMipmap, as it first compiles a shader.
static void upload_with_mipmaps(const AzBitmap *bitmap, int layer, int mipmap)
{
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, mipmap, 0, 0, layer, bitmap->width, bitmap->height, 1,
                    GL_RGBA, GL_UNSIGNED_BYTE, bitmap->pixels);
    if (bitmap->width > 1) {
        AzBitmap half = az_halve(bitmap);
        upload_with_mipmaps(&half, layer, mipmap + 1);
        az_bitmap_release(&half);
    }
}

AzPictures az_pictures_upload(const AzDecodedPictures *decoded)
{
    AzPictures pictures = {0};
    glGenTextures(1, &pictures.texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, pictures.texture);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    for (int mipmap = 0, side = decoded->side; side > 0; mipmap++, side /= 2) {
        glTexImage3D(GL_TEXTURE_2D_ARRAY, mipmap, GL_RGBA8, side, side,
                     (int)az_max(decoded->layers.count, 1), 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    }
    for (int i = 0; i < decoded->layers.count; i++) {
        upload_with_mipmaps(&decoded->layers.items[i], i, 0);
    }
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
