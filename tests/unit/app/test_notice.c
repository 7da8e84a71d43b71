#include "support/check.h"

#include "app/notice.h"

TEST(an_error_goes_under_another_that_still_shows_but_replaces_news)
{
    AzNotice notice = {0};
    az_notice_show_news(&notice, "Copied", 0);
    az_notice_add_error(&notice, "First", 1);
    az_notice_add_error(&notice, "Second", 2);
    assert_string_equal(az_notice_text(&notice, 3), "First\nSecond");
    assert_null(az_notice_text(&notice, 100));
    az_notice_add_error(&notice, "Third", 100);
    assert_string_equal(az_notice_text(&notice, 101), "Third");
    az_notice_release(&notice);
}
