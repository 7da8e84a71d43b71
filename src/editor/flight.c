#include "editor/flight.h"

#include "editor/dragging.h"

/// In view radii a second.
#define FLYING_SPEED 0.6
#define HURRY 2.5

#define ZOOM_STEP 1.15
#define WIDEST_ZOOM 0.4
#define CLOSEST_ZOOM 16

/// Up, left, down and right, twice over.
static const SDL_Scancode FLYING_KEYS[] = {SDL_SCANCODE_W,    SDL_SCANCODE_A,    SDL_SCANCODE_S,
                                           SDL_SCANCODE_D,    SDL_SCANCODE_UP,   SDL_SCANCODE_LEFT,
                                           SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT};

// At the edge of the floor, the rest of the move goes along it.
static void glide(const AzWorld *world, AzPose *eye, AzVec2 offset)
{
    for (int tries = 0; tries < 2 && az_length2(offset) > 0; tries++) {
        AzVec2 direction = az_unit2(offset);
        AzWalk walk =
            az_walk(world, eye, (AzWalkDesc){direction, az_length2(offset), 0, AZ_SIZE_LIMIT});
        if (!walk.stopped || eye->beside == AZ_NONE) {
            return;
        }
        AzVec2 normal = az_unit2(
            az_xy(az_frame_pull_line(eye->frame, world->faces.items[eye->beside].segment.normal)));
        offset = az_scale2(direction, az_length2(offset) - walk.length);
        offset = az_add2(offset, az_scale2(normal, -az_dot2(offset, normal)));
        az_walk(world, eye, (AzWalkDesc){normal, 1e-3, 0, AZ_SIZE_LIMIT});
    }
}

void az_editor_fly(AzEditor *editor, double seconds)
{
    AzVec2 way = {0, 0};
    for (int i = 0; i < AZ_COUNT(FLYING_KEYS); i++) {
        way = az_add2(way, az_scale2(az_bearing(90 + 90 * i), editor->flying >> i & 1U));
    }
    double radius = editor->scene.view.radius;
    if (editor->flying & AZ_LED_BY_POINTER) {
        way = az_scale2(editor->aim.offset, 4 / radius);
    }
    if (az_length2(way) > 0) {
        double speed = FLYING_SPEED * radius * (editor->hurries ? HURRY : 1);
        glide(&az_editor_level(editor)->world, &editor->work.eye,
              az_scale2(az_unit2(way), az_min(az_length2(way), 1) * speed * seconds));
        editor->clicks.seen_at = (AzVec2){0, 0};
        az_editor_drag(editor);
    }
}

unsigned az_flying_bit(SDL_Scancode key)
{
    for (int i = 0; i < AZ_COUNT(FLYING_KEYS); i++) {
        if (FLYING_KEYS[i] == key) {
            return 1U << i;
        }
    }
    return 0;
}

void az_editor_zoom(AzEditor *editor, int steps)
{
    editor->zoom = az_clamp(editor->zoom * pow(ZOOM_STEP, steps), WIDEST_ZOOM, CLOSEST_ZOOM);
}
