#include "editor/camera.h"

/// In view radii a second.
#define FLYING_SPEED 0.6
#define FAST_FACTOR 2.5

/// A pointer this far from the centre, as a share of the view's radius, gives full speed.
#define FULL_SPEED_SHARE 0.25

/// The camera stays this far from the floor's edge as it slides along it, in its own units.
#define EDGE_GAP 1e-3

#define ZOOM_STEP 1.15
#define WIDEST_ZOOM 0.4
#define CLOSEST_ZOOM 16

/// The spiral that leads out of a pillar.
#define SPIRAL_STEPS 8
#define SPIRAL_STEP 0.6
#define SPIRAL_DEGREES (-100)

static const struct {
    SDL_Scancode key;
    AzVec2 direction;
} FLYING_KEYS[] = {
    {SDL_SCANCODE_W, {0, 1}},     {SDL_SCANCODE_UP, {0, 1}},    {SDL_SCANCODE_A, {-1, 0}},
    {SDL_SCANCODE_LEFT, {-1, 0}}, {SDL_SCANCODE_S, {0, -1}},    {SDL_SCANCODE_DOWN, {0, -1}},
    {SDL_SCANCODE_D, {1, 0}},     {SDL_SCANCODE_RIGHT, {1, 0}},
};

static unsigned bit_of(SDL_Scancode key)
{
    for (int i = 0; i < AZ_COUNT(FLYING_KEYS); i++) {
        if (FLYING_KEYS[i].key == key) {
            return 1U << i;
        }
    }
    return 0;
}

void az_camera_hold_key(AzCamera *camera, SDL_Scancode key)
{
    camera->held_keys |= bit_of(key);
}

void az_camera_release_key(AzCamera *camera, SDL_Scancode key)
{
    camera->held_keys &= ~bit_of(key);
}

void az_camera_stop(AzCamera *camera)
{
    camera->held_keys = 0;
    camera->follows_pointer = false;
}

void az_camera_zoom(AzCamera *camera, int steps)
{
    az_camera_magnify(camera, pow(ZOOM_STEP, steps));
}

void az_camera_magnify(AzCamera *camera, double factor)
{
    camera->zoom = az_clamp(camera->zoom * factor, WIDEST_ZOOM, CLOSEST_ZOOM);
}

// At the edge of the floor, the rest of the move goes along it.
static void slide(const AzWorld *world, AzPose *eye, AzVec2 offset)
{
    for (int tries = 0; tries < 2 && az_length2(offset) > 0; tries++) {
        AzVec2 direction = az_unit2(offset);
        AzWalk walk = az_walk(world, eye,
                              (AzWalkDesc){.direction = direction,
                                           .length = az_length2(offset),
                                           .size_limit = AZ_SIZE_LIMIT});
        if (!walk.stopped || eye->beside == AZ_NONE) {
            return;
        }
        AzVec2 normal = az_unit2(az_xy(
            az_frame_pull_line(eye->frame, az_world_face(world, eye->beside)->segment.normal)));
        offset = az_scale2(direction, az_length2(offset) - walk.length);
        offset = az_add2(offset, az_scale2(normal, -az_dot2(offset, normal)));
        az_walk(world, eye,
                (AzWalkDesc){.direction = normal, .length = EDGE_GAP, .size_limit = AZ_SIZE_LIMIT});
    }
}

void az_camera_move(AzCamera *camera, AzOpenMap *map, AzVec2 offset)
{
    slide(&map->game->level->world, &map->eye, offset);
    camera->moves++;
}

bool az_camera_fly(AzCamera *camera, AzOpenMap *map, double view_radius, AzVec2 pointer, bool fast,
                   double seconds)
{
    AzVec2 way = {0, 0};
    for (int i = 0; i < AZ_COUNT(FLYING_KEYS); i++) {
        if (camera->held_keys & 1U << i) {
            way = az_add2(way, FLYING_KEYS[i].direction);
        }
    }
    if (camera->follows_pointer) {
        way = az_scale2(pointer, 1 / (FULL_SPEED_SHARE * view_radius));
    }
    if (az_length2(way) == 0) {
        return false;
    }
    double speed = FLYING_SPEED * view_radius * (fast ? FAST_FACTOR : 1);
    az_camera_move(camera, map,
                   az_scale2(az_unit2(way), az_min(az_length2(way), 1) * speed * seconds));
    return true;
}

void az_camera_go_to(AzCamera *camera, AzOpenMap *map, AzItem item)
{
    const AzLevel *level = map->game->level;
    AzPose pose = map->eye;
    az_item_pose(&map->document, level, item, &pose);
    map->eye = pose;
    // From inside a pillar there is nothing to see.
    for (int i = 1; i <= SPIRAL_STEPS &&
                    az_is_in_pillar(&level->world, map->eye, 2 * SPIRAL_STEPS * SPIRAL_STEP);
         i++) {
        map->eye = pose;
        az_walk_by(&level->world, &map->eye,
                   az_scale2(az_bearing(SPIRAL_DEGREES * i), SPIRAL_STEP * i), 0);
    }
    camera->moves++;
}
