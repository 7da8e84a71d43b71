#include "solve/board/bound.h"

/// A push moves all of a piece's cells, so each is charged its share. This many shares make a push.
#define SHARES 60

#define MOST_PART_ENTRIES (1 << 22)

/// If plates × plates × cells is above this, a matching for each state would take too long.
#define MOST_MATCHING_WORK (1 << 22)

static int stance_count(const AzBound *bound)
{
    return bound->first_stance.items[bound->first_stance.count - 1];
}

static int stance_of(const AzBound *bound, int placement, int player)
{
    int part = bound->parts ? bound->parts[placement * bound->tile_count + player] : 0;
    return bound->first_stance.items[placement] + part;
}

// Numbers the parts of the board from which a placement can be pushed, from 1, and returns how many
// parts there are. All other tiles are part 0. Treating two parts as one only weakens the bound.
static int find_parts(uint8_t *parts, AzPosition *alone, int placement, AzBudget *budget)
{
    uint8_t last = 0;
    az_position_put(alone, 0, placement);
    AZ_EACH_MOVE (move, alone->placements, placement) {
        if (parts[move->push.tile] == 0) {
            if (last < UINT8_MAX) {
                last++;
            }
            az_region_flood(&alone->reach, alone->puzzle, alone->cover, move->push.tile);
            for (int i = 0; i < alone->reach.count; i++) {
                parts[alone->reach.tiles[i]] = last;
            }
            az_budget_spend(budget, alone->reach.count);
        }
    }
    return last + 1;
}

static void find_stances(AzBound *bound, const AzPuzzle *puzzle, AzBudget *budget)
{
    int placement_count = bound->placements->all.count;
    size_t entries = (size_t)placement_count * (size_t)bound->tile_count;
    if (entries <= MOST_PART_ENTRIES) {
        bound->parts = az_allocate(entries, sizeof *bound->parts);
        budget->fixed_bytes += entries;
    }
    AzPosition alone = az_position_make(puzzle, bound->placements);
    int count = 0;
    for (int id = 0; id < placement_count && !budget->spent; id++) {
        AZ_PUSH(bound->first_stance, count);
        size_t row = (size_t)id * (size_t)bound->tile_count;
        count += bound->parts ? find_parts(bound->parts + row, &alone, id, budget) : 1;
    }
    AZ_PUSH(bound->first_stance, count);
    az_position_release(&alone);
}

/// A push into a stance, as an item of that stance's linked list.
typedef struct Arrival {
    int from, next;
} Arrival;

/// For searching the stances backwards, breadth first.
typedef struct Backwards {
    AzInts first_arrival; ///< For each stance.
    AZ_ARRAY(Arrival) arrivals;
    AzInts pushes; ///< For each stance, or AZ_NONE if it has not been reached.
    AzInts reached;
} Backwards;

static Backwards make_backwards(const AzBound *bound)
{
    Backwards search = {0};
    AZ_RESERVE(search.first_arrival, stance_count(bound));
    AZ_RESERVE(search.pushes, stance_count(bound));
    for (int stance = 0; stance < stance_count(bound); stance++) {
        AZ_PUSH(search.first_arrival, AZ_NONE);
        AZ_PUSH(search.pushes, AZ_NONE);
    }
    for (int id = 0; id < bound->placements->all.count; id++) {
        AZ_EACH_MOVE (move, bound->placements, id) {
            int *first = &search.first_arrival.items[stance_of(bound, move->to, move->push.tile)];
            AZ_PUSH(search.arrivals, (Arrival){stance_of(bound, id, move->push.tile), *first});
            *first = search.arrivals.count - 1;
        }
    }
    return search;
}

static void release_backwards(Backwards *search)
{
    AZ_RELEASE(search->first_arrival);
    AZ_RELEASE(search->arrivals);
    AZ_RELEASE(search->pushes);
    AZ_RELEASE(search->reached);
}

static void reach(Backwards *search, int stance, int pushes)
{
    if (search->pushes.items[stance] == AZ_NONE) {
        search->pushes.items[stance] = pushes;
        AZ_PUSH(search->reached, stance);
    }
}

static bool covers(const AzPlacements *placements, int id, int tile)
{
    AZ_EACH_COVERED (covered, placements, id) {
        if (*covered == tile) {
            return true;
        }
    }
    return false;
}

// Finds the pushes from each stance to a final placement that covers `tile`, or with AZ_NONE to
// any.
static void measure(Backwards *search, const AzBound *bound, int tile)
{
    AZ_EACH (const int, stance, search->reached) {
        search->pushes.items[*stance] = AZ_NONE;
    }
    search->reached.count = 0;
    for (int id = 0; id < bound->placements->all.count; id++) {
        if (az_placement_may_be_final(bound->placements, id) &&
            (tile == AZ_NONE || covers(bound->placements, id, tile))) {
            const int *firsts = bound->first_stance.items;
            for (int stance = firsts[id]; stance < firsts[id + 1]; stance++) {
                reach(search, stance, 0);
            }
        }
    }
    for (int i = 0; i < search->reached.count; i++) {
        int stance = search->reached.items[i];
        int at = search->first_arrival.items[stance];
        for (; at != AZ_NONE; at = search->arrivals.items[at].next) {
            reach(search, search->arrivals.items[at].from, search->pushes.items[stance] + 1);
        }
    }
}

static int *costs_of(const AzBound *bound, int stance)
{
    return bound->costs + (size_t)stance * (size_t)bound->plate_count;
}

static void store_costs(AzBound *bound, const Backwards *search, int plate)
{
    for (int id = 0; id < bound->placements->all.count; id++) {
        int share = SHARES / az_placement(bound->placements, id)->tile_count;
        const int *firsts = bound->first_stance.items;
        for (int stance = firsts[id]; stance < firsts[id + 1]; stance++) {
            int pushes = search->pushes.items[stance];
            costs_of(bound, stance)[plate] = pushes == AZ_NONE ? AZ_FORBIDDEN : pushes * share;
        }
    }
}

static void measure_all(AzBound *bound, const AzPuzzle *puzzle, AzBudget *budget)
{
    Backwards search = make_backwards(bound);
    measure(&search, bound, AZ_NONE);
    AZ_EACH (const int, stance, search.reached) {
        bound->alive[*stance] = true;
    }
    int plate = 0;
    for (int tile = 0; tile < bound->tile_count && !budget->spent; tile++) {
        if (puzzle->tiles.items[tile].has_plate) {
            measure(&search, bound, tile);
            store_costs(bound, &search, plate++);
            az_budget_spend(budget, (int64_t)search.arrivals.count + stance_count(bound));
        }
    }
    release_backwards(&search);
}

static void drop_dead_moves(const AzBound *bound, AzPlacements *placements)
{
    for (int id = 0; id < placements->all.count; id++) {
        AzPiecePlacement *placement = &placements->all.items[id];
        int kept = 0;
        AZ_EACH_MOVE (move, placements, id) {
            if (bound->alive[stance_of(bound, move->to, move->push.tile)]) {
                placements->moves.items[placement->first_move + kept++] = *move;
            }
        }
        placement->move_count = kept;
    }
}

bool az_bound_build(AzBound *bound, const AzPuzzle *puzzle, AzPlacements *placements,
                    AzBudget *budget)
{
    bound->placements = placements;
    bound->tile_count = puzzle->tiles.count;
    bound->plate_count = puzzle->plate_count;
    find_stances(bound, puzzle, budget);
    size_t entries = (size_t)stance_count(bound) * (size_t)bound->plate_count;
    budget->fixed_bytes += entries * sizeof *bound->costs;
    if (!az_budget_has_room(budget, 0)) {
        return false;
    }
    bound->costs = az_allocate(entries, sizeof *bound->costs);
    bound->alive = az_allocate((size_t)stance_count(bound), sizeof *bound->alive);
    measure_all(bound, puzzle, budget);
    drop_dead_moves(bound, placements);
    return !budget->spent;
}

void az_bound_release(AzBound *bound)
{
    free(bound->parts);
    AZ_RELEASE(bound->first_stance);
    free(bound->alive);
    free(bound->costs);
    AZ_RELEASE(bound->columns);
    az_matching_release(&bound->matching);
}

// Weaker than a matching, as it lets plates share a cell.
static int sum_of_nearest(const AzBound *bound)
{
    int64_t total = 0;
    for (int plate = 0; plate < bound->plate_count; plate++) {
        int nearest = AZ_FORBIDDEN;
        for (int i = 0; i < bound->columns.count; i++) {
            if (bound->columns.items[i][plate] < nearest) {
                nearest = bound->columns.items[i][plate];
            }
        }
        if (nearest == AZ_FORBIDDEN) {
            return AZ_FORBIDDEN;
        }
        total += nearest;
    }
    return total < AZ_FORBIDDEN ? (int)total : AZ_FORBIDDEN - 1;
}

int az_bound_pushes(AzBound *bound, const AzPosition *position, int player, AzBudget *budget)
{
    bound->columns.count = 0;
    AZ_EACH (const int, id, position->pieces) {
        int stance = stance_of(bound, *id, player);
        if (!bound->alive[stance]) {
            return AZ_FORBIDDEN;
        }
        for (int i = 0; i < az_placement(bound->placements, *id)->tile_count; i++) {
            AZ_PUSH(bound->columns, costs_of(bound, stance));
        }
    }
    int plates = bound->plate_count;
    int64_t entries = (int64_t)plates * bound->columns.count;
    int shares = 0;
    if (entries * plates > MOST_MATCHING_WORK) {
        shares = sum_of_nearest(bound);
        az_budget_spend(budget, entries);
    } else {
        shares =
            az_matching_cost(&bound->matching, bound->columns.items, bound->columns.count, plates);
        az_budget_spend(budget, bound->matching.work);
    }
    return shares == AZ_FORBIDDEN ? AZ_FORBIDDEN : (shares + SHARES - 1) / SHARES;
}
