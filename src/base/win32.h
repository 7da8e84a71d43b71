// What the files for Windows share. The manifest makes UTF-8 the program's code page, so the calls
// that end in A, and the C library's, take the game's strings as they are.
#pragma once

#include <stdbool.h>
#include <windows.h>

/// Returns UTF-8 for the caller to free.
char *az_win32_narrow(const wchar_t *text);

/// Calls `visit` for each entry of a folder but "." and "..", with its FILE_ATTRIBUTE flags.
void az_win32_visit_folder(const char *folder,
                           void (*visit)(void *context, const char *name, DWORD attributes),
                           void *context);
