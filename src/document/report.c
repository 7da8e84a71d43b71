#include "document/report.h"

#include <string.h>

void az_report_fault(AzReport *report, AzFault fault, const char *format, va_list arguments)
{
    if (fault.severity == AZ_ERROR) {
        report->errors++;
    }
    if (report->faults.count == AZ_MAX_FAULTS) {
        report->unlisted++;
        return;
    }
    fault.line = fault.column = 1;
    fault.message = az_text_format_list(format, arguments);
    AZ_PUSH(report->faults, fault);
}

void az_report_add_list(AzReport *report, AzSeverity severity, size_t offset, const char *format,
                        va_list arguments)
{
    az_report_fault(report, (AzFault){.severity = severity, .offset = offset}, format, arguments);
}

void az_report_add(AzReport *report, AzSeverity severity, size_t offset, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    az_report_add_list(report, severity, offset, format, arguments);
    va_end(arguments);
}

void az_report_doubt(AzReport *report, AzDoubt doubt)
{
    if (report->unlisted == 0) { // Otherwise the cause is not listed, so its effects must stay.
        AZ_PUSH(report->doubts, doubt);
    }
}

static bool is_in_doubt(const AzReport *report, const AzFault *fault)
{
    AZ_EACH (const AzDoubt, doubt, report->doubts) {
        if (fault->severity == AZ_ERROR && fault->kind == doubt->kind &&
            fault->offset >= doubt->start && fault->offset < doubt->end) {
            return true;
        }
    }
    return false;
}

// Whether one of the first `count` faults says the same.
static bool is_repeat(const AzReport *report, int count, const AzFault *fault)
{
    for (int i = 0; i < count; i++) {
        const AzFault *earlier = &report->faults.items[i];
        if ((earlier->offset == fault->offset || fault->kind == AZ_FAULT_REFERENCE) &&
            strcmp(earlier->message, fault->message) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_sure_error(const AzReport *report)
{
    AZ_EACH (const AzFault, fault, report->faults) {
        if (fault->severity == AZ_ERROR && !is_in_doubt(report, fault)) {
            return true;
        }
    }
    return false;
}

static void drop_effects(AzReport *report)
{
    if (!has_sure_error(report)) { // The cause is among them, and a refusal must say why.
        report->doubts.count = 0;
    }
    AzFault *faults = report->faults.items;
    int kept = 0;
    for (int i = 0; i < report->faults.count; i++) {
        AzFault fault = faults[i];
        if (!is_in_doubt(report, &fault) && !is_repeat(report, kept, &fault)) {
            faults[i] = faults[kept];
            faults[kept++] = fault;
        }
    }
    for (int i = kept; i < report->faults.count; i++) {
        if (faults[i].severity == AZ_ERROR) {
            report->errors--;
        }
        free(faults[i].message);
    }
    report->faults.count = kept;
    AZ_RELEASE(report->doubts);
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
    drop_effects(report);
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

char *az_report_first_error(const AzReport *report)
{
    AZ_EACH (const AzFault, fault, report->faults) {
        if (fault->severity == AZ_ERROR) {
            return az_report_line(report, fault);
        }
    }
    return NULL;
}

bool az_fail_with_report(AzError *error, const AzReport *report)
{
    char *line = az_report_first_error(report);
    az_fail(error, "%s", line);
    free(line);
    return false;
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
    AZ_RELEASE(report->doubts);
    free(report->path);
    *report = (AzReport){0};
}
