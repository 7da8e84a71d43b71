// The fonts that the system has, in order of preference, and which characters each can draw.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct AzInstalledFonts AzInstalledFonts;

typedef struct AzFontFile {
    const char *path; ///< Lasts as long as the list.
    int index;        ///< Of the face, in its file.
} AzFontFile;

/// It can be slow. Only fonts that can be drawn in one colour and at any size count. NULL if the
/// system gives no list.
AzInstalledFonts *az_installed_fonts_list(void);

/// Accepts NULL.
void az_installed_fonts_destroy(AzInstalledFonts *fonts);

/// Gets the file of the font at that place in the list. False if the list is shorter.
bool az_installed_fonts_at(const AzInstalledFonts *fonts, int place, AzFontFile *file);

bool az_installed_fonts_have(AzInstalledFonts *fonts, int place, uint32_t character);
