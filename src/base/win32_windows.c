#include "base/win32.h"

#include "base/path.h"

char *az_win32_narrow(const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = az_allocate((size_t)size + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    return narrow;
}

AzWidePath az_win32_widen(const char *path)
{
    AzWidePath wide = {0};
    if (MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, AZ_COUNT(wide.text)) == 0) {
        wide.text[0] = L'\0';
    }
    return wide;
}

void az_win32_visit_folder(const char *folder,
                           void (*visit)(void *context, const char *name, DWORD attributes),
                           void *context)
{
    char *pattern = az_path_join(folder, "*");
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(az_win32_widen(pattern).text, &entry);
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
