// The game's colours.
#pragma once

#include "world/world.h"

#define AZ_INK ((AzColor){0x1B, 0x1F, 0x2A, 0xFF})
#define AZ_SLATE ((AzColor){0x27, 0x2D, 0x3E, 0xFF})
#define AZ_DIM ((AzColor){0x3A, 0x42, 0x57, 0xFF})
#define AZ_STONE ((AzColor){0x62, 0x6C, 0x86, 0xFF})
#define AZ_MIST ((AzColor){0x9A, 0xA3, 0xB8, 0xFF})
#define AZ_BONE ((AzColor){0xD9, 0xD4, 0xC7, 0xFF})
#define AZ_AMBER ((AzColor){0xE8, 0xA0, 0x5C, 0xFF})
#define AZ_GOLD ((AzColor){0xF2, 0xC1, 0x4E, 0xFF})
#define AZ_BRONZE ((AzColor){0xB0, 0x6A, 0x2C, 0xFF})
#define AZ_TEAL ((AzColor){0x4F, 0xA3, 0xA5, 0xFF})
#define AZ_CORAL ((AzColor){0xE0, 0x62, 0x55, 0xFF})
#define AZ_GLASS ((AzColor){0x2F, 0x6F, 0xA8, 0xFF})
#define AZ_CREAM ((AzColor){0xFB, 0xF3, 0xE2, 0xFF})
#define AZ_VIOLET ((AzColor){0x8E, 0x44, 0xD0, 0xFF})
#define AZ_DANGER ((AzColor){0xFF, 0x5A, 0x1F, 0xFF})
#define AZ_WHITE ((AzColor){0xFF, 0xFF, 0xFF, 0xFF})

static inline AzColor az_color_or(AzColor chosen, AzColor fallback)
{
    return chosen.alpha > 0 ? chosen : fallback;
}

static inline AzColor az_color_faded(AzColor color, double opacity)
{
    color.alpha = (uint8_t)(color.alpha * az_clamp(opacity, 0, 1));
    return color;
}

/// The tags that match one object to another. Each has a glyph in the sprites too.
enum {
    AZ_TAG_BLUE,
    AZ_TAG_RED,
    AZ_TAG_GREEN,
    AZ_TAG_VIOLET,
    AZ_TAG_COUNT
};

static inline const char *az_tag_name(int tag)
{
    static const char *const names[AZ_TAG_COUNT] = {"blue", "red", "green", "violet"};
    return names[tag];
}

static inline AzColor az_tag_color(int tag)
{
    static const AzColor colors[AZ_TAG_COUNT] = {{0x2B, 0x6C, 0xE0, 0xFF},
                                                 {0xD9, 0x2D, 0x48, 0xFF},
                                                 {0x1E, 0x94, 0x45, 0xFF},
                                                 {0x8E, 0x44, 0xD0, 0xFF}};
    return colors[tag];
}
