// A JSON file as it was typed: its text, its encoding and each value's place, beside cJSON's tree.
#pragma once

#include "document/encoding.h"
#include "document/scan.h"

#include <cJSON.h>

#define AZ_MAX_DOCUMENT_MIB 32

/// Starts zeroed, but for `limited_lists`.
typedef struct AzDocument {
    const char *const *limited_lists; ///< As for az_scan.
    AzBytes text;                     ///< As UTF-8.
    AzEncoding encoding;
    cJSON *root;
    cJSON *detached; ///< Owns the values that were spliced out, or that az_document_imply made.
    AzTextSpans spans;
    AzReport *report; ///< Borrowed. Faults go here.
} AzDocument;

/// These return whether there is a tree to read. Either way, close the document afterwards.
bool az_document_open(AzDocument *document, const char *path, AzReport *report);
bool az_document_parse(AzDocument *document, const char *path, AzBytes bytes, AzReport *report);

/// Gives the report's faults their lines and columns, and frees the rest.
void az_document_close(AzDocument *document);

AzTextSpan az_document_span(const AzDocument *document, const cJSON *value);

/// A tree for JSON that `value` stands for, but that was never typed. All of it has that value's
/// place, and it lasts as long as the document. `json` must be valid.
const cJSON *az_document_imply(AzDocument *document, const cJSON *value, const char *json);

/// Reports a conflict at a value. Returns false.
bool az_document_error(AzDocument *document, const cJSON *value, const char *format, ...)
    AZ_PRINTF(3, 4);

/// The same for any kind of error. One of AZ_FAULT_KEY is placed at the value's key.
bool az_document_fault(AzDocument *document, AzFaultKind kind, const cJSON *value,
                       const char *format, ...) AZ_PRINTF(4, 5);

/// Whether an error of that kind has been listed within a value.
bool az_document_has_fault(const AzDocument *document, AzFaultKind kind, const cJSON *value);

/// Says that errors of that kind within a value may be only the effects of one already reported.
void az_document_doubt(AzDocument *document, AzFaultKind kind, const cJSON *value);

void az_document_warn(AzDocument *document, const cJSON *value, const char *format, ...)
    AZ_PRINTF(3, 4);
