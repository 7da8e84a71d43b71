#include "image/svg/style.h"

#include <ctype.h>

#define SPACES " \t\r\n"

/// Rules tried, and declarations applied, over all the elements.
#define MAX_CSS_STEPS 10000000

/// An element keeps no more attributes than this, however many properties its rules invent.
#define MAX_ATTRIBUTES 300

static const AzSvgAttribute DEFAULTS[AZ_SVG_PROPERTY_COUNT] = {
    [AZ_SVG_COLOR] = {"color", "black"},
    [AZ_SVG_FILL] = {"fill", "black"},
    [AZ_SVG_FILL_OPACITY] = {"fill-opacity", "1"},
    [AZ_SVG_FILL_RULE] = {"fill-rule", "nonzero"},
    [AZ_SVG_STROKE] = {"stroke", "none"},
    [AZ_SVG_STROKE_OPACITY] = {"stroke-opacity", "1"},
    [AZ_SVG_STROKE_WIDTH] = {"stroke-width", "1"},
    [AZ_SVG_LINE_CAP] = {"stroke-linecap", "butt"},
    [AZ_SVG_LINE_JOIN] = {"stroke-linejoin", "miter"},
    [AZ_SVG_MITER_LIMIT] = {"stroke-miterlimit", "4"},
    [AZ_SVG_DASHES] = {"stroke-dasharray", "none"},
    [AZ_SVG_DASH_OFFSET] = {"stroke-dashoffset", "0"},
    [AZ_SVG_PAINT_ORDER] = {"paint-order", "normal"},
    [AZ_SVG_VISIBILITY] = {"visibility", "visible"},
};

/// One selector, of the form `name`, `.class`, `#id`, `name.class`, `name#id` or `*`.
typedef struct Rule {
    const char *name; ///< Empty for any element.
    char kind;        ///< '.' or '#' before `word`, or NUL if there is none.
    const char *word;
    int first, count; ///< Of the sheet's declarations.
} Rule;

typedef struct Sheet {
    AZ_ARRAY(Rule) rules;
    AZ_ARRAY(AzSvgAttribute) declarations;
    long steps;
} Sheet;

static char *trim(char *text)
{
    text += strspn(text, SPACES);
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1])) {
        text[--length] = '\0';
    }
    return text;
}

// Ends the text at its first `separator`, moves `*rest` past that, and returns the part before.
static char *take_until(char **rest, const char *separator)
{
    char *part = *rest;
    *rest += strcspn(part, separator);
    if (**rest) {
        *(*rest)++ = '\0';
    }
    return trim(part);
}

static void blank_comments(char *text)
{
    for (char *start = strstr(text, "/*"); start; start = strstr(start, "/*")) {
        const char *end = strstr(start + 2, "*/");
        size_t length = end ? (size_t)(end + 2 - start) : strlen(start);
        memset(start, ' ', length);
        start += length;
    }
}

static void add_declarations(Sheet *sheet, char *text)
{
    while (*text) {
        char *declaration = take_until(&text, ";");
        const char *name = take_until(&declaration, ":");
        const char *value = take_until(&declaration, "!");
        if (*value) {
            AZ_PUSH(sheet->declarations, (AzSvgAttribute){name, value});
        }
    }
}

// Fills in the rule's selector. False if it is of a kind that is not supported.
static bool read_selector(Rule *rule, char *text)
{
    if (*text == '*') {
        text++;
    }
    size_t length = strcspn(text, ".#");
    rule->name = text;
    rule->kind = text[length];
    rule->word = rule->kind ? text + length + 1 : "";
    if (strpbrk(text, SPACES ">+~:[@{}") || strpbrk(rule->word, ".#")) {
        return false;
    }
    text[length] = '\0';
    return true;
}

static void read_sheet(Sheet *sheet, AzSvgTree *tree)
{
    char *text = tree->style_sheet.items;
    blank_comments(text);
    while (strchr(text, '{')) {
        char *selectors = take_until(&text, "{");
        Rule rule = {.first = sheet->declarations.count};
        add_declarations(sheet, take_until(&text, "}"));
        rule.count = sheet->declarations.count - rule.first;
        while (*selectors) {
            char *selector = take_until(&selectors, ",");
            if (read_selector(&rule, selector)) {
                AZ_PUSH(sheet->rules, rule);
            } else {
                az_svg_warn(tree, tree->style_line,
                            "the <style> rule \"%.40s\" is ignored; select by one class or id",
                            selector);
            }
        }
    }
}

static bool has_word(const char *list, const char *word)
{
    size_t length = strlen(word);
    for (; list && *list; list += strspn(list, SPACES)) {
        size_t found = strcspn(list, SPACES);
        if (found == length && strncmp(list, word, length) == 0) {
            return true;
        }
        list += found;
    }
    return false;
}

static int specificity(const Rule *rule)
{
    int of_word = rule->kind == '#' ? 4 : 2;
    return (rule->kind ? of_word : 0) + (*rule->name ? 1 : 0);
}

// In the order in which they apply: a later one overrides an earlier.
static int compare_rules(const void *left, const void *right)
{
    const Rule *a = left;
    const Rule *b = right;
    return specificity(a) != specificity(b) ? specificity(a) - specificity(b) : a->first - b->first;
}

static void declare(Sheet *sheet, AzSvgElement *element, int first, int count)
{
    for (int i = first; i < first + count && element->attributes.count < MAX_ATTRIBUTES; i++) {
        const AzSvgAttribute *declaration = &sheet->declarations.items[i];
        az_svg_set_attribute(element, declaration->name, declaration->value);
        sheet->steps += element->attributes.count;
    }
}

static void style_element(Sheet *sheet, AzSvgTree *tree, AzSvgElement *element)
{
    const char *classes = az_svg_attribute(element, "class");
    const char *id = az_svg_attribute(element, "id");
    const char *own = az_svg_attribute(element, "style");
    for (int i = 0; i < sheet->rules.count && sheet->steps++ < MAX_CSS_STEPS; i++) {
        const Rule *rule = &sheet->rules.items[i];
        if ((!*rule->name || az_svg_is(element, rule->name)) &&
            (!rule->kind || has_word(rule->kind == '.' ? classes : id, rule->word))) {
            declare(sheet, element, rule->first, rule->count);
        }
    }
    if (own) {
        int first = sheet->declarations.count;
        char *text = az_svg_keep(tree, own);
        blank_comments(text);
        add_declarations(sheet, text);
        declare(sheet, element, first, sheet->declarations.count - first);
        sheet->declarations.count = first;
    }
}

bool az_svg_apply_css(AzSvgTree *tree)
{
    Sheet sheet = {0};
    if (tree->style_sheet.items) {
        read_sheet(&sheet, tree);
    }
    if (sheet.rules.count > 0) {
        qsort(sheet.rules.items, (size_t)sheet.rules.count, sizeof(Rule), compare_rules);
    }
    for (int i = 0; i < tree->elements.count; i++) {
        style_element(&sheet, tree, tree->elements.items[i]);
    }
    bool finished = sheet.rules.count == 0 || sheet.steps <= MAX_CSS_STEPS;
    AZ_RELEASE(sheet.rules);
    AZ_RELEASE(sheet.declarations);
    return finished;
}

AzSvgStyle az_svg_style(const AzSvgElement *element, const AzSvgStyle *parent)
{
    AzSvgStyle style;
    for (int i = 0; i < AZ_SVG_PROPERTY_COUNT; i++) {
        const char *own = az_svg_attribute(element, DEFAULTS[i].name);
        if (own && *own && strcmp(own, "inherit") != 0) {
            style.values[i] = own;
        } else {
            style.values[i] = parent ? parent->values[i] : DEFAULTS[i].value;
        }
    }
    return style;
}
