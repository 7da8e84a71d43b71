#include "cli/destination.h"

#include "base/system.h"
#include "game/replay_file.h"

typedef struct FileKind {
    const char *noun, *extension;
    bool (*is_at)(const char *path);
} FileKind;

/// A name that ends in one of these promises a format. Any other name will do for any content.
static const char *const EXTENSIONS[] = {".avif", ".bmp", ".gif",  ".ico", ".jpeg", ".jpg",
                                         ".json", ".jxl", ".pdf",  ".png", ".ppm",  ".svg",
                                         ".tga",  ".tif", ".tiff", ".webp"};

static bool is_png(const char *path)
{
    static const char signature[] = "\x89PNG\r\n\x1A\n";
    char start[sizeof signature - 1];
    FILE *file = az_system_open(path, AZ_OPEN_TO_READ);
    if (!file) {
        return false;
    }
    bool whole = fread(start, sizeof start, 1, file) == 1;
    fclose(file);
    return whole && memcmp(start, signature, sizeof start) == 0;
}

static bool is_replay(const char *path)
{
    AzReplay replay = {0};
    AzReport report = {0};
    bool loaded = az_replay_load(&replay, path, &report);
    az_report_release(&report);
    AZ_RELEASE(replay);
    return loaded;
}

static bool takes(const char *path, FileKind kind, AzError *error)
{
    if (strcmp(path, "-") == 0) {
        return az_fail(error, "'-' is not a file; for standard output, use /dev/stdout");
    }
    if (az_system_holds_data(path) && !kind.is_at(path)) {
        return az_fail(error, "%s is not %s, so it will not be replaced; choose another name", path,
                       kind.noun);
    }
    for (int i = 0; i < AZ_COUNT(EXTENSIONS); i++) {
        if (az_text_ends_with(path, EXTENSIONS[i]) && strcmp(EXTENSIONS[i], kind.extension) != 0) {
            return az_fail(error, "%s is no name for %s; end it in %s", path, kind.noun,
                           kind.extension);
        }
    }
    return true;
}

bool az_destination_takes_picture(const char *path, const AzLevel *level, AzError *error)
{
    AZ_EACH (const AzTexture, texture, level->textures) {
        if (az_system_same_file(path, texture->path)) {
            return az_fail(error,
                           "%s is the map's texture \"%s\", so it will not be replaced; choose "
                           "another name",
                           path, texture->name);
        }
    }
    return takes(path, (FileKind){.noun = "a PNG file", .extension = ".png", .is_at = is_png},
                 error);
}

bool az_destination_takes_replay(const char *path, const char *map, AzError *error)
{
    char *solved = az_solved_map_path(path);
    bool good =
        !solved || az_system_same_file(solved, map) ||
        az_fail(error, "%s is the solution of %s, so it will not be replaced; choose another name",
                path, solved);
    free(solved);
    return good &&
           takes(path, (FileKind){.noun = "a replay", .extension = ".json", .is_at = is_replay},
                 error);
}
