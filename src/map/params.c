#include "map/params.h"

#include "map/lookup.h"
#include "objects/registry.h"

/// In bytes. A longer text would not fit beside its object.
#define LONGEST_TEXT 400

static bool read_term(AzLoader *loader, const cJSON *value, AzTerm *term)
{
    const char *text = cJSON_GetStringValue(value);
    term->negated = text && text[0] == '!';
    term->object = term->negated ? az_look_up_object(loader, value, text + 1)
                                 : az_read_object_id(loader, value);
    return term->object != AZ_NONE;
}

// Returns how many it added to the level's.
static int read_terms(AzLoader *loader, const cJSON *list)
{
    int count = 0;
    for (const cJSON *item = az_read_items(loader->document, list); item; item = item->next) {
        AzTerm term = {0};
        if (read_term(loader, item, &term)) {
            AZ_PUSH(loader->level->terms, term);
            count++;
        }
    }
    return count;
}

static bool read_condition(AzLoader *loader, const cJSON *value, int *index)
{
    AzLevel *level = loader->level;
    AzFields fields;
    if (!az_fields_open(&fields, loader->document, value,
                        "a condition, such as {\"all\": [\"switch\"]},")) {
        return false;
    }
    AzConditionKeys keys = {0};
    az_read_record(loader->document, value, &az_condition_keys, &keys);
    AzCondition condition = {.first = level->terms.count,
                             .dwell = (int)lround(keys.dwell * AZ_TICKS_PER_SECOND),
                             .hold = (int)lround(keys.hold * AZ_TICKS_PER_SECOND),
                             .latch = keys.latch,
                             .wired = keys.wire};
    if (!keys.any) {
        az_field_required(&fields, "all");
    } else if (cJSON_IsArray(keys.any) && !keys.any->child) {
        az_document_error(loader->document, keys.any,
                          "an empty \"any\" is never true; name an object, or remove the key");
    }
    condition.count = read_terms(loader, keys.all);
    condition.any_count = read_terms(loader, keys.any);
    condition.count += condition.any_count;
    *index = level->conditions.count;
    AZ_PUSH(level->conditions, condition);
    return true;
}

static AzSlice read_slits(AzLoader *loader, const cJSON *list, const AzMapKey *key)
{
    AzSlice slits = {.first = loader->level->slits.count};
    for (const cJSON *item = az_read_items(loader->document, list); item; item = item->next) {
        AzVec2 slit;
        if (slits.count == key->most) {
            az_document_error(loader->document, item, "an eye has at most the limit of %d slits",
                              key->most);
            break;
        }
        if (!az_read_plain(loader->document, item, key, &slit)) {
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

static AzSlice read_legs(AzLoader *loader, const cJSON *list, const AzMapKey *key)
{
    AzSlice legs = {.first = loader->level->legs.count};
    if (cJSON_IsArray(list) && !list->child) {
        az_document_error(loader->document, list, "a path needs a leg; add one, such as [0, 2]");
    }
    for (const cJSON *item = az_read_items(loader->document, list); item; item = item->next) {
        AzVec2 leg;
        if (legs.count == key->most) {
            az_document_error(loader->document, item, "a path has at most the limit of %d legs",
                              key->most);
            break;
        }
        if (az_read_plain(loader->document, item, key, &leg)) {
            AZ_PUSH(loader->level->legs,
                    (AzPathLeg){.bearing = leg.y < 0 ? leg.x + 180 : leg.x, .length = fabs(leg.y)});
            legs.count++;
        }
    }
    return legs;
}

// Returns its index in the level's strings.
static int keep_text(AzLevel *level, const char *text)
{
    az_keep_text(level, text);
    return level->strings.count - 1;
}

static bool read_text(AzLoader *loader, const cJSON *value, int *out)
{
    const char *text = NULL;
    if (!az_read_text(loader->document, value, &text)) {
        return false;
    }
    if (strlen(text) > LONGEST_TEXT) {
        return az_document_error(loader->document, value,
                                 "this text is over the limit of %d bytes; shorten it",
                                 LONGEST_TEXT);
    }
    *out = keep_text(loader->level, text);
    return true;
}

static AzSlice read_translations(AzLoader *loader, const cJSON *languages)
{
    AzSlice translations = {.first = loader->level->object_texts.count};
    AzFields any_keys;
    if (!az_fields_open(&any_keys, loader->document, languages, "\"translations\"")) {
        return translations;
    }
    for (const cJSON *item = languages->child; item; item = item->next) {
        AzObjectText translation = {0};
        if (read_text(loader, item, &translation.text)) {
            translation.language = keep_text(loader->level, item->string);
            AZ_PUSH(loader->level->object_texts, translation);
            translations.count++;
        }
    }
    return translations;
}

// `owner` is the object.
static int read_texture(AzLoader *loader, const cJSON *owner, const cJSON *value,
                        const AzParam *param, const void *data)
{
    int texture = AZ_NONE;
    if (value) {
        az_read_texture(&loader->textures, value, &texture);
    } else {
        bool chooses = param->choose_picture && !az_member(owner, "texture");
        az_use_texture(&loader->textures, owner,
                       chooses ? param->choose_picture(data) : param->picture, &texture);
    }
    return texture;
}

// For the other kinds of parameter that are an int or an id.
static bool read_whole(AzLoader *loader, const cJSON *value, const AzParam *param,
                       const AzMapKey *key, int *out)
{
    switch (param->kind) {
    case AZ_PARAM_OBJECT:
        *out = az_read_object_id(loader, value);
        return *out != AZ_NONE;
    case AZ_PARAM_CONDITION:
        return read_condition(loader, value, out);
    case AZ_PARAM_TEXT:
        return read_text(loader, value, out);
    default:
        return az_read_plain(loader->document, value, key, out);
    }
}

static void read_param(AzLoader *loader, AzFields *fields, const AzScript *script,
                       const AzParam *param, void *data)
{
    AzMapKey key = az_param_row(param);
    const cJSON *value =
        key.required ? az_field_required(fields, key.name) : az_field(fields, key.name);
    double number = 0;
    bool flag = false;
    int whole = 0;
    if (key.nullable && cJSON_IsNull(cJSON_GetObjectItem(fields->object, key.name))) {
        az_param_set(script, param, data, AZ_NO_VALUE);
    } else if (param->kind == AZ_PARAM_SLITS) {
        az_param_set_slice(script, param, data, read_slits(loader, value, &key));
    } else if (param->kind == AZ_PARAM_LEGS) {
        az_param_set_slice(script, param, data, read_legs(loader, value, &key));
    } else if (param->kind == AZ_PARAM_TRANSLATIONS) {
        az_param_set_slice(script, param, data, read_translations(loader, value));
    } else if (param->kind == AZ_PARAM_TEXTURE) {
        az_param_set(script, param, data, read_texture(loader, fields->object, value, param, data));
    } else if (param->kind == AZ_PARAM_NUMBER) {
        if (az_read_plain(loader->document, value, &key, &number)) {
            az_param_set(script, param, data, number);
        }
    } else if (param->kind == AZ_PARAM_FLAG) {
        if (az_read_plain(loader->document, value, &key, &flag)) {
            az_param_set(script, param, data, flag ? 1 : 0);
        }
    } else if (read_whole(loader, value, param, &key, &whole)) {
        az_param_set(script, param, data, whole);
    }
}

void az_read_params(AzLoader *loader, AzFields *fields, const AzScript *script, void *data)
{
    AZ_EACH_PARAM (param, script) {
        read_param(loader, fields, script, param, data);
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
        if (names[count]) {
            count++;
        }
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
        if (script->lays_spare_pair && loader->draft.needs_spare_pair) {
            az_document_error(loader->document, value,
                              "only one object can have %s; remove this one", script->name);
        }
        loader->draft.needs_spare_pair |= script->lays_spare_pair;
    }
}

static void let_it_be_driven(AzDocument *document, const cJSON *value, const AzScript *script,
                             AzObject *object)
{
    if (object->shape == AZ_SHAPE_SEGMENT || az_type(object->type)->tiled) {
        az_document_error(document, value, "this %s cannot move, so it cannot have %s; remove that",
                          az_type(object->type)->name, script->name);
        return;
    }
    object->material.driven = true;
    if (object->material.mass == 0) {
        object->material.mass = 1;
    }
    if (object->body == AZ_BODY_NONE) {
        object->body = AZ_BODY_PASS;
    }
}

void az_read_scripts(AzLoader *loader, AzFields *fields, const cJSON *value, AzObject *object)
{
    AzDocument *document = loader->document;
    az_deciding_field(fields, "script");
    az_deciding_field(fields, "shape");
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
        const AzScript *script = az_script(scripts.items[i]);
        az_object_add_script(object, scripts.items[i]);
        az_read_params(loader, fields, script, object->data[i]);
        if (script->drives) {
            let_it_be_driven(document, value, script, object);
        }
    }
    AZ_RELEASE(scripts);
}
