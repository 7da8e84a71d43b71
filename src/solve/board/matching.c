// The Hungarian method. Rows and columns have prices, whose sum for a pair is never above its cost,
// and equals it for a pair that is chosen. Rows are added one at a time, each by the shortest chain
// of exchanges that ends at a free column.
#include "solve/board/matching.h"

typedef struct AzMatchingColumn {
    int row; ///< The one that it is given to, or AZ_NONE.
    int64_t price;
    // For the row that is being added:
    int64_t distance; ///< Of the shortest chain so far that ends here.
    int previous;     ///< The column before this in that chain, or AZ_NONE.
    bool settled;
} Column;

// Finds the chain by Dijkstra's method, and returns the free column at its end, or AZ_NONE.
static int find_chain(AzMatching *matching, const int *const *costs, int row)
{
    Column *columns = matching->columns.items;
    int count = matching->columns.count;
    for (int i = 0; i < count; i++) {
        columns[i].distance = INT64_MAX;
        columns[i].settled = false;
    }
    int last = AZ_NONE;
    int64_t reached = 0;
    while (row != AZ_NONE) {
        int64_t base = reached - matching->row_prices.items[row];
        int nearest = AZ_NONE;
        reached = INT64_MAX;
        for (int i = 0; i < count; i++) {
            Column *column = &columns[i];
            if (column->settled) {
                continue;
            }
            int64_t distance = base + costs[i][row] - column->price;
            if (costs[i][row] != AZ_FORBIDDEN && distance < column->distance) {
                column->distance = distance;
                column->previous = last;
            }
            if (column->distance < reached) {
                reached = column->distance;
                nearest = i;
            }
        }
        matching->work += count;
        if (nearest == AZ_NONE) {
            return AZ_NONE;
        }
        last = nearest;
        columns[last].settled = true;
        row = columns[last].row;
    }
    return last;
}

// Changes the prices so that every pair in the chain costs just its price, and makes the exchanges.
static void follow_chain(AzMatching *matching, int row, int end)
{
    Column *columns = matching->columns.items;
    int64_t length = columns[end].distance;
    matching->row_prices.items[row] += length;
    AZ_EACH (Column, column, matching->columns) {
        if (column->settled && column->row != AZ_NONE) {
            matching->row_prices.items[column->row] += length - column->distance;
            column->price -= length - column->distance;
        }
    }
    for (int at = end; at != AZ_NONE; at = columns[at].previous) {
        int previous = columns[at].previous;
        columns[at].row = previous == AZ_NONE ? row : columns[previous].row;
    }
}

int az_matching_cost(AzMatching *matching, const int *const *costs, int columns, int rows)
{
    matching->work = 0;
    matching->columns.count = 0;
    matching->row_prices.count = 0;
    for (int i = 0; i < columns; i++) {
        AZ_PUSH(matching->columns, (Column){.row = AZ_NONE});
    }
    int64_t total = 0;
    for (int row = 0; row < rows; row++) {
        AZ_PUSH(matching->row_prices, 0);
        int end = find_chain(matching, costs, row);
        if (end == AZ_NONE) {
            return AZ_FORBIDDEN;
        }
        total += matching->columns.items[end].distance;
        follow_chain(matching, row, end);
    }
    return total < AZ_FORBIDDEN ? (int)total : AZ_FORBIDDEN - 1;
}

void az_matching_release(AzMatching *matching)
{
    AZ_RELEASE(matching->columns);
    AZ_RELEASE(matching->row_prices);
}
