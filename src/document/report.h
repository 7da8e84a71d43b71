// The faults found in one file, each with its line and column.
#pragma once

#include "base/text.h"

#include <stdio.h>

/// After this many faults the rest are only counted.
#define AZ_MAX_FAULTS 1000

typedef enum AzSeverity {
    AZ_WARNING,
    AZ_ERROR
} AzSeverity;

typedef struct AzFault {
    AzSeverity severity;
    size_t offset;    ///< In bytes of the decoded text.
    int line, column; ///< From 1; a column is a character.
    char *message;
} AzFault;

/// Starts zeroed.
typedef struct AzReport {
    char *path;
    AZ_ARRAY(AzFault) faults;
    int errors, unlisted;
} AzReport;

void az_report_add(AzReport *report, AzSeverity severity, size_t offset, const char *format, ...)
    AZ_PRINTF(4, 5);
void az_report_add_list(AzReport *report, AzSeverity severity, size_t offset, const char *format,
                        va_list arguments) AZ_PRINTF(4, 0);

/// Puts the faults in the order of `text`, and works out their lines and columns.
void az_report_locate(AzReport *report, const char *text);

/// Returns "FILE:LINE:COLUMN: error: message", for the caller to free.
char *az_report_line(const AzReport *report, const AzFault *fault);

void az_report_print(const AzReport *report, FILE *stream);

void az_report_release(AzReport *report);
