#include "base/win32.h"

#include "base/path.h"

char *az_win32_narrow(const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = az_allocate((size_t)size + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    return narrow;
}

static wchar_t *widen(const char *text)
{
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = az_allocate((size_t)count + 1, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

// FindFirstFileA has room for 260 bytes of a name, which a third as many Chinese characters fill.
void az_win32_visit_folder(const char *folder,
                           void (*visit)(void *context, const char *name, DWORD attributes),
                           void *context)
{
    char *pattern = az_path_join(folder, "*");
    wchar_t *wide = widen(pattern);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    free(wide);
    free(pattern);
    if (search == INVALID_HANDLE_VALUE) {
        return;
    }
    do {
        char *name = az_win32_narrow(entry.cFileName);
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) {
            visit(context, name, entry.dwFileAttributes);
        }
        free(name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
}
