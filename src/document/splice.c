#include "document/splice.h"

#include <assert.h>
#include <string.h>

#define INDENT "  "

/// One value on its own, parsed.
typedef struct Fragment {
    AzDocument document;
    AzReport report;
} Fragment;

static bool open_fragment(Fragment *fragment, const char *json)
{
    *fragment = (Fragment){0};
    AzBytes bytes = {az_text_copy(json), strlen(json)};
    bool parsed = az_document_parse(&fragment->document, "", bytes, &fragment->report);
    free(bytes.data);
    return parsed && fragment->document.encoding == AZ_UTF8;
}

static void close_fragment(Fragment *fragment)
{
    az_document_close(&fragment->document);
    az_report_release(&fragment->report);
}

bool az_is_json(const char *text)
{
    Fragment fragment;
    bool parsed = open_fragment(&fragment, text);
    close_fragment(&fragment);
    return parsed;
}

bool az_splice_has_removed(const AzDocument *document, const cJSON *value)
{
    return !value || az_document_span(document, value).end == 0;
}

// Puts text in place of the bytes from `start` to `end`, and moves the spans that follow.
static void splice(AzDocument *document, size_t start, size_t end, const char *text)
{
    size_t length = strlen(text);
    if (length != end - start) {
        AzBytes old = document->text;
        size_t size = old.size - (end - start) + length;
        document->text = (AzBytes){az_allocate(size + 1, 1), size};
        memcpy(document->text.data, old.data, start);
        memcpy(document->text.data + start + length, old.data + end, old.size - end);
        free(old.data);
        uint32_t growth = (uint32_t)(length - (end - start)); // It wraps round when it is a loss.
        AZ_EACH (AzTextSpan, span, document->spans) {
            span->key += span->end > 0 && span->key >= end ? growth : 0;
            span->start += span->end > 0 && span->start >= end ? growth : 0;
            span->end += span->end > end ? growth : 0;
        }
    }
    // NOLINTNEXTLINE(bugprone-not-null-terminated-result): it goes in the middle of a text.
    memcpy(document->text.data + start, text, length);
}

static void forget_spans(AzDocument *document, const cJSON *value)
{
    document->spans.items[value->valueint] = (AzTextSpan){0};
    for (const cJSON *child = value->child; child; child = child->next) {
        forget_spans(document, child);
    }
}

static void discard(AzDocument *document, cJSON *value)
{
    forget_spans(document, value);
    document->detached = document->detached ? document->detached : cJSON_CreateArray();
    cJSON_AddItemToArray(az_require_memory(document->detached), value);
}

// Gives spans in the document to a copy of part of a fragment.
static void add_spans(AzDocument *document, cJSON *copy, const AzDocument *from, uint32_t shift)
{
    AzTextSpan span = az_document_span(from, copy);
    copy->valueint = document->spans.count;
    AZ_PUSH(document->spans, (AzTextSpan){span.key + shift, span.start + shift, span.end + shift});
    for (cJSON *child = copy->child; child; child = child->next) {
        add_spans(document, child, from, shift);
    }
}

// Puts `lead`, a value's text and `tail` in place of some bytes. Returns the value's new tree.
static cJSON *splice_value(AzDocument *document, AzTextSpan place, const char *lead,
                           const AzDocument *from, const cJSON *value, const char *tail)
{
    AzTextSpan span = az_document_span(from, value);
    char *text = az_text_format("%s%.*s%s", lead, (int)(span.end - span.start),
                                from->text.data + span.start, tail);
    splice(document, place.start, place.end, text);
    free(text);
    cJSON *copy = az_require_memory(cJSON_Duplicate(value, true));
    add_spans(document, copy, from, place.start + (uint32_t)strlen(lead) - span.start);
    document->spans.items[copy->valueint].key = place.key;
    return copy;
}

static bool have_same_members(const cJSON *a, const cJSON *b)
{
    if (!a->child || (a->type & 0xFF) != (b->type & 0xFF)) {
        return false;
    }
    for (a = a->child, b = b->child; a && b; a = a->next, b = b->next) {
        if (a->string && !az_text_matches(a->string, b->string)) {
            return false;
        }
    }
    return !a && !b;
}

static void replace(AzDocument *document, cJSON *value, const AzDocument *from, const cJSON *fresh)
{
    if (have_same_members(value, fresh)) {
        fresh = fresh->child;
        for (cJSON *child = value->child; child; child = child->next, fresh = fresh->next) {
            replace(document, child, from, fresh);
        }
    } else if (!cJSON_Compare(value, fresh, true)) {
        // The two swap contents, so that the value keeps its address and its neighbours.
        cJSON *copy =
            splice_value(document, az_document_span(document, value), "", from, fresh, "");
        cJSON old = *value;
        *value = (cJSON){old.next,          old.prev,       copy->child,       copy->type,
                         copy->valuestring, copy->valueint, copy->valuedouble, old.string};
        *copy = (cJSON){NULL,         NULL, old.child,   old.type, old.valuestring,
                        old.valueint, 0,    copy->string};
        discard(document, copy);
    }
}

void az_splice_replace(AzDocument *document, cJSON *value, const char *json)
{
    Fragment fragment;
    bool parsed = open_fragment(&fragment, json);
    assert(parsed);
    if (parsed && !az_splice_has_removed(document, value)) {
        replace(document, value, &fragment.document, fragment.document.root);
    }
    close_fragment(&fragment);
}

static bool is_line_break(char c)
{
    return c == '\n' || c == '\r';
}

static const char *line_ending(const char *text)
{
    const char *first = text + strcspn(text, "\r\n");
    if (*first == '\r') {
        return first[1] == '\n' ? "\r\n" : "\r";
    }
    return "\n";
}

static uint32_t line_start(const char *text, uint32_t at)
{
    while (at > 0 && !is_line_break(text[at - 1])) {
        at--;
    }
    return at;
}

static uint32_t skip_blanks(const char *text, uint32_t at)
{
    return at + (uint32_t)strspn(text + at, " \t");
}

static bool begins_line(const char *text, uint32_t at)
{
    return skip_blanks(text, line_start(text, at)) == at;
}

// Starts a new line that is indented like the one at `at`.
static void append_line(AzText *out, const char *text, uint32_t at)
{
    uint32_t start = line_start(text, at);
    az_text_append(out, "%s%.*s", line_ending(text), (int)(skip_blanks(text, start) - start),
                   text + start);
}

// Between values: the first place that is one of `stops` and not in a comment.
static uint32_t skip_to(const char *text, uint32_t at, const char *stops)
{
    while (!strchr(stops, text[at])) {
        if (strncmp(text + at, "//", 2) == 0) {
            at += (uint32_t)strcspn(text + at, "\r\n");
        } else if (strncmp(text + at, "/*", 2) == 0) {
            at = (uint32_t)(strstr(text + at + 2, "*/") + 2 - text);
        } else {
            at++;
        }
    }
    return at;
}

/// Where a new member goes, and the text round it.
typedef struct Insertion {
    uint32_t at;
    AzText lead, tail;
} Insertion;

static void plan_ahead_of(Insertion *insertion, const AzDocument *document, const cJSON *next)
{
    const char *text = document->text.data;
    insertion->at = az_document_span(document, next).key;
    az_text_append(&insertion->tail, begins_line(text, insertion->at) ? "," : ", ");
    if (begins_line(text, insertion->at)) {
        append_line(&insertion->tail, text, insertion->at);
    }
}

static void plan_only_member(Insertion *insertion, const AzDocument *document, const cJSON *parent,
                             bool own_line)
{
    const char *text = document->text.data;
    AzTextSpan span = az_document_span(document, parent);
    insertion->at = span.start + 1;
    if (own_line) {
        append_line(&insertion->lead, text, span.start);
        az_text_append(&insertion->lead, INDENT);
    }
    if (own_line && !begins_line(text, span.end - 1)) {
        append_line(&insertion->tail, text, span.start);
    }
}

static void plan_last_member(Insertion *insertion, AzDocument *document, const cJSON *parent,
                             bool own_line)
{
    AzTextSpan last = az_document_span(document, parent->child->prev);
    bool stacked = begins_line(document->text.data, az_document_span(document, parent->child).key);
    if (!stacked && !own_line) {
        insertion->at = last.end;
        az_text_append(&insertion->lead, ", ");
        return;
    }
    uint32_t comma = skip_to(document->text.data, last.end, ",]}");
    if (document->text.data[comma] == ',') {
        az_text_append(&insertion->tail, ","); // Trailing commas are this list's style.
    } else {
        comma = last.end;
        splice(document, comma, comma, ",");
    }
    // A comment at the end of the line stays with the member that it is about.
    const char *text = document->text.data;
    uint32_t line_end = skip_to(text, comma + 1, "\r\n]}");
    insertion->at = is_line_break(text[line_end]) ? line_end : comma + 1;
    append_line(&insertion->lead, text, last.key);
    if (line_start(text, last.key) <= az_document_span(document, parent).start) {
        az_text_append(&insertion->lead, INDENT);
    }
}

// `key` is NULL in a list, and `next` NULL at the end.
static cJSON *insert(AzDocument *document, cJSON *parent, cJSON *next, const char *key,
                     const char *json)
{
    Fragment fragment;
    bool parsed = open_fragment(&fragment, json);
    assert(parsed);
    if (!parsed || az_splice_has_removed(document, parent)) {
        close_fragment(&fragment);
        return NULL;
    }
    const cJSON *value = fragment.document.root;
    Insertion insertion = {0};
    az_text_append(&insertion.lead, "%s", "");
    az_text_append(&insertion.tail, "%s", "");
    if (next) {
        plan_ahead_of(&insertion, document, next);
    } else if (parent->child) {
        plan_last_member(&insertion, document, parent, !key && cJSON_IsObject(value));
    } else {
        plan_only_member(&insertion, document, parent, !key && cJSON_IsObject(value));
    }
    AzTextSpan place = {insertion.at + (uint32_t)insertion.lead.count, insertion.at, insertion.at};
    if (key) {
        az_text_append(&insertion.lead, "\"%s\": ", key);
    }
    cJSON *copy = splice_value(document, place, insertion.lead.items, &fragment.document, value,
                               insertion.tail.items);
    copy->string = key ? az_text_copy(key) : NULL;
    // Those that follow go round to the end, since cJSON_InsertItemInArray fails in Debian 12.
    cJSON_AddItemToArray(parent, copy);
    for (cJSON *after; next && next != copy; next = after) {
        after = next->next;
        cJSON_AddItemToArray(parent, cJSON_DetachItemViaPointer(parent, next));
    }
    AZ_RELEASE(insertion.lead);
    AZ_RELEASE(insertion.tail);
    close_fragment(&fragment);
    return copy;
}

cJSON *az_splice_set(AzDocument *document, cJSON *object, const char *key, const char *json,
                     const char *before)
{
    cJSON *member = cJSON_GetObjectItem(object, key);
    if (!member) {
        return insert(document, object, cJSON_GetObjectItem(object, before), key, json);
    }
    az_splice_replace(document, member, json);
    return member;
}

cJSON *az_splice_append(AzDocument *document, cJSON *list, const char *json)
{
    return insert(document, list, NULL, NULL, json);
}

// Closes the gap that a member has left at `at`.
static void close_gap(AzDocument *document, uint32_t at, bool was_last)
{
    const char *text = document->text.data;
    uint32_t after = skip_blanks(text, at);
    uint32_t before = at;
    while (before > 0 && (text[before - 1] == ' ' || text[before - 1] == '\t')) {
        before--;
    }
    if (is_line_break(text[before - 1]) && is_line_break(text[after])) {
        splice(document, before, after + 1 + (strncmp(text + after, "\r\n", 2) == 0), "");
    } else if (is_line_break(text[before - 1]) || (!was_last && !is_line_break(text[after]))) {
        splice(document, at, after, "");
    } else {
        splice(document, before, at, "");
    }
}

// With only white space between them, what follows moves up to `at`.
static void close_up(AzDocument *document, uint32_t at, uint32_t next)
{
    if (next > at && at + strspn(document->text.data + at, " \t\r\n") == next) {
        splice(document, at, next, "");
    }
}

void az_splice_remove(AzDocument *document, cJSON *parent, cJSON *value)
{
    if (az_splice_has_removed(document, value)) {
        return;
    }
    const cJSON *previous = value != parent->child ? value->prev : NULL;
    bool was_last = !value->next;
    AzTextSpan span = az_document_span(document, value);
    uint32_t comma = skip_to(document->text.data, span.end, ",]}");
    bool has_comma = document->text.data[comma] == ',';
    bool hugs_bracket = !has_comma && comma == span.end;
    discard(document, cJSON_DetachItemViaPointer(parent, value));
    if (has_comma) {
        splice(document, comma, comma + 1, "");
    }
    splice(document, span.key, span.end, "");
    close_gap(document, span.key, was_last);
    if (previous && !has_comma) {
        uint32_t end = az_document_span(document, previous).end;
        comma = skip_to(document->text.data, end, ",");
        splice(document, comma, comma + 1, "");
        if (hugs_bracket) {
            close_up(document, end, az_document_span(document, parent).end - 1);
        }
    } else if (!parent->child) {
        span = az_document_span(document, parent);
        close_up(document, span.start + 1, span.end - 1);
    }
}
