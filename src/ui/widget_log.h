// Where each widget was drawn, so that a test can find a control by its label.
#pragma once

#include "base/text.h"
#include "render/canvas.h"

/// Starts zeroed.
typedef struct AzWidgetLog {
    AzText lines;  ///< Of this frame: "X Y WIDTH HEIGHT LABEL" for each widget, in pixels.
    char *written; ///< What az_widget_log_write last wrote, or NULL.
} AzWidgetLog;

/// Starts a frame.
void az_widget_log_clear(AzWidgetLog *log);

/// Does nothing if `log` is NULL.
void az_widget_log_add(AzWidgetLog *log, const char *label, AzRect rect);

/// Finds the last widget with that label, which is the one on top.
bool az_widget_log_find(const AzWidgetLog *log, const char *label, AzRect *rect);

/// Writes the lines to a file, for a test in another process, unless they are as they were.
bool az_widget_log_write(AzWidgetLog *log, const char *path, AzError *error);

void az_widget_log_release(AzWidgetLog *log);
