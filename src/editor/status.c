#include "editor/status.h"

#define MESSAGE_SECONDS 7

void az_status_say(AzStatus *status, const char *word, const char *value)
{
    *status = (AzStatus){
        .words = status->words,
        .message = az_phrase(az_word(status->words, "says", word), value),
        .seconds_left = MESSAGE_SECONDS,
    };
}

void az_status_warn(AzStatus *status, const char *word, const char *value)
{
    az_status_say(status, word, value);
    status->is_warning = true;
}

void az_status_report(AzStatus *status, const AzError *error)
{
    az_status_warn(status, "plainly", error->message);
}

void az_status_pin(AzStatus *status)
{
    status->is_pinned = true;
}

void az_status_clear(AzStatus *status)
{
    status->is_pinned = false;
    status->seconds_left = 0;
}

void az_status_dismiss(AzStatus *status)
{
    status->seconds_left = 0;
}

bool az_status_advance(AzStatus *status, double seconds)
{
    bool was_showing = az_status_is_showing(status);
    status->seconds_left -= seconds;
    return was_showing && !az_status_is_showing(status);
}

bool az_status_is_showing(const AzStatus *status)
{
    return status->is_pinned || status->seconds_left > 0;
}
