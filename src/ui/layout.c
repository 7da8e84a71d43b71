#include "ui/layout.h"

/// The disc's share of the square that holds it and its bezel.
#define DISC_SHARE 0.955

/// In the interface's units: the room that the largest page needs, and the room that is
/// comfortable.
#define LEAST_WIDTH 700.0
#define LEAST_HEIGHT 440.0
#define NATURAL_WIDTH 1000.0
#define NATURAL_HEIGHT 720.0

/// The interface shrinks past the first scale only to fit, and never past the second.
#define SMALLEST_NATURAL_SCALE 0.85
#define SMALLEST_SCALE 0.3

/// In the interface's units.
#define COLUMN_WIDTH 400
#define MARGIN 30
#define WORLD_MARGIN 12

/// In the interface's units, for fingers: the shorter side that the pages need, and a phone's
/// margin.
#define LEAST_FINGER_SIDE 360.0
#define PHONE_MARGIN 10

/// The height that a menu under the world takes, if that leaves the world this share of it.
#define FINGER_COLUMN_HEIGHT 400
#define LEAST_WORLD_SHARE 0.3

/// In points. A screen whose shorter side is less is a phone's.
#define SMALLEST_TABLET 600

double az_layout_scale(AzWindowSize screen, double preference)
{
    double fitting = az_min(screen.width / LEAST_WIDTH, screen.height / LEAST_HEIGHT);
    double natural = az_max(SMALLEST_NATURAL_SCALE,
                            az_min(screen.width / NATURAL_WIDTH, screen.height / NATURAL_HEIGHT));
    return az_max(SMALLEST_SCALE, az_min(preference * natural, fitting));
}

double az_layout_finger_scale(AzWindowSize screen, double density, double preference)
{
    double side = az_min(screen.width, screen.height);
    double natural = az_max(density, side / NATURAL_HEIGHT);
    return az_max(density, az_min(preference * natural, side / LEAST_FINGER_SIDE));
}

bool az_layout_is_phone(AzWindowSize screen, double density)
{
    return az_min(screen.width, screen.height) < SMALLEST_TABLET * density;
}

double az_layout_margin(AzWindowSize screen, double scale)
{
    return (screen.for_fingers && az_layout_is_phone(screen, scale) ? PHONE_MARGIN : MARGIN) *
           scale;
}

void az_layout_view(AzView *view, AzWindowSize screen, AzRect area)
{
    view->width = screen.width;
    view->height = screen.height;
    view->centre = az_rect_middle(area);
    view->disc = az_max(0.5, DISC_SHARE * az_min(area.width, area.height) / 2);
}

AzView az_layout_full_view(AzWindowSize screen, double radius)
{
    AzView view = {.radius = radius};
    az_layout_view(&view, screen, (AzRect){0, 0, screen.width, screen.height});
    return view;
}

bool az_layout_is_tall(AzWindowSize screen)
{
    return screen.height > (screen.for_fingers ? 1 : 1.25) * screen.width;
}

// The height that a tall window leaves to the world.
static double column_top(AzWindowSize screen, double scale)
{
    if (!screen.for_fingers) {
        return 0.45 * screen.height;
    }
    double spare = screen.height - FINGER_COLUMN_HEIGHT * scale - az_layout_margin(screen, scale);
    return az_clamp(spare, LEAST_WORLD_SHARE * screen.height, screen.width);
}

AzRect az_layout_column(AzWindowSize screen, double scale)
{
    double margin = az_layout_margin(screen, scale);
    if (az_layout_is_tall(screen)) {
        double top = column_top(screen, scale);
        double width = az_min(COLUMN_WIDTH * scale, screen.width - 2 * margin);
        return (AzRect){(screen.width - width) / 2, top, width, screen.height - top - margin};
    }
    double width = az_min(COLUMN_WIDTH * scale, (screen.for_fingers ? 0.53 : 0.47) * screen.width);
    double spare = az_max(0, screen.width - width - screen.height);
    return (AzRect){az_max(margin, 0.4 * spare), margin, width, screen.height - 2 * margin};
}

AzRect az_layout_beside_column(AzWindowSize screen, double scale)
{
    AzRect column = az_layout_column(screen, scale);
    double left = column.x + column.width;
    AzRect rest = az_layout_is_tall(screen) ? (AzRect){0, 0, screen.width, column.y}
                                            : (AzRect){left, 0, screen.width - left, screen.height};
    return az_rect_inset(rest, WORLD_MARGIN * scale, WORLD_MARGIN * scale);
}
