#include "solve/board/matching.h"
#include "support/check.h"

enum {
    SIDE = 6
};

static int cheapest(const int *const *costs, int columns, int rows, unsigned taken)
{
    int best = rows == 0 ? 0 : AZ_FORBIDDEN;
    for (int column = 0; rows > 0 && column < columns; column++) {
        if ((taken & 1U << column) == 0) {
            int cost =
                costs[column][rows - 1] + cheapest(costs, columns, rows - 1, taken | 1U << column);
            if (cost < best) {
                best = cost;
            }
        }
    }
    return best;
}

TEST(a_matching_costs_the_least_of_all_that_there_are)
{
    AzMatching matching = {0};
    for (int seed = 0; seed < cases(2000); seed++) {
        Random random = {(uint64_t)seed};
        int table[SIDE][SIDE];
        const int *costs[SIDE];
        for (int column = 0; column < SIDE; column++) {
            costs[column] = table[column];
            for (int row = 0; row < SIDE; row++) {
                table[column][row] =
                    random_index(&random, 3) == 0 ? AZ_FORBIDDEN : random_index(&random, 20);
            }
        }
        int columns = random_index(&random, SIDE + 1);
        int rows = random_index(&random, SIDE + 1);
        int found = az_matching_cost(&matching, costs, columns, rows);
        if (found != cheapest(costs, columns, rows, 0)) {
            fail_msg("seed %d: %d, not %d", seed, found, cheapest(costs, columns, rows, 0));
        }
    }
    az_matching_release(&matching);
}
