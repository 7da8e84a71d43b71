#include "render/pictures.h"

#include "base/system.h"
#include "render/rasterize.h"

#include <GL/glew.h>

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

// The file was good when the map was loaded, but it may have changed since.
static bool upload(const char *path, int layer, int side, AzError *error)
{
    AzImageFile image;
    AzError cause;
    if (!az_image_read(&image, path, AZ_IMAGE_WHOLE, &cause)) {
        return az_fail(error, "cannot read the texture %s: %s", path, cause.message);
    }
    AzBitmap bitmap = az_rasterize(&image, side);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                    bitmap.pixels);
    az_bitmap_release(&bitmap);
    az_image_release(&image);
    return true;
}

bool az_pictures_create(AzPictures *pictures, const AzLevel *level, bool thumbnail, AzError *error)
{
    *pictures = (AzPictures){0};
    int side = thumbnail ? THUMBNAIL_SIDE : choose_side(level);
    glGenTextures(1, &pictures->texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, pictures->texture);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, side, side,
                 (int)az_max(level->textures.count, 1), 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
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
