#include "map/textures.h"

#include "base/system.h"

#include <stb_image.h>
#include <string.h>

static const char *const EXTENSIONS[] = {".png", ".jpg", ".jpeg", ".svg", ".PNG", ".JPG"};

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

// Whether the file is really in the folder, and not reached through a link that leaves it.
static bool lies_within(const char *path, const char *folder)
{
    char *file = az_system_real_path(path);
    char *root = az_system_real_path(folder);
    size_t length = root ? strlen(root) : 0;
    bool within =
        file && root && strncmp(file, root, length) == 0 && (file[length] == '/' || length == 1);
    free(file);
    free(root);
    return within;
}

static char *find_file(const char *folder, const char *name)
{
    for (int i = 0; i < AZ_COUNT(EXTENSIONS); i++) {
        char *path = az_text_format("%s/%s%s", folder, name, EXTENSIONS[i]);
        if (az_system_kind_of(path) == AZ_PATH_FILE) {
            return path;
        }
        free(path);
    }
    return NULL;
}

// Reads only the header, because a small file can declare a huge picture.
static bool check_picture(AzDocument *document, const cJSON *value, const char *path)
{
    int width = 0;
    int height = 0;
    if (az_text_ends_with(path, ".svg")) {
        return true; // It has no size of its own.
    }
    if (!stbi_info(path, &width, &height, NULL)) {
        return az_document_error(
            document, value,
            "%s is damaged, or is not a PNG or JPEG picture within the limit of "
            "%d × %d; save it again",
            path, AZ_MAX_TEXTURE_SIDE, AZ_MAX_TEXTURE_SIDE);
    }
    if (width > AZ_MAX_TEXTURE_SIDE || height > AZ_MAX_TEXTURE_SIDE) {
        return az_document_error(document, value,
                                 "the texture %s is %d × %d, over the limit of %d × %d; shrink it",
                                 path, width, height, AZ_MAX_TEXTURE_SIDE, AZ_MAX_TEXTURE_SIDE);
    }
    return true;
}

static bool report_missing(const AzTextureFinder *finder, const cJSON *value, const char *name)
{
    const char *advice = "";
    for (int i = 0; i < AZ_COUNT(EXTENSIONS); i++) {
        if (az_text_ends_with(name, EXTENSIONS[i])) {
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
    bool within = path && lies_within(path, folder);
    if (!within) {
        az_document_error(
            finder->document, value,
            "the texture \"%.200s\" leads out of the map's folder and the assets; put "
            "the file beside the map",
            name);
    }
    if (!within || !check_picture(finder->document, value, path)) {
        free(path);
        return false;
    }
    *out = level->textures.count;
    AZ_PUSH(level->textures, (AzTexture){az_text_copy(name), path});
    return true;
}

bool az_read_texture(const AzTextureFinder *finder, const cJSON *value, int *out)
{
    const char *name = NULL;
    return az_read_text(finder->document, value, &name) && az_use_texture(finder, value, name, out);
}
