#include "map/edit/edit.h"

#include "document/number.h"

#include <ctype.h>

void az_edit_open(AzEdit *edit, const char *text, const AzLevel *level)
{
    *edit = (AzEdit){.level = level};
    AzBytes bytes = {az_text_copy(text), strlen(text)};
    az_document_parse(&edit->document, "", bytes, &edit->report);
    free(bytes.data);
}

void az_edit_close(AzEdit *edit)
{
    az_document_close(&edit->document);
    az_report_release(&edit->report);
    az_strings_release(&edit->scratch);
}

bool az_edit_refuse(AzEdit *edit, const char *format, ...)
{
    if (!edit->refused) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(edit->refusal.message, sizeof edit->refusal.message, format, arguments);
        va_end(arguments);
    }
    edit->refused = true;
    return false;
}

static char *keep(AzEdit *edit, char *text)
{
    AZ_PUSH(edit->scratch, text);
    return text;
}

const char *az_edit_format(AzEdit *edit, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = az_text_format_list(format, arguments);
    va_end(arguments);
    return keep(edit, text);
}

const char *az_edit_quote(AzEdit *edit, const char *text)
{
    return keep(edit, az_json_quote(text));
}

const char *az_edit_number(AzEdit *edit, double value, int digits)
{
    return keep(edit, az_text_copy(az_number_text(az_round(value, digits)).text));
}

const char *az_edit_pair(AzEdit *edit, AzVec2 pair, int digits)
{
    return az_edit_format(edit, "[%s, %s]", az_edit_number(edit, pair.x, digits),
                          az_edit_number(edit, pair.y, digits));
}

const char *az_edit_text_of(AzEdit *edit, const cJSON *value)
{
    AzTextSpan span = az_document_span(&edit->document, value);
    return az_edit_format(edit, "%.*s", (int)(span.end - span.start),
                          edit->document.text.data + span.start);
}

// Raises `*least` past the number of a name that has that stem. The bare stem counts as 1.
static void avoid_name(const char *name, const char *stem, long *least)
{
    if (!name || strncmp(name, stem, strlen(stem)) != 0) {
        return;
    }
    const char *digits = name + strlen(stem);
    size_t length = strspn(digits, "0123456789");
    long number = length > 0 ? strtol(digits, NULL, 10) : 1;
    if (!digits[length] && length < 9 && number >= *least) {
        *least = number + 1;
    }
}

static void avoid_names(const cJSON *list, const char *stem, long *least)
{
    for (const cJSON *entry = list ? list->child : NULL; entry; entry = entry->next) {
        avoid_name(cJSON_GetStringValue(az_member(entry, "name")), stem, least);
    }
}

const char *az_edit_fresh_name(AzEdit *edit, AzItem kind, const char *stem)
{
    char *bare = keep(edit, az_text_copy(stem));
    for (size_t end = strlen(bare); end > 1 && isdigit((unsigned char)bare[end - 1]); end--) {
        bare[end - 1] = '\0';
    }
    if (bare[0] >= 'A' && bare[0] <= 'Z') {
        bare[0] = (char)(bare[0] - 'A' + 'a');
    }
    long number = 1;
    avoid_names(az_item_list(&edit->document, kind), bare, &number);
    if (az_item_is_floor(kind)) { // These share their names.
        avoid_names(az_item_list(&edit->document, (AzItem){AZ_ITEM_PATCH}), bare, &number);
        avoid_names(az_item_list(&edit->document, (AzItem){AZ_ITEM_SPACE}), bare, &number);
    }
    // The objects in a board's legend are in no list, but the level has their names.
    for (int i = 0; kind.kind == AZ_ITEM_OBJECT && edit->level && i < edit->level->names.count;
         i++) {
        avoid_name(edit->level->names.items[i], bare, &number);
    }
    return number > 1 ? az_edit_format(edit, "%s%ld", bare, number) : bare;
}

const char *az_edit_name(AzEdit *edit, AzItem item)
{
    const char *name = az_item_name(&edit->document, item);
    if (name) {
        return az_edit_format(edit, "%s", name);
    }
    cJSON *value = az_item_value(&edit->document, item);
    const char *type =
        cJSON_GetStringValue(az_member(value, item.kind == AZ_ITEM_OBJECT ? "objectType" : "kind"));
    if (!type) {
        type = item.kind == AZ_ITEM_HOLE ? "hole" : "patch";
    }
    name = az_edit_fresh_name(edit, item, type);
    az_splice_set(&edit->document, value, "name", az_edit_quote(edit, name), value->child->string);
    return name;
}

cJSON *az_edit_add(AzEdit *edit, AzItem kind, const char *json)
{
    cJSON *list = az_item_list(&edit->document, kind);
    if (!list) {
        // Lists go in the order of their kinds, which is the order that they are read in.
        cJSON *owner = az_item_owner(&edit->document, kind);
        int next = (int)kind.kind + 1;
        while (next < AZ_ITEM_OBJECT && !az_member(owner, az_item_list_key((AzItemKind)next))) {
            next++;
        }
        list = az_splice_set(&edit->document, owner, az_item_list_key(kind.kind), "[]",
                             next <= AZ_ITEM_OBJECT ? az_item_list_key((AzItemKind)next) : NULL);
    }
    edit->made = (AzItem){kind.kind, cJSON_GetArraySize(list), kind.owner};
    return az_splice_append(&edit->document, list, json);
}

AzItem az_edit_default_home(const AzEdit *edit)
{
    if (az_item_value(&edit->document, (AzItem){AZ_ITEM_SPACE})) {
        return (AzItem){AZ_ITEM_SPACE};
    }
    return (AzItem){az_item_value(&edit->document, (AzItem){AZ_ITEM_PATCH, 1}) ? AZ_ITEM_MAP
                                                                               : AZ_ITEM_PATCH};
}

const char *az_edit_refer(AzEdit *edit, AzItem floor)
{
    if (floor.kind == AZ_ITEM_PATCH && !az_item_name(&edit->document, floor)) {
        return az_edit_format(edit, "%d", floor.index);
    }
    return az_edit_quote(edit, az_edit_name(edit, floor));
}

static void write_home(AzEdit *edit, cJSON *owner, const char *json)
{
    static const char *const places[] = {"at", "position", "start", "from", "go", "ring"};
    int first = 0;
    while (first + 1 < AZ_COUNT(places) && !cJSON_HasObjectItem(owner, places[first])) {
        first++;
    }
    az_splice_set(&edit->document, owner, "patch", json, places[first]);
}

void az_edit_set_home(AzEdit *edit, cJSON *owner, AzItem floor)
{
    const cJSON *home = az_member(owner, "patch");
    bool same_index = cJSON_IsNumber(home) && floor.kind == AZ_ITEM_PATCH &&
                      cJSON_GetNumberValue(home) == floor.index;
    if (home ? !same_index : !az_item_is(floor, az_edit_default_home(edit))) {
        write_home(edit, owner, az_edit_refer(edit, floor));
    }
}

static void pin_homes_in(AzEdit *edit, const cJSON *list, AzItem home)
{
    for (cJSON *entry = list ? list->child : NULL; entry; entry = entry->next) {
        if (az_member(entry, "pieces")) {
            pin_homes_in(edit, az_member(entry, "pieces"), home);
        } else if (!az_member(entry, "patch")) {
            write_home(edit, entry, az_edit_refer(edit, home));
        }
    }
}

void az_edit_pin_homes(AzEdit *edit)
{
    AzItem home = az_edit_default_home(edit);
    if (home.kind != AZ_ITEM_MAP) {
        pin_homes_in(edit, az_item_list(&edit->document, (AzItem){AZ_ITEM_LINE}), home);
        pin_homes_in(edit, az_item_list(&edit->document, (AzItem){AZ_ITEM_OBJECT}), home);
    }
}

const char *az_edit_leg(AzEdit *edit, double bearing, double length)
{
    return az_edit_format(edit, "[[%s, %s]]", az_number_text(bearing).text,
                          az_number_text(length).text);
}

void az_edit_pin_only_patch(AzEdit *edit)
{
    if (az_edit_default_home(edit).kind == AZ_ITEM_PATCH) {
        az_edit_pin_homes(edit);
    }
}
