#include "support/check.h"

#include "cli/parse.h"

// Parses words that are parted by spaces, and describes the result, for the caller to free.
static char *parse(const char *line)
{
    char *text = az_text_format("azimuth %s", line);
    char *argv[16] = {0};
    int argc = 0;
    for (char *word = strtok(text, " "); word; word = strtok(NULL, " ")) {
        argv[argc++] = word;
    }
    AzArguments arguments;
    AzError error;
    AzText out = {0};
    AzParseResult result = az_parse_arguments(&arguments, argc, argv, &error);
    const AzCommand *command = arguments.command;
    if (result == AZ_PARSE_FAILED) {
        az_text_append(&out, "%s", error.message);
    } else if (result != AZ_PARSE_RUN) {
        az_text_append(&out, "%s", result == AZ_PARSE_HELP ? "(help)" : "(version)");
    } else {
        az_text_append(&out, "%s:", command->name ? command->name : "play");
        for (int i = 0; i < arguments.operands.count; i++) {
            az_text_append(&out, " <%s>", arguments.operands.items[i]);
        }
        for (int i = 0; command->flags[i]; i++) {
            const AzFlagValue *value = &arguments.values[i];
            if (value->given) {
                az_text_append(&out, " %s(%s)", command->flags[i]->name,
                               value->text ? value->text : "");
            }
        }
    }
    AZ_RELEASE(arguments.operands);
    AZ_RELEASE(arguments.repeated);
    free(text);
    return out.items;
}

static void expect(const char *line, const char *expected)
{
    char *actual = parse(line);
    if (strcmp(actual, expected) != 0) {
        fail_msg("azimuth %s\n  gives %s\n  and not %s", line, actual, expected);
    }
    free(actual);
}

TEST(flags_and_operands_come_in_any_order)
{
    expect("", "play:");
    expect("--mute a.json --size 3x4", "play: <a.json> --size(3x4) --mute()");
    expect("shot -o b.png a.json --plain", "shot: <a.json> -o(b.png) --plain()");
    expect("check a b c", "check: <a> <b> <c>");
    expect("bench a --frames 1 --frames 2", "bench: <a> --frames(2)");
}

TEST(a_value_follows_a_space_or_an_equals_sign_and_may_look_like_a_flag)
{
    expect("trace a --angle=-3 --length -1e3", "trace: <a> --angle(-3) --length(-1e3)");
    expect("shot a -o=b=c.png", "shot: <a> -o(b=c.png)");
    expect("shot a -o =b.png", "shot: <a> -o(=b.png)");
    expect("shot a -o --help", "shot: <a> -o(--help)");
    expect("shot -o -- a", "shot: <a> -o(--)");
}

TEST(two_dashes_end_the_flags)
{
    expect("check a -- --help - -- b", "check: <a> <--help> <-> <--> <b>");
    expect("-- -a.json", "play: <-a.json>");
    expect("check --", "check needs a map");
}

TEST(help_and_version_work_anywhere_before_a_fault)
{
    expect("shot a b c -h --nonsense", "(help)");
    expect("a.json --help", "(help)");
    expect("trace --version", "(version)");
    expect("--nonsense --help", "unknown option '--nonsense'");
}

TEST(a_flag_must_be_spelled_out)
{
    expect("--full", "unknown option '--full'");
    expect("--fullscree", "unknown option '--fullscree'; did you mean --fullscreen?");
    expect("a.json --re x", "unknown option '--re'");
    expect("--hel", "unknown option '--hel'");
    expect("-help", "unknown option '-help'");
    expect("--version=2", "unknown option '--version=2'");
    expect("shot a -output b.png", "unknown option '-output'");
    expect("check -", "unknown option '-'; did you mean -o?");
}

TEST(each_misuse_is_named)
{
    expect("--mute=1", "--mute takes no value");
    expect("--size", "--size needs a value");
    expect("shot a -o", "-o needs a value");
    expect("shot a", "shot needs -o");
    expect("check a --size=1x1", "check does not take --size");
    expect("-o a", "the game does not take -o");
    expect("--record a", "--record needs a map");
    expect("expand a b", "unexpected argument 'b'");
    expect("--mute check", "unknown command 'check'; did you mean check?");
}
