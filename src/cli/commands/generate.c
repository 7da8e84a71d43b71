// `azimuth generate`: a new board puzzle, and its solution.
#include "solve/generate/generate.h"

#include "base/system.h"
#include "cli/flags.h"
#include "cli/output.h"
#include "game/replay_file.h"

#include <inttypes.h>

static bool parse_space(const char *name, AzFlagValue *value, AzError *error)
{
    if (az_puzzle_space_named(value->text)) {
        return true;
    }
    AzText kinds = {0};
    for (int i = 0; az_puzzle_space(i); i++) {
        az_text_append(&kinds, "%s%s", i > 0 ? ", " : "", az_puzzle_space(i)->name);
    }
    az_fail(error, "%s needs one of %s, not '%s'", name, kinds.items, value->text);
    AZ_RELEASE(kinds);
    return false;
}

static bool parse_seed(const char *name, AzFlagValue *value, AzError *error)
{
    char *end = NULL;
    long long seed = strtoll(value->text, &end, 10);
    if (end == value->text || *end || seed < 0 || seed > UINT32_MAX) {
        return az_fail(error, "%s needs a whole number from 0 to %" PRIu32 ", not '%s'", name,
                       UINT32_MAX, value->text);
    }
    value->number = (double)seed;
    return true;
}

static bool parse_pushes(const char *name, AzFlagValue *value, AzError *error)
{
    return az_parse_count(name, value, AZ_MOST_PUZZLE_PUSHES, error);
}

static const AzFlag SPACE = {
    .name = "--space", .value_name = "KIND", .parse = parse_space, .initial = {.text = "torus"}};

static const AzFlag SEED = {
    .name = "--seed", .value_name = "N", .parse = parse_seed, .initial = {.number = 1}};

static const AzFlag PUSHES = {.name = "--pushes",
                              .value_name = "N",
                              .parse = parse_pushes,
                              .initial = {.number = AZ_USUAL_PUZZLE_PUSHES}};

// This only saves the wait. It is creating the file that makes sure.
static bool is_unused(const char *path, AzError *error)
{
    return az_system_kind_of(path) == AZ_PATH_MISSING ||
           az_fail(error, "%s already exists; choose another name", path);
}

// Writes both files, or neither.
static bool save(const AzGenerated *puzzle, const char *path, const char *solution_path,
                 AzError *error)
{
    if (!az_file_create(path, puzzle->map, strlen(puzzle->map), error)) {
        return false;
    }
    char *solution = az_replay_print(&puzzle->solution);
    bool saved = az_file_create(solution_path, solution, strlen(solution), error);
    free(solution);
    if (!saved) {
        remove(path);
    }
    return saved;
}

static int report(const AzGenerateDesc *desc, const AzGenerated *puzzle)
{
    AzJsonWriter json = az_output_begin();
    az_write_string(&json, "space", desc->space->name);
    az_write_number(&json, "seed", desc->seed);
    az_write_number(&json, "pushes", puzzle->pushes);
    return az_output_finish(&json);
}

static int run(const AzArguments *arguments, const AzData *data)
{
    AzGenerateDesc desc = {
        .space = az_puzzle_space_named(az_flag_value(arguments, &SPACE).text),
        .seed = (uint32_t)az_flag_value(arguments, &SEED).number,
        .pushes = (int)az_flag_value(arguments, &PUSHES).number,
        .assets_folder = data->assets,
    };
    const char *path = arguments->operands.items[0];
    char *solution_path = az_solution_path(path);
    AzGenerated puzzle = {0};
    AzError error;
    bool done = is_unused(path, &error) && is_unused(solution_path, &error) &&
                az_generate(&desc, &puzzle, &error) && save(&puzzle, path, solution_path, &error);
    int status = done ? report(&desc, &puzzle) : az_complain(&error);
    az_generated_release(&puzzle);
    free(solution_path);
    return status;
}

const AzCommand az_generate_command = {
    .name = "generate",
    .operands = "FILE",
    .needs = "a map",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = {&SPACE, &SEED, &PUSHES},
    .help = "make a new board puzzle, and its solution",
    .run = run,
};
