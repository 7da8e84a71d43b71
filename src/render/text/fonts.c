#include "render/text/fonts.h"

#include "render/text/installed_fonts.h"

#include <SDL_ttf.h>
#include <hb.h>

#define FIRST_SIZE 16
#define MOST_WARNINGS 20
#define FIRST_INSTALLED_FACE (AZ_OWN_FACE + 1)

typedef struct Face {
    TTF_Font *font; ///< NULL until it is needed.
    int size;
    AzFontFile file;
    bool is_unreadable;
} Face;

struct AzFonts {
    AZ_ARRAY(Face) faces; ///< The game's own, and then the installed ones in order of preference.
    bool listed;          ///< Listing fonts can be slow, so it waits for a character that needs it.
    AzInstalledFonts *installed;
    FILE *warnings;
    uint32_t reported[MOST_WARNINGS]; ///< Scripts, and characters that belong to none.
    int reported_count;
};

static bool open_face(Face *face)
{
    if (!face->font && !face->is_unreadable) {
        face->font = TTF_OpenFontIndex(face->file.path, FIRST_SIZE, face->file.index);
        face->is_unreadable = !face->font;
        face->size = FIRST_SIZE;
        if (face->font) {
            TTF_SetFontHinting(face->font, TTF_HINTING_LIGHT);
        }
    }
    return face->font != NULL;
}

AzFonts *az_fonts_create(const char *path, FILE *warnings, AzError *error)
{
    if (TTF_Init() != 0) {
        az_fail(error, "cannot start SDL2_ttf: %s", SDL_GetError());
        return NULL;
    }
    AzFonts *fonts = az_allocate(1, sizeof *fonts);
    fonts->warnings = warnings;
    AZ_PUSH(fonts->faces, (Face){.file = {.path = path}});
    if (!open_face(&fonts->faces.items[AZ_OWN_FACE])) {
        az_fail(error, "cannot open the font %s: %s", path, SDL_GetError());
        az_fonts_destroy(fonts);
        return NULL;
    }
    return fonts;
}

void az_fonts_destroy(AzFonts *fonts)
{
    if (!fonts) {
        return;
    }
    AZ_EACH (Face, face, fonts->faces) {
        if (face->font) {
            TTF_CloseFont(face->font);
        }
    }
    TTF_Quit();
    az_installed_fonts_destroy(fonts->installed);
    AZ_RELEASE(fonts->faces);
    free(fonts);
}

static void list_installed_faces(AzFonts *fonts)
{
    fonts->listed = true;
    fonts->installed = az_installed_fonts_list();
    AzFontFile file;
    for (int i = 0; fonts->installed && az_installed_fonts_at(fonts->installed, i, &file); i++) {
        AZ_PUSH(fonts->faces, (Face){.file = file});
    }
}

static bool face_has(const AzFonts *fonts, int face, uint32_t character)
{
    return TTF_GlyphIsProvided32(fonts->faces.items[face].font, character) != 0;
}

// AZ_NONE if no font has it.
static int find_face(AzFonts *fonts, uint32_t character)
{
    if (face_has(fonts, AZ_OWN_FACE, character)) {
        return AZ_OWN_FACE;
    }
    if (!fonts->listed) {
        list_installed_faces(fonts);
    }
    for (int i = FIRST_INSTALLED_FACE; i < fonts->faces.count; i++) {
        if (az_installed_fonts_have(fonts->installed, i - FIRST_INSTALLED_FACE, character) &&
            open_face(&fonts->faces.items[i])) {
            return i;
        }
    }
    return AZ_NONE;
}

static hb_unicode_general_category_t category_of(uint32_t character)
{
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
}

// Such a character needs no glyph.
static bool is_invisible(uint32_t character)
{
    bool selects_variant = (character >= 0xFE00 && character <= 0xFE0F) ||
                           (character >= 0xE0100 && character <= 0xE01EF);
    return selects_variant || category_of(character) == HB_UNICODE_GENERAL_CATEGORY_FORMAT ||
           category_of(character) == HB_UNICODE_GENERAL_CATEGORY_CONTROL;
}

bool az_is_mark(uint32_t character)
{
    hb_unicode_general_category_t category = category_of(character);
    return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_FORMAT;
}

static void report_missing(AzFonts *fonts, uint32_t character)
{
    hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    bool has_script =
        script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED && script != HB_SCRIPT_UNKNOWN;
    uint32_t subject = has_script ? hb_script_to_iso15924_tag(script) : character;
    for (int i = 0; i < fonts->reported_count; i++) {
        if (fonts->reported[i] == subject) {
            return;
        }
    }
    if (fonts->reported_count == MOST_WARNINGS) {
        return;
    }
    fonts->reported[fonts->reported_count++] = subject;
    char written[5] = "";
    char tag[5] = "";
    az_utf8_put(written, character);
    if (has_script) {
        hb_tag_to_string(subject, tag);
    }
    fprintf(fonts->warnings,
            "azimuth: warning: no installed font has \"%s\" (U+%04X%s%s), so it shows as a box; "
            "install a font that has it, such as Noto\n",
            written, (unsigned)character, has_script ? ", of the script " : "", tag);
}

int az_fonts_choose(AzFonts *fonts, uint32_t character, int previous)
{
    if (is_invisible(character) ||
        (az_is_mark(character) && face_has(fonts, previous, character))) {
        return previous;
    }
    int face = find_face(fonts, character);
    if (face == AZ_NONE) {
        report_missing(fonts, character);
        return AZ_OWN_FACE;
    }
    return face;
}

bool az_fonts_cover(AzFonts *fonts, const char *text)
{
    while (*text) {
        uint32_t character = az_utf8_next(&text);
        if (!is_invisible(character) && find_face(fonts, character) == AZ_NONE) {
            return false;
        }
    }
    return true;
}

static TTF_Font *at_size(Face *face, int size)
{
    size = SDL_clamp(size, 1, AZ_LARGEST_TEXT);
    if (face->size != size) { // Setting it empties SDL2_ttf's cache of glyphs.
        TTF_SetFontSize(face->font, size);
        face->size = size;
    }
    return face->font;
}

static TTF_Font *prepare(AzFonts *fonts, AzRunStyle style)
{
    TTF_Font *font = at_size(&fonts->faces.items[style.face], style.size);
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    char tag[5] = "";
    hb_tag_to_string(hb_script_to_iso15924_tag((hb_script_t)style.script), tag);
    TTF_SetFontScriptName(font, tag);
    TTF_SetFontDirection(font, style.right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
#else
    TTF_SetScript((int)style.script);
    TTF_SetDirection(style.right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
#endif
    return font;
}

int az_fonts_measure(AzFonts *fonts, const char *text, AzRunStyle style)
{
    int width = 0;
    TTF_SizeUTF8(prepare(fonts, style), text, &width, NULL);
    return width;
}

SDL_Surface *az_fonts_draw(AzFonts *fonts, const char *text, AzRunStyle style, int *top)
{
    TTF_Font *font = prepare(fonts, style);
    *top = TTF_FontAscent(at_size(&fonts->faces.items[AZ_OWN_FACE], style.size)) -
           TTF_FontAscent(font);
    // From black to white, a shaded pixel's index in the palette is its coverage.
    return TTF_RenderUTF8_Shaded(font, text, (SDL_Color){255, 255, 255, 255},
                                 (SDL_Color){0, 0, 0, 255});
}
