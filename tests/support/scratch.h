// A folder of its own for a test's files.
#pragma once

#include "support/check.h"

typedef struct Path {
    char text[512];
} Path;

Path make_scratch(void);

/// With all that is in it.
void remove_scratch(const Path *folder);

Path path_in(const Path *folder, const char *name);

void write_text(const Path *folder, const char *name, const char *text);

/// The caller frees it.
char *read_text(const Path *folder, const char *name);

void expect_text(const Path *folder, const char *name, const char *text);
