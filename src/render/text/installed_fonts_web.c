// A page cannot read the system's fonts, so the game's own is all that there is.
#include "render/text/installed_fonts.h"

#include <stddef.h>

AzInstalledFonts *az_installed_fonts_list(void)
{
    return NULL;
}

void az_installed_fonts_destroy(AzInstalledFonts *fonts)
{
    (void)fonts;
}

bool az_installed_fonts_at(const AzInstalledFonts *fonts, int place, AzFontFile *file)
{
    (void)fonts;
    (void)place;
    (void)file;
    return false;
}

bool az_installed_fonts_have(AzInstalledFonts *fonts, int place, uint32_t character)
{
    (void)fonts;
    (void)place;
    (void)character;
    return false;
}
