#include "support/maps.h"

#include "document/report.h"

static int errors_left_by(AzDoubt doubt)
{
    AzReport report = {0};
    az_report_add(&report, AZ_ERROR, 1, "first");
    az_report_add(&report, AZ_ERROR, 5, "second");
    az_report_doubt(&report, doubt);
    az_report_locate(&report, "some text");
    int errors = report.errors;
    assert_int_equal(report.faults.count, errors);
    az_report_release(&report);
    return errors;
}

TEST(errors_in_doubt_are_dropped_unless_none_would_be_left)
{
    assert_int_equal(errors_left_by((AzDoubt){AZ_FAULT_CONFLICT, 4, 9}), 1);
    assert_int_equal(errors_left_by((AzDoubt){AZ_FAULT_CONFLICT, 0, 9}), 2);
}
