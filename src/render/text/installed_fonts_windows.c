// The registry lists the fonts' files, and HarfBuzz reads what each has when it is first asked.
#include "render/text/installed_fonts.h"

#include "base/path.h"
#include "base/win32.h"

#include <hb.h>

#define FONTS_KEY L"Software\\Microsoft\\Windows NT\\CurrentVersion\\Fonts"

/// The fonts of Windows's own interface, which between them have most scripts.
static const char *const PREFERRED[] = {"segoeui.ttf", "msyh.ttc",    "YuGothR.ttc",  "malgun.ttf",
                                        "Nirmala.ttf", "Nirmala.ttc", "LeelawUI.ttf", "ebrima.ttf",
                                        "gadugi.ttf",  "seguisym.ttf"};

typedef struct Font {
    char *path;
    int rank;
    hb_set_t *characters; ///< NULL until it is needed.
} Font;

struct AzInstalledFonts {
    AZ_ARRAY(Font) all;
};

// The preferred fonts come first, and those of an unusual weight or slant last.
static int rank_of(const char *path, const wchar_t *title)
{
    static const wchar_t *const styles[] = {L"Bold", L"Black", L"Light", L"Italic", L"Oblique"};
    for (int i = 0; i < AZ_COUNT(PREFERRED); i++) {
        if (az_text_matches(az_path_name(path), PREFERRED[i])) {
            return i;
        }
    }
    int rank = AZ_COUNT(PREFERRED);
    for (int i = 0; i < AZ_COUNT(styles); i++) {
        rank += wcsstr(title, styles[i]) != NULL;
    }
    return rank;
}

// A bare name is in the system's folder of fonts.
static char *full_path(const wchar_t *file)
{
    char *name = az_win32_narrow(file);
    if (!az_path_is_relative(name)) {
        return name;
    }
    char windows[MAX_PATH] = "";
    GetWindowsDirectoryA(windows, sizeof windows);
    char *path = az_path_format(windows, "Fonts\\%s", name);
    free(name);
    return path;
}

static void add_registered(AzInstalledFonts *fonts, HKEY root)
{
    HKEY key = NULL;
    if (RegOpenKeyExW(root, FONTS_KEY, 0, KEY_READ, &key) != ERROR_SUCCESS) {
        return;
    }
    LSTATUS status = ERROR_SUCCESS;
    for (DWORD i = 0; status == ERROR_SUCCESS || status == ERROR_MORE_DATA; i++) {
        wchar_t title[MAX_PATH];
        wchar_t file[MAX_PATH + 1] = L"";
        DWORD title_length = AZ_COUNT(title);
        DWORD file_size = MAX_PATH * sizeof(wchar_t);
        DWORD type = REG_NONE;
        status = RegEnumValueW(key, i, title, &title_length, NULL, &type, (BYTE *)file, &file_size);
        if (status == ERROR_SUCCESS && type == REG_SZ) {
            char *path = full_path(file);
            AZ_PUSH(fonts->all, (Font){.path = path, .rank = rank_of(path, title)});
        }
    }
    RegCloseKey(key);
}

static int compare_fonts(const void *left, const void *right)
{
    const Font *a = left;
    const Font *b = right;
    return a->rank != b->rank ? a->rank - b->rank : strcmp(a->path, b->path);
}

AzInstalledFonts *az_installed_fonts_list(void)
{
    AzInstalledFonts *fonts = az_allocate(1, sizeof *fonts);
    add_registered(fonts, HKEY_LOCAL_MACHINE);
    add_registered(fonts, HKEY_CURRENT_USER);
    if (fonts->all.count > 1) {
        qsort(fonts->all.items, (size_t)fonts->all.count, sizeof(Font), compare_fonts);
    }
    return fonts;
}

void az_installed_fonts_destroy(AzInstalledFonts *fonts)
{
    if (!fonts) {
        return;
    }
    AZ_EACH (Font, font, fonts->all) {
        free(font->path);
        hb_set_destroy(font->characters);
    }
    AZ_RELEASE(fonts->all);
    free(fonts);
}

bool az_installed_fonts_at(const AzInstalledFonts *fonts, int place, AzFontFile *file)
{
    if (place >= fonts->all.count) {
        return false;
    }
    *file = (AzFontFile){.path = fonts->all.items[place].path};
    return true;
}

static bool has_table(hb_face_t *face, const char *name)
{
    hb_blob_t *table = hb_face_reference_table(face, hb_tag_from_string(name, -1));
    bool present = hb_blob_get_length(table) > 0;
    hb_blob_destroy(table);
    return present;
}

// The set is empty for a file that is missing or damaged, or that has no outlines.
static hb_set_t *read_characters(const char *path)
{
    hb_set_t *characters = hb_set_create();
    hb_blob_t *file = hb_blob_create_from_file(path);
    hb_face_t *face = hb_face_create(file, 0);
    if (has_table(face, "glyf") || has_table(face, "CFF")) {
        hb_face_collect_unicodes(face, characters);
    }
    hb_face_destroy(face);
    hb_blob_destroy(file);
    return characters;
}

bool az_installed_fonts_have(AzInstalledFonts *fonts, int place, uint32_t character)
{
    Font *font = &fonts->all.items[place];
    if (!font->characters) {
        font->characters = read_characters(font->path);
    }
    return hb_set_has(font->characters, character);
}
