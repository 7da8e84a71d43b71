// `azimuth replay`: a replay's outcome, and what happened on the way, with no window.
#include "cli/command.h"
#include "cli/load.h"
#include "cli/output.h"
#include "game/event_log.h"
#include "objects/registry.h"
#include "world/relink.h"

#include <limits.h>

static const AzFlag EVENTS = {.name = "--events"};

static const char *name_of(const AzGame *game, AzObjectId id)
{
    int name = az_stage_object(&game->stage, id)->name;
    return name != AZ_NONE ? game->level->names.items[name] : NULL;
}

// Where a smooth space was only cut into patches, a player crosses nothing.
static bool is_mere_cut(const AzLevel *level, AzLinkId id)
{
    const AzLink *link = az_world_link(&level->world, id);
    return link->quiet && !az_world_is_spare(&level->world, link->face) &&
           !az_level_link_name(level, id);
}

static void write_entry(AzJsonWriter *json, const AzGame *game, const AzLogEntry *entry)
{
    az_write_object(json, NULL, AZ_JSON_INLINE);
    az_write_number(json, "tick", game->stage.state.tick);
    az_write_string(json, "event", az_log_kind_name(entry->kind));
    if (entry->object != AZ_NONE) {
        const AzObject *object = az_stage_object(&game->stage, entry->object);
        az_write_string(json, "object", name_of(game, entry->object));
        az_write_number(json, "index", entry->object);
        az_write_string(json, "objectType", az_type(object->type)->name);
        if (entry->kind == AZ_LOG_ON || entry->kind == AZ_LOG_OFF || entry->kind == AZ_LOG_STATE) {
            az_write_number(json, "state", az_object_state(object));
        }
    }
    if (entry->by != AZ_NONE) {
        az_write_string(json, "by", name_of(game, entry->by));
    }
    if (entry->link != AZ_NONE) {
        const AzWorld *world = &game->level->world;
        const AzLink *link = az_world_link(world, entry->link);
        az_write_string(json, "link", az_level_link_name(game->level, entry->link));
        az_write_number(json, "from", link->patch);
        az_write_number(json, "to", az_world_link(world, link->partner)->patch);
    }
    az_write_end(json);
}

// Plays the recording again from the start.
static void write_events(AzJsonWriter *json, const AzGame *played)
{
    AzReplay replay = az_game_recording(played);
    AzGame *game = az_game_create_sharing(played->stage.loaded);
    AzEventLog log = {0};
    az_event_log_begin(&log, &game->stage);
    az_write_list(json, "events", AZ_JSON_INLINE);
    while (az_game_follow(game, &replay)) {
        az_event_log_read(&log, &game->stage);
        AZ_EACH (const AzLogEntry, entry, log.entries) {
            bool cut = entry->link != AZ_NONE && is_mere_cut(game->level, entry->link);
            if (!cut && !entry->follows) {
                write_entry(json, game, entry);
            }
        }
    }
    az_write_end(json);
    az_event_log_release(&log);
    az_game_destroy(game);
    AZ_RELEASE(replay);
}

static int play(const char *map, const char *replay, bool with_events, const AzData *data)
{
    AzGame *game = az_play_out_or_complain(map, replay, data);
    if (!game) {
        return AZ_EXIT_BAD_INPUT;
    }
    AzJsonWriter json = az_output_begin();
    az_output_game(&json, game);
    if (with_events) {
        write_events(&json, game);
    }
    az_game_destroy(game);
    return az_output_finish(&json);
}

static int run(const AzArguments *arguments, const AzData *data)
{
    const char *const *operands = arguments->operands.items;
    int status = AZ_EXIT_DONE;
    for (int i = 0; i < arguments->operands.count && status == AZ_EXIT_DONE; i += 2) {
        status = play(operands[i], operands[i + 1], az_flag_value(arguments, &EVENTS).given, data);
    }
    return status;
}

const AzCommand az_replay_command = {
    .name = "replay",
    .operands = "MAP FILE [MAP FILE]...",
    .needs = "a map and a replay",
    .fewest_operands = 2,
    .most_operands = INT_MAX,
    .operands_are_pairs = true,
    .flags = {&EVENTS},
    .help = "run a replay with no window; print its outcome",
    .run = run,
};
