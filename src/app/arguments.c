#include "app/arguments.h"

#include "base/system.h"
#include "map/map.h"

#include <limits.h>
#include <string.h>

#define LARGEST_SIDE 16384
#define MOST_FRAMES 1000000

typedef enum Option {
    SIZE,
    ANGLE,
    LENGTH,
    RADIUS,
    OUTPUT,
    REPLAY,
    RECORD,
    SPACE,
    FRAMES,
    FIRST_SWITCH, // Options from here on take no value.
    PLAIN = FIRST_SWITCH,
    FULLSCREEN,
    UNCAPPED,
    MUTE,
    OPTION_COUNT
} Option;

static const char *const OPTIONS[OPTION_COUNT] = {
    "--size",  "--angle",  "--length", "--radius",     "-o",         "--replay", "--record",
    "--space", "--frames", "--plain",  "--fullscreen", "--uncapped", "--mute"};

#define BIT(option) (1U << (option))

typedef struct Command {
    const char *name;
    int fewest_files, most_files;
    unsigned allowed, required;
} Command;

static const Command COMMANDS[] = {
    [AZ_COMMAND_PLAY] = {"the game", 0, 1,
                         BIT(SIZE) | BIT(FULLSCREEN) | BIT(UNCAPPED) | BIT(MUTE) | BIT(REPLAY) |
                             BIT(RECORD),
                         0},
    [AZ_COMMAND_CHECK] = {"check", 1, INT_MAX, 0, 0},
    [AZ_COMMAND_TRACE] = {"trace", 1, 1, BIT(ANGLE) | BIT(LENGTH), BIT(ANGLE) | BIT(LENGTH)},
    [AZ_COMMAND_SHOT] = {"shot", 1, 1,
                         BIT(OUTPUT) | BIT(SIZE) | BIT(RADIUS) | BIT(PLAIN) | BIT(REPLAY),
                         BIT(OUTPUT)},
    [AZ_COMMAND_REPLAY] = {"replay", 2, 2, 0, 0},
    [AZ_COMMAND_EXPAND] = {"expand", 1, 1, 0, 0},
    [AZ_COMMAND_NEW] = {"new", 1, 1, BIT(SPACE), 0},
    [AZ_COMMAND_BENCH] = {"bench", 1, 1, BIT(SIZE) | BIT(FRAMES) | BIT(RADIUS), 0},
    [AZ_COMMAND_EDIT] = {"edit", 1, 1, BIT(SIZE) | BIT(FULLSCREEN) | BIT(UNCAPPED) | BIT(MUTE), 0},
};

void az_print_help(FILE *stream)
{
    fputs("Azimuth, a puzzle game in non-Euclidean space.\n"
          "\n"
          "Usage:\n"
          "  azimuth [WINDOW FLAGS]      choose a map from the menu\n"
          "  azimuth MAP [--replay FILE] [--record FILE] [WINDOW FLAGS]\n"
          "                              play one map, or watch a replay of it\n"
          "  azimuth check MAP...        report every fault in the maps\n"
          "  azimuth trace MAP --angle DEGREES --length DISTANCE\n"
          "                              carry the eye along a geodesic; print where it ends\n"
          "  azimuth shot MAP -o FILE.png [--size WxH] [--radius R] [--replay FILE] [--plain]\n"
          "                              save one frame; --plain shows the bare geometry\n"
          "  azimuth replay MAP FILE     run a replay with no window; print its outcome\n"
          "  azimuth new FILE [--space KIND]\n"
          "                              start a map, such as a sphere, a torus or a tiling\n"
          "  azimuth edit MAP [WINDOW FLAGS]\n"
          "                              change a map from inside it\n"
          "  azimuth expand MAP          print it with its spaces written out as patches\n"
          "  azimuth bench MAP [--size WxH] [--frames N] [--radius R]\n"
          "                              time frames off screen while the eye walks\n"
          "  azimuth --help | --version\n"
          "\n"
          "Window flags:\n"
          "  --size WxH    the window's size (default 1280x720)\n"
          "  --fullscreen  fill the screen\n"
          "  --uncapped    no vsync and no frame limit\n"
          "  --mute        no sound\n"
          "\n"
          "Exit status: 0 done, 1 bad input, 2 bad usage.\n",
          stream);
}

static bool parse_number(Option option, const char *text, double *out, AzError *error)
{
    char *end = NULL;
    *out = strtod(text, &end);
    return (end != text && *end == '\0' && isfinite(*out)) ||
           az_fail(error, "%s needs a number such as 1.5, not '%s'", OPTIONS[option], text);
}

static bool parse_size(AzArguments *arguments, const char *text, AzError *error)
{
    char *end = NULL;
    long width = strtol(text, &end, 10);
    long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || width < 1 || height < 1 || width > LARGEST_SIDE || height > LARGEST_SIDE) {
        return az_fail(error, "--size needs WIDTHxHEIGHT, each from 1 to %d, not '%s'",
                       LARGEST_SIDE, text);
    }
    arguments->width = (int)width;
    arguments->height = (int)height;
    return true;
}

static bool parse_frames(AzArguments *arguments, const char *text, AzError *error)
{
    char *end = NULL;
    long frames = strtol(text, &end, 10);
    if (*end || frames < 1 || frames > MOST_FRAMES) {
        return az_fail(error, "--frames needs a whole number from 1 to %d, not '%s'", MOST_FRAMES,
                       text);
    }
    arguments->frames = (int)frames;
    return true;
}

static bool take_value(AzArguments *arguments, Option option, const char *value, AzError *error)
{
    switch (option) {
    case SIZE:
        return parse_size(arguments, value, error);
    case ANGLE:
        return parse_number(option, value, &arguments->angle, error);
    case LENGTH:
        return parse_number(option, value, &arguments->length, error);
    case RADIUS:
        return parse_number(option, value, &arguments->radius, error) &&
               ((arguments->radius >= 1e-6 && arguments->radius <= AZ_MAX_VIEW_RADIUS) ||
                az_fail(error, "--radius must be above 0 and within the limit of %d",
                        AZ_MAX_VIEW_RADIUS));
    case FRAMES:
        return parse_frames(arguments, value, error);
    case REPLAY:
        arguments->replay = value;
        return true;
    case SPACE:
        arguments->space = value;
        return true;
    case RECORD:
        arguments->record = value;
        return true;
    default:
        arguments->output = value;
        return true;
    }
}

static bool unknown_option(const char *word, AzError *error)
{
    AzGuess guess = {.typed = word};
    for (int i = 0; i < OPTION_COUNT; i++) {
        az_guess_offer(&guess, OPTIONS[i]);
    }
    return guess.best ? az_fail(error, "unknown option '%s'; did you mean %s?", word, guess.best)
                      : az_fail(error, "unknown option '%s'", word);
}

// Reads the option at (*words)[0], as `--name value` or `--name=value`, and moves past its value.
static bool take_option(AzArguments *arguments, char *const **words, unsigned *given,
                        AzError *error)
{
    const char *word = **words;
    size_t length = strcspn(word, "=");
    int option = 0;
    while (option < OPTION_COUNT &&
           (strncmp(word, OPTIONS[option], length) != 0 || OPTIONS[option][length])) {
        option++;
    }
    if (option == OPTION_COUNT) {
        return unknown_option(word, error);
    }
    const Command *command = &COMMANDS[arguments->command];
    if (!(command->allowed & BIT(option))) {
        return az_fail(error, "%s does not take %s", command->name, OPTIONS[option]);
    }
    *given |= BIT(option);
    if (option >= FIRST_SWITCH) {
        return !word[length] || az_fail(error, "%s takes no value", OPTIONS[option]);
    }
    const char *value = word[length] ? word + length + 1 : *++*words;
    return value ? take_value(arguments, (Option)option, value, error)
                 : az_fail(error, "%s needs a value", OPTIONS[option]);
}

// A bare word that is no file is more likely a mistyped command than a map.
static bool check_map_or_command(const char *word, AzError *error)
{
    if (strpbrk(word, "./") || az_system_kind_of(word) != AZ_PATH_MISSING) {
        return true;
    }
    AzGuess guess = {.typed = word};
    for (int i = AZ_COMMAND_CHECK; i < AZ_COUNT(COMMANDS); i++) {
        az_guess_offer(&guess, COMMANDS[i].name);
    }
    return guess.best ? az_fail(error, "unknown command '%s'; did you mean %s?", word, guess.best)
                      : az_fail(error, "'%s' is neither a command nor a file", word);
}

static bool check_complete(const AzArguments *arguments, unsigned given, AzError *error)
{
    const Command *command = &COMMANDS[arguments->command];
    int count = arguments->files.count;
    if (arguments->command == AZ_COMMAND_PLAY && count > 0 &&
        !check_map_or_command(arguments->files.items[0], error)) {
        return false;
    }
    if (count < command->fewest_files) {
        return az_fail(error, "%s needs a map%s", command->name,
                       command->fewest_files > 1 ? " and a replay" : "");
    }
    if (count == 0 && (arguments->replay || arguments->record)) {
        return az_fail(error, "%s needs a map", arguments->replay ? "--replay" : "--record");
    }
    if (count > command->most_files) {
        return az_fail(error, "unexpected argument '%s'",
                       arguments->files.items[command->most_files]);
    }
    for (int option = 0; option < OPTION_COUNT; option++) {
        if (command->required & ~given & BIT(option)) {
            return az_fail(error, "%s needs %s", command->name, OPTIONS[option]);
        }
    }
    return true;
}

bool az_arguments_parse(AzArguments *arguments, int argc, char *const *argv, AzError *error)
{
    *arguments = (AzArguments){.command = AZ_COMMAND_PLAY, .width = 1280, .height = 720};
    char *const *words = argv + (argc > 0);
    for (int i = AZ_COMMAND_CHECK; i < AZ_COUNT(COMMANDS) && argc > 1; i++) {
        if (strcmp(argv[1], COMMANDS[i].name) == 0) {
            arguments->command = (AzCommand)i;
            words++;
        }
    }
    unsigned given = 0;
    for (bool options_ended = false; *words; words++) {
        const char *word = *words;
        if (options_ended || word[0] != '-') {
            AZ_PUSH(arguments->files, word);
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            arguments->command = AZ_COMMAND_HELP;
            return true;
        } else if (strcmp(word, "--version") == 0) {
            arguments->command = AZ_COMMAND_VERSION;
            return true;
        } else if (!take_option(arguments, &words, &given, error)) {
            return false;
        }
    }
    arguments->plain = given & BIT(PLAIN);
    arguments->fullscreen = given & BIT(FULLSCREEN);
    arguments->uncapped = given & BIT(UNCAPPED);
    arguments->mute = given & BIT(MUTE);
    return check_complete(arguments, given, error);
}
