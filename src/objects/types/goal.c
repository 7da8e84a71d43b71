// A Goal wins the level when a Player touches it while it is on.
#include "objects/types/goal.h"

#include "objects/condition.h"
#include "objects/motion.h"
#include "objects/parts.h"
#include "objects/registry.h"
#include "objects/types/plate.h"

#define RAYS_DEGREES_A_SECOND 12

typedef struct Goal {
    AzWhen when;
    int off_texture, on_texture;
} Goal;

bool az_goal_has_condition(const AzObject *goal)
{
    return az_when_exists(&((const Goal *)az_object_data(goal))->when);
}

int az_goal_condition(const AzObject *goal)
{
    return ((const Goal *)az_object_data(goal))->when.condition;
}

static void advance(AzActor actor, int ticks)
{
    Goal *goal = actor.data;
    actor.self->on =
        az_when_advance(actor.stage, &goal->when, ticks, az_plates_are_all_on(actor.stage));
    if (az_when_exists(&goal->when) ||
        az_stage_objects_of(actor.stage, &az_plate_type)->count > 0) {
        az_stage_set_texture(actor.stage, actor.id,
                             actor.self->on ? goal->on_texture : goal->off_texture);
    }
}

static void start(AzActor actor)
{
    Goal *goal = actor.data;
    goal->on_texture = actor.self->look.texture;
    advance(actor, 0);
}

static void update(AzActor actor)
{
    advance(actor, 1);
}

static void touched(AzActor actor, AzEvent event)
{
    if (actor.self->on && event.other != AZ_NONE &&
        az_object_is(az_stage_object(actor.stage, event.other), &az_player_type)) {
        actor.stage->state.won = true;
    }
}

static void draw(AzConstActor actor, AzGui *gui)
{
    const Goal *goal = actor.data;
    az_when_draw(actor.stage, actor.self, &goal->when, gui);
    az_gui_answer_change(gui, actor, AZ_GOLD);
    if (actor.self->on) {
        double seconds = az_gui_clock(gui, actor.stage);
        AzPose pose = az_gui_pose(gui, actor.stage, actor.self);
        gui->can_win = true;
        az_gui_part(gui, AZ_PART_RAYS,
                    (AzDot){.pose = az_pose_turned(pose, RAYS_DEGREES_A_SECOND * seconds),
                            .radius = 1.7 * actor.self->radius,
                            .color = AZ_CREAM,
                            .under = true});
        az_gui_move(gui, (AzMotion){.object = actor.id, .growth = 0.05 * sin(3 * seconds)});
    }
}

static AzColor choose_tone(const AzObject *object)
{
    return object->on ? AZ_GOLD : AZ_WHITE;
}

const AzObjectType az_goal_type = {
    .name = "Goal",
    .about = "A Player wins by touching it while it is on.",
    .radius = 0.3,
    .body = AZ_BODY_PASS,
    .picture = "sprites/goal",
    .choose_tone = choose_tone,
    .least_picture_radius = 0.3,
    .script =
        {
            AZ_DATA(Goal),
            .params =
                {
                    {"when", AZ_FIELD(CONDITION, Goal, when),
                     .about = "When it is on. The default is while every Plate is."},
                    {"textureOff", AZ_FIELD(TEXTURE, Goal, off_texture),
                     .picture = "sprites/goal_asleep", .about = "Its picture while it is off."},
                },
            .hears = AZ_HEAR(AZ_EVENT_COLLISION),
            .starts_late = true,
            .start = start,
            .update = update,
            .event = touched,
            .draw = draw,
        },
};
