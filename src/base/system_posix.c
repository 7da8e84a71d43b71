#define _XOPEN_SOURCE 700 // NOLINT: POSIX chose this reserved name.

#include "base/system.h"

#include "base/hash.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

FILE *az_system_open(const char *path, AzOpenMode mode)
{
    static const char *const letters[] = {
        [AZ_OPEN_TO_READ] = "rb", [AZ_OPEN_TO_WRITE] = "wb", [AZ_OPEN_TO_CREATE] = "wbx"};
    return fopen(path, letters[mode]);
}

AzPathKind az_system_kind_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return AZ_PATH_MISSING;
    }
    if (S_ISREG(status.st_mode)) {
        return AZ_PATH_FILE;
    }
    return S_ISDIR(status.st_mode) ? AZ_PATH_FOLDER : AZ_PATH_OTHER;
}

bool az_system_holds_data(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

bool az_system_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

uint64_t az_system_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    // The time of change, unlike that of modification, cannot be set back by a copying tool.
    AzHash stamp = {0};
    az_hash_bits(&stamp, status.st_ino);
    az_hash_bits(&stamp, (uint64_t)status.st_size);
    az_hash_bits(&stamp, (uint64_t)status.st_ctim.tv_sec);
    az_hash_bits(&stamp, (uint64_t)status.st_ctim.tv_nsec);
    return stamp.value;
}

char *az_system_real_path(const char *path)
{
    return realpath(path, NULL);
}

void az_system_list(const char *folder, AzStrings *names)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.') {
            AZ_PUSH(*names, az_text_copy(entries[i]->d_name));
        }
        free(entries[i]);
    }
    free(entries);
}

bool az_system_is_read_only(const char *path)
{
    return access(path, W_OK) != 0 && errno != ENOENT;
}

bool az_system_replace(const char *fresh, const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0) {
        chmod(fresh, status.st_mode & 0777);
    }
    return rename(fresh, path) == 0;
}

bool az_system_sync(FILE *file)
{
    // EINVAL: a pipe or a terminal, which has no disk to reach.
    return fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
}

double az_system_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int az_system_core_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

bool az_system_is_terminal(FILE *file)
{
    return isatty(fileno(file)) != 0;
}

void az_system_catch_interrupt(void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
}

long az_system_process_id(void)
{
    return (long)getpid();
}

bool az_system_process_exists(long id)
{
    return kill((pid_t)id, 0) == 0 || errno != ESRCH;
}

void az_system_sync_folder(const char *folder)
{
    int handle = open(folder, O_RDONLY);
    if (handle >= 0) {
        fsync(handle);
        close(handle);
    }
}

void az_system_make_folder(const char *folder)
{
    char *path = az_text_format("%s/", folder);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
    free(path);
}
