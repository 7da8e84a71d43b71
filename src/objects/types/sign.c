// A Sign shows a text while the player is near and in sight. It changes nothing in the game.
#include "objects/motion.h"
#include "objects/optics.h"
#include "objects/registry.h"

/// The text fades out over this last share of the range.
#define FADING_SHARE 0.15

typedef struct Sign {
    int text;
    AzSlice translations;
    double range;
} Sign;

static double distance_to_player(AzConstActor actor, double range)
{
    const AzSightLines *lines = az_optics_sight_lines(actor.stage, actor.id, range);
    const AzObject *player = az_stage_object(actor.stage, actor.stage->level->player);
    double nearest = AZ_FAR;
    AZ_EACH (const AzSightLine, line, *lines) {
        nearest = az_min(nearest, az_length2(line->from_player));
    }
    return nearest * player->pose.size / actor.self->pose.size;
}

static void draw(AzConstActor actor, AzGui *gui)
{
    const Sign *sign = actor.data;
    double distance =
        actor.stage->level->player != AZ_NONE ? distance_to_player(actor, sign->range) : 0;
    AZ_PUSH(gui->sign_texts,
            (AzSignText){.pose = az_gui_pose(gui, actor.stage, actor.self),
                         .radius = actor.self->radius,
                         .text = sign->text,
                         .translations = sign->translations,
                         .opacity = az_clamp((1 - distance / sign->range) / FADING_SHARE, 0, 1)});
}

const AzObjectType az_sign_type = {
    .name = "Sign",
    .about = "Shows a text while the player is near.",
    .radius = 0.28,
    .most = 64,
    .body = AZ_BODY_NONE,
    .picture = "sprites/sign",
    .layer = AZ_LAYER_FIXED,
    .legend = "sign",
    .script =
        {
            AZ_DATA(Sign),
            .params =
                {
                    {"text", AZ_FIELD(TEXT, Sign, text), .required = true,
                     .about = "What it says."},
                    {"translations", AZ_FIELD(TRANSLATIONS, Sign, translations),
                     .about = "The text in other languages, by language code."},
                    {"range", AZ_FIELD(NUMBER, Sign, range), .fallback = 2.5, .low = 0.1,
                     .high = 20, .step = 0.5, .about = "How near the player must be to read it."},
                },
            .draw = draw,
            .hash_position = az_hash_nothing,
        },
};
