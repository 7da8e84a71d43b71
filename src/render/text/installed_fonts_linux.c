#include "render/text/installed_fonts.h"

#include "base/array.h"

#include <fontconfig/fontconfig.h>

typedef struct Font {
    AzFontFile file;
    const FcCharSet *characters;
} Font;

struct AzInstalledFonts {
    FcConfig *config;
    FcFontSet *sorted; ///< Owns what `usable` points to.
    AZ_ARRAY(Font) usable;
};

static void add_if_usable(AzInstalledFonts *fonts, const FcPattern *font)
{
    FcBool outline = FcFalse;
    FcBool color = FcFalse;
    FcChar8 *path = NULL;
    FcCharSet *characters = NULL;
    int index = 0;
    FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
    FcPatternGetBool(font, FC_COLOR, 0, &color);
    FcPatternGetString(font, FC_FILE, 0, &path);
    FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    if (outline && !color && path && characters) {
        AZ_PUSH(fonts->usable, (Font){{(const char *)path, index}, characters});
    }
}

AzInstalledFonts *az_installed_fonts_list(void)
{
    FcConfig *config = FcInitLoadConfigAndFonts();
    if (!config) {
        return NULL;
    }
    FcPattern *wanted = az_require_memory(FcNameParse((const FcChar8 *)"sans-serif"));
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result = FcResultMatch;
    AzInstalledFonts *fonts = az_allocate(1, sizeof *fonts);
    fonts->config = config;
    fonts->sorted = FcFontSort(config, wanted, FcFalse, NULL, &result);
    FcPatternDestroy(wanted);
    for (int i = 0; fonts->sorted && i < fonts->sorted->nfont; i++) {
        add_if_usable(fonts, fonts->sorted->fonts[i]);
    }
    return fonts;
}

void az_installed_fonts_destroy(AzInstalledFonts *fonts)
{
    if (!fonts) {
        return;
    }
    if (fonts->sorted) {
        FcFontSetDestroy(fonts->sorted);
    }
    FcConfigDestroy(fonts->config);
    AZ_RELEASE(fonts->usable);
    free(fonts);
}

bool az_installed_fonts_at(const AzInstalledFonts *fonts, int place, AzFontFile *file)
{
    if (place >= fonts->usable.count) {
        return false;
    }
    *file = fonts->usable.items[place].file;
    return true;
}

bool az_installed_fonts_have(AzInstalledFonts *fonts, int place, uint32_t character)
{
    return FcCharSetHasChar(fonts->usable.items[place].characters, character);
}
