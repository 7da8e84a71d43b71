#include "app/notice.h"

#include "base/text.h"

#include <stdio.h>

#define NOTICE_SECONDS 12

void az_notice_show(AzNotice *notice, const char *text, double now)
{
    az_notice_release(notice);
    az_notice_add(notice, text, now);
}

void az_notice_add(AzNotice *notice, const char *text, double now)
{
    fprintf(stderr, "azimuth: %s\n", text);
    const char *showing = az_notice_text(notice, now);
    char *whole = showing ? az_text_format("%s\n%s", showing, text) : az_text_copy(text);
    free(notice->text);
    *notice = (AzNotice){.text = whole, .until = now + NOTICE_SECONDS};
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
