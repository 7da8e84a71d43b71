#include "app/play/trails.h"

#include "render/atlas/page_lines.h"
#include "sight/locate.h"

/// In the player's units.
#define TRAIL_LENGTH 30
#define TRAIL_HALF_WIDTH 0.013
#define PATH_HALF_WIDTH 0.028

#define TRAIL_OPACITY 0.35
#define PATH_OPACITY 0.8

/// A small world shows each leg many times. All those together are kept to about this many, so that
/// they leave most of the scene's budget to the level.
#define MOST_LEGS_SEEN 5000

/// A loop shows for this long after it has closed, and fades in the last second.
#define LOOP_SECONDS 5

/// A turn under this many degrees is told as none.
#define NO_TURN 2

/// A change of size under this share is not told.
#define NO_GROWTH 0.02

/// In the interface's units.
#define DIAL_SIZE 52

void az_trails_update(AzTrails *trails, const AzGame *game, const AzSettings *settings, AzVec2 move,
                      double seconds)
{
    if (settings->paths) {
        az_coming_paths_update(&trails->paths, game, move);
    }
    bool is_undone =
        game->moment < trails->loop_ended || az_game_start_moment(game) > trails->loop_began;
    trails->loop_seconds = is_undone ? 0 : az_max(0, trails->loop_seconds - seconds);
    const AzObject *player = az_game_player(game);
    AzLegs legs = az_game_trail(game);
    AzTrailLoop loop;
    if (settings->trail && player && az_length2(player->moved) > 0 &&
        game->moment != trails->loop_ended &&
        az_find_loop(legs, &game->level->world, &player->pose, &loop)) {
        trails->loop = loop;
        trails->loop_began = legs.items[loop.first_leg].moment;
        trails->loop_ended = game->moment;
        trails->loop_seconds = LOOP_SECONDS;
    }
}

static int count_images(const AzScene *scene, const AzWorld *world, const AzPose *pose)
{
    int count = 1;
    AZ_EACH (const AzPiece, piece, scene->sight.pieces) {
        if (piece->patch == pose->patch && piece->layer > 0) {
            AzSighting images[2];
            count += az_piece_locate(piece, world, pose->frame.p, 0, images);
        }
    }
    return count;
}

static void draw_leg(AzGui *gui, const AzLeg *leg, AzNib nib, double walked_before)
{
    nib.half_width *= leg->from.size;
    AZ_PUSH(gui->lines, (AzLine){.patch = leg->from.patch,
                                 .from = leg->from.frame.p,
                                 .to = leg->to,
                                 .nib = nib,
                                 .begun = walked_before + leg->walked});
}

// The trail fades with age. The last loop stands out from it for a while.
static void draw_trail(const AzTrails *trails, AzLegs legs, int most, AzGui *gui)
{
    const AzLeg *last = &legs.items[legs.count - 1];
    for (int age = 0; age < legs.count && age < most; age++) {
        const AzLeg *leg = last - age;
        double left = 1 - az_max((last->walked - leg->walked) / TRAIL_LENGTH, (double)age / most);
        double opacity = TRAIL_OPACITY * az_clamp(2 * left, 0, 1);
        bool in_loop = leg->moment >= trails->loop_began && leg->moment < trails->loop_ended;
        double stress = in_loop ? az_min(trails->loop_seconds, 1) : 0;
        AzNib nib = {.half_width = TRAIL_HALF_WIDTH * (1 + stress),
                     .color = az_color_faded(AZ_TRAIL_COLOR, az_max(opacity, stress))};
        if (nib.color.alpha > 0) {
            draw_leg(gui, leg, nib, 0);
        }
    }
}

static void draw_path(const AzComingPath *path, const AzGame *game, int most, AzGui *gui)
{
    AzLegs legs = az_coming_path(path, game);
    int now = path->rested_at != AZ_NONE ? path->rested_at : game->moment;
    for (int i = 0; i < legs.count && i < most; i++) {
        bool walks = az_stage_object(&game->stage, path->body)->material.driven;
        double left = 1 - (double)(legs.items[i].moment - now) / AZ_PATH_TICKS;
        AzNib nib = {
            .half_width = PATH_HALF_WIDTH,
            .color = az_color_faded(walks ? AZ_VIOLET : AZ_INK, PATH_OPACITY * az_min(1, 2 * left)),
            .style = AZ_LINE_DASHED};
        draw_leg(gui, &legs.items[i], nib, path->walked);
    }
}

// Of each body's line.
static int most_legs(const AzTrails *trails, const AzGame *game, const AzScene *last_scene)
{
    const AzPose *eye = &az_stage_object(&game->stage, game->stage.state.eye)->pose;
    return MOST_LEGS_SEEN / count_images(last_scene, &game->level->world, eye) /
           (1 + trails->paths.ready.count);
}

void az_trails_draw_past(const AzTrails *trails, const AzGame *game, const AzScene *last_scene,
                         AzGui *gui)
{
    AzLegs legs = az_game_trail(game);
    if (legs.count > 0) {
        draw_trail(trails, legs, most_legs(trails, game, last_scene), gui);
    }
}

void az_trails_draw_coming(const AzTrails *trails, const AzGame *game, const AzScene *last_scene,
                           AzGui *gui)
{
    const AzPathSet *paths = &trails->paths.ready;
    int most = paths->count > 0 ? most_legs(trails, game, last_scene) : 0;
    for (int i = 0; i < paths->count; i++) {
        draw_path(&paths->items[i], game, most, gui);
    }
}

// A flag, which shows both a turn and a mirror image.
static void draw_flag(const AzUi *ui, AzVec2 centre, double radius, AzTurn turn, AzColor color)
{
    static const AzVec2 corners[] = {{0, 0}, {0, 0.9}, {0.5, 0.62}, {0, 0.42}};
    AzVec2 last = centre;
    for (int i = 1; i < AZ_COUNT(corners); i++) {
        AzVec2 next =
            az_add2(centre, az_scale2(az_conjugate2(az_turn_into(turn, corners[i])), radius));
        az_canvas_line(ui->canvas, last, next, 2 * ui->scale, color);
        last = next;
    }
}

static AzPhrase describe_loop(const AzTrailLoop *loop, const AzWords *words)
{
    // The old frame lies anticlockwise of the player's, if they have been turned clockwise.
    double degrees = round(az_degrees(loop->turn.direction));
    bool resized = fabs(loop->growth - 1) >= NO_GROWTH;
    const char *name = degrees <= 180 ? "clockwise" : "anticlockwise";
    degrees = az_min(degrees, 360 - degrees);
    if (loop->turn.flipped) {
        name = "mirrored";
    } else if (degrees < NO_TURN) {
        name = "unturned";
    }
    const char *text = az_word(words, "loop", name);
    AzPhrase phrase = az_number_phrase(text, degrees);
    if (resized) {
        az_phrase_append(
            &phrase, " ",
            az_number_phrase(az_word(words, "loop", "resized"), 100 * loop->growth).text);
    }
    return phrase;
}

void az_trails_add_note(const AzTrails *trails, AzCards *cards)
{
    const AzUi *ui = cards->ui;
    if (trails->loop_seconds <= 0) {
        return;
    }
    AzRect dial = az_cards_add_note(cards, describe_loop(&trails->loop, ui->words).text, AZ_BONE,
                                    (AzVec2){DIAL_SIZE * ui->scale, DIAL_SIZE * ui->scale});
    if (dial.width > 0) {
        AzVec2 centre = az_rect_middle(dial);
        az_draw_ring(ui->canvas, centre, dial.width / 2, (AzRange){0, 360}, 2 * ui->scale,
                     AZ_TRAIL_COLOR);
        draw_flag(ui, centre, dial.width / 2, AZ_NO_TURN, AZ_STONE);
        draw_flag(ui, centre, dial.width / 2, trails->loop.turn, AZ_CREAM);
    }
}

void az_trails_release(AzTrails *trails)
{
    az_coming_paths_release(&trails->paths);
    *trails = (AzTrails){0};
}
