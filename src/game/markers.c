#include "game/markers.h"

/// In the player's units.
#define REACH 0.35
#define POLE_HEIGHT 0.5
#define POLE_HALF_WIDTH 0.014
#define FLAG_WIDTH 0.26
#define FLAG_HEIGHT 0.2
#define FLAG_STRIPES 5
#define NOTCH_LENGTH 0.09
#define NOTCH_PITCH 0.075

// The index of a marker that is near enough to pick up, or AZ_NONE.
static int find_near(const AzMarkers *markers, const AzWorld *world, const AzPose *pose)
{
    double k = az_world_curvature(world, pose->patch);
    for (int i = 0; i < markers->count; i++) {
        const AzPose *at = &markers->items[i].pose;
        if (at->patch == pose->patch &&
            az_distance(k, at->frame.p, pose->frame.p) < REACH * pose->size) {
            return i;
        }
    }
    return AZ_NONE;
}

static void pick_up(AzMarkers *markers, int index)
{
    AZ_ERASE(*markers, index, 1);
}

static bool has_number(const AzMarkers *markers, int number)
{
    for (int i = 0; i < markers->count; i++) {
        if (markers->items[i].number == number) {
            return true;
        }
    }
    return false;
}

void az_markers_toggle(AzMarkers *markers, const AzWorld *world, const AzPose *pose)
{
    int here = find_near(markers, world, pose);
    if (here != AZ_NONE) {
        pick_up(markers, here);
        return;
    }
    if (markers->count == AZ_MOST_MARKERS) {
        pick_up(markers, 0);
    }
    AzMarker marker = {.pose = *pose, .number = 1};
    while (has_number(markers, marker.number)) {
        marker.number++;
    }
    markers->items[markers->count++] = marker;
}

static AzColor color_of(const AzMarker *marker)
{
    static const AzColor colors[AZ_MOST_MARKERS] = {
        {0xE0, 0x3F, 0x9A, 0xFF}, {0x00, 0x8F, 0xB8, 0xFF}, {0x6B, 0x8E, 0x10, 0xFF},
        {0xD9, 0x5F, 0x02, 0xFF}, {0x5B, 0x4B, 0xD6, 0xFF}, {0x7A, 0x4A, 0x2B, 0xFF}};
    return colors[marker->number - 1];
}

// Both ends are offsets from the marker's foot.
static void draw_line(AzGui *gui, const AzWorld *world, AzPose pose, AzVec2 from, AzVec2 to,
                      AzNib nib)
{
    nib.half_width *= pose.size;
    az_walk_by(world, &pose, from, 0);
    az_gui_walk(gui, world, pose, az_subtract2(to, from), 0, nib);
}

static void draw_marker(const AzMarker *marker, const AzWorld *world, AzGui *gui)
{
    AzNib ink = {.half_width = POLE_HALF_WIDTH, .color = AZ_INK};
    AzNib cloth = {.half_width = 0.7 * FLAG_HEIGHT / FLAG_STRIPES, .color = color_of(marker)};
    AzVec2 top = {0, POLE_HEIGHT};
    AzVec2 tip = {FLAG_WIDTH, POLE_HEIGHT - FLAG_HEIGHT / 2};
    for (int i = 0; i < FLAG_STRIPES; i++) {
        AzVec2 hoist = {0, POLE_HEIGHT - FLAG_HEIGHT * (i + 0.5) / FLAG_STRIPES};
        draw_line(gui, world, marker->pose, hoist, tip, cloth);
    }
    draw_line(gui, world, marker->pose, (AzVec2){0, 0}, top, ink);
    for (int i = 0; i < marker->number; i++) {
        double height = POLE_HEIGHT - POLE_HALF_WIDTH - i * NOTCH_PITCH;
        draw_line(gui, world, marker->pose, (AzVec2){0, height}, (AzVec2){-NOTCH_LENGTH, height},
                  ink);
    }
    AZ_PUSH(gui->dots, (AzDot){.pose = marker->pose,
                               .radius = 3.5 * POLE_HALF_WIDTH,
                               .color = cloth.color,
                               .under = true});
}

void az_markers_draw(const AzMarkers *markers, const AzWorld *world, AzGui *gui)
{
    for (int i = 0; i < markers->count; i++) {
        draw_marker(&markers->items[i], world, gui);
    }
}
