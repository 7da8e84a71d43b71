// What the files for Windows share. The manifest makes UTF-8 the program's code page, so the C
// library takes the game's strings as they are. Windows's own calls get UTF-16, since those that
// take bytes have less room for a path.
#pragma once

#include <windows.h>

/// Long enough for any path that Linux allows.
typedef struct AzWidePath {
    wchar_t text[4096];
} AzWidePath;

/// A path that is too long comes out empty, and so names nothing.
AzWidePath az_win32_widen(const char *path);

/// Returns UTF-8 for the caller to free.
char *az_win32_narrow(const wchar_t *text);

/// Calls `visit` for each entry of a folder but "." and "..", with its FILE_ATTRIBUTE flags.
void az_win32_visit_folder(const char *folder,
                           void (*visit)(void *context, const char *name, DWORD attributes),
                           void *context);
