// The part of an atlas's page that a picture shows, and what is needed to draw on it.
#pragma once

#include "atlas/cache.h"

typedef struct AzPageView {
    int width, height;
    AzVec2 middle; ///< The place on the page that is in the middle of the picture.
    double scale;  ///< Pixels in one of the page's units.
    double weight; ///< The pixels in a thin line.
    /// More factors for x and y, whose product is 1. Lines are as wide as they would be without.
    AzVec2 stretch;
    bool for_model;  ///< The picture is to be laid on the model,
    AzVec2 on_model; ///< which just now stretches the page so.
} AzPageView;

/// A wormhole's collars are too thin on the page to be stretched into a tube. A page that is for a
/// model has a swatch for them in its margin, round this pixel.
#define AZ_TUBE_SWATCH ((AzVec2){2, 2})

/// In pixels from the bottom left.
static inline AzVec2 az_page_pixel(const AzPageView *view, AzVec2 on_page)
{
    AzVec2 out = az_scale2(az_subtract2(on_page, view->middle), view->scale);
    return (AzVec2){out.x * view->stretch.x + view->width / 2.0,
                    out.y * view->stretch.y + view->height / 2.0};
}

/// What a run of pixels would be without the stretch.
static inline AzVec2 az_page_unstretched(const AzPageView *view, AzVec2 run)
{
    return (AzVec2){run.x / view->stretch.x, run.y / view->stretch.y};
}

/// The place on the page that a pixel shows.
static inline AzVec2 az_page_place(const AzPageView *view, AzVec2 pixel)
{
    AzVec2 out = az_subtract2(pixel, (AzVec2){view->width / 2.0, view->height / 2.0});
    return az_add2(view->middle, az_scale2(az_page_unstretched(view, out), 1 / view->scale));
}

/// Whether any of a patch is in the picture.
static inline bool az_page_view_shows(const AzPageView *view, const AzPlacement *placement)
{
    AzVec2 low = az_page_pixel(view, placement->box.low);
    AzVec2 high = az_page_pixel(view, placement->box.high);
    return high.x > 0 && high.y > 0 && low.x < view->width && low.y < view->height;
}

/// All is borrowed.
typedef struct AzPage {
    const AzAtlasCache *cache;
    const AzStage *stage;
    const AzWorld *world;
    AzPageView view;
} AzPage;
