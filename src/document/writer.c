#include "document/writer.h"

#include "document/number.h"

#include <assert.h>
#include <math.h>

#define INDENT 2

/// Stands for infinity, which is what a number too large for a double was read as.
#define LARGEST 1e300

static void append_quoted(AzText *text, const char *string)
{
    static const char special[] = "\"\\\b\f\n\r\t";
    static const char letters[] = "\"\\bfnrt";
    AZ_PUSH(*text, '"');
    for (const char *c = string; *c; c++) {
        const char *found = strchr(special, *c);
        if (found) {
            az_text_append(text, "\\%c", letters[found - special]);
        } else if ((unsigned char)*c < ' ') {
            az_text_append(text, "\\u%04x", (unsigned)*c);
        } else {
            AZ_PUSH(*text, *c);
        }
    }
    az_text_append(text, "\"");
}

// Writes what goes before a value: a comma, a new line and its key, as they are needed.
static void begin_value(AzJsonWriter *json, const char *key)
{
    if (json->scopes.count == 0) {
        assert(!key);
        return;
    }
    AzJsonScope *scope = &json->scopes.items[json->scopes.count - 1];
    assert((key != NULL) == (scope->closer == '}'));
    const char *space = json->compact ? "" : " ";
    if (scope->layout == AZ_JSON_LINES) {
        az_text_append(&json->text, "%s\n%*s", scope->has_members ? "," : "", json->indent, "");
    } else if (scope->has_members) {
        az_text_append(&json->text, ",%s", space);
    }
    scope->has_members = true;
    if (key) {
        append_quoted(&json->text, key);
        az_text_append(&json->text, ":%s", space);
    }
}

static void write_plain(AzJsonWriter *json, const char *key, const char *text)
{
    begin_value(json, key);
    az_text_append(&json->text, "%s", text);
}

static void push_scope(AzJsonWriter *json, AzJsonLayout layout, char closer)
{
    AZ_PUSH(json->scopes, (AzJsonScope){.layout = layout, .closer = closer});
    if (layout == AZ_JSON_LINES) {
        json->indent += INDENT;
    }
}

void az_write_object(AzJsonWriter *json, const char *key, AzJsonLayout layout)
{
    write_plain(json, key, "{");
    push_scope(json, layout, '}');
}

void az_write_list(AzJsonWriter *json, const char *key, AzJsonLayout layout)
{
    write_plain(json, key, "[");
    push_scope(json, layout, ']');
}

void az_write_end(AzJsonWriter *json)
{
    assert(json->scopes.count > 0);
    AzJsonScope scope = json->scopes.items[--json->scopes.count];
    if (scope.layout == AZ_JSON_LINES) {
        json->indent -= INDENT;
        if (scope.has_members) {
            az_text_append(&json->text, "\n%*s", json->indent, "");
        }
    }
    az_text_append(&json->text, "%c", scope.closer);
}

void az_write_number(AzJsonWriter *json, const char *key, double value)
{
    if (isnan(value)) {
        write_plain(json, key, "null");
    } else {
        write_plain(json, key, az_number_text(fmax(-LARGEST, fmin(value, LARGEST))).text);
    }
}

void az_write_numbers(AzJsonWriter *json, const char *key, const double *values, int count)
{
    az_write_list(json, key, AZ_JSON_INLINE);
    for (int i = 0; i < count; i++) {
        az_write_number(json, NULL, values[i]);
    }
    az_write_end(json);
}

void az_write_bool(AzJsonWriter *json, const char *key, bool value)
{
    write_plain(json, key, value ? "true" : "false");
}

void az_write_string(AzJsonWriter *json, const char *key, const char *value)
{
    if (value) {
        begin_value(json, key);
        append_quoted(&json->text, value);
    } else {
        write_plain(json, key, "null");
    }
}

void az_write_tree(AzJsonWriter *json, const char *key, const cJSON *value, AzJsonLayout layout)
{
    if (cJSON_IsObject(value)) {
        az_write_object(json, key, layout);
        for (const cJSON *member = value->child; member; member = member->next) {
            az_write_tree(json, member->string, member, layout);
        }
        az_write_end(json);
    } else if (cJSON_IsArray(value)) {
        az_write_list(json, key, layout);
        for (const cJSON *item = value->child; item; item = item->next) {
            az_write_tree(json, NULL, item, layout);
        }
        az_write_end(json);
    } else if (cJSON_IsNumber(value)) {
        az_write_number(json, key, value->valuedouble);
    } else if (cJSON_IsBool(value)) {
        az_write_bool(json, key, cJSON_IsTrue(value));
    } else {
        az_write_string(json, key, cJSON_GetStringValue(value));
    }
}

char *az_write_finish(AzJsonWriter *json, const char *ending)
{
    assert(json->scopes.count == 0);
    az_text_append(&json->text, "%s", ending);
    char *text = json->text.items;
    AZ_RELEASE(json->scopes);
    *json = (AzJsonWriter){0};
    return text;
}

char *az_json_print(const cJSON *value, AzJsonLayout layout)
{
    AzJsonWriter json = {0};
    az_write_tree(&json, NULL, value, layout);
    return az_write_finish(&json, "");
}

char *az_json_quote(const char *string)
{
    AzText text = {0};
    append_quoted(&text, string);
    return text.items;
}
