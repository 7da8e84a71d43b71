// A* over pushes. A state is the placements of the pieces, in order, and the lowest tile that the
// player can walk to. Nothing is left out that a shortest solution could need: see bound.h,
// freeze.h and corral.h.
#include "solve/board/fewest_pushes.h"

#include "solve/board/bound.h"
#include "solve/board/corral.h"
#include "solve/board/freeze.h"
#include "solve/board/key_set.h"

/// The work of making and looking up a key, besides that for each piece.
#define LOOKUP_WORK 16

/// The shortest way so far to the state of the same number.
typedef struct Node {
    int parent, move; ///< AZ_NONE at the start.
    int pushes;
    int bound;
} Node;

typedef struct Search {
    AzBudget *budget;
    AzPlacements placements;
    AzBound bound;
    AzKeySet states;
    int number_size; ///< The bytes of each number in a key.
    AZ_ARRAY(Node) nodes;
    /// The nodes that are yet to be expanded, by how far their pushes plus bound are above the
    /// start's. Each is a stack, so that among equals the search goes deep.
    AZ_ARRAY(AzInts) open;
    size_t open_count;

    AzPosition position; ///< Of the node that is being expanded.
    AzRegion reach_after;
    AzCorral corral;
    bool *frozen;
    unsigned char *key;
    AzInts sorted;
} Search;

static void write_number(const Search *search, int index, int number)
{
    for (int i = 0; i < search->number_size; i++) {
        search->key[index * search->number_size + i] = (unsigned char)(number >> 8 * i);
    }
}

static int read_number(const Search *search, const unsigned char *key, int index)
{
    int number = 0;
    for (int i = 0; i < search->number_size; i++) {
        number |= key[index * search->number_size + i] << 8 * i;
    }
    return number;
}

// The pieces are in order but for the one that moved, so insertion is the quickest sort.
static void write_key(Search *search, int lowest_tile)
{
    const AzInts *pieces = &search->position.pieces;
    int *sorted = search->sorted.items;
    for (int i = 0; i < pieces->count; i++) {
        int at = i;
        for (; at > 0 && sorted[at - 1] > pieces->items[i]; at--) {
            sorted[at] = sorted[at - 1];
        }
        sorted[at] = pieces->items[i];
    }
    for (int i = 0; i < pieces->count; i++) {
        write_number(search, i, sorted[i]);
    }
    write_number(search, pieces->count, lowest_tile);
}

static void clear_board(AzPosition *position)
{
    for (int piece = 0; piece < position->pieces.count; piece++) {
        az_position_put(position, piece, AZ_NONE);
    }
}

static void lay_out(Search *search, int id)
{
    AzPosition *position = &search->position;
    const unsigned char *key = az_key_set_at(&search->states, id);
    clear_board(position);
    for (int piece = 0; piece < position->pieces.count; piece++) {
        az_position_put(position, piece, read_number(search, key, piece));
    }
    az_region_flood(&position->reach, position->puzzle, position->cover,
                    read_number(search, key, position->pieces.count));
    az_budget_spend(search->budget, position->reach.count + position->pieces.count);
}

static void lay_out_start(Search *search)
{
    clear_board(&search->position);
    for (int piece = 0; piece < search->placements.start.count; piece++) {
        az_position_put(&search->position, piece, search->placements.start.items[piece]);
    }
}

static int excess_of(const Search *search, int id)
{
    const Node *node = &search->nodes.items[id];
    return node->pushes + node->bound - search->nodes.items[0].bound;
}

// Records a way to the position as it now stands, and opens it if it is the shortest so far.
static void arrive(Search *search, int player, Node way)
{
    const AzPosition *position = &search->position;
    write_key(search,
              az_region_flood(&search->reach_after, position->puzzle, position->cover, player));
    int id = az_key_set_add(&search->states, search->key);
    az_budget_spend(search->budget,
                    search->reach_after.count + position->pieces.count + LOOKUP_WORK);
    if (id == search->nodes.count) {
        search->budget->states++;
        way.bound = az_bound_pushes(&search->bound, position, player, search->budget);
        AZ_PUSH(search->nodes, way);
    } else if (way.pushes < search->nodes.items[id].pushes) {
        way.bound = search->nodes.items[id].bound;
        search->nodes.items[id] = way;
    } else {
        return;
    }
    if (way.bound != AZ_FORBIDDEN) {
        int excess = excess_of(search, id);
        while (search->open.count <= excess) {
            AZ_PUSH(search->open, (AzInts){0});
        }
        AZ_PUSH(search->open.items[excess], id);
        search->open_count++;
    }
}

static bool has_budget(const Search *search)
{
    size_t bytes = az_key_set_bytes(&search->states) + search->open_count * sizeof(int) +
                   (size_t)search->nodes.count * sizeof(Node);
    return az_budget_has_room(search->budget, bytes);
}

static void try_move(Search *search, int id, int piece, const AzPieceMove *move)
{
    AzPosition *position = &search->position;
    if (!position->reach.has[move->push.tile] || !az_position_has_room(position, piece, move) ||
        !has_budget(search)) {
        return;
    }
    int from = position->pieces.items[piece];
    az_position_put(position, piece, move->to);
    if (!az_is_freeze_deadlock(position, piece, search->frozen)) {
        arrive(search, move->push.tile,
               (Node){.parent = id,
                      .move = (int)(move - search->placements.moves.items),
                      .pushes = search->nodes.items[id].pushes + 1});
    }
    az_position_put(position, piece, from);
}

static bool goes_straight_on(const AzPieceMove *before, const AzPieceMove *move)
{
    return before && move->push.tile == before->pushed_tile && move->pushed_tile == before->ahead;
}

// `before` is the move that led here, or NULL. Going straight on from that is tried last.
static void try_piece(Search *search, int id, int piece, const AzPieceMove *before)
{
    const AzPieceMove *straight_on = NULL;
    AZ_EACH_MOVE (move, &search->placements, search->position.pieces.items[piece]) {
        if (!straight_on && goes_straight_on(before, move)) {
            straight_on = move;
        } else {
            try_move(search, id, piece, move);
        }
    }
    if (straight_on) {
        try_move(search, id, piece, straight_on);
    }
}

static const AzPieceMove *move_to(const Search *search, int id)
{
    int move = search->nodes.items[id].move;
    return move == AZ_NONE ? NULL : &search->placements.moves.items[move];
}

// What is tried last is expanded first. So a solution keeps to one piece and one direction where
// that costs nothing, as a person would.
static void expand(Search *search, int id)
{
    const AzPosition *position = &search->position;
    const AzPieceMove *before = move_to(search, id);
    if (az_corral_find(&search->corral, position, search->budget)) {
        AZ_EACH (const int, piece, search->corral.best_fence) {
            try_piece(search, id, *piece, before);
        }
        return;
    }
    int moved = before ? position->cover[before->ahead] : AZ_NONE;
    for (int piece = 0; piece < position->pieces.count; piece++) {
        if (piece != moved) {
            try_piece(search, id, piece, NULL);
        }
    }
    if (moved != AZ_NONE) {
        try_piece(search, id, moved, before);
    }
}

// Returns the node that wins, or AZ_NONE.
static int run(Search *search)
{
    lay_out_start(search);
    arrive(search, search->position.puzzle->board->player,
           (Node){.parent = AZ_NONE, .move = AZ_NONE});
    for (int excess = 0; excess < search->open.count; excess++) {
        while (search->open.items[excess].count > 0 && !search->budget->spent) {
            AzInts *stack = &search->open.items[excess];
            int id = stack->items[--stack->count];
            search->open_count--;
            if (excess_of(search, id) < excess) {
                continue; // A shorter way to it was found, and has been expanded.
            }
            lay_out(search, id);
            if (az_position_is_won(&search->position)) {
                return id;
            }
            expand(search, id);
        }
        AZ_RELEASE(search->open.items[excess]);
    }
    return AZ_NONE;
}

// A state forgets which piece is which, so the moves are played again from the start.
static void write_plan(Search *search, int last, AzPlan *plan)
{
    AzInts path = {0};
    for (int id = last; id != 0; id = search->nodes.items[id].parent) {
        AZ_PUSH(path, id);
    }
    lay_out_start(search);
    const AzPieceMove *before = NULL;
    for (int i = path.count - 1; i >= 0; i--) {
        const AzPieceMove *move = move_to(search, path.items[i]);
        int piece = search->position.cover[move->pushed_tile];
        AZ_PUSH(*plan, (AzPlannedPush){.push = move->push,
                                       .piece = piece,
                                       .straight_on = goes_straight_on(before, move)});
        az_position_put(&search->position, piece, move->to);
        before = move;
    }
    AZ_RELEASE(path);
}

static bool prepare(Search *search, const AzPuzzle *puzzle)
{
    if (!az_placements_build(&search->placements, puzzle, search->budget) ||
        !az_bound_build(&search->bound, puzzle, &search->placements, search->budget)) {
        return false;
    }
    // A key's numbers have as many bytes as the larger of these two counts needs.
    int64_t largest = search->placements.all.count | puzzle->tiles.count;
    for (search->number_size = 1; largest >> 8 * search->number_size != 0;) {
        search->number_size++;
    }
    size_t piece_count = (size_t)puzzle->board->pieces.count;
    search->states.key_size = (piece_count + 1) * (size_t)search->number_size;
    search->key = az_allocate(search->states.key_size, 1);
    search->frozen = az_allocate(piece_count, sizeof *search->frozen);
    AZ_RESERVE(search->sorted, puzzle->board->pieces.count);
    search->position = az_position_make(puzzle, &search->placements);
    search->reach_after = az_region_make(puzzle);
    search->corral = az_corral_make(puzzle);
    return true;
}

static void release(Search *search)
{
    az_placements_release(&search->placements);
    az_bound_release(&search->bound);
    az_key_set_release(&search->states);
    AZ_RELEASE(search->nodes);
    AZ_EACH (AzInts, stack, search->open) {
        AZ_RELEASE(*stack);
    }
    AZ_RELEASE(search->open);
    az_position_release(&search->position);
    az_region_release(&search->reach_after);
    az_corral_release(&search->corral);
    free(search->frozen);
    free(search->key);
    AZ_RELEASE(search->sorted);
}

AzVerdict az_find_fewest_pushes(const AzPuzzle *puzzle, AzBudget *budget, AzPlan *plan)
{
    plan->count = 0;
    if (puzzle->plate_count == 0 && puzzle->board->goal == AZ_NONE) {
        return AZ_VERDICT_UNSOLVABLE; // There is nothing to win by.
    }
    size_t fixed_bytes = budget->fixed_bytes;
    Search search = {.budget = budget};
    int last = prepare(&search, puzzle) ? run(&search) : AZ_NONE;
    if (last != AZ_NONE) {
        write_plan(&search, last, plan);
    }
    release(&search);
    budget->fixed_bytes = fixed_bytes;
    if (last != AZ_NONE) {
        return AZ_VERDICT_SOLVED;
    }
    return budget->spent ? AZ_VERDICT_UNKNOWN : AZ_VERDICT_UNSOLVABLE;
}
