// The faults found in one file, each with its line and column.
//
// One mistake gives one error. Readers carry on after a fault, so they may find others that are
// only its effects. Whoever reports the cause says which errors it puts in doubt, and those are
// dropped.
#pragma once

#include "base/error.h"

#include <stdio.h>

/// After this many faults the rest are only counted.
#define AZ_MAX_FAULTS 1000

typedef enum AzSeverity {
    AZ_WARNING,
    AZ_ERROR
} AzSeverity;

typedef enum AzFaultKind {
    AZ_FAULT_CONFLICT,  ///< Found by comparing values, or missing one.
    AZ_FAULT_VALUE,     ///< A value is wrong by itself.
    AZ_FAULT_KEY,       ///< A key is not known.
    AZ_FAULT_REFERENCE, ///< Nothing has that name or index. Only its first use is listed.
} AzFaultKind;

/// Errors of one kind, in a range of bytes, that may be only the effects of another.
typedef struct AzDoubt {
    AzFaultKind kind;
    size_t start, end;
} AzDoubt;

typedef struct AzFault {
    AzSeverity severity;
    AzFaultKind kind;
    size_t offset;    ///< In bytes of the decoded text.
    int line, column; ///< From 1; a column is a character.
    char *message;
} AzFault;

/// Starts zeroed.
typedef struct AzReport {
    char *path;
    AZ_ARRAY(AzFault) faults;
    AZ_ARRAY(AzDoubt) doubts;
    int errors, unlisted;
} AzReport;

void az_report_add(AzReport *report, AzSeverity severity, size_t offset, const char *format, ...)
    AZ_PRINTF(4, 5);
void az_report_add_list(AzReport *report, AzSeverity severity, size_t offset, const char *format,
                        va_list arguments) AZ_PRINTF(4, 0);

/// Lists a fault that has its severity, kind and offset. The two above list conflicts.
void az_report_fault(AzReport *report, AzFault fault, const char *format, va_list arguments)
    AZ_PRINTF(3, 0);

/// It covers earlier errors and later ones. The cause must be an error that it does not cover.
void az_report_doubt(AzReport *report, AzDoubt doubt);

/// Drops the faults that are in doubt or repeated, puts the rest in the order of `text`, and works
/// out their lines and columns.
void az_report_locate(AzReport *report, const char *text);

/// Returns "FILE:LINE:COLUMN: error: message", for the caller to free.
char *az_report_line(const AzReport *report, const AzFault *fault);

/// The same for the first error, or NULL if there is none.
char *az_report_first_error(const AzReport *report);

/// Sets `error` to that line, so the report must have an error. Returns false, as az_fail does.
bool az_fail_with_report(AzError *error, const AzReport *report);

void az_report_print(const AzReport *report, FILE *stream);

void az_report_release(AzReport *report);
