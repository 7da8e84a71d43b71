#include "map/params.h"

#include "map/textures.h"
#include "map/values.h"
#include "objects/colors.h"
#include "objects/registry.h"

#define LONGEST_DELAY_SECONDS 86400
#define MOST_SLITS 16

static bool read_term(AzLoader *loader, const cJSON *value, AzTerm *term)
{
    const char *text = cJSON_GetStringValue(value);
    term->negated = text && text[0] == '!';
    return text ? az_look_up(loader, value, text + term->negated, az_object_directory(loader),
                             &term->object)
                : az_read_reference(loader, value, az_object_directory(loader), &term->object);
}

static int read_ticks(AzFields *fields, const char *key)
{
    double seconds = 0;
    az_read_number(fields->document, az_field(fields, key), 0, LONGEST_DELAY_SECONDS, &seconds);
    return (int)lround(seconds * AZ_TICKS_PER_SECOND);
}

static bool read_condition(AzLoader *loader, const cJSON *value, int *index)
{
    AzLevel *level = loader->level;
    AzFields fields;
    if (!az_fields_open(&fields, loader->document, value,
                        "a condition, such as {\"all\": [\"switch\"]},")) {
        return false;
    }
    fields.what = "a condition";
    AzCondition condition = {.first = level->terms.count, .wired = true};
    const cJSON *list = az_field_required(&fields, "all");
    for (const cJSON *item = az_read_items(loader->document, list); item; item = item->next) {
        AzTerm term = {0};
        if (read_term(loader, item, &term)) {
            AZ_PUSH(level->terms, term);
            condition.count++;
        }
    }
    condition.dwell = read_ticks(&fields, "dwell");
    condition.hold = read_ticks(&fields, "hold");
    az_read_bool(loader->document, az_field(&fields, "latch"), &condition.latch);
    az_read_bool(loader->document, az_field(&fields, "wire"), &condition.wired);
    az_fields_close(&fields);
    *index = level->conditions.count;
    AZ_PUSH(level->conditions, condition);
    return true;
}

static AzSlice read_slits(AzLoader *loader, const cJSON *list)
{
    AzSlice slits = {.first = loader->level->slits.count};
    for (const cJSON *item = az_read_items(loader->document, list); item; item = item->next) {
        AzVec2 slit;
        if (slits.count == MOST_SLITS) {
            az_document_error(loader->document, item, "an eye has at most the limit of %d slits",
                              MOST_SLITS);
            break;
        }
        if (!az_read_vec2(loader->document, item, "a slit, [bearing, half-angle]",
                          AZ_MAX_COORDINATE, &slit)) {
            continue;
        }
        if (slit.y <= 0 || slit.y > 180) {
            az_document_error(loader->document, item,
                              "a slit's half-angle is above 0 and at most 180, not %g", slit.y);
        }
        AZ_PUSH(loader->level->slits, (AzSlit){slit.x, slit.y});
        slits.count++;
    }
    return slits;
}

static bool read_flag(AzDocument *document, const cJSON *value, int *out)
{
    bool flag = false;
    bool given = az_read_bool(document, value, &flag);
    *out = flag;
    return given;
}

static bool read_hand(AzDocument *document, const cJSON *value, int *out)
{
    return az_read_integer(document, value, -1, 1, out) &&
           (*out != 0 || az_document_error(document, value, "a hand is 1 or -1"));
}

static bool read_tag(AzDocument *document, const cJSON *value, int *out)
{
    const char *names[AZ_TAG_COUNT];
    for (int tag = 0; tag < AZ_TAG_COUNT; tag++) {
        names[tag] = az_tag_name(tag);
    }
    return az_read_choice(document, value, names, AZ_TAG_COUNT, out);
}

static bool read_whole_param(AzLoader *loader, const AzFields *fields, const cJSON *value,
                             const AzParam *param, int *out)
{
    int choices = 0;
    switch (param->kind) {
    case AZ_PARAM_CHOICE:
        while (param->choices[choices]) {
            choices++;
        }
        return az_read_choice(loader->document, value, param->choices, choices, out);
    case AZ_PARAM_FLAG:
        return read_flag(loader->document, value, out);
    case AZ_PARAM_HAND:
        return read_hand(loader->document, value, out);
    case AZ_PARAM_TAG:
        return read_tag(loader->document, value, out);
    case AZ_PARAM_OBJECT:
        return az_read_reference(loader, value, az_object_directory(loader), out);
    case AZ_PARAM_TEXTURE:
        return value ? az_read_texture(loader, value, out)
                     : az_use_texture(loader, fields->object, param->picture, out);
    case AZ_PARAM_CONDITION:
        return read_condition(loader, value, out);
    default:
        return az_read_integer(loader->document, value, (int)param->low, (int)param->high, out);
    }
}

void az_read_params(AzLoader *loader, AzFields *fields, const AzScript *script, void *data)
{
    AZ_EACH_PARAM (param, script) {
        const cJSON *value =
            param->required ? az_field_required(fields, param->key) : az_field(fields, param->key);
        double number = 0;
        int whole = 0;
        if (param->nullable && cJSON_IsNull(cJSON_GetObjectItem(fields->object, param->key))) {
            az_param_set(script, param, data, AZ_NO_VALUE);
        } else if (param->kind == AZ_PARAM_SLITS) {
            az_param_set_slice(script, param, data, read_slits(loader, value));
        } else if (param->kind == AZ_PARAM_NUMBER) {
            if (az_read_number(loader->document, value, param->low, param->high, &number)) {
                az_param_set(script, param, data, number);
            }
        } else if (read_whole_param(loader, fields, value, param, &whole)) {
            az_param_set(script, param, data, whole);
        }
    }
}

static bool lists(const AzInts *scripts, int script)
{
    AZ_EACH (const int, listed, *scripts) {
        if (*listed == script) {
            return true;
        }
    }
    return false;
}

static void read_script_name(AzDocument *document, const cJSON *value, AzInts *scripts)
{
    const char *names[AZ_MAX_KEYS];
    int indices[AZ_MAX_KEYS];
    int count = 0;
    for (int i = 0; i < az_script_count(); i++) {
        names[count] = az_script(i)->name;
        indices[count] = i;
        count += names[count] != NULL;
    }
    int chosen = 0;
    if (az_read_choice(document, value, names, count, &chosen) &&
        !lists(scripts, indices[chosen])) {
        AZ_PUSH(*scripts, indices[chosen]);
    }
}

// The world keeps room for one spare pair of links.
static void check_spare_pair(AzLoader *loader, const cJSON *value, const AzInts *scripts)
{
    AZ_EACH (const int, index, *scripts) {
        const AzScript *script = az_script(*index);
        if (script->lays_spare_pair && loader->has_portals) {
            az_document_error(loader->document, value,
                              "only one object can have %s; remove this one", script->name);
        }
        loader->has_portals |= script->lays_spare_pair;
    }
}

void az_read_scripts(AzLoader *loader, AzFields *fields, AzObject *object)
{
    AzDocument *document = loader->document;
    const cJSON *value = az_field(fields, "script");
    AzInts scripts = {0};
    bool several = cJSON_IsArray(value);
    for (const cJSON *item = several ? az_read_items(document, value) : value; item;
         item = several ? item->next : NULL) {
        read_script_name(document, item, &scripts);
    }
    if (!lists(&scripts, object->type)) {
        AZ_INSERT(scripts, 0, object->type);
    }
    if (scripts.count > AZ_MAX_SCRIPTS) {
        az_document_error(document, value,
                          "an object has at most %d scripts besides its type's own",
                          AZ_MAX_SCRIPTS - 1);
        scripts.count = AZ_MAX_SCRIPTS;
    }
    check_spare_pair(loader, value, &scripts);
    object->script_count = 0;
    for (int i = 0; i < scripts.count; i++) {
        az_object_add_script(object, scripts.items[i]);
        az_read_params(loader, fields, az_script(scripts.items[i]), object->data[i]);
    }
    AZ_RELEASE(scripts);
}
