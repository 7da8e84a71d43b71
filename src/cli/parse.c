#include "cli/parse.h"

#include "base/guess.h"
#include "base/path.h"
#include "base/system.h"
#include "cli/registry.h"

#include <getopt.h>

/// What getopt_long returns, besides a single-letter flag's letter.
enum {
    OPERAND = 1,
    HELP = 'h',
    VERSION = 256,
    FIRST_LONG_FLAG, ///< Plus its index in the command.
};

/// A command's flags, as getopt_long wants them.
typedef struct OptionTables {
    char letters[2 * AZ_MOST_FLAGS + 4];
    struct option names[AZ_MOST_FLAGS + 3];
} OptionTables;

static bool is_long(const char *flag)
{
    return flag[1] == '-';
}

static int code_of(const AzCommand *command, int index)
{
    const char *name = command->flags[index]->name;
    return is_long(name) ? FIRST_LONG_FLAG + index : name[1];
}

static OptionTables make_tables(const AzCommand *command)
{
    // '-' asks for operands in their place among the flags, and ':' for no messages.
    OptionTables tables = {
        .letters = "-:h",
        .names = {{.name = "help", .val = HELP}, {.name = "version", .val = VERSION}}};
    char *letter = tables.letters + strlen(tables.letters);
    int name_count = 2;
    for (int i = 0; command->flags[i]; i++) {
        const AzFlag *flag = command->flags[i];
        if (is_long(flag->name)) {
            tables.names[name_count++] =
                (struct option){.name = flag->name + strlen("--"),
                                .has_arg = flag->value_name ? required_argument : no_argument,
                                .val = code_of(command, i)};
        } else {
            *letter++ = flag->name[1];
            if (flag->value_name) {
                *letter++ = ':';
            }
        }
    }
    return tables;
}

static const char *name_in_messages(const AzCommand *command)
{
    return command->name ? command->name : "the game";
}

// getopt_long also takes "--full" for "--fullscreen", and "-output" for "-o utput". Those are
// refused, so that a new flag never changes the meaning of a script, and a slip is caught.
static bool is_spelled_out(const char *word, const AzFlag *flag)
{
    size_t length = strcspn(word, "=");
    return length == strlen(flag->name) && strncmp(word, flag->name, length) == 0;
}

static bool refuse_flag(const AzCommand *command, const char *word, AzError *error)
{
    AzGuess guess = {.typed = word};
    for (int i = 0; i < az_command_count(); i++) {
        for (const AzFlag *const *flag = az_command_at(i)->flags; *flag; flag++) {
            if (is_spelled_out(word, *flag)) {
                return az_fail(error, "%s does not take %s", name_in_messages(command),
                               (*flag)->name);
            }
            az_guess_offer(&guess, (*flag)->name);
        }
    }
    return guess.best ? az_fail(error, "unknown option '%s'; did you mean %s?", word, guess.best)
                      : az_fail(error, "unknown option '%s'", word);
}

// Takes the flag that getopt_long has just read from `word`, and returned `code` for.
static bool take_flag(AzArguments *arguments, const char *word, int code, AzError *error)
{
    const AzCommand *command = arguments->command;
    bool misused = code == '?' || code == ':';
    int index = 0;
    while (command->flags[index] && code_of(command, index) != (misused ? optopt : code)) {
        index++;
    }
    const AzFlag *flag = command->flags[index];
    if (!flag || !is_spelled_out(word, flag)) {
        return refuse_flag(command, word, error);
    }
    if (misused) {
        return az_fail(error, "%s %s", flag->name,
                       flag->value_name ? "needs a value" : "takes no value");
    }
    AzFlagValue *value = &arguments->values[index];
    *value = (AzFlagValue){.given = true, .text = optarg};
    if (!is_long(word) && word[2] == '=') {
        value->text = word + strlen("-o="); // getopt_long would keep the '=' as part of it.
    }
    if (flag->repeats) {
        AZ_PUSH(arguments->repeated, (AzRepeatedFlag){.flag = flag, .text = value->text});
    }
    return !flag->parse || flag->parse(flag->name, value, error);
}

// `words[0]` is passed over, as argv[0] is.
static AzParseResult read_words(AzArguments *arguments, int count, char *const *words,
                                AzError *error)
{
    OptionTables tables = make_tables(arguments->command);
    optind = 0; // Starts afresh.
    for (int next = 1; next < count; next = optind) {
        const char *word = words[next];
        int code = getopt_long(count, words, tables.letters, tables.names, NULL);
        if (code == -1) { // It was "--".
            while (++next < count) {
                AZ_PUSH(arguments->operands, words[next]);
            }
            break;
        }
        if (code == HELP && (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)) {
            return AZ_PARSE_HELP;
        }
        if (code == VERSION && strcmp(word, "--version") == 0) {
            return AZ_PARSE_VERSION;
        }
        if (code == OPERAND && strcmp(word, "-") != 0) {
            AZ_PUSH(arguments->operands, word);
        } else if (!take_flag(arguments, word, code, error)) {
            return AZ_PARSE_FAILED;
        }
    }
    return AZ_PARSE_RUN;
}

// A bare word that is no file is more likely a mistyped command than a map.
static bool check_is_no_command(const char *word, AzError *error)
{
    if (strchr(word, '.') || az_path_name(word) != word ||
        az_system_kind_of(word) != AZ_PATH_MISSING) {
        return true;
    }
    AzGuess guess = {.typed = word};
    for (int i = 0; i < az_command_count(); i++) {
        if (az_command_at(i)->name) {
            az_guess_offer(&guess, az_command_at(i)->name);
        }
    }
    return guess.best ? az_fail(error, "unknown command '%s'; did you mean %s?", word, guess.best)
                      : az_fail(error, "'%s' is neither a command nor a file", word);
}

static bool check_complete(const AzArguments *arguments, AzError *error)
{
    const AzCommand *command = arguments->command;
    int count = arguments->operands.count;
    if (!command->name && count > 0 && !check_is_no_command(arguments->operands.items[0], error)) {
        return false;
    }
    if (count < command->fewest_operands) {
        return az_fail(error, "%s needs %s", name_in_messages(command), command->needs);
    }
    if (command->operands_are_pairs && count % 2 != 0) {
        return az_fail(error, "%s needs %s in each pair, and '%s' is left over",
                       name_in_messages(command), command->needs,
                       arguments->operands.items[count - 1]);
    }
    if (count > command->most_operands) {
        return az_fail(error, "unexpected argument '%s'",
                       arguments->operands.items[command->most_operands]);
    }
    for (int i = 0; command->flags[i]; i++) {
        const AzFlag *flag = command->flags[i];
        if (flag->required && !arguments->values[i].given) {
            return az_fail(error, "%s needs %s", name_in_messages(command), flag->name);
        }
        if (flag->needs_operand && arguments->values[i].given && count == 0) {
            return az_fail(error, "%s needs %s", flag->name, command->needs);
        }
    }
    return true;
}

AzParseResult az_parse_arguments(AzArguments *arguments, int argc, char *const *argv,
                                 AzError *error)
{
    *arguments = (AzArguments){.command = &az_play_command};
    for (int i = 0; i < az_command_count() && argc > 1; i++) {
        const AzCommand *command = az_command_at(i);
        if (command->name && strcmp(command->name, argv[1]) == 0) {
            arguments->command = command;
        }
    }
    int skipped = arguments->command->name ? 1 : 0;
    AzParseResult result = read_words(arguments, argc - skipped, argv + skipped, error);
    if (result == AZ_PARSE_RUN && !check_complete(arguments, error)) {
        return AZ_PARSE_FAILED;
    }
    return result;
}
