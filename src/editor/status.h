// The message that shows under the world for a while.
#pragma once

#include "content/words.h"

typedef struct AzStatus {
    const AzWords *words;
    AzPhrase message;
    bool is_warning;
    bool is_pinned;
    double seconds_left;
} AzStatus;

/// These two show one of the words in the group "says", with `value` in place of its "{}".
void az_status_say(AzStatus *status, const char *word, const char *value);
void az_status_warn(AzStatus *status, const char *word, const char *value);

/// Warns in the error's own words.
void az_status_report(AzStatus *status, const AzError *error);

/// Keeps the present message until it is replaced or cleared.
void az_status_pin(AzStatus *status);

void az_status_clear(AzStatus *status);

/// Clears a message that is not pinned.
void az_status_dismiss(AzStatus *status);

/// Returns whether the message has just gone.
bool az_status_advance(AzStatus *status, double seconds);

bool az_status_is_showing(const AzStatus *status);
