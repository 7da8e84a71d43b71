#include "render/target.h"

#include "base/file.h"

#include <GL/glew.h>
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

uint8_t *az_target_read(const AzTarget *target)
{
    size_t row = 3 * (size_t)target->width;
    uint8_t *pixels = az_allocate((size_t)target->height, row);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, target->width, target->height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    for (uint8_t *top = pixels, *bottom = pixels + row * (size_t)(target->height - 1); top < bottom;
         top += row, bottom -= row) {
        for (size_t i = 0; i < row; i++) {
            uint8_t kept = top[i];
            top[i] = bottom[i];
            bottom[i] = kept;
        }
    }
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
