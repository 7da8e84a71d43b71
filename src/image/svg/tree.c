#include "image/svg/tree.h"

#include <expat.h>

#define MAX_SIZE_MIB 16
#define MAX_ATTRIBUTES 256
#define MAX_ID_LENGTH 255
#define MAX_WARNINGS 20

typedef struct AzSvgId {
    const char *id;
    const AzSvgElement *element;
} AzSvgId;

typedef struct Parser {
    XML_Parser expat;
    AzSvgTree *tree;
    AzSvgElement *open;
    int depth;
    const char *prefix; ///< The root's, such as "svg:". Empty if it has none.
    AzError *error;
} Parser;

char *az_svg_keep(AzSvgTree *tree, const char *text)
{
    char *copy = az_text_copy(text);
    AZ_PUSH(tree->strings, copy);
    return copy;
}

bool az_svg_is(const AzSvgElement *element, const char *name)
{
    return strcmp(element->name, name) == 0;
}

static AzSvgAttribute *find_attribute(const AzSvgElement *element, const char *name)
{
    AZ_EACH (AzSvgAttribute, attribute, element->attributes) {
        if (strcmp(attribute->name, name) == 0) {
            return attribute;
        }
    }
    return NULL;
}

const char *az_svg_attribute(const AzSvgElement *element, const char *name)
{
    const AzSvgAttribute *attribute = find_attribute(element, name);
    return attribute ? attribute->value : NULL;
}

void az_svg_set_attribute(AzSvgElement *element, const char *name, const char *value)
{
    AzSvgAttribute *attribute = find_attribute(element, name);
    if (!attribute) {
        attribute = AZ_APPEND(element->attributes);
    }
    *attribute = (AzSvgAttribute){name, value};
}

static int current_line(const Parser *parser)
{
    return (int)XML_GetCurrentLineNumber(parser->expat);
}

static void stop_at_limit(Parser *parser, int limit, const char *what)
{
    az_fail(parser->error, "line %d: the SVG has more than the limit of %d %s; export it as a PNG",
            current_line(parser), limit, what);
    XML_StopParser(parser->expat, XML_FALSE);
}

static const char *without_prefix(const char *name, const char *prefix)
{
    size_t length = strlen(prefix);
    return strncmp(name, prefix, length) == 0 ? name + length : name;
}

static void add_attributes(Parser *parser, AzSvgElement *element, const XML_Char **pairs)
{
    AzSvgTree *tree = parser->tree;
    for (; *pairs; pairs += 2) {
        if (element->attributes.count == MAX_ATTRIBUTES) {
            stop_at_limit(parser, MAX_ATTRIBUTES, "attributes on one element");
            return;
        }
        const char *name = az_text_ends_with(pairs[0], ":href") ? "href" : pairs[0];
        const char *value = az_svg_keep(tree, pairs[1] + strspn(pairs[1], " "));
        AZ_PUSH(element->attributes, (AzSvgAttribute){az_svg_keep(tree, name), value});
        if (strcmp(name, "id") == 0) {
            AZ_PUSH(tree->ids, (AzSvgId){value, element});
        }
    }
}

static void adopt(AzSvgElement *parent, AzSvgElement *child)
{
    child->parent = parent;
    if (parent->last_child) {
        parent->last_child->next = child;
    } else {
        parent->first_child = child;
    }
    parent->last_child = child;
}

static void XMLCALL open_element(void *context, const XML_Char *name, const XML_Char **attributes)
{
    Parser *parser = context;
    AzSvgTree *tree = parser->tree;
    AzSvgElement *element = az_allocate(1, sizeof *element);
    AZ_PUSH(tree->elements, element);
    if (parser->open) {
        adopt(parser->open, element);
    } else if (strchr(name, ':')) {
        char *prefix = az_svg_keep(tree, name);
        prefix[strcspn(prefix, ":") + 1] = '\0';
        parser->prefix = prefix;
    }
    element->name = az_svg_keep(tree, without_prefix(without_prefix(name, parser->prefix), "svg:"));
    element->line = current_line(parser);
    parser->open = element;
    parser->depth++;
    if (parser->depth > AZ_SVG_MAX_DEPTH) {
        stop_at_limit(parser, AZ_SVG_MAX_DEPTH, "levels of nesting");
    } else if (tree->elements.count > AZ_SVG_MAX_ELEMENTS) {
        stop_at_limit(parser, AZ_SVG_MAX_ELEMENTS, "elements");
    } else {
        add_attributes(parser, element, attributes);
    }
}

static void XMLCALL close_element(void *context, const XML_Char *name)
{
    (void)name;
    Parser *parser = context;
    parser->open = parser->open->parent;
    parser->depth--;
}

static void XMLCALL add_text(void *context, const XML_Char *text, int length)
{
    const Parser *parser = context;
    if (az_svg_is(parser->open, "style")) {
        if (parser->tree->style_line == 0) {
            parser->tree->style_line = parser->open->line;
        }
        az_text_append(&parser->tree->style_sheet, "%.*s", length, text);
    }
}

// Shapes are written in ASCII, so Latin-1 will do for any other encoding of one byte.
static int XMLCALL assume_latin1(void *context, const XML_Char *name, XML_Encoding *encoding)
{
    (void)context;
    (void)name;
    for (int i = 0; i < AZ_COUNT(encoding->map); i++) {
        encoding->map[i] = i;
    }
    return XML_STATUS_OK;
}

static void report_syntax(const Parser *parser)
{
    enum XML_Error code = XML_GetErrorCode(parser->expat);
    bool cut_short = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
    if (code != XML_ERROR_ABORTED) {
        az_fail(parser->error, "line %d: the SVG is damaged (%s); save it again",
                current_line(parser), cut_short ? "it is cut short" : XML_ErrorString(code));
    }
}

static int compare_ids(const void *left, const void *right)
{
    return strcmp(((const AzSvgId *)left)->id, ((const AzSvgId *)right)->id);
}

bool az_svg_tree_read(AzSvgTree *tree, const uint8_t *data, size_t size, AzError *error)
{
    if (size > (size_t)MAX_SIZE_MIB << 20) {
        return az_fail(error, "the SVG is over the limit of %d MiB; export it as a PNG",
                       MAX_SIZE_MIB);
    }
    XML_Parser expat = az_require_memory(XML_ParserCreate(NULL));
    Parser parser = {.expat = expat, .tree = tree, .prefix = "", .error = error};
    XML_SetUserData(expat, &parser);
    XML_SetElementHandler(expat, open_element, close_element);
    XML_SetCharacterDataHandler(expat, add_text);
    XML_SetUnknownEncodingHandler(expat, assume_latin1, NULL);
    bool good = XML_Parse(expat, (const char *)data, (int)size, XML_TRUE) == XML_STATUS_OK;
    if (!good) {
        report_syntax(&parser);
    }
    XML_ParserFree(expat);
    if (good && !az_svg_is(tree->elements.items[0], "svg")) {
        return az_fail(error, "it is XML but not an SVG picture; save it again");
    }
    if (tree->ids.count > 0) {
        qsort(tree->ids.items, (size_t)tree->ids.count, sizeof(AzSvgId), compare_ids);
    }
    return good;
}

void az_svg_tree_release(AzSvgTree *tree)
{
    for (int i = 0; i < tree->elements.count; i++) {
        AZ_RELEASE(tree->elements.items[i]->attributes);
        free(tree->elements.items[i]);
    }
    AZ_RELEASE(tree->elements);
    AZ_RELEASE(tree->ids);
    AZ_RELEASE(tree->style_sheet);
    az_strings_release(&tree->strings);
    az_strings_release(&tree->warnings);
}

const AzSvgElement *az_svg_find(const AzSvgTree *tree, const char *reference)
{
    if (reference && strncmp(reference, "url(", strlen("url(")) == 0) {
        reference += strlen("url(");
        reference += strspn(reference, " '\"");
    }
    if (!reference || *reference != '#' || tree->ids.count == 0) {
        return NULL;
    }
    char id[MAX_ID_LENGTH + 1] = "";
    size_t length = strcspn(++reference, " '\")");
    memcpy(id, reference, length < MAX_ID_LENGTH ? length : MAX_ID_LENGTH);
    const AzSvgId *found = bsearch(&(AzSvgId){.id = id}, tree->ids.items, (size_t)tree->ids.count,
                                   sizeof(AzSvgId), compare_ids);
    return found ? found->element : NULL;
}

void az_svg_warn(AzSvgTree *tree, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *message = az_text_format_list(format, arguments);
    va_end(arguments);
    bool wanted = tree->warnings.count < MAX_WARNINGS;
    for (int i = 0; wanted && i < tree->warnings.count; i++) {
        wanted = !az_text_ends_with(tree->warnings.items[i], message);
    }
    if (wanted) {
        AZ_PUSH(tree->warnings, az_text_format("line %d: %s", line, message));
    }
    free(message);
}
