#include "ui/widget_log.h"

#include "base/file.h"

void az_widget_log_clear(AzWidgetLog *log)
{
    log->lines.count = 0;
    az_text_append(&log->lines, "%s", "");
}

void az_widget_log_add(AzWidgetLog *log, const char *label, AzRect rect)
{
    if (log) {
        az_text_append(&log->lines, "%.0f %.0f %.0f %.0f %.*s\n", rect.x, rect.y, rect.width,
                       rect.height, (int)strcspn(label, "\n"), label);
    }
}

bool az_widget_log_find(const AzWidgetLog *log, const char *label, AzRect *rect)
{
    bool found = false;
    size_t length = strlen(label);
    for (char *at = log->lines.items; at && *at; at = strchr(at, '\n') + 1) {
        AzRect place;
        place.x = (double)strtol(at, &at, 10);
        place.y = (double)strtol(at, &at, 10);
        place.width = (double)strtol(at, &at, 10);
        place.height = (double)strtol(at, &at, 10);
        if (strncmp(at + 1, label, length) == 0 && at[1 + length] == '\n') {
            *rect = place;
            found = true;
        }
    }
    return found;
}

bool az_widget_log_write(AzWidgetLog *log, const char *path, AzError *error)
{
    if (log->written && strcmp(log->written, log->lines.items) == 0) {
        return true;
    }
    free(log->written);
    log->written = az_text_copy(log->lines.items);
    return az_file_write(path, log->written, strlen(log->written), error);
}

void az_widget_log_release(AzWidgetLog *log)
{
    AZ_RELEASE(log->lines);
    free(log->written);
    log->written = NULL;
}
