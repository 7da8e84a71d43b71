#include "base/system.h"

#include "base/hash.h"
#include "base/path.h"
#include "base/path_syntax.h"
#include "base/user.h"
#include "base/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <sys/stat.h>

/// In UTF-16 units, with the NUL.
#define LONGEST_PATH 32768

/// A virus scanner or an indexer opens a new file for a moment, and until then it cannot be moved
/// or replaced.
#define REPLACE_ATTEMPTS 40
#define REPLACE_PAUSE_MS 25

#define DEVICE_PREFIX "\\\\.\\"
#define FINAL_PREFIX "\\\\?\\"
#define SHARE_PREFIX FINAL_PREFIX "UNC\\"

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

// Follows links, opens folders too, and gets in nobody's way.
static HANDLE open_shared(const char *path, DWORD access)
{
    return CreateFileW(az_win32_widen(path).text, access,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

// Windows has no names for these, so they go by those of POSIX. NULL for any other path.
static FILE *standard_stream(const char *path)
{
    if (strcmp(path, "/dev/stdin") == 0) {
        return stdin;
    }
    return strcmp(path, "/dev/stdout") == 0 ? stdout : NULL;
}

// It is told by the name, since merely opening a pipe or a port has effects.
static bool is_device(const char *path)
{
    char full[MAX_PATH] = "";
    GetFullPathNameA(path, sizeof full, full, NULL);
    return standard_stream(path) || starts_with(full, DEVICE_PREFIX);
}

typedef struct Status {
    BY_HANDLE_FILE_INFORMATION file;
    FILE_BASIC_INFO times;
} Status;

// False for a device.
static bool read_status(const char *path, Status *status)
{
    *status = (Status){0};
    HANDLE file = is_device(path) ? INVALID_HANDLE_VALUE : open_shared(path, 0);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    bool known = GetFileInformationByHandle(file, &status->file);
    GetFileInformationByHandleEx(file, FileBasicInfo, &status->times, sizeof status->times);
    CloseHandle(file);
    return known;
}

AzPathKind az_system_kind_of(const char *path)
{
    Status status;
    if (!read_status(path, &status)) {
        return is_device(path) ? AZ_PATH_OTHER : AZ_PATH_MISSING;
    }
    bool is_folder = status.file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    return is_folder ? AZ_PATH_FOLDER : AZ_PATH_FILE;
}

bool az_system_holds_data(const char *path)
{
    Status status;
    return read_status(path, &status) &&
           !(status.file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) &&
           (status.file.nFileSizeLow > 0 || status.file.nFileSizeHigh > 0);
}

bool az_system_same_file(const char *a, const char *b)
{
    Status first;
    Status second;
    return read_status(a, &first) && read_status(b, &second) &&
           first.file.dwVolumeSerialNumber == second.file.dwVolumeSerialNumber &&
           first.file.nFileIndexHigh == second.file.nFileIndexHigh &&
           first.file.nFileIndexLow == second.file.nFileIndexLow;
}

uint64_t az_system_stamp(const char *path)
{
    Status status;
    if (!read_status(path, &status)) {
        return 0;
    }
    // A copying tool can set back the time of writing, and FAT keeps no time of change.
    AzHash stamp = {0};
    az_hash_bits(&stamp, status.file.nFileIndexLow);
    az_hash_bits(&stamp, status.file.nFileSizeLow);
    az_hash_bits(&stamp, (uint64_t)status.times.ChangeTime.QuadPart);
    az_hash_bits(&stamp, (uint64_t)status.times.LastWriteTime.QuadPart);
    return stamp.value;
}

// Its prefix is dropped, since a slash would not separate after that. NULL on failure.
static char *final_path(HANDLE file)
{
    wchar_t *wide = az_allocate(LONGEST_PATH, sizeof *wide);
    GetFinalPathNameByHandleW(file, wide, LONGEST_PATH, FILE_NAME_NORMALIZED | VOLUME_NAME_DOS);
    char *full = az_win32_narrow(wide);
    char *path = NULL;
    if (starts_with(full, SHARE_PREFIX)) {
        path = az_text_format("\\\\%s", full + strlen(SHARE_PREFIX));
    } else if (starts_with(full, FINAL_PREFIX)) {
        path = az_text_copy(full + strlen(FINAL_PREFIX));
    }
    free(full);
    free(wide);
    return path;
}

// Where the file is on its own volume, such as "\Users\map.json". Empty on failure.
static char *path_on_volume(const char *path)
{
    DWORD size = sizeof(FILE_NAME_INFO) + LONGEST_PATH * sizeof(wchar_t);
    FILE_NAME_INFO *info = az_allocate(size + sizeof(wchar_t), 1);
    HANDLE file = open_shared(path, 0);
    if (file != INVALID_HANDLE_VALUE) {
        GetFileInformationByHandleEx(file, FileNameInfo, info, size);
        CloseHandle(file);
    }
    char *inner = az_win32_narrow(info->FileName);
    free(info);
    return inner;
}

// NULL if no drive has the file at `inner`.
static char *find_on_drives(const char *path, const char *inner)
{
    AzStrings drives = {0};
    az_user_list_drives(&drives);
    char *found = NULL;
    for (int i = 0; i < drives.count && !found; i++) {
        found = az_text_format("%.2s%s", drives.items[i], inner);
        if (!az_system_same_file(found, path)) {
            free(found);
            found = NULL;
        }
    }
    az_strings_release(&drives);
    return found;
}

// The final path is the answer, but some RAM disks have none, and Wine leaves links in it. There
// the volume still knows where the file really is.
char *az_system_real_path(const char *path)
{
    HANDLE file = is_device(path) ? INVALID_HANDLE_VALUE : open_shared(path, 0);
    if (file == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    char *real = final_path(file);
    CloseHandle(file);
    char *inner = path_on_volume(real ? real : path);
    bool is_remote = real && az_path_is_separator(real[0]);
    bool agrees = real && strcmp(real + strlen("C:"), inner) == 0;
    char *found = is_remote || agrees || !*inner ? NULL : find_on_drives(path, inner);
    free(inner);
    if (!found) {
        return real;
    }
    free(real);
    return found;
}

static void add_visible_name(void *names, const char *name, DWORD attributes)
{
    if (name[0] != '.' && !(attributes & FILE_ATTRIBUTE_HIDDEN)) {
        AZ_PUSH(*(AzStrings *)names, az_text_copy(name));
    }
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

void az_system_list(const char *folder, AzStrings *names)
{
    int first = names->count;
    az_win32_visit_folder(folder, add_visible_name, names);
    if (names->count > first) {
        qsort(names->items + first, (size_t)(names->count - first), sizeof(char *), compare_names);
    }
}

// For a folder, the right to write data is the right to add a file.
bool az_system_is_read_only(const char *path)
{
    HANDLE file = open_shared(path, FILE_WRITE_DATA);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_WRITE_PROTECT;
    }
    CloseHandle(file);
    return false;
}

// Takes ownership of the descriptor, which may be -1.
static FILE *open_descriptor(int descriptor, const char *mode)
{
    if (descriptor < 0) {
        return NULL;
    }
    _setmode(descriptor, _O_BINARY);
    FILE *file = _fdopen(descriptor, mode);
    if (!file) {
        _close(descriptor);
    }
    return file;
}

// The C library ignores fopen's "x", and would make the file that a broken link leads to.
static FILE *create(const char *path)
{
    if (is_device(path) ||
        GetFileAttributesW(az_win32_widen(path).text) != INVALID_FILE_ATTRIBUTES) {
        errno = EEXIST;
        return NULL;
    }
    return open_descriptor(_open(path, _O_WRONLY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE), "wb");
}

FILE *az_system_open(const char *path, AzOpenMode mode)
{
    const char *letters = mode == AZ_OPEN_TO_READ ? "rb" : "wb";
    // Such a name would mean another file's hidden stream, or lose its last characters.
    if (mode != AZ_OPEN_TO_READ && !is_device(path) && !az_path_is_ordinary(az_path_name(path))) {
        errno = EINVAL;
        return NULL;
    }
    if (mode == AZ_OPEN_TO_CREATE) {
        return create(path);
    }
    FILE *stream = standard_stream(path);
    FILE *file = stream ? open_descriptor(_dup(_fileno(stream)), letters) : fopen(path, letters);
    if (!file && errno == EACCES) {
        errno = az_system_kind_of(path) == AZ_PATH_FOLDER ? EISDIR : EACCES;
    }
    return file;
}

// Returns a security descriptor for the caller to free. Its size is 0 if there is none.
static void *read_permissions(const char *path, DWORD *size)
{
    *size = 0;
    GetFileSecurityW(az_win32_widen(path).text, DACL_SECURITY_INFORMATION, NULL, 0, size);
    void *permissions = az_allocate(*size, 1);
    if (!GetFileSecurityW(az_win32_widen(path).text, DACL_SECURITY_INFORMATION, permissions, *size,
                          size)) {
        *size = 0;
    }
    return permissions;
}

// Most files have just what their folder gave them, and are left to go on inheriting that.
static void copy_permissions(const char *from, const char *to)
{
    DWORD wanted_size = 0;
    DWORD given_size = 0;
    void *wanted = read_permissions(from, &wanted_size);
    void *given = read_permissions(to, &given_size);
    if (wanted_size > 0 && (wanted_size != given_size || memcmp(wanted, given, given_size) != 0)) {
        SetFileSecurityW(az_win32_widen(to).text, DACL_SECURITY_INFORMATION, wanted);
    }
    free(wanted);
    free(given);
}

// ReplaceFile would keep the permissions itself, but it takes several steps.
bool az_system_replace(const char *fresh, const char *path)
{
    if (az_system_is_read_only(path)) {
        errno = EACCES;
        return false;
    }
    copy_permissions(path, fresh);
    for (int attempt = 0; attempt < REPLACE_ATTEMPTS; attempt++) {
        if (MoveFileExW(az_win32_widen(fresh).text, az_win32_widen(path).text,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return true;
        }
        if (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION) {
            errno = EIO;
            return false;
        }
        Sleep(REPLACE_PAUSE_MS);
    }
    errno = az_system_kind_of(path) == AZ_PATH_FOLDER ? EISDIR : EBUSY;
    return false;
}

static HANDLE handle_of(FILE *file)
{
    return (HANDLE)_get_osfhandle(_fileno(file)); // NOLINT(performance-no-int-to-ptr)
}

bool az_system_sync(FILE *file)
{
    return fflush(file) == 0 &&
           (GetFileType(handle_of(file)) != FILE_TYPE_DISK || _commit(_fileno(file)) == 0);
}

double az_system_seconds(void)
{
    LARGE_INTEGER count;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

int az_system_core_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

// _isatty is true of NUL too.
bool az_system_is_terminal(FILE *file)
{
    DWORD mode = 0;
    return GetConsoleMode(handle_of(file), &mode);
}

void az_system_catch_interrupt(void (*handler)(int))
{
    signal(SIGINT, handler);
}

long az_system_process_id(void)
{
    return (long)GetCurrentProcessId();
}

bool az_system_process_exists(long id)
{
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)id);
    if (!process) {
        return GetLastError() != ERROR_INVALID_PARAMETER;
    }
    bool has_ended = WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
    CloseHandle(process);
    return !has_ended;
}

// MOVEFILE_WRITE_THROUGH has seen to it.
void az_system_sync_folder(const char *folder)
{
    (void)folder;
}

void az_system_make_folder(const char *folder)
{
    if (CreateDirectoryW(az_win32_widen(folder).text, NULL) ||
        GetLastError() != ERROR_PATH_NOT_FOUND) {
        return;
    }
    char *parent = az_path_folder(folder);
    if (strcmp(parent, folder) != 0) {
        az_system_make_folder(parent);
        CreateDirectoryW(az_win32_widen(folder).text, NULL);
    }
    free(parent);
}
