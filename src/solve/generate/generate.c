// Hill climbing from a random layout: change something, solve the result, and keep the change
// unless it scores much worse. A climb whose score has stopped rising makes way for a new one.
#include "solve/generate/generate.h"

#include "game/game.h"
#include "map/map.h"
#include "solve/board/solve_board.h"
#include "solve/generate/layout.h"
#include "solve/generate/map_text.h"
#include "solve/generate/rating.h"

#include <assert.h>
#include <inttypes.h>

/// The search ends after this much work, as solve/board/budget.h counts it: the first for each push
/// asked for, once some puzzle will do, and otherwise the second.
#define WORK_FOR_EACH_PUSH INT64_C(1500000)
#define MOST_WORK INT64_C(600000000)

/// The work of setting out a layout, and of making the tables for solving it.
#define LAYOUT_WORK 50
#define SOLVING_WORK 1000

/// A layout that takes more work than this to solve is given up.
#define MOST_SOLVING_WORK(pushes) (100000 + 20000 * (int64_t)(pushes))

/// The most that a change may lower the score and still be kept: at first, and once some puzzle
/// will do.
#define MOST_LOSS_AT_FIRST 30
#define MOST_LOSS_LATER 8

/// A climb ends after this many solvable layouts with no new best score, for each push asked for.
#define PATIENCE 30

/// The most pushes that each size of space is for, but the last.
static const int SIZE_LIMITS[AZ_PUZZLE_SIZES - 1] = {12, 22, 30};

typedef struct Generator {
    const AzGenerateDesc *desc;
    AzSketch sketch;
    AzRater rater;
    AzRandom random;
    int piece_count;
    AzLayout best;
    AzRating best_rating; ///< Not `acceptable` while there is no best.
    bool cancelled;
} Generator;

static AzGame *start_game(const Generator *generator, char *text, AzError *error)
{
    AzReport report = {0};
    AzLevel *level = az_map_parse("the new puzzle", (AzBytes){text, strlen(text)},
                                  generator->desc->assets_folder, &report);
    if (!level) {
        char *line = az_report_line(&report, report.faults.items);
        az_fail(error, "%s", line);
        free(line);
    }
    az_report_release(&report);
    return level ? az_game_create(level) : NULL;
}

// Breadth first from the tiling's first tile, so that each walk is a shortest one.
static void address_tiling(AzSketch *sketch)
{
    AzTileAddress *addresses = sketch->addresses.items;
    AzInts queue = {0};
    AZ_PUSH(queue, 0);
    for (int i = 0; i < queue.count; i++) {
        AzCell from = addresses[queue.items[i]].frame;
        for (int direction = 0; direction < AZ_SIDES; direction++) {
            AzSide way = sketch->board.tiles.items[from.tile].sides[az_cell_side(from, direction)];
            if (way.tile > 0 && addresses[way.tile].previous == AZ_NONE) {
                addresses[way.tile] = (AzTileAddress){.frame = az_cell_step(from, direction, way),
                                                      .previous = from.tile,
                                                      .direction = direction};
                AZ_PUSH(queue, way.tile);
            }
        }
    }
    AZ_RELEASE(queue);
}

// The tiles come from loading the bare space, so they are sewn just as the finished map's will be.
static bool read_tiles(Generator *generator, AzError *error)
{
    AzSketch *sketch = &generator->sketch;
    char *text = az_sketch_map_text(sketch, sketch->space->title);
    AzGame *game = start_game(generator, text, error);
    free(text);
    if (!game) {
        return false;
    }
    az_board_read(&sketch->board, &game->stage);
    az_game_destroy(game);
    assert(sketch->board.tiles.count <= AZ_MOST_LAYOUT_TILES);
    for (int tile = 0; tile < sketch->board.tiles.count; tile++) {
        AZ_PUSH(sketch->addresses,
                (AzTileAddress){.frame = {.tile = tile, .hand = 1}, .previous = AZ_NONE});
    }
    if (az_puzzle_space_is_tiling(sketch->space)) {
        address_tiling(sketch);
    }
    return true;
}

static bool should_go_on(Generator *generator)
{
    bool found = generator->best_rating.acceptable;
    AzSolveProgress progress = {.states = generator->rater.states, .found = found};
    if (!generator->cancelled && !az_solve_may_go_on(&generator->desc->limits, progress)) {
        generator->cancelled = true;
    }
    int64_t enough = found ? WORK_FOR_EACH_PUSH * generator->desc->pushes : MOST_WORK;
    return !generator->cancelled && generator->rater.work < enough;
}

// Returns its score, as az_rate gives it, and keeps it if it is the best so far.
static int try_layout(Generator *generator, const AzLayout *layout, int wanted)
{
    generator->rater.work += LAYOUT_WORK;
    if (!az_layout_apply(layout, &generator->sketch)) {
        return AZ_NO_SCORE;
    }
    generator->rater.work += SOLVING_WORK;
    AzRating rating = az_rate(&generator->rater, &generator->sketch, wanted);
    const AzRating *best = &generator->best_rating;
    if (rating.acceptable && (!best->acceptable || rating.score > best->score)) {
        generator->best = *layout;
        generator->best_rating = rating;
    }
    return rating.score;
}

static void climb(Generator *generator)
{
    AzRandom *random = &generator->random;
    AzLayout layout = az_layout_random(&generator->sketch, generator->piece_count, random);
    int score = try_layout(generator, &layout, AZ_NO_SCORE);
    int highest = score;
    int patience = PATIENCE * generator->desc->pushes;
    for (int left = patience; score != AZ_NO_SCORE && left > 0 && should_go_on(generator);) {
        AzLayout changed = layout;
        do {
            az_layout_change(&changed, &generator->sketch, random);
        } while (az_random_below(random, 3) == 0);
        int most_loss = generator->best_rating.acceptable ? MOST_LOSS_LATER : MOST_LOSS_AT_FIRST;
        int wanted = score - az_random_below(random, most_loss + 1);
        int new_score = try_layout(generator, &changed, wanted);
        if (new_score >= wanted) {
            layout = changed;
            score = new_score;
        }
        if (score > highest) {
            highest = score;
            left = patience;
        } else if (new_score != AZ_NO_SCORE) {
            left--;
        }
    }
}

// A wall costs a point, so the best layout loses each that it is as good without.
static void remove_needless_walls(Generator *generator)
{
    for (int score = AZ_NO_SCORE; score < generator->best_rating.score;) {
        score = generator->best_rating.score;
        for (int tile = 0; tile < generator->sketch.board.tiles.count; tile++) {
            if (generator->best.walls[tile]) {
                AzLayout layout = generator->best;
                layout.walls[tile] = false;
                try_layout(generator, &layout, generator->best_rating.score);
            }
        }
    }
}

// Loads the map as a player would, and wins it in the real game.
static bool finish(Generator *generator, AzGenerated *puzzle, AzError *error)
{
    const AzGenerateDesc *desc = generator->desc;
    az_layout_apply(&generator->best, &generator->sketch);
    char *title =
        az_text_format("%s %" PRIu32, desc->title ? desc->title : desc->space->title, desc->seed);
    char *text = az_sketch_map_text(&generator->sketch, title);
    free(title);
    AzGame *game = start_game(generator, text, error);
    if (!game) {
        free(text);
        return false;
    }
    AzSolution solution = {0};
    az_solve_board(&game->stage, &(AzExclusions){0}, &(AzSolveLimits){0}, &solution);
    az_game_destroy(game);
    *puzzle = (AzGenerated){.map = text, .solution = solution.replay, .pushes = solution.pushes};
    if (solution.pushes != generator->best_rating.pushes) {
        az_generated_release(puzzle);
        return az_fail(error, "the new puzzle does not play as it was planned; this is a bug");
    }
    return true;
}

static bool search(Generator *generator, AzError *error)
{
    const AzGenerateDesc *desc = generator->desc;
    generator->rater =
        az_rater_make(&generator->sketch, desc->pushes, MOST_SOLVING_WORK(desc->pushes));
    while (should_go_on(generator)) {
        climb(generator);
    }
    if (generator->best_rating.acceptable && !generator->cancelled) {
        remove_needless_walls(generator);
    }
    az_rater_release(&generator->rater);
    if (generator->cancelled) {
        return az_fail(error, "stopped before the puzzle was made");
    }
    return generator->best_rating.acceptable ||
           az_fail(error,
                   "found no %s puzzle that needs %d pushes; ask for fewer, or try another seed",
                   desc->space->name, desc->pushes);
}

static Generator make_generator(const AzGenerateDesc *desc)
{
    int size = 0;
    while (size < AZ_COUNT(SIZE_LIMITS) && desc->pushes > SIZE_LIMITS[size]) {
        size++;
    }
    return (Generator){
        .desc = desc,
        .sketch = {.space = desc->space, .size = desc->space->sizes[size]},
        .random = {(uint64_t)desc->pushes << 32 | desc->seed},
        .piece_count = size < 2 ? 2 : 3,
    };
}

bool az_generate(const AzGenerateDesc *desc, AzGenerated *puzzle, AzError *error)
{
    assert(desc->pushes >= 1 && desc->pushes <= AZ_MOST_PUZZLE_PUSHES);
    Generator generator = make_generator(desc);
    bool made = read_tiles(&generator, error) && search(&generator, error) &&
                finish(&generator, puzzle, error);
    az_board_release(&generator.sketch.board);
    AZ_RELEASE(generator.sketch.addresses);
    return made;
}

void az_generated_release(AzGenerated *puzzle)
{
    free(puzzle->map);
    AZ_RELEASE(puzzle->solution);
    *puzzle = (AzGenerated){0};
}
