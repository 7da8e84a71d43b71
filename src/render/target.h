// Drawing off screen, and reading the result back.
#pragma once

#include "base/error.h"

typedef struct AzTarget {
    unsigned framebuffer, storage;
    int width, height;
} AzTarget;

/// Needs a current OpenGL context, and binds the new target. Destroy it even if this fails.
bool az_target_create(AzTarget *target, int width, int height, AzError *error);

void az_target_destroy(AzTarget *target);

/// Whichever framebuffer is bound, such as the window's, to be read and not destroyed.
AzTarget az_target_in_use(int width, int height);

/// Returns rows of RGB bytes from the top down, for the caller to free.
uint8_t *az_target_read(const AzTarget *target);

bool az_target_save_png(const AzTarget *target, const char *path, AzError *error);
