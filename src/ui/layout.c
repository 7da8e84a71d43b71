#include "ui/layout.h"

#include "world/colors.h"

/// The disc's share of the square that holds it and its bezel.
#define DISC_SHARE 0.955

double az_layout_scale(AzScreen screen)
{
    return az_max(0.7, az_min(screen.width / 1100.0, screen.height / 720.0));
}

AzView az_layout_view(AzScreen screen, AzRect area, double radius)
{
    return (AzView){
        .width = screen.width,
        .height = screen.height,
        .centre = {area.x + area.width / 2, area.y + area.height / 2},
        .disc = az_max(0.5, DISC_SHARE * az_min(area.width, area.height) / 2),
        .radius = radius,
    };
}

AzView az_layout_full_view(AzScreen screen, double radius)
{
    return az_layout_view(screen, (AzRect){0, 0, screen.width, screen.height}, radius);
}

static AzVec2 on_ring(const AzView *view, int degrees, double share)
{
    return az_add2(view->centre, az_scale2(az_bearing(degrees), view->disc * share));
}

void az_draw_bezel(AzCanvas *canvas, const AzView *view)
{
    const AzColor dim = {0x3A, 0x42, 0x57, 0xFF};
    double width = az_max(1.2, view->disc / 280);
    for (int degrees = 0; degrees < 360; degrees += 3) {
        az_canvas_line(canvas, on_ring(view, degrees, 1.005), on_ring(view, degrees + 3, 1.005),
                       width, dim);
    }
    for (int degrees = 0; degrees < 360; degrees += 5) {
        bool major = degrees % 45 == 0;
        az_canvas_line(canvas, on_ring(view, degrees, 1.005),
                       on_ring(view, degrees, major ? 1.034 : 1.018), width,
                       major ? AZ_STONE : dim);
    }
}
