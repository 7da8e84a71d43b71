// The puzzle is made as soon as the choice changes, so that it can be seen before it is played. It
// is then written to a temporary folder, and is played like any other map.
#include "app/screens/endless.h"

#include "app/own_maps.h"
#include "app/puzzle_job.h"
#include "app/screens/play.h"
#include "app/screens/prompt.h"
#include "app/sharing.h"
#include "app/thumbnails.h"
#include "base/hash.h"
#include "content/map_files.h"
#include "ui/menu.h"

#include <inttypes.h>

/// Seeds that are drawn at random are below this, so that they are easy to read out.
#define RANDOM_SEEDS 100000

/// What progress calls a puzzle is this and its code.
#define PROGRESS_PREFIX "endless/"

typedef enum Row {
    PLAY,
    TODAY,
    WORLD,
    DIFFICULTY,
    SEED,
    NEW_SEED,
    COPY,
    BACK,
    ROW_COUNT
} Row;

typedef struct Endless {
    AzFocus focus;
    AzEndlessChoice choice;
    AzJob *job;      ///< Makes that puzzle, and then keeps its files. NULL if it failed.
    AzJob *next_job; ///< Makes the one after it, while that one is being played. May be NULL.
    const AzMadePuzzle *puzzle; ///< NULL until it is ready.
    bool wants_to_play;         ///< As soon as it is.
    AzThumbnails thumbnails;

    AzPhrase heading, progress_name; ///< Of the puzzle that is being played.
} Endless;

// Choosing the puzzle.

static AzEndlessChoice following(AzEndlessChoice choice)
{
    choice.seed++;
    return choice;
}

static bool is_same(AzEndlessChoice a, AzEndlessChoice b)
{
    return a.world == b.world && a.difficulty == b.difficulty && a.seed == b.seed;
}

static void choose(const AzApp *app, Endless *endless, AzEndlessChoice choice)
{
    az_job_release(endless->job);
    if (endless->next_job && is_same(choice, following(endless->choice))) {
        endless->job = endless->next_job;
    } else {
        az_job_release(endless->next_job);
        endless->job = az_puzzle_job_start(app, choice);
    }
    endless->next_job = NULL;
    endless->choice = choice;
    endless->wants_to_play = false;
    endless->puzzle = NULL;
    az_thumbnails_release(&endless->thumbnails);
}

static const char *world_title(const AzWords *words, int world)
{
    return az_word(words, "world", az_endless_world(world)->name);
}

static const char *difficulty_title(const AzWords *words, int difficulty)
{
    return az_word(words, "difficulty", az_difficulty_name(difficulty));
}

// Playing it.

static AzPhrase progress_name(AzEndlessChoice choice)
{
    return az_phrase(PROGRESS_PREFIX "{}", az_endless_code(choice).text);
}

static bool is_solved(const AzApp *app, AzEndlessChoice choice)
{
    return az_progress_is_solved(&app->progress, progress_name(choice).text);
}

static void play(AzApp *app, Endless *endless)
{
    endless->progress_name = progress_name(endless->choice);
    endless->heading = az_plain_phrase(az_word(&app->words, "menu", "endless"));
    az_phrase_append(&endless->heading, " · ", az_endless_code(endless->choice).text);
    AzError error;
    AzPlayDesc desc = {.path = endless->puzzle->path,
                       .level = az_map_file_load(endless->puzzle->path, app->data->assets, &error),
                       .endless = endless->heading.text,
                       .progress_name = endless->progress_name.text};
    if (!desc.level) {
        az_app_show_error(app, error.message);
    } else if (az_play_screen_open(app, endless, &desc) && !endless->next_job) {
        endless->next_job = az_puzzle_job_start(app, following(endless->choice));
    }
}

static bool advance(AzApp *app, void *self, double seconds)
{
    (void)seconds;
    Endless *endless = self;
    const AzMadePuzzle *made = endless->puzzle ? NULL : az_puzzle_job_result(endless->job);
    bool was_making = endless->job && !endless->puzzle;
    if (made && made->path) {
        endless->puzzle = made;
        endless->choice = made->choice;
    } else if (made) {
        az_app_show_error(app, made->error.message);
        az_job_release(endless->job);
        endless->job = NULL;
    }
    if (endless->wants_to_play && endless->puzzle) {
        endless->wants_to_play = false;
        play(app, endless);
    }
    return was_making || endless->thumbnails.loading > 0;
}

// The editor gets a copy that will last.
static void edit_copy(AzApp *app, const Endless *endless, const AzGame *game)
{
    char *copy = az_own_maps_keep_and_tell(app, endless->puzzle->path);
    if (copy) {
        az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_EDIT, .path = copy, .game = game});
    }
    free(copy);
}

static bool answer(AzApp *app, void *self, const AzRequest *request)
{
    Endless *endless = self;
    if (!endless->puzzle) {
        return false;
    }
    if (request->kind == AZ_REQUEST_NEXT) {
        az_screens_end_above(app, endless);
        choose(app, endless, following(endless->choice));
        endless->wants_to_play = true;
    } else if (request->kind == AZ_REQUEST_LEVELS) {
        az_screens_end_above(app, endless);
    } else if (request->kind == AZ_REQUEST_KEEP) {
        free(az_own_maps_keep_and_tell(app, endless->puzzle->path));
    } else if (request->kind == AZ_REQUEST_EDIT &&
               strcmp(request->path, endless->puzzle->path) == 0) {
        edit_copy(app, endless, request->game);
    } else {
        return false;
    }
    return true;
}

// The page.

static uint32_t random_seed(void)
{
    AzHash hash = {0};
    az_hash_bits(&hash, (uint64_t)time(NULL));
    az_hash_bits(&hash, SDL_GetPerformanceCounter());
    return (uint32_t)(hash.value % RANDOM_SEEDS);
}

static AzEndlessChoice todays_choice(void)
{
    time_t now = time(NULL);
    return az_endless_daily(gmtime(&now));
}

static const char *refuse_seed(const AzApp *app, const char *text)
{
    return az_endless_parse(text, &(AzEndlessChoice){0})
               ? NULL
               : az_word(&app->words, "endless", "badSeed");
}

static void accept_seed(AzApp *app, void *self, const char *text)
{
    Endless *endless = self;
    AzEndlessChoice choice = endless->choice;
    az_endless_parse(text, &choice);
    choose(app, endless, choice);
    endless->focus.row = PLAY;
}

static void ask_for_seed(AzApp *app, Endless *endless, const char *seed)
{
    endless->wants_to_play = false;
    az_prompt_screen_open(app,
                          &(AzPromptDesc){.heading = az_word(&app->words, "endless", "seed"),
                                          .label = az_word(&app->words, "endless", "seedLabel"),
                                          .text = seed,
                                          .is_number = true,
                                          .owner = endless,
                                          .accept = accept_seed,
                                          .refuse = refuse_seed});
}

static void copy_code(AzApp *app, AzEndlessChoice choice)
{
    AzEndlessCode code = az_endless_code(choice);
    if (app->browser) {
        az_sharing_copy_endless_link(app, code.text);
    } else {
        az_app_copy_text(app, code.text,
                         az_phrase(az_word(&app->words, "menu", "copied"), code.text).text);
    }
}

static int step_round(int value, AzStep step, int count)
{
    return (value + count + step.steps) % count;
}

// Returns the choice as the rows have left it.
static AzEndlessChoice run_choice_rows(AzApp *app, Endless *endless, const AzList *list)
{
    const AzWords *words = &app->words;
    AzEndlessChoice choice = endless->choice;
    AzStep world = az_list_stepper(list, WORLD, az_word(words, "endless", "world"),
                                   world_title(words, choice.world));
    AzStep difficulty = az_list_stepper(list, DIFFICULTY, az_word(words, "endless", "difficulty"),
                                        difficulty_title(words, choice.difficulty));
    choice.world = step_round(choice.world, world, az_endless_world_count());
    choice.difficulty = step_round(choice.difficulty, difficulty, AZ_DIFFICULTY_COUNT);
    char seed[16];
    snprintf(seed, sizeof seed, "%" PRIu32, choice.seed);
    if (az_list_button(list, SEED, az_word(words, "endless", "seed"), seed)) {
        ask_for_seed(app, endless, seed);
    }
    if (az_list_button(list, NEW_SEED, az_word(words, "endless", "newSeed"), NULL)) {
        choice.seed = random_seed();
    }
    return choice;
}

static void run_list(AzApp *app, Endless *endless)
{
    AzUi *ui = &app->ui;
    const AzWords *words = &app->words;
    AzList list = {.ui = ui,
                   .focus = &endless->focus,
                   .area = az_menu_heading(ui, "", az_word(words, "menu", "endless")),
                   .count = ROW_COUNT,
                   .row_height = AZ_MENU_ROW_HEIGHT,
                   .has_back = true};
    list.area = az_menu_paragraph(ui, list.area, az_word(words, "endless", "about"), AZ_MIST);
    az_list_begin(&list);
    bool plays = az_list_button(&list, PLAY, az_word(words, "menu", "play"), NULL);
    AzEndlessChoice today = todays_choice();
    bool plays_today = az_list_button(&list, TODAY, az_word(words, "endless", "today"),
                                      is_solved(app, today) ? az_word(words, "win", "solved")
                                                            : world_title(words, today.world));
    AzEndlessChoice choice = run_choice_rows(app, endless, &list);
    if (plays_today) {
        choice = today;
    }
    bool has_failed = !endless->job;
    if (!is_same(choice, endless->choice) || (has_failed && (plays || plays_today))) {
        choose(app, endless, choice);
    }
    endless->wants_to_play |= plays || plays_today;
    const char *copy =
        app->browser ? az_word(words, "menu", "copyLink") : az_word(words, "endless", "copy");
    if (az_list_button(&list, COPY, copy, NULL)) {
        copy_code(app, choice);
    }
    if (az_menu_back_row(&list)) {
        az_screens_end(app, endless);
    }
}

static void draw_preview(AzApp *app, Endless *endless)
{
    const AzUi *ui = &app->ui;
    double line = (ui->screen.for_fingers ? 21 : 28) * ui->scale;
    double margin = ui->screen.for_fingers ? line / 2 : line;
    AzRect room = az_rect_inset(az_layout_beside_column(ui->screen, ui->scale), margin, margin);
    double side = az_max(1, az_min(room.width, room.height - 3 * line));
    AzRect square = {room.x + (room.width - side) / 2, room.y + (room.height - 3 * line - side) / 2,
                     side, side};
    AzVec2 middle = az_rect_middle(square);
    double radius = side / 2 + 4 * ui->scale;
    az_thumbnails_update(&endless->thumbnails, app);
    az_draw_ring(ui->canvas, middle, radius, (AzRange){0, 360}, 2 * ui->scale, AZ_DIM);
    AzPhrase status = {0};
    if (endless->puzzle) {
        az_thumbnails_draw(&endless->thumbnails, app,
                           (AzThumbnailSource){.path = endless->puzzle->path}, square);
        bool solved = is_solved(app, endless->choice);
        status = az_number_phrase(az_word(ui->words, "endless", solved ? "solved" : "pushes"),
                                  endless->puzzle->pushes);
    } else if (endless->job) {
        double start = app->settings.reduced_motion ? 0 : fmod(240 * app->clock.seconds, 360);
        az_draw_ring(ui->canvas, middle, radius, (AzRange){start, start + 50}, 3 * ui->scale,
                     AZ_AMBER);
        status = az_plain_phrase(az_word(ui->words, "endless", "making"));
    }
    AzRect caption = {room.x, square.y + side + line, room.width, line};
    az_ui_label(ui, caption, az_endless_code(endless->choice).text,
                (AzTextStyle){.size = 20, .color = AZ_BONE, .align = AZ_ALIGN_CENTRE});
    caption.y += line;
    az_ui_label(ui, caption, status.text,
                (AzTextStyle){.size = 16, .color = AZ_MIST, .align = AZ_ALIGN_CENTRE});
}

static void draw(AzApp *app, void *self)
{
    run_list(app, self);
    draw_preview(app, self);
}

static AzPhrase title(const AzApp *app, const void *self)
{
    (void)self;
    return az_screen_title(az_word(&app->words, "menu", "endless"));
}

static void release(AzApp *app, void *self)
{
    (void)app;
    Endless *endless = self;
    az_job_release(endless->job);
    az_job_release(endless->next_job);
    az_thumbnails_release(&endless->thumbnails);
}

// The world and the difficulty that were last won, with a new seed.
static AzEndlessChoice first_choice(const AzProgress *progress)
{
    AzEndlessChoice choice = {0};
    for (int i = 0; i < progress->solved.count; i++) {
        const char *name = progress->solved.items[i];
        if (strncmp(name, PROGRESS_PREFIX, strlen(PROGRESS_PREFIX)) == 0) {
            az_endless_parse(name + strlen(PROGRESS_PREFIX), &choice);
        }
    }
    choice.seed = random_seed();
    return choice;
}

static Endless *push(AzApp *app, AzEndlessChoice choice)
{
    static const AzScreenType type = {
        .advance = advance, .draw = draw, .title = title, .answer = answer, .close = release};
    Endless *endless = az_screens_push(app, &type, sizeof *endless);
    choose(app, endless, choice);
    return endless;
}

void az_endless_screen_open(AzApp *app)
{
    push(app, first_choice(&app->progress));
}

void az_endless_screen_play(AzApp *app, const void *parent, AzEndlessChoice choice)
{
    az_screens_end_above(app, parent);
    push(app, choice)->wants_to_play = true;
}
