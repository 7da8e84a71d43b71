#include "map/edit/form.h"

#include "document/number.h"
#include "map/spaces.h"
#include "objects/registry.h"

#define MOST_NAMES_OFFERED 200

typedef struct Filler {
    AzForm *form;
    const AzDocument *document;
    const AzLevel *level;
    const cJSON *thing;
    const char *outer[AZ_FIELD_DEPTH]; ///< The keys that the next fields are inside.
    int depth;
} Filler;

static const char *keep(AzForm *form, char *text)
{
    AZ_PUSH(form->strings, text);
    return text;
}

static const cJSON *find(const Filler *filler, const char *key)
{
    const cJSON *value = filler->thing;
    for (int i = 0; i < filler->depth; i++) {
        value = az_member(value, filler->outer[i]);
    }
    return cJSON_GetObjectItem(value, key);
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
                                       : az_require_memory(cJSON_PrintUnformatted(value)));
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

static AzField *add(Filler *filler, const char *key, AzFieldKind kind, const char *fallback)
{
    AzForm *form = filler->form;
    const cJSON *value = find(filler, key);
    AzField field = {.element = AZ_NONE,
                     .kind = kind,
                     .value = value ? shown(filler, value) : keep(form, az_text_copy(fallback)),
                     .given = value != NULL,
                     .first_choice = form->choices.count};
    for (int i = 0; i <= filler->depth; i++) {
        field.path[i] = keep(form, az_text_copy(i < filler->depth ? filler->outer[i] : key));
    }
    field.label = keep(form, filler->depth > 0
                                 ? az_text_format("%s %s", filler->outer[filler->depth - 1], key)
                                 : az_text_copy(key));
    AZ_PUSH(form->fields, field);
    return &form->fields.items[form->fields.count - 1];
}

static void offer(Filler *filler, const char *choice)
{
    AzForm *form = filler->form;
    AZ_PUSH(form->choices, keep(form, az_text_copy(choice)));
    form->fields.items[form->fields.count - 1].choice_count++;
}

// `choices` ends with NULL.
static void add_choice(Filler *filler, const char *key, const char *fallback,
                       const char *const *choices)
{
    add(filler, key, AZ_FIELD_CHOICE, fallback);
    for (; *choices; choices++) {
        offer(filler, *choices);
    }
}

static void add_flag(Filler *filler, const char *key, bool fallback)
{
    add_choice(filler, key, fallback ? "true" : "false", (const char *[]){"false", "true", NULL});
}

static double step_for(const char *key)
{
    static const struct {
        const char *key;
        double step;
    } steps[] = {{"angle", 15}, {"degrees", 5}, {"tolerance", 5}, {"curvature", 0.05},
                 {"sides", 1},  {"p", 1},       {"q", 1},         {"rings", 1},
                 {"state", 1},  {"cord", 0.5},  {"dwell", 0.5},   {"hold", 0.5},
                 {"format", 1}, {"range", 0.5}, {"pillar", 0.05}};
    for (int i = 0; i < AZ_COUNT(steps); i++) {
        if (az_text_matches(key, steps[i].key)) {
            return steps[i].step;
        }
    }
    return 0.1;
}

static AzField *add_number(Filler *filler, const char *key, double fallback)
{
    AzField *field = add(filler, key, AZ_FIELD_NUMBER, az_number_text(fallback).text);
    field->low = -AZ_FAR;
    field->high = AZ_FAR;
    field->step = step_for(key);
    return field;
}

static void add_object_choice(Filler *filler, const char *key)
{
    add_choice(filler, key, "", (const char *[]){"", NULL});
    for (int i = 0; i < filler->level->names.count && i < MOST_NAMES_OFFERED; i++) {
        offer(filler, filler->level->names.items[i]);
    }
}

static void add_pair(Filler *filler, const cJSON *pair)
{
    for (int i = 0; i < 2; i++) {
        AzField *field = add_number(filler, pair->string, 0);
        field->element = i;
        field->value = shown(filler, cJSON_GetArrayItem(pair, i));
        field->label = keep(filler->form, az_text_format("%s %c", field->label, "xy"[i]));
    }
}

// Every member of `object` that has no field yet gets the kind that suits its value.
static void add_the_rest(Filler *filler, const cJSON *object)
{
    static const char *const hidden[] = {"objectType", "format", "$schema", "patches",
                                         "spaces",     "seams",  "lines",   "objects",
                                         "links",      "walls",  "pillars"};
    for (const cJSON *member = object ? object->child : NULL; member; member = member->next) {
        const char *key = member->string;
        bool skipped = is_listed(filler, key);
        for (int i = 0; i < AZ_COUNT(hidden); i++) {
            skipped |= az_text_matches(key, hidden[i]);
        }
        if (skipped) {
            continue;
        }
        if (cJSON_IsNumber(member)) {
            add_number(filler, key, 0);
        } else if (cJSON_IsBool(member)) {
            add_flag(filler, key, false);
        } else if (cJSON_IsArray(member) && cJSON_GetArraySize(member) == 2 &&
                   cJSON_IsNumber(member->child) && !az_text_matches(key, "dest")) {
            add_pair(filler, member);
        } else if (cJSON_IsObject(member) && filler->depth + 1 < AZ_FIELD_DEPTH) {
            filler->outer[filler->depth++] = key;
            add_the_rest(filler, member);
            filler->depth--;
        } else {
            add(filler, key, cJSON_IsString(member) ? AZ_FIELD_TEXT : AZ_FIELD_JSON, "");
        }
    }
}

static void add_condition(Filler *filler, const char *key)
{
    if (!cJSON_IsObject(find(filler, key))) {
        add(filler, key, AZ_FIELD_JSON, "");
        return;
    }
    filler->outer[filler->depth++] = key;
    add(filler, "all", AZ_FIELD_JSON, "[]");
    add_number(filler, "dwell", 0)->low = 0;
    add_number(filler, "hold", 0)->low = 0;
    add_flag(filler, "latch", false);
    add_flag(filler, "wire", true);
    filler->depth--;
}

static void add_param(Filler *filler, const AzParam *param)
{
    switch (param->kind) {
    case AZ_PARAM_NUMBER:
    case AZ_PARAM_INTEGER: {
        AzField *field = add_number(filler, param->key, param->fallback);
        field->low = param->low;
        field->high = param->high;
        field->step = param->kind == AZ_PARAM_INTEGER ? 1 : field->step;
        break;
    }
    case AZ_PARAM_FLAG:
        add_flag(filler, param->key, param->fallback != 0);
        break;
    case AZ_PARAM_HAND:
        add_choice(filler, param->key, "1",
                   (const char *[]){"1", "-1", param->nullable ? "null" : NULL, NULL});
        break;
    case AZ_PARAM_TAG:
        add(filler, param->key, AZ_FIELD_CHOICE, az_tag_name(0));
        for (int tag = 0; tag < AZ_TAG_COUNT; tag++) {
            offer(filler, az_tag_name(tag));
        }
        break;
    case AZ_PARAM_CHOICE:
        add_choice(filler, param->key, param->choices[(int)param->fallback], param->choices);
        break;
    case AZ_PARAM_OBJECT:
        add_object_choice(filler, param->key);
        break;
    case AZ_PARAM_TEXTURE:
        add(filler, param->key, AZ_FIELD_TEXT, param->picture);
        break;
    case AZ_PARAM_CONDITION:
        add_condition(filler, param->key);
        break;
    case AZ_PARAM_SLITS:
        add(filler, param->key, AZ_FIELD_JSON, "[]");
        break;
    }
}

static void add_wall_kind(Filler *filler)
{
    add_flag(filler, "glass", false);
    add(filler, "blocks", AZ_FIELD_JSON, "");
    add(filler, "paint", AZ_FIELD_TEXT, "");
}

static void add_object(Filler *filler, const AzObject *object)
{
    for (int i = 0; i < object->script_count; i++) {
        for (const AzParam *param = az_script(object->scripts[i])->params; param->key; param++) {
            add_param(filler, param);
        }
    }
    if (object->shape == AZ_SHAPE_SEGMENT) {
        add_wall_kind(filler);
    } else {
        if (!find(filler, "position")) {
            add_number(filler, "angle", 0);
        }
        add_number(filler, "radius", object->radius)->step = 0.05;
        add_number(filler, "mass", object->material.mass)->low = 0;
        if (object->material.mass > 0 && !object->material.driven) {
            add(filler, "velocity", AZ_FIELD_JSON, "[0, 0]");
            add_number(filler, "friction", object->material.friction)->low = 0;
        }
        add(filler, "texture", AZ_FIELD_TEXT, "");
    }
    if (!find(filler, "pieces")) {
        add(filler, "patch", AZ_FIELD_JSON, "");
    }
    add(filler, "color", AZ_FIELD_TEXT, "");
    add_choice(filler, "script", "", (const char *[]){"", NULL});
    for (int i = az_type_count(); i < az_script_count(); i++) {
        offer(filler, az_script(i)->name);
    }
}

static void add_floor(Filler *filler, AzItem thing)
{
    const AzPatch *patch =
        &filler->level->world.patches.items[az_item_first_patch(filler->level, thing)];
    const char *kind = cJSON_GetStringValue(find(filler, "kind"));
    if (kind) {
        add(filler, "kind", AZ_FIELD_CHOICE, "");
        for (int i = 0; az_space_kind(i); i++) {
            offer(filler, az_space_kind(i));
        }
    }
    if (kind ? az_space_takes_curvature(kind) : !az_member(find(filler, "mesh"), "curvature")) {
        add_number(filler, "curvature", az_round(patch->k, 6));
    }
    if (kind && az_text_matches(kind, "tiling")) {
        add_number(filler, "doorways", 0);
    }
    add_number(filler, "pillar", kind ? 0.25 : 0);
    add(filler, "color", AZ_FIELD_TEXT, "");
    add(filler, "texture", AZ_FIELD_TEXT, "");
}

static void add_map(Filler *filler)
{
    add(filler, "title", AZ_FIELD_TEXT, "");
    add(filler, "hint", AZ_FIELD_TEXT, "");
    add(filler, "remark", AZ_FIELD_TEXT, "");
    filler->outer[filler->depth++] = "view";
    add_number(filler, "radius", filler->level->view_radius)->step = 0.5;
    add_object_choice(filler, "object");
    filler->depth--;
}

static void add_link_manner(Filler *filler)
{
    add_flag(filler, "mirror", false);
    add_flag(filler, "resize", false);
    add_flag(filler, "past", false);
    add_object_choice(filler, "shunt");
    if (find(filler, "shunt")) {
        add_number(filler, "state", 1)->low = 0;
        add_flag(filler, "unseen", false);
    }
}

void az_form_fill(AzForm *form, const AzDocument *document, const AzLevel *level, AzItem thing)
{
    az_form_release(form);
    *form = (AzForm){.thing = thing};
    Filler filler = {form, document, level, az_item_value(document, thing)};
    AzItemKind kind = thing.kind;
    bool is_floor = kind == AZ_ITEM_PATCH || kind == AZ_ITEM_SPACE;
    if (!filler.thing) {
        return;
    }
    if (is_floor || kind == AZ_ITEM_OBJECT || kind == AZ_ITEM_LINK) {
        add(&filler, "name", AZ_FIELD_TEXT, "");
    }
    if (kind == AZ_ITEM_MAP) {
        add_map(&filler);
    } else if (is_floor) {
        add_floor(&filler, thing);
    } else if (kind == AZ_ITEM_OBJECT) {
        add_object(&filler, &level->objects.items[thing.index]);
    } else if (kind == AZ_ITEM_SEAM || kind == AZ_ITEM_LINK) {
        add_link_manner(&filler);
    } else if (kind != AZ_ITEM_PILLAR) {
        add_wall_kind(&filler);
    }
    if (kind == AZ_ITEM_LINE) {
        add(&filler, "width", AZ_FIELD_JSON, "");
        add_condition(&filler, "open");
    }
    add_the_rest(&filler, filler.thing);
}

char *az_form_step(const AzForm *form, const AzField *field, int steps)
{
    if (field->kind == AZ_FIELD_NUMBER) {
        // A value between two steps goes first to the nearer of them on that side.
        double place = strtod(field->value, NULL) / field->step;
        place = (steps > 0 ? floor(place + 1e-6) : ceil(place - 1e-6)) + steps;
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
