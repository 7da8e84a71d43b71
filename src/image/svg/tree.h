// An SVG file as a tree of elements, read by Expat, and the warnings about it.
#pragma once

#include "base/error.h"

#define AZ_SVG_MAX_ELEMENTS 100000
#define AZ_SVG_MAX_DEPTH 256

typedef struct AzSvgAttribute {
    const char *name, *value;
} AzSvgAttribute;

typedef struct AzSvgElement {
    const char *name; ///< With SVG's prefix removed. Other programs' prefixes are kept.
    int line;
    AZ_ARRAY(AzSvgAttribute) attributes;
    struct AzSvgElement *parent, *first_child, *last_child, *next;
} AzSvgElement;

/// Starts zeroed.
typedef struct AzSvgTree {
    AZ_ARRAY(AzSvgElement *) elements; ///< In the file's order, so the root is first.
    AZ_ARRAY(struct AzSvgId) ids;      ///< Sorted.
    AzText style_sheet;                ///< The text of all <style> elements.
    int style_line;
    AzStrings strings; ///< Owns the names and values.
    AzStrings warnings;
} AzSvgTree;

/// Release the tree even if this fails.
bool az_svg_tree_read(AzSvgTree *tree, const uint8_t *data, size_t size, AzError *error);

void az_svg_tree_release(AzSvgTree *tree);

/// Returns a copy that lasts as long as the tree.
char *az_svg_keep(AzSvgTree *tree, const char *text);

bool az_svg_is(const AzSvgElement *element, const char *name);

/// NULL if it has none.
const char *az_svg_attribute(const AzSvgElement *element, const char *name);

/// Adds or replaces one. Both strings must last as long as the tree.
void az_svg_set_attribute(AzSvgElement *element, const char *name, const char *value);

/// The element that "#id" or "url(#id)" refers to, or NULL. `reference` may be NULL.
const AzSvgElement *az_svg_find(const AzSvgTree *tree, const char *reference);

/// Each message is given once, for the first line that earns it.
void az_svg_warn(AzSvgTree *tree, int line, const char *format, ...) AZ_PRINTF(3, 4);
