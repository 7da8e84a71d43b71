// The maps that a new level starts from.
#include "support/check.h"
#include "support/maps.h"

#include "map/map.h"
#include "map/starter.h"
#include "solve/solve.h"

TEST(every_starter_loads_without_a_warning_and_every_board_can_be_won)
{
    for (int i = 0; az_starter_name(i); i++) {
        const char *name = az_starter_name(i);
        char *text = az_starter_map(name);
        AzReport report = {0};
        AzLevel *level = az_map_parse(name, (AzBytes){text, strlen(text)}, ASSETS, &report);
        if (report.faults.count > 0) {
            fail_msg("%s: %s", name, report.faults.items[0].message);
        }
        if (strstr(name, "board")) {
            AzSolution solution = az_solve(&(AzSolveDesc){.level = level});
            if (solution.verdict != AZ_VERDICT_SOLVED || solution.pushes == 0) {
                fail_msg("%s is no puzzle", name);
            }
            AZ_RELEASE(solution.replay);
        }
        az_level_destroy(level);
        az_report_release(&report);
        free(text);
    }
}
