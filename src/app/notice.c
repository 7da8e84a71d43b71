#include "app/notice.h"

#include "base/text.h"

#include <math.h>
#include <stdio.h>

/// An error stays for this long, or for as long as it takes to read.
#define ERROR_SECONDS 12
#define BYTES_READ_PER_SECOND 15.0

#define NEWS_SECONDS 4

void az_notice_add_error(AzNotice *notice, const char *text, double now)
{
    fprintf(stderr, "azimuth: %s\n", text);
    const char *showing = notice->is_news ? NULL : az_notice_text(notice, now);
    char *whole = showing ? az_text_format("%s\n%s", showing, text) : az_text_copy(text);
    free(notice->text);
    double seconds = fmax(ERROR_SECONDS, (double)strlen(whole) / BYTES_READ_PER_SECOND);
    *notice = (AzNotice){.text = whole, .until = now + seconds};
}

void az_notice_show_news(AzNotice *notice, const char *text, double now)
{
    az_notice_release(notice);
    *notice = (AzNotice){.text = az_text_copy(text), .until = now + NEWS_SECONDS, .is_news = true};
}

const char *az_notice_text(const AzNotice *notice, double now)
{
    return now < notice->until ? notice->text : NULL;
}

void az_notice_release(AzNotice *notice)
{
    free(notice->text);
    *notice = (AzNotice){0};
}
