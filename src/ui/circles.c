#include "ui/circles.h"

#include "objects/colors.h"

/// The bezel's ring, and the ends of its small and large ticks, as shares of the disc's radius.
#define BEZEL_RING 1.005
#define BEZEL_SMALL_TICK 1.018
#define BEZEL_LARGE_TICK 1.034

void az_draw_ring(AzCanvas *canvas, AzVec2 centre, double radius, AzRange degrees, double width,
                  AzColor color)
{
    // Chords this short stray from the circle by about a fifth of a pixel.
    int count = (int)ceil((degrees.high - degrees.low) * sqrt(az_max(radius, 1)) / 70);
    AzVec2 last = az_add2(centre, az_scale2(az_bearing(degrees.low), radius));
    for (int i = 1; i <= count; i++) {
        AzVec2 next = az_add2(
            centre,
            az_scale2(az_bearing(degrees.low + (degrees.high - degrees.low) * i / count), radius));
        az_canvas_line(canvas, last, next, width, color);
        last = next;
    }
}

void az_draw_dot(AzCanvas *canvas, AzVec2 centre, double radius, AzColor color)
{
    az_canvas_box(canvas, (AzRect){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius},
                  radius, color);
}

static AzVec2 on_ring(const AzView *view, int degrees, double share)
{
    return az_add2(view->centre, az_scale2(az_bearing(degrees), view->disc * share));
}

void az_draw_bezel(AzCanvas *canvas, const AzView *view)
{
    double width = az_max(1.2, view->disc / 280);
    az_draw_ring(canvas, view->centre, BEZEL_RING * view->disc, (AzRange){0, 360}, width, AZ_DIM);
    for (int degrees = 0; degrees < 360; degrees += 5) {
        bool major = degrees % 45 == 0;
        az_canvas_line(canvas, on_ring(view, degrees, BEZEL_RING),
                       on_ring(view, degrees, major ? BEZEL_LARGE_TICK : BEZEL_SMALL_TICK), width,
                       major ? AZ_STONE : AZ_DIM);
    }
}
