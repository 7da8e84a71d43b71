// `azimuth`: the game in a window, from its title or in one map.
#include "app/screens/play.h"
#include "app/screens/level_select.h"
#include "base/system.h"
#include "cli/destination.h"
#include "cli/flags.h"
#include "cli/load.h"
#include "cli/output.h"
#include "cli/windowed.h"
#include "game/replay_file.h"

static const AzFlag RECORD = {.name = "--record", .value_name = "FILE", .needs_operand = true};

static void print_outcome(const AzGame *game)
{
    az_output_outcome(game);
}

// Finds out before play, not after, whether a recording would destroy other work.
static bool may_record(const char *path, const char *map, const char *watched, AzError *error)
{
    if (watched && az_system_same_file(path, watched)) {
        return az_fail(
            error, "%s is being watched, so it will not be replaced; choose another name", path);
    }
    return az_destination_takes_replay(path, map, error);
}

// Likewise, whether it can be written.
static bool can_record(const char *path, AzError *error)
{
    return az_system_kind_of(path) == AZ_PATH_FILE || az_replay_save(&(AzReplay){0}, path, error);
}

// Takes ownership of the description's level.
static int play_map(const AzArguments *arguments, const AzData *data, const AzPlayDesc *desc)
{
    AzLoop loop;
    if (!az_windowed_open(&loop, arguments, data)) {
        az_level_destroy(desc->level);
        return AZ_EXIT_BAD_INPUT;
    }
    AzError error;
    if (desc->record_path && !can_record(desc->record_path, &error)) {
        az_complain(&error);
        az_level_destroy(desc->level);
        return az_windowed_finish(&loop, false);
    }
    bool ready = az_play_screen_open(&loop.app, az_screens_top(&loop.app).self, desc);
    return az_windowed_finish(&loop, ready);
}

// The pack is read before a window opens, so that a bad one fails as a bad map does.
static bool can_open_pack(const char *path)
{
    AzPack pack = {0};
    AzReport report = {0};
    bool opened = az_pack_open(&pack, path, &report);
    az_report_print(&report, stderr);
    az_report_release(&report);
    az_pack_close(&pack);
    return opened;
}

static int show_pack(const AzArguments *arguments, const AzData *data, const char *path)
{
    if (az_flag_value(arguments, &RECORD).given ||
        az_flag_value(arguments, &az_replay_flag).given) {
        fprintf(stderr, "azimuth: --replay and --record need a map, not a pack\n");
        return AZ_EXIT_BAD_USAGE;
    }
    AzLoop loop;
    if (!can_open_pack(path) || !az_windowed_open(&loop, arguments, data)) {
        return AZ_EXIT_BAD_INPUT;
    }
    AzError error;
    int pack = az_catalog_add_pack(&loop.app.catalog, path, &error);
    if (pack == AZ_NONE) {
        az_complain(&error);
    } else {
        az_level_select_screen_open_pack(&loop.app, az_screens_top(&loop.app).self, pack);
    }
    return az_windowed_finish(&loop, pack != AZ_NONE);
}

static int run(const AzArguments *arguments, const AzData *data)
{
    if (arguments->operands.count == 0) {
        AzLoop loop;
        return az_windowed_open(&loop, arguments, data) ? az_windowed_finish(&loop, true)
                                                        : AZ_EXIT_BAD_INPUT;
    }
    if (az_is_pack(arguments->operands.items[0])) {
        return show_pack(arguments, data, arguments->operands.items[0]);
    }
    AzPlayDesc desc = {.path = arguments->operands.items[0],
                       .record_path = az_flag_value(arguments, &RECORD).text};
    const char *replay_path = az_flag_value(arguments, &az_replay_flag).text;
    AzError error;
    if (desc.record_path && !may_record(desc.record_path, desc.path, replay_path, &error)) {
        return az_complain(&error);
    }
    AzReplay replay = {0};
    if (replay_path) {
        desc.replay = &replay;
        desc.on_replay_end = print_outcome;
    }
    desc.level = az_load_or_complain(desc.path, data);
    int status = AZ_EXIT_BAD_INPUT;
    if (az_load_replay_or_complain(&replay, replay_path) && desc.level) {
        status = play_map(arguments, data, &desc);
    } else {
        az_level_destroy(desc.level);
    }
    AZ_RELEASE(replay);
    return status;
}

const AzCommand az_play_command = {
    .operands = "[MAP|PACK]",
    .needs = "a map",
    .fewest_operands = 0,
    .most_operands = 1,
    .flags = {&az_replay_flag, &RECORD, AZ_WINDOW_FLAGS},
    .help = "open the menu, play a pack or one map, or watch a replay",
    .run = run,
};
