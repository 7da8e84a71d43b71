// A message that shows for a while over every screen. One about a fault goes to standard error too.
#pragma once

#include <stdbool.h>

/// Starts zeroed. Times are in seconds on the app's clock.
typedef struct AzNotice {
    char *text;
    double until;
    bool is_news; ///< Nothing has gone wrong.
} AzNotice;

/// Copies the text, and shows it under any error that is still showing.
void az_notice_add_error(AzNotice *notice, const char *text, double now);

/// Copies the text, and shows it briefly in place of any other.
void az_notice_show_news(AzNotice *notice, const char *text, double now);

/// NULL if none is showing.
const char *az_notice_text(const AzNotice *notice, double now);

void az_notice_release(AzNotice *notice);
