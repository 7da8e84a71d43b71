// The cheapest way to give each row of a table a column of its own: the assignment problem.
#pragma once

#include "base/array.h"

#include <stdint.h>

/// The cost of a pair that may not be chosen. Sums of other costs must stay below it.
#define AZ_FORBIDDEN (INT32_MAX / 2)

/// Scratch, which starts zeroed.
typedef struct AzMatching {
    AZ_ARRAY(struct AzMatchingColumn) columns;
    AZ_ARRAY(int64_t) row_prices;
    int64_t work; ///< The entries that the last call read.
} AzMatching;

/// The least total of `costs[column][row]`, or AZ_FORBIDDEN if the rows cannot all have a column.
int az_matching_cost(AzMatching *matching, const int *const *costs, int columns, int rows);

void az_matching_release(AzMatching *matching);
