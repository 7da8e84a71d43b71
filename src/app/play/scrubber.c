#include "app/play/scrubber.h"

/// The cursor starts at the speed of play and doubles it this often, up to a limit.
#define DOUBLING_SECONDS 0.5
#define FASTEST 32

#define WHEEL_TICKS (AZ_TICKS_PER_SECOND / 4)

/// Of each frame, for bringing the game to the cursor and for looking ahead.
#define WORKING_SECONDS 0.004

/// The ring runs clockwise over the top. Its radius is a share of the disc's.
#define RING_START 125
#define RING_DEGREES 290
#define RING_RADIUS 1.09

/// However long the game so far, what is coming has at least this share of the ring.
#define LEAST_FUTURE 0.45

#define EVENTS_LISTED 3

// The share of the ring at which the present is.
static double present_share(const AzTimeline *timeline)
{
    if (timeline->last == timeline->present) {
        return 1;
    }
    return az_min(1 - LEAST_FUTURE, (double)(timeline->present - timeline->first) /
                                        (timeline->last - timeline->first));
}

static double degrees_of(const AzTimeline *timeline, int moment)
{
    double share = present_share(timeline);
    if (moment < timeline->present) {
        share *= (double)(moment - timeline->first) / (timeline->present - timeline->first);
    } else if (moment > timeline->present) {
        share += (1 - share) * (moment - timeline->present) / (timeline->last - timeline->present);
    }
    return RING_START + RING_DEGREES * share;
}

// The inverse. In the ring's gap it is the nearer end.
static int moment_at(const AzTimeline *timeline, double degrees)
{
    double from_middle = remainder(degrees - RING_START - RING_DEGREES / 2.0, 360);
    double share = az_clamp(0.5 + from_middle / RING_DEGREES, 0, 1);
    double present = present_share(timeline);
    double ticks = 0;
    if (share < present) {
        ticks = (share / present - 1) * (timeline->present - timeline->first);
    } else if (share > present) {
        ticks = (share - present) / (1 - present) * (timeline->last - timeline->present);
    }
    return timeline->present + (int)lround(ticks);
}

void az_scrubber_advance(AzScrubber *scrubber, AzGame *game, AzControls *controls, double seconds)
{
    AzTimeline *timeline = &scrubber->timeline;
    while (controls->step_count > 0) {
        AzVec2 step = az_controls_take_step(controls);
        if (fabs(step.y) > fabs(step.x)) {
            az_timeline_move(timeline, az_timeline_next_stop(timeline, game, step.y > 0 ? 1 : -1));
        }
    }
    AzVec2 held = az_controls_direction(controls);
    if (fabs(held.x) > fabs(held.y)) {
        double speed = az_min(exp2(scrubber->held_seconds / DOUBLING_SECONDS), FASTEST);
        double whole = 0;
        scrubber->owed_ticks =
            modf(scrubber->owed_ticks + held.x * speed * seconds * AZ_TICKS_PER_SECOND, &whole);
        scrubber->held_seconds += seconds;
        az_timeline_move(timeline, timeline->cursor + (int)whole);
    } else {
        scrubber->held_seconds = 0;
    }
    az_controls_halt(controls);
    az_timeline_update(timeline, game, WORKING_SECONDS);
}

void az_scrubber_point(AzScrubber *scrubber, const AzView *view, AzVec2 at)
{
    AzTimeline *timeline = &scrubber->timeline;
    az_timeline_move(timeline, moment_at(timeline, az_degrees(az_subtract2(at, view->centre))));
}

void az_scrubber_handle(AzScrubber *scrubber, const SDL_Event *event, const AzUi *ui,
                        const AzView *view, bool takes_click)
{
    AzTimeline *timeline = &scrubber->timeline;
    if (event->type == SDL_MOUSEBUTTONDOWN) {
        scrubber->dragging = takes_click && event->button.button == SDL_BUTTON_LEFT;
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        scrubber->dragging = false;
    } else if (event->type == SDL_MOUSEWHEEL) {
        az_timeline_move(timeline, timeline->cursor + WHEEL_TICKS * event->wheel.y);
    }
    if (scrubber->dragging) {
        az_scrubber_point(scrubber, view, ui->pointer);
    }
}

static AzVec2 on_ring(const AzView *view, double degrees, double pixels_out)
{
    return az_add2(view->centre,
                   az_scale2(az_bearing(degrees), RING_RADIUS * view->disc + pixels_out));
}

static void draw_notch(const AzUi *ui, const AzView *view, double degrees, double length,
                       AzColor color)
{
    az_canvas_line(ui->canvas, on_ring(view, degrees, -length * ui->scale),
                   on_ring(view, degrees, length * ui->scale), 2 * ui->scale, color);
}

static void draw_ring(const AzTimeline *timeline, const AzGame *game, const AzUi *ui,
                      const AzView *view)
{
    double present = degrees_of(timeline, timeline->present);
    double radius = RING_RADIUS * view->disc;
    az_draw_ring(ui->canvas, view->centre, radius, (AzRange){RING_START, present}, 4 * ui->scale,
                 AZ_STONE);
    az_draw_ring(ui->canvas, view->centre, radius, (AzRange){present, RING_START + RING_DEGREES},
                 4 * ui->scale, AZ_VIOLET);
    AZ_EACH (const AzAct, act, game->acts) {
        if (act->before >= timeline->first && act->done <= timeline->present) {
            draw_notch(ui, view, degrees_of(timeline, act->before), 5, AZ_MIST);
        }
    }
    AZ_EACH (const AzComingEvent, event, timeline->coming) {
        draw_notch(ui, view, degrees_of(timeline, event->moment), 6, AZ_AMBER);
    }
    draw_notch(ui, view, present, 10, AZ_CREAM);
    az_draw_dot(ui->canvas, on_ring(view, degrees_of(timeline, timeline->cursor), 0), 8 * ui->scale,
                AZ_CREAM);
}

// The text has a gap for a number of seconds.
static AzPhrase seconds_phrase(const AzWords *words, const char *text, int ticks)
{
    return az_tenths_phrase(words, text, (double)abs(ticks) / AZ_TICKS_PER_SECOND);
}

// The language files may have a text for this piece and event, such as "Door.on". Otherwise the
// event's own text has a second gap, for the piece.
static AzPhrase describe_event(const AzComingEvent *event, int now, const AzWords *words)
{
    const char *kind = az_log_kind_name(event->kind);
    bool has_own_text = az_word_position(words, event->piece, kind) != AZ_NONE;
    bool has_name = az_word_position(words, "piece", event->piece) != AZ_NONE;
    const char *group = has_own_text ? event->piece : "coming";
    const char *text = az_word(words, group, kind);
    return az_phrase(seconds_phrase(words, text, event->moment - now).text,
                     az_word(words, "piece", has_name ? event->piece : "unnamed"));
}

AzPhrase az_scrubber_text(const AzTimeline *timeline, const AzWords *words)
{
    int offset = timeline->cursor - timeline->present;
    AzPhrase text = az_plain_phrase(az_word(words, "timeline", "now"));
    if (offset != 0) {
        text =
            seconds_phrase(words, az_word(words, "timeline", offset < 0 ? "ago" : "ahead"), offset);
    }
    int listed = 0;
    AZ_EACH (const AzComingEvent, event, timeline->coming) {
        if (offset >= 0 && event->moment > timeline->cursor && listed++ < EVENTS_LISTED) {
            az_phrase_append(&text, "\n", describe_event(event, timeline->cursor, words).text);
        }
    }
    return text;
}

void az_scrubber_draw(const AzScrubber *scrubber, const AzGame *game, const AzView *view,
                      AzCards *cards)
{
    static const char *const helps[] = {[AZ_KEYBOARD] = "keys",
                                        [AZ_MOUSE] = "mouse",
                                        [AZ_GAMEPAD] = "keys",
                                        [AZ_TOUCHSCREEN] = "touch"};
    const AzUi *ui = cards->ui;
    const AzTimeline *timeline = &scrubber->timeline;
    draw_ring(timeline, game, ui, view);
    AzPhrase text = az_scrubber_text(timeline, ui->words);
    az_cards_add(
        cards,
        &(AzCard){.heading = az_word(ui->words, "action", "timeline"),
                  .text = text.text,
                  .buttons = {{AZ_ACTION_USE, az_word(ui->words, "timeline", "stay")},
                              {AZ_ACTION_TIMELINE, az_word(ui->words, "timeline", "cancel")}}});
    const char *help = az_word(ui->words, "timeline", helps[ui->device]);
    az_cards_add_footnotes(cards, &help, 1);
}
