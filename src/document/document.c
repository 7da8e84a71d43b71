#include "document/document.h"

#include <string.h>

// Nothing here reads cJSON's `valueint`, a truncated copy of `valuedouble`. It holds the index of
// the value's span instead.
static int number_values(cJSON *value, int next)
{
    value->valueint = next++;
    for (cJSON *child = value->child; child; child = child->next) {
        next = number_values(child, next);
    }
    return next;
}

static void begin(AzDocument *document, const char *path, AzReport *report)
{
    *document = (AzDocument){.report = report, .limited_lists = document->limited_lists};
    free(report->path);
    report->path = az_text_copy(path);
}

static void warn_of_encoding(AzDocument *document)
{
    size_t offset = 0;
    while ((unsigned char)document->text.data[offset] < 0x80) {
        offset++;
    }
    az_report_add(document->report, AZ_WARNING, offset,
                  "the file is not UTF-8, so it is read as Windows-1252; save it as UTF-8");
}

bool az_document_parse(AzDocument *document, const char *path, AzBytes bytes, AzReport *report)
{
    begin(document, path, report);
    AzError error;
    if (!az_decode(bytes, &document->text, &document->encoding, &error)) {
        az_report_add(report, AZ_ERROR, 0, "%s", error.message);
        return false;
    }
    AzBytes strict = {az_allocate(document->text.size + 1, 1), document->text.size};
    memcpy(strict.data, document->text.data, strict.size);
    if (az_scan(strict, document->limited_lists, &document->spans, report)) {
        // The scan has accepted it, so cJSON can fail only for want of memory.
        document->root = az_require_memory(cJSON_ParseWithLength(strict.data, strict.size + 1));
        number_values(document->root, 0);
        if (document->encoding == AZ_WINDOWS_1252) {
            warn_of_encoding(document);
        }
    }
    free(strict.data);
    return document->root != NULL;
}

bool az_document_open(AzDocument *document, const char *path, AzReport *report)
{
    AzBytes bytes;
    AzError error;
    if (!az_file_read(path, AZ_MAX_DOCUMENT_MIB, &bytes, &error)) {
        begin(document, path, report);
        az_report_add(report, AZ_ERROR, 0, "%s", error.message);
        return false;
    }
    bool parsed = az_document_parse(document, path, bytes, report);
    free(bytes.data);
    return parsed;
}

void az_document_close(AzDocument *document)
{
    az_report_locate(document->report, document->text.data);
    cJSON_Delete(document->root);
    cJSON_Delete(document->detached);
    AZ_RELEASE(document->spans);
    free(document->text.data);
    *document = (AzDocument){0};
}

AzTextSpan az_document_span(const AzDocument *document, const cJSON *value)
{
    return document->spans.items[value->valueint];
}

static void share_span(cJSON *tree, const cJSON *value)
{
    tree->valueint = value->valueint;
    for (cJSON *child = tree->child; child; child = child->next) {
        share_span(child, value);
    }
}

const cJSON *az_document_imply(AzDocument *document, const cJSON *value, const char *json)
{
    cJSON *tree = az_require_memory(cJSON_Parse(json));
    share_span(tree, value);
    if (!document->detached) {
        document->detached = az_require_memory(cJSON_CreateArray());
    }
    cJSON_AddItemToArray(document->detached, tree);
    return tree;
}

bool az_document_error(AzDocument *document, const cJSON *value, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    az_report_add_list(document->report, AZ_ERROR, az_document_span(document, value).start, format,
                       arguments);
    va_end(arguments);
    return false;
}

bool az_document_fault(AzDocument *document, AzFaultKind kind, const cJSON *value,
                       const char *format, ...)
{
    AzTextSpan span = az_document_span(document, value);
    AzFault fault = {
        .severity = AZ_ERROR, .kind = kind, .offset = kind == AZ_FAULT_KEY ? span.key : span.start};
    va_list arguments;
    va_start(arguments, format);
    az_report_fault(document->report, fault, format, arguments);
    va_end(arguments);
    return false;
}

bool az_document_has_fault(const AzDocument *document, AzFaultKind kind, const cJSON *value)
{
    AzTextSpan span = az_document_span(document, value);
    AZ_EACH (const AzFault, fault, document->report->faults) {
        if (fault->severity == AZ_ERROR && fault->kind == kind && fault->offset >= span.start &&
            fault->offset < span.end) {
            return true;
        }
    }
    return false;
}

void az_document_doubt(AzDocument *document, AzFaultKind kind, const cJSON *value)
{
    AzTextSpan span = az_document_span(document, value);
    az_report_doubt(document->report, (AzDoubt){kind, span.start, span.end});
}

void az_document_warn(AzDocument *document, const cJSON *value, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    az_report_add_list(document->report, AZ_WARNING, az_document_span(document, value).start,
                       format, arguments);
    va_end(arguments);
}
