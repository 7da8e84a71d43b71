#include "map/edit/form.h"

#include "document/number.h"

#define MOST_NAMES_OFFERED 200
#define USUAL_STEP 0.1

/// A value this near to a whole number of steps is on it.
#define ON_A_STEP 1e-6

typedef struct Filler {
    AzForm *form;
    const AzDocument *document;
    const AzLevel *level;
    AzObjectKeys object; ///< As it was loaded, if the item is one. It has its type's defaults.
    double curvature;    ///< If the item is a patch or a space.
    const char *outer[AZ_FIELD_DEPTH]; ///< The keys that the next fields are inside.
    int depth;
} Filler;

static const char *keep(AzForm *form, char *text)
{
    AZ_PUSH(form->strings, text);
    return text;
}

static const char *shown(const Filler *filler, const cJSON *value)
{
    if (cJSON_IsString(value)) {
        return keep(filler->form, az_text_copy(value->valuestring));
    }
    AzTextSpan span = az_document_span(filler->document, value);
    const char *text = filler->document->text.data + span.start;
    int length = (int)(span.end - span.start);
    bool one_line = strcspn(text, "\r\n") >= (size_t)length;
    return keep(filler->form, one_line ? az_text_format("%.*s", length, text)
                                       : az_json_print(value, AZ_JSON_INLINE));
}

static bool is_listed(const Filler *filler, const char *key)
{
    AZ_EACH (const AzField, field, filler->form->fields) {
        bool same = field->path[filler->depth] && az_text_matches(field->path[filler->depth], key);
        for (int i = 0; i < filler->depth && same; i++) {
            same = az_text_matches(field->path[i], filler->outer[i]);
        }
        if (same) {
            return true;
        }
    }
    return false;
}

// `value` is NULL if the map leaves the key out. The field then shows `fallback`.
static AzField *add(Filler *filler, const AzMapKey *key, const cJSON *value, AzFieldKind kind,
                    const char *fallback)
{
    AzForm *form = filler->form;
    AzField field = {.element = AZ_NONE,
                     .kind = kind,
                     .value = value ? shown(filler, value) : keep(form, az_text_copy(fallback)),
                     .given = value != NULL,
                     .paired = key->paired,
                     .first_choice = form->choices.count};
    for (int i = 0; i <= filler->depth; i++) {
        field.path[i] = keep(form, az_text_copy(i < filler->depth ? filler->outer[i] : key->name));
    }
    field.label =
        keep(form, filler->depth > 0
                       ? az_text_format("%s %s", filler->outer[filler->depth - 1], key->name)
                       : az_text_copy(key->name));
    AZ_PUSH(form->fields, field);
    return &form->fields.items[form->fields.count - 1];
}

// Adds a choice to the last field.
static void offer(Filler *filler, const char *choice)
{
    AzForm *form = filler->form;
    AZ_PUSH(form->choices, keep(form, az_text_copy(choice)));
    form->fields.items[form->fields.count - 1].choice_count++;
}

static void add_number(Filler *filler, const AzMapKey *key, const cJSON *value)
{
    double fallback = strcmp(key->name, "curvature") == 0 ? filler->curvature : key->fallback;
    AzField *field = add(filler, key, value, AZ_FIELD_NUMBER,
                         az_is_given(fallback) ? az_number_text(fallback).text : "");
    field->low = key->low;
    field->high = key->high;
    field->step = key->step;
    if (field->step == 0) {
        field->step = key->type == AZ_VALUE_INTEGER ? 1 : USUAL_STEP;
    }
}

static void add_pair(Filler *filler, const AzMapKey *key, const cJSON *pair)
{
    for (int i = 0; i < 2; i++) {
        AzField *field = add(filler, key, cJSON_GetArrayItem(pair, i), AZ_FIELD_NUMBER, "");
        field->element = i;
        field->label = keep(filler->form, az_text_format("%s %c", field->label, "xy"[i]));
        field->low = -AZ_MAX_COORDINATE;
        field->high = AZ_MAX_COORDINATE;
        field->step = USUAL_STEP;
    }
}

static void add_flag(Filler *filler, const AzMapKey *key, const cJSON *value)
{
    bool on = key->fallback != 0;
    add(filler, key, value, AZ_FIELD_CHOICE, on ? "true" : "false")->off_by_default = !on;
    offer(filler, "false");
    offer(filler, "true");
}

static void add_hand(Filler *filler, const AzMapKey *key, const cJSON *value)
{
    const char *usual = key->fallback < 0 ? "-1" : "1";
    add(filler, key, value, AZ_FIELD_CHOICE, key->nullable && key->fallback == 0 ? "null" : usual);
    offer(filler, "1");
    offer(filler, "-1");
    if (key->nullable) {
        offer(filler, "null");
    }
}

static void add_words(Filler *filler, const AzMapKey *key, const cJSON *value)
{
    bool may_have_none = key->arity != AZ_ONE_VALUE;
    add(filler, key, value, AZ_FIELD_CHOICE,
        may_have_none ? "" : az_choice_word(key, (int)key->fallback));
    if (may_have_none) {
        offer(filler, "");
    }
    for (int i = 0; az_choice_word(key, i); i++) {
        offer(filler, az_choice_word(key, i));
    }
}

static void add_object_names(Filler *filler, const AzMapKey *key, const cJSON *value)
{
    add(filler, key, value, AZ_FIELD_CHOICE, "");
    offer(filler, "");
    for (int i = 0; i < filler->level->names.count && i < MOST_NAMES_OFFERED; i++) {
        offer(filler, filler->level->names.items[i]);
    }
}

static void add_json(Filler *filler, const AzMapKey *key, const cJSON *value)
{
    add(filler, key, value, cJSON_IsString(value) ? AZ_FIELD_TEXT : AZ_FIELD_JSON,
        key->shown ? key->shown : "");
}

static void add_record(Filler *filler, const AzKeyTable *table, const cJSON *record);

static void add_inner_record(Filler *filler, const char *name, const AzKeyTable *table,
                             const cJSON *record)
{
    filler->outer[filler->depth++] = name;
    add_record(filler, table, record);
    filler->depth--;
}

// Whether it can be filled in a field at a time, starting from nothing.
static bool may_be_empty(const AzKeyTable *table)
{
    AZ_EACH (const AzMapKey, row, *table) {
        if (row->required) {
            return false;
        }
    }
    return true;
}

static bool is_pair(const cJSON *value)
{
    return cJSON_IsArray(value) && cJSON_GetArraySize(value) == 2 && cJSON_IsNumber(value->child);
}

// A value with parts gets a field for each, where there is room.
static void add_compound(Filler *filler, const AzMapKey *key, const cJSON *value)
{
    const AzKeyTable *table = az_table_of_value(key, value);
    if (!value && key->table && may_be_empty(key->table)) {
        table = key->table;
    }
    if (table && filler->depth + 1 < AZ_FIELD_DEPTH) {
        add_inner_record(filler, key->name, table, value);
    } else if (is_pair(value)) {
        add_pair(filler, key, value);
    } else {
        add_json(filler, key, value);
    }
}

static void add_text(Filler *filler, const AzMapKey *key, const cJSON *value, AzFieldKind kind)
{
    add(filler, key, value, kind, key->shown ? key->shown : "");
}

// A field for each, and an empty one that adds another.
static void add_texts(Filler *filler, const AzMapKey *key, const cJSON *list)
{
    for (int i = 0; i <= cJSON_GetArraySize(list) && (key->most == 0 || i < key->most); i++) {
        AzField *field = add(filler, key, cJSON_GetArrayItem(list, i), AZ_FIELD_TEXT, "");
        field->element = i;
        field->label = keep(filler->form, az_text_format("%s %d", field->label, i + 1));
    }
}

static void add_several(Filler *filler, const AzMapKey *key, const cJSON *value)
{
    if (key->arity == AZ_VALUE_LIST && key->type == AZ_VALUE_TEXT) {
        add_texts(filler, key, value);
        return;
    }
    if (key->arity != AZ_VALUES_BY_NAME || !key->table || !cJSON_IsObject(value)) {
        add_json(filler, key, value);
        return;
    }
    filler->outer[filler->depth++] = key->name;
    for (const cJSON *member = value->child; member; member = member->next) {
        add_inner_record(filler, member->string, key->table, member);
    }
    filler->depth--;
}

static void add_key(Filler *filler, const AzMapKey *key, const cJSON *value)
{
    if (key->arity == AZ_VALUE_LIST || key->arity == AZ_VALUES_BY_NAME) {
        add_several(filler, key, value);
        return;
    }
    switch (key->type) {
    case AZ_VALUE_NUMBER:
    case AZ_VALUE_POSITIVE:
    case AZ_VALUE_INTEGER:
        add_number(filler, key, value);
        break;
    case AZ_VALUE_HAND:
        add_hand(filler, key, value);
        break;
    case AZ_VALUE_FLAG:
        add_flag(filler, key, value);
        break;
    case AZ_VALUE_CHOICE:
        add_words(filler, key, value);
        break;
    case AZ_VALUE_COLOR:
        add_text(filler, key, value, AZ_FIELD_COLOR);
        break;
    case AZ_VALUE_TEXTURE:
        add_text(filler, key, value, AZ_FIELD_TEXTURE);
        break;
    case AZ_VALUE_TEXT:
    case AZ_VALUE_NAME:
        add_text(filler, key, value, AZ_FIELD_TEXT);
        break;
    case AZ_VALUE_REFERENCE:
        if (key->role == AZ_ROLE_NONE || az_role_names_floor(key->role)) {
            add(filler, key, value, AZ_FIELD_JSON, "");
        } else {
            add_object_names(filler, key, value);
        }
        break;
    default:
        add_compound(filler, key, value);
    }
}

// `path` is a key, or "outer.inner".
static bool has_path(const cJSON *record, const char *path)
{
    int length = (int)strcspn(path, ".");
    char *outer = az_text_format("%.*s", length, path);
    const cJSON *value = az_member(record, outer);
    free(outer);
    return value && (!path[length] || az_member(value, path + length + 1));
}

// Whether the key has a field even if the map leaves it out.
static bool is_offered(const Filler *filler, const AzMapKey *key, const cJSON *record)
{
    const AzMaterial *material = &filler->object.object.material;
    if ((key->needs && !az_member(record, key->needs)) ||
        (key->unless && has_path(record, key->unless))) {
        return false;
    }
    switch (key->show) {
    case AZ_SHOW_USUAL:
        return !key->deferred || key->type == AZ_VALUE_TEXT;
    case AZ_SHOW_IF_LOOSE:
        return material->mass > 0 && !material->driven;
    default:
        return key->show == AZ_SHOW_ALWAYS;
    }
}

static void add_if_offered(Filler *filler, const AzMapKey *key, const cJSON *record)
{
    if (is_offered(filler, key, record) && !is_listed(filler, key->name)) {
        add_key(filler, key, cJSON_GetObjectItem(record, key->name));
    }
}

// An object has either a segment's keys, or a pose and a disc's.
static bool applies(const Filler *filler, const AzKeyTable *part)
{
    bool is_segment = filler->object.object.shape == AZ_SHAPE_SEGMENT;
    return is_segment ? part != &az_pose_keys && part != &az_disc_keys : part != &az_segment_keys;
}

static void add_rows(Filler *filler, const AzKeyTable *table, const cJSON *record)
{
    AZ_EACH (const AzMapKey, row, *table) {
        AzMapKey key = *row;
        if (table == &az_disc_keys &&
            (key.type == AZ_VALUE_NUMBER || key.type == AZ_VALUE_POSITIVE)) {
            memcpy(&key.fallback, (const char *)&filler->object + key.offset, sizeof key.fallback);
        }
        if (key.name) {
            add_if_offered(filler, &key, record);
        } else if (applies(filler, key.table)) {
            add_rows(filler, key.table, record);
        }
    }
}

// First comes what the record is, then what is special to its kind, then what all such records
// have, and last whatever else the map gives. `record` may be NULL.
static void add_record(Filler *filler, const AzKeyTable *table, const cJSON *record)
{
    AzMapKeys keys = az_keys_of(table, record);
    AZ_EACH (const AzMapKey, key, keys) {
        if (key->type == AZ_VALUE_NAME || key->required || key->owner) {
            add_if_offered(filler, key, record);
        }
    }
    add_rows(filler, table, record);
    for (const cJSON *member = record ? record->child : NULL; member; member = member->next) {
        const AzMapKey *key = az_keys_find(&keys, member->string);
        if (key && key->show != AZ_SHOW_NEVER && !is_listed(filler, key->name)) {
            add_key(filler, key, member);
        }
    }
    AZ_RELEASE(keys);
}

void az_form_fill(AzForm *form, const AzDocument *document, const AzLevel *level, AzItem item)
{
    az_form_release(form);
    *form = (AzForm){.item = item};
    const cJSON *record = az_item_value(document, item);
    if (!record) {
        return;
    }
    Filler filler = {.form = form, .document = document, .level = level};
    if (item.kind == AZ_ITEM_OBJECT) {
        filler.object.object = level->objects.items[item.index];
    } else if (az_item_is_floor(item)) {
        filler.curvature =
            az_round(az_world_curvature(&level->world, az_item_first_patch(level, item)), 6);
    }
    add_record(&filler, az_item_keys(item.kind), record);
}

const AzField *az_form_find(const AzForm *form, const char *label)
{
    AZ_EACH (const AzField, field, form->fields) {
        if (strcmp(field->label, label) == 0) {
            return field;
        }
    }
    return NULL;
}

char *az_form_step(const AzForm *form, const AzField *field, int steps)
{
    if (field->kind == AZ_FIELD_NUMBER) {
        // A value between two steps goes first to the nearer of them on that side.
        double place = strtod(field->value, NULL) / field->step;
        place = (steps > 0 ? floor(place + ON_A_STEP) : ceil(place - ON_A_STEP)) + steps;
        double value = az_clamp(az_round(place * field->step, 6), field->low, field->high);
        return az_text_copy(az_number_text(value).text);
    }
    int count = field->choice_count;
    int at = 0;
    while (at < count &&
           !az_text_matches(form->choices.items[field->first_choice + at], field->value)) {
        at++;
    }
    return az_text_copy(
        count > 0
            ? form->choices.items[field->first_choice + ((at + steps) % count + count) % count]
            : field->value);
}

void az_form_release(AzForm *form)
{
    AZ_RELEASE(form->fields);
    AZ_RELEASE(form->choices);
    az_strings_release(&form->strings);
}
