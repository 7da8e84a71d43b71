#include "objects/motion.h"

#include "objects/parts.h"
#include "objects/registry.h"

#define SWELL_SECONDS 0.3
#define SWELL 0.3
#define RING_SECONDS 0.55
#define RING_TRAVEL 0.55
#define JUMP_SECONDS 0.16
#define SHAKE_SECONDS 0.45
#define SHAKE_DEGREES 14
#define SHAKES 3

AzPlaying az_gui_effect(const AzGui *gui, const AzStage *stage, AzObjectId id, AzEffectKind kind,
                        double seconds)
{
    for (int age = 0; age < stage->effects.count && !gui->reduced_motion; age++) {
        const AzEffect *effect = az_effect_at(&stage->effects, age);
        double ticks = stage->state.tick - effect->tick + 1 - gui->lag;
        double share = ticks * AZ_TICK_SECONDS / seconds;
        if (share >= 1) {
            break;
        }
        if (effect->object == id && effect->kind == kind) {
            return (AzPlaying){.playing = true, .share = share, .effect = *effect};
        }
    }
    return (AzPlaying){.share = 1};
}

double az_gui_clock(const AzGui *gui, const AzStage *stage)
{
    if (gui->reduced_motion) {
        return 0;
    }
    return gui->ambient_seconds != 0 ? gui->ambient_seconds
                                     : (stage->state.tick - gui->lag) * AZ_TICK_SECONDS;
}

AzPose az_gui_pose(const AzGui *gui, const AzStage *stage, const AzObject *object)
{
    return az_body_pose_ago(&stage->level->world, object, gui->lag);
}

void az_gui_move(AzGui *gui, AzMotion motion)
{
    AzMotion *last = gui->motions.count > 0 ? &gui->motions.items[gui->motions.count - 1] : NULL;
    if (last && last->object == motion.object) {
        last->offset = az_add2(last->offset, motion.offset);
        last->degrees += motion.degrees;
        last->growth += motion.growth;
        last->hidden |= motion.hidden;
    } else if (motion.hidden || motion.growth != 0 || motion.degrees != 0 ||
               az_length2(motion.offset) > 0) {
        AZ_PUSH(gui->motions, motion);
    }
}

void az_gui_answer_change(AzGui *gui, AzConstActor actor, AzColor ring_color)
{
    AzPlaying swell = az_gui_effect(gui, actor.stage, actor.id, AZ_EFFECT_CHANGED, SWELL_SECONDS);
    if (swell.playing) {
        double growth = SWELL * sin(AZ_PI * az_ease_out(swell.share));
        az_gui_move(
            gui, (AzMotion){.object = actor.id, .growth = actor.self->on ? growth : -growth / 2});
    }
    AzPlaying ring = az_gui_effect(gui, actor.stage, actor.id, AZ_EFFECT_CHANGED, RING_SECONDS);
    if (ring.playing && actor.self->on && ring_color.alpha > 0) {
        az_gui_part(
            gui, AZ_PART_RING,
            (AzDot){.pose = az_gui_pose(gui, actor.stage, actor.self),
                    .radius = az_picture_radius(actor.self) + RING_TRAVEL * az_ease_out(ring.share),
                    .color = az_color_faded(ring_color, 1.5 * (1 - ring.share)),
                    .under = true});
    }
}

void az_gui_answer_jump(AzGui *gui, AzConstActor actor)
{
    AzPlaying jump = az_gui_effect(gui, actor.stage, actor.id, AZ_EFFECT_JUMPED, JUMP_SECONDS);
    az_gui_move(gui,
                (AzMotion){.object = actor.id,
                           .offset = az_scale2(jump.effect.offset, 1 - az_ease_out(jump.share))});
}

void az_gui_answer_refusal(AzGui *gui, AzConstActor actor)
{
    AzPlaying shake = az_gui_effect(gui, actor.stage, actor.id, AZ_EFFECT_REFUSED, SHAKE_SECONDS);
    if (shake.playing) {
        double degrees = SHAKE_DEGREES * (1 - shake.share) * sin(2 * AZ_PI * SHAKES * shake.share);
        az_gui_move(gui, (AzMotion){.object = actor.id, .degrees = degrees});
    }
}
