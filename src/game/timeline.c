#include "game/timeline.h"

#include "base/system.h"
#include "objects/registry.h"
#include "objects/tick.h"

/// It looks no farther once the position has been the same for this long.
#define QUIET_TICKS (2 * AZ_TICKS_PER_SECOND)

/// Comparing positions costs more than a tick, so it is done only this often.
#define COMPARING_TICKS 15

#define MOST_COMING_EVENTS 256

void az_timeline_open(AzTimeline *timeline, const AzGame *game)
{
    *timeline = (AzTimeline){
        .open = true,
        .first = az_game_start_moment(game),
        .present = game->moment,
        .last = game->moment,
        .cursor = game->moment,
        .last_change = game->moment,
        .last_position = az_state_position_key(&game->stage.state),
    };
    az_stage_start(&timeline->ahead, game->stage.loaded);
    az_stage_restore(&timeline->ahead, &game->stage.state);
    az_event_log_begin(&timeline->log, &timeline->ahead);
}

static const char *piece_name(const AzStage *stage, AzObjectId id)
{
    if (id == AZ_NONE) {
        return "";
    }
    const AzObject *object = az_stage_object(stage, id);
    const AzObjectType *type = az_type(object->type);
    const char *chosen = type->choose_piece_name ? type->choose_piece_name(object) : NULL;
    return chosen ? chosen : type->name;
}

// Of a tick's events it keeps the first, which is the cause of the others.
static void note_events(AzTimeline *timeline, int moment)
{
    az_event_log_read(&timeline->log, &timeline->ahead);
    AZ_EACH (const AzLogEntry, entry, timeline->log.entries) {
        if (entry->kind != AZ_LOG_CROSS && timeline->coming.count < MOST_COMING_EVENTS) {
            AZ_PUSH(timeline->coming,
                    (AzComingEvent){.moment = moment,
                                    .kind = entry->kind,
                                    .piece = piece_name(&timeline->ahead, entry->object)});
            return;
        }
    }
}

static bool anything_moved(const AzStage *stage)
{
    AZ_EACH (const AzObject, object, stage->state.objects) {
        if (object->exists && az_length2(object->moved) > 0) {
            return true;
        }
    }
    return false;
}

// A position may go on changing with nothing to see, as a timer runs or a body waits for its turn.
// That keeps the search going, but the future ends with the last thing that shows.
static void look_one_tick_farther(AzTimeline *timeline)
{
    const AzState *state = &timeline->ahead.state;
    az_stage_tick(&timeline->ahead, (AzInput){0});
    int moment = timeline->first + state->tick;
    int events = timeline->coming.count;
    note_events(timeline, moment);
    if (timeline->coming.count > events || anything_moved(&timeline->ahead)) {
        timeline->last = timeline->last_change = moment;
    } else if (moment % COMPARING_TICKS == 0) {
        uint64_t position = az_state_position_key(state);
        if (position != timeline->last_position) {
            timeline->last_position = position;
            timeline->last_change = moment;
        }
    }
    timeline->complete = state->won || moment - timeline->last_change >= QUIET_TICKS ||
                         moment - timeline->present >= AZ_LONGEST_FUTURE_TICKS;
}

// Moments that have not been played are added to the history, and closing takes them out again.
static void approach_cursor(const AzTimeline *timeline, AzGame *game, double deadline)
{
    int played = az_replay_length(&game->history.inputs);
    az_game_seek(game, timeline->cursor < played ? timeline->cursor : played);
    AzSoundLog sounds = game->stage.sounds;
    while (game->moment < timeline->cursor) {
        az_game_tick(game, (AzInput){0});
        if (az_system_seconds() > deadline) {
            break;
        }
    }
    game->stage.sounds = sounds;
}

void az_timeline_update(AzTimeline *timeline, AzGame *game, double seconds)
{
    double deadline = az_system_seconds() + seconds;
    approach_cursor(timeline, game, deadline);
    while (!timeline->complete) {
        look_one_tick_farther(timeline);
        if (az_system_seconds() > deadline) {
            break;
        }
    }
}

void az_timeline_move(AzTimeline *timeline, int moment)
{
    timeline->cursor = (int)az_clamp(moment, timeline->first, timeline->last);
}

// Makes `*stop` the moment, if that lies between it and the cursor.
static void offer_stop(const AzTimeline *timeline, int moment, int *stop)
{
    if (moment > az_min(timeline->cursor, *stop) && moment < az_max(timeline->cursor, *stop)) {
        *stop = moment;
    }
}

int az_timeline_next_stop(const AzTimeline *timeline, const AzGame *game, int direction)
{
    int stop = direction > 0 ? timeline->last : timeline->first;
    offer_stop(timeline, timeline->present, &stop);
    AZ_EACH (const AzAct, act, game->acts) {
        offer_stop(timeline, act->before, &stop);
    }
    AZ_EACH (const AzComingEvent, event, timeline->coming) {
        offer_stop(timeline, event->moment, &stop);
    }
    return stop;
}

void az_timeline_close(AzTimeline *timeline, AzGame *game, bool stay)
{
    if (!timeline->open) {
        return;
    }
    if (!stay) {
        az_game_seek(game, timeline->present);
    }
    az_game_rewind(game, 0);
    az_stage_release(&timeline->ahead);
    az_event_log_release(&timeline->log);
    AZ_RELEASE(timeline->coming);
    *timeline = (AzTimeline){0};
}
