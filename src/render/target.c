#include "render/target.h"

#include "base/file.h"
#include "render/gl.h"

#include <png.h>

bool az_target_create(AzTarget *target, int width, int height, AzError *error)
{
    *target = (AzTarget){.width = width, .height = height};
    glGenFramebuffers(1, &target->framebuffer);
    glGenRenderbuffers(1, &target->storage);
    glBindRenderbuffer(GL_RENDERBUFFER, target->storage);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                              target->storage);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ||
           az_fail(error, "OpenGL cannot draw a picture of %dx%d; try a smaller size", width,
                   height);
}

void az_target_destroy(AzTarget *target)
{
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(1, &target->storage);
    *target = (AzTarget){0};
}

AzTarget az_target_in_use(int width, int height)
{
    GLint bound = 0;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &bound);
    return (AzTarget){.framebuffer = (unsigned)bound, .width = width, .height = height};
}

// OpenGL's rows go from the bottom up, and WebGL gives them only with their alpha.
uint8_t *az_target_read(const AzTarget *target)
{
    size_t width = (size_t)target->width;
    size_t height = (size_t)target->height;
    uint8_t *read = az_allocate(width * height, 4);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glReadPixels(0, 0, target->width, target->height, GL_RGBA, GL_UNSIGNED_BYTE, read);
    uint8_t *pixels = az_allocate(width * height, 3);
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            memcpy(pixels + 3 * (y * width + x), read + 4 * ((height - 1 - y) * width + x), 3);
        }
    }
    free(read);
    return pixels;
}

bool az_target_save_png(const AzTarget *target, const char *path, AzError *error)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)target->width,
                     .height = (png_uint_32)target->height,
                     .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    uint8_t *file = az_allocate(size, 1);
    uint8_t *pixels = az_target_read(target);
    bool saved = png_image_write_to_memory(&png, file, &size, 0, pixels, 0, NULL)
                     ? az_file_write(path, file, size, error)
                     : az_fail(error, "cannot write %s: %s", path, png.message);
    free(pixels);
    free(file);
    return saved;
}
