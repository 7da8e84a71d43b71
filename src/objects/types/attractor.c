// An Attractor pulls bodies along each geodesic that reaches them.
//
// The pull falls as 1/S(r), the circumference of a circle over 2π, so the same total passes through
// every circle round it. That is gravity's law in two dimensions, for any curvature.
#include "objects/motion.h"
#include "objects/registry.h"

typedef struct Attractor {
    double pull, range;
} Attractor;

static void update(AzActor actor)
{
    const Attractor *attractor = actor.data;
    const AzObject *self = actor.self;
    const AzContacts *contacts = az_stage_survey(
        actor.stage, (AzProbe){.pose = self->pose, .range = attractor->range, .self = actor.id});
    AZ_EACH (const AzContact, contact, *contacts) {
        AzObject *body =
            contact->other != AZ_NONE ? az_stage_object(actor.stage, contact->other) : NULL;
        if (!body || body->material.mass == 0 || body->material.driven ||
            contact->other == self->grip.carrier) {
            continue;
        }
        // S vanishes at the centre and at an antipode. There the pull is what it is at the rim.
        double distance = contact->gap + az_body_radius(body) * contact->other_unit;
        double spread = az_max(az_trig(contact->k, distance).s, self->radius);
        double change = attractor->pull / spread * AZ_TICK_SECONDS / contact->other_unit;
        body->velocity = az_subtract2(body->velocity, az_scale2(contact->other_normal, change));
    }
}

// A range that takes in a whole sphere has no edge, and one wider than the view is mostly clutter.
static void draw(AzConstActor actor, AzGui *gui)
{
    const Attractor *attractor = actor.data;
    AzPose pose = az_gui_pose(gui, actor.stage, actor.self);
    double reach = attractor->range * pose.size;
    if (reach > 0 && reach <= actor.stage->level->view_radius &&
        reach < az_half_turn(az_world_curvature(actor.world, pose.patch))) {
        az_gui_arc(gui, actor.world, pose, attractor->range, (AzRange){0, 360},
                   (AzNib){0.018, AZ_GLASS, AZ_LINE_DASHED});
    }
}

const AzObjectType az_attractor_type = {
    .name = "Attractor",
    .about = "Pulls bodies, but not Players.",
    .radius = 0.15,
    .body = AZ_BODY_STOP,
    .picture = "sprites/attractor",
    .script =
        {
            .name = "Attract",
            .about = "Pulls bodies along each geodesic to them.",
            AZ_DATA(Attractor),
            .params =
                {
                    {"pull", AZ_FIELD(NUMBER, Attractor, pull), .fallback = 2, .low = -1000,
                     .high = 1000, .about = "How hard it pulls. Below 0 it repels."},
                    {"range", AZ_FIELD(NUMBER, Attractor, range), .fallback = 4, .high = 50,
                     .step = 0.5, .about = "How far it reaches."},
                },
            .legend = "attractor",
            .update = update,
            .draw = draw,
        },
};
