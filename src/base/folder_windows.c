#include "base/folder.h"

#include "base/path.h"
#include "base/system.h"
#include "base/win32.h"

// The temporary folder is the user's own, so the name need not be hard to guess.
char *az_folder_make_temporary(AzError *error)
{
    wchar_t wide[MAX_PATH + 1] = L"";
    GetTempPathW(AZ_COUNT(wide), wide);
    char *parent = az_win32_narrow(wide);
    char *folder = NULL;
    for (int number = 1; !folder; number++) {
        folder = az_path_format(parent, "azimuth-%ld-%d", az_system_process_id(), number);
        if (!CreateDirectoryW(az_win32_widen(folder).text, NULL)) {
            DWORD cause = GetLastError();
            free(folder);
            folder = NULL;
            if (cause != ERROR_ALREADY_EXISTS) {
                az_fail(error, "cannot make a folder in %s; check TMP", parent);
                break;
            }
        }
    }
    free(parent);
    return folder;
}

static void remove_path(const char *path, DWORD attributes);

static void remove_entry(void *folder, const char *name, DWORD attributes)
{
    char *path = az_path_join(*(const char **)folder, name);
    remove_path(path, attributes);
    free(path);
}

static void remove_path(const char *path, DWORD attributes)
{
    if (!(attributes & FILE_ATTRIBUTE_DIRECTORY)) {
        DeleteFileW(az_win32_widen(path).text);
        return;
    }
    if (!(attributes & FILE_ATTRIBUTE_REPARSE_POINT)) { // That is a link or a junction.
        az_win32_visit_folder(path, remove_entry, &path);
    }
    RemoveDirectoryW(az_win32_widen(path).text);
}

void az_folder_remove(const char *folder)
{
    if (folder) {
        remove_path(folder, GetFileAttributesW(az_win32_widen(folder).text));
    }
}

bool az_folder_has_entry(const char *path)
{
    return GetFileAttributesW(az_win32_widen(path).text) != INVALID_FILE_ATTRIBUTES;
}
