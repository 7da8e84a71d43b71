#include "render/offscreen.h"

#include "render/gpu_values.h"

static void create(AzOffscreen *picture, int width, int height, bool with_depth)
{
    *picture = (AzOffscreen){.width = width, .height = height};
    glGenTextures(1, &picture->texture);
    glBindTexture(GL_TEXTURE_2D, picture->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glGenFramebuffers(1, &picture->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, picture->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture->texture,
                           0);
    if (with_depth) {
        glGenRenderbuffers(1, &picture->depth);
        glBindRenderbuffer(GL_RENDERBUFFER, picture->depth);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER,
                                  picture->depth);
    }
}

bool az_offscreen_bind(AzOffscreen *picture, int width, int height, bool with_depth, AzError *error)
{
    if (picture->width != width || picture->height != height) {
        az_offscreen_destroy(picture);
        create(picture, width, height, with_depth);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            az_offscreen_destroy(picture);
            return az_fail(error, "OpenGL cannot draw a picture of %dx%d; try a smaller size",
                           width, height);
        }
    }
    glBindFramebuffer(GL_FRAMEBUFFER, picture->framebuffer);
    glViewport(0, 0, width, height);
    return true;
}

bool az_copier_create(AzBatch *copier, const char *shader_folder, AzError *error)
{
    AzBatchDesc desc = {shader_folder, "copy", .stride = sizeof(vec4), .is_opaque = true};
    return az_batch_create(copier, &desc, error);
}

// A software renderer compiles glBlitFramebuffer's shader anew at every start, and it is slower.
void az_offscreen_copy(const AzOffscreen *picture, const AzBatch *copier, int x, int y)
{
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    glViewport(x, y, picture->width, picture->height);
    glUseProgram(copier->program);
    glBindTexture(GL_TEXTURE_2D, picture->texture);
    vec4 size = {(float)picture->width, (float)picture->height};
    az_batch_draw(copier, size, 1);
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
}

void az_offscreen_destroy(AzOffscreen *picture)
{
    if (picture->framebuffer) {
        glDeleteFramebuffers(1, &picture->framebuffer);
        glDeleteTextures(1, &picture->texture);
        glDeleteRenderbuffers(1, &picture->depth);
    }
    *picture = (AzOffscreen){0};
}
