#define _XOPEN_SOURCE 700 // NOLINT: POSIX chose this reserved name.

#include "base/folder.h"

#include "base/path.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/stat.h>

/// The most folders that a removal keeps open at once.
#define OPEN_FOLDERS 16

char *az_folder_make_temporary(AzError *error)
{
    const char *chosen = getenv("TMPDIR");
    const char *parent = chosen && *chosen ? chosen : "/tmp";
    char *folder = az_path_join(parent, "azimuth-XXXXXX");
    if (!mkdtemp(folder)) {
        az_fail(error, "cannot make a folder in %s: %s", parent, strerror(errno));
        free(folder);
        return NULL;
    }
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void az_folder_remove(const char *folder)
{
    if (folder) {
        nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    }
}

bool az_folder_has_entry(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}
