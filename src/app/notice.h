// A message that shows for a while over every screen. One about a fault goes to standard error too.
#pragma once

#include <stdbool.h>

/// Starts zeroed. Times are in seconds on the app's clock.
typedef struct AzNotice {
    char *text;
    double until;
    bool is_news; ///< Nothing has gone wrong.
} AzNotice;

/// Copies the text, and shows it in place of any other.
void az_notice_show(AzNotice *notice, const char *text, double now);

/// Likewise, but under one that is still showing.
void az_notice_add(AzNotice *notice, const char *text, double now);

/// Briefly says that something has been done.
void az_notice_tell(AzNotice *notice, const char *text, double now);

/// NULL if none is showing.
const char *az_notice_text(const AzNotice *notice, double now);

void az_notice_release(AzNotice *notice);
