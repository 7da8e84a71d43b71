// A Turret fires Bullets along its v1, at a steady rate.
#include "objects/condition.h"
#include "objects/motion.h"
#include "objects/registry.h"
#include "objects/types/bullet.h"

typedef struct Turret {
    AzWhen when;
    int bullet_texture;
    double period, speed;
    int ticks_to_wait;
    bool harmful;
} Turret;

/// A bullet's radius, and the gap that it starts with, in the turret's radii.
#define BULLET_RADIUS 0.35
#define MUZZLE_GAP 0.05

#define RECOIL_SECONDS 0.2

// The shot is lost if something solid is at the muzzle.
static void fire(AzActor actor)
{
    const Turret *turret = actor.data;
    const AzObject *self = actor.self;
    AzObject bullet = az_object_make(&az_bullet_type);
    bullet.radius = BULLET_RADIUS * self->radius;
    bullet.velocity = (AzVec2){turret->speed, 0};
    bullet.look.texture = turret->bullet_texture;
    bullet.pose = self->pose;
    if (turret->harmful) {
        az_object_add_script(&bullet, az_type_index(&az_hazard_type));
    }
    az_walk(&actor.stage->level->world, &bullet.pose,
            (AzWalkDesc){.direction = {1, 0},
                         .length = (1 + BULLET_RADIUS + MUZZLE_GAP) * self->radius,
                         .blocks = AZ_BLOCKS_BODIES,
                         .size_limit = AZ_SIZE_LIMIT});
    if (az_bullet_fire(actor.stage, &bullet, actor.id)) {
        az_stage_show(actor.stage, (AzEffect){.kind = AZ_EFFECT_WORKED, .object = actor.id});
    }
}

static void update(AzActor actor)
{
    Turret *turret = actor.data;
    actor.self->on = az_when_advance(actor.stage, &turret->when, 1, true);
    if (turret->ticks_to_wait > 0) {
        turret->ticks_to_wait--;
    }
    if (actor.self->on && turret->ticks_to_wait == 0) {
        fire(actor);
        turret->ticks_to_wait = (int)lround(turret->period * AZ_TICKS_PER_SECOND);
    }
}

static void draw(AzConstActor actor, AzGui *gui)
{
    const Turret *turret = actor.data;
    az_when_draw(actor.stage, actor.self, &turret->when, gui);
    AzPlaying recoil = az_gui_effect(gui, actor.stage, actor.id, AZ_EFFECT_WORKED, RECOIL_SECONDS);
    double back = 0.4 * actor.self->radius * (1 - az_ease_out(recoil.share));
    az_gui_move(gui, (AzMotion){.object = actor.id, .offset = {-back, 0}});
}

static void add_legend(AzLegend *legend, const AzLevel *level, AzObjectId id)
{
    const Turret *turret = az_object_data(&level->objects.items[id]);
    if (turret->harmful) {
        az_legend_add(legend, az_hazard_type.script.legend);
    }
}

const AzObjectType az_turret_type = {
    .name = "Turret",
    .about = "Fires Bullets along its v1 while it is on.",
    .radius = 0.15,
    .body = AZ_BODY_STOP,
    .picture = "sprites/turret",
    .legend = "turret",
    .add_legend = add_legend,
    .script =
        {
            AZ_DATA(Turret),
            .params =
                {
                    {"when", AZ_FIELD(CONDITION, Turret, when), .about = "When it is on."},
                    {"period", AZ_FIELD(NUMBER, Turret, period), .fallback = 1, .low = 0.05,
                     .high = 3600, .about = "Seconds between shots."},
                    {"speed", AZ_FIELD(NUMBER, Turret, speed), .fallback = 4, .low = 0.01,
                     .high = AZ_MAX_SPEED, .about = "Of its bullets."},
                    {"harmful", AZ_FIELD(FLAG, Turret, harmful),
                     .about = "Its bullets are hazards."},
                    {"bulletTexture", AZ_FIELD(TEXTURE, Turret, bullet_texture),
                     .picture = "sprites/bullet", .about = "Their picture."},
                },
            .update = update,
            .draw = draw,
        },
};
