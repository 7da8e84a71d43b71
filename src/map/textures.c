#include "map/textures.h"

#include "base/folder.h"
#include "base/path_syntax.h"
#include "base/system.h"

#include <ctype.h>
#include <string.h>

static const char *const EXTENSIONS[] = {".png", ".jpg", ".jpeg", ".svg"};

/// The ways to spell the longest of those in small and capital letters.
#define SPELLINGS 16

static bool leads_out(const char *name)
{
    int depth = 0;
    for (const char *part = name; depth >= 0 && *part; part += strspn(part, "/")) {
        size_t length = strcspn(part, "/");
        if (length == 2 && strncmp(part, "..", 2) == 0) {
            depth--;
        } else if (length > 1 || (length == 1 && *part != '.')) {
            depth++;
        }
        part += length;
    }
    return depth < 0 || name[0] == '/';
}

// Each bit of `capitals` makes one letter of the extension a capital.
static char *find_spelling(const char *folder, const char *name, unsigned capitals)
{
    for (int i = 0; i < AZ_COUNT(EXTENSIONS); i++) {
        char *path = az_path_format(folder, "%s%s", name, EXTENSIONS[i]);
        char *letters = strrchr(path, '.') + 1;
        for (unsigned j = 0; letters[j]; j++) {
            if (capitals & 1U << j) {
                letters[j] = (char)toupper(letters[j]);
            }
        }
        if (az_system_kind_of(path) == AZ_PATH_FILE) {
            return path;
        }
        free(path);
    }
    return NULL;
}

// Prefers small letters, and then all capitals.
static char *find_file(const char *folder, const char *name)
{
    char *file = az_text_format("%s%s", name, EXTENSIONS[0]);
    bool can_exist = az_path_is_ordinary(file);
    free(file);
    if (!can_exist) {
        return NULL;
    }
    char *path = find_spelling(folder, name, 0);
    for (unsigned capitals = SPELLINGS - 1; !path && capitals > 0; capitals--) {
        path = find_spelling(folder, name, capitals);
    }
    return path;
}

static bool check_picture(const AzTextureFinder *finder, const cJSON *value, const char *path)
{
    AzImageFile image;
    AzError error;
    if (!az_image_read(&image, path, finder->effort, &error)) {
        return az_document_error(finder->document, value, "cannot read the texture %s: %s", path,
                                 error.message);
    }
    for (int i = 0; i < image.warnings.count; i++) {
        az_document_warn(finder->document, value, "in the texture %s, %s", path,
                         image.warnings.items[i]);
    }
    az_image_release(&image);
    return true;
}

static bool report_missing(const AzTextureFinder *finder, const cJSON *value, const char *name)
{
    const char *advice = "";
    const char *extension = strrchr(name, '.');
    for (int i = 0; extension && i < AZ_COUNT(EXTENSIONS); i++) {
        if (az_text_matches(extension, EXTENSIONS[i])) {
            advice = "; leave out the extension";
        }
    }
    if (strchr(name, '\\')) {
        advice = "; write / between folders";
    }
    return az_document_error(finder->document, value,
                             "missing texture \"%.200s\": there is no .png, .jpg or .svg of that "
                             "name beside the map or in %s%s",
                             name, finder->assets_folder, advice);
}

bool az_use_texture(const AzTextureFinder *finder, const cJSON *value, const char *name, int *out)
{
    AzLevel *level = finder->level;
    for (int i = 0; i < level->textures.count; i++) {
        if (strcmp(level->textures.items[i].name, name) == 0) {
            *out = i;
            return true;
        }
    }
    if (level->textures.count == AZ_MAX_TEXTURES) {
        return az_document_error(finder->document, value,
                                 "the map uses more than the limit of %d textures",
                                 AZ_MAX_TEXTURES);
    }

    const char *folder = finder->map_folder;
    char *path = NULL;
    if (!leads_out(name)) {
        path = find_file(folder, name);
        if (!path) {
            folder = finder->assets_folder;
            path = find_file(folder, name);
        }
        if (!path) {
            return report_missing(finder, value, name);
        }
    }
    if (!path || !az_folder_contains(folder, path)) {
        az_document_error(
            finder->document, value,
            "the texture \"%.200s\" leads out of the map's folder and the assets; put "
            "the file beside the map",
            name);
        free(path);
        return false;
    }
    // A damaged one is listed too, so that its other uses add no more errors.
    *out = level->textures.count;
    AZ_PUSH(level->textures, (AzTexture){az_text_copy(name), path});
    return check_picture(finder, value, path);
}

bool az_read_texture(const AzTextureFinder *finder, const cJSON *value, int *out)
{
    const char *name = NULL;
    return az_read_text(finder->document, value, &name) && az_use_texture(finder, value, name, out);
}
