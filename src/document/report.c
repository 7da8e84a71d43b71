#include "document/report.h"

#include <string.h>

void az_report_add_list(AzReport *report, AzSeverity severity, size_t offset, const char *format,
                        va_list arguments)
{
    report->errors += severity == AZ_ERROR;
    if (report->faults.count == AZ_MAX_FAULTS) {
        report->unlisted++;
        return;
    }
    char *message = az_text_format_list(format, arguments);
    AZ_PUSH(report->faults, (AzFault){severity, offset, 1, 1, message});
}

void az_report_add(AzReport *report, AzSeverity severity, size_t offset, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    az_report_add_list(report, severity, offset, format, arguments);
    va_end(arguments);
}

static int compare_faults(const void *left, const void *right)
{
    const AzFault *a = left;
    const AzFault *b = right;
    if (a->offset != b->offset) {
        return a->offset < b->offset ? -1 : 1;
    }
    return strcmp(a->message, b->message);
}

void az_report_locate(AzReport *report, const char *text)
{
    if (report->faults.count > 1) {
        qsort(report->faults.items, (size_t)report->faults.count, sizeof(AzFault), compare_faults);
    }
    int line = 1;
    int column = 1;
    size_t at = 0;
    AZ_EACH (AzFault, fault, report->faults) {
        for (; at < fault->offset; at++) {
            if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) {
                line++;
                column = 1;
            } else if ((text[at] & 0xC0) != 0x80) {
                column++;
            }
        }
        fault->line = line;
        fault->column = column;
    }
}

char *az_report_line(const AzReport *report, const AzFault *fault)
{
    char *line = az_text_format("%s:%d:%d: %s: %s", report->path, fault->line, fault->column,
                                fault->severity == AZ_ERROR ? "error" : "warning", fault->message);
    az_text_make_printable(line);
    return line;
}

void az_report_print(const AzReport *report, FILE *stream)
{
    AZ_EACH (const AzFault, fault, report->faults) {
        char *line = az_report_line(report, fault);
        fprintf(stream, "%s\n", line);
        free(line);
    }
    if (report->unlisted > 0) {
        fprintf(stream, "%s: and %d more; mend these first\n", report->path, report->unlisted);
    }
}

void az_report_release(AzReport *report)
{
    AZ_EACH (AzFault, fault, report->faults) {
        free(fault->message);
    }
    AZ_RELEASE(report->faults);
    free(report->path);
    *report = (AzReport){0};
}
