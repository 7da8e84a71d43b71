#include "render/sheaf.h"

/// In pixels: the widest piece that is worth it, how far their ends may differ, and the shortest
/// stretch that they must share.
#define WIDEST 30
#define RAGGED 14
#define SHORTEST 30

/// How far before a wall the floor starts to darken, in its patch's units, and at most in pixels.
#define FOOT 0.17
#define FOOT_PIXELS 40

static bool is_narrow(const AzPiece *piece, const AzView *view)
{
    return 4 * piece->fan.half * az_view_pixels(view, piece->extent.high) < WIDEST;
}

void az_sheaf_gather(AzSheaf *sheaf, const AzSight *sight, const AzWorld *world, int first,
                     const AzView *view)
{
    const AzPiece *pieces = sight->pieces.items + first;
    sheaf->pieces = pieces;
    sheaf->count = 1;
    AzRange ends = {az_min(pieces->exit_extent.low, view->radius), pieces->extent.high};
    double start = pieces->extent.low;
    if (pieces->trunk == AZ_NONE || view->inspect ||
        (ends.low - start) / az_view_pixel(view) < SHORTEST || !is_narrow(pieces, view)) {
        return;
    }
    AzRange entries = pieces->entry_extent;
    for (const AzPiece *next = pieces + 1; first + sheaf->count < sight->pieces.count &&
                                           next->trunk == pieces->trunk && is_narrow(next, view);
         next++) {
        AzRange wider = {az_min(ends.low, next->exit_extent.low),
                         az_max(ends.high, next->extent.high)};
        if (wider.high - wider.low > RAGGED * az_view_pixel(view)) {
            break;
        }
        ends = wider;
        entries = (AzRange){az_min(entries.low, next->entry_extent.low),
                            az_max(entries.high, next->entry_extent.high)};
        sheaf->count++;
    }
    if (sheaf->count > 1) {
        double pixel = 1 / az_view_scale(view, ends.high);
        sheaf->clear = ends.low - az_min(FOOT / pieces->fan.size, FOOT_PIXELS * pixel) - 3 * pixel;
        sheaf->whole = az_sight_join(sight, first, sheaf->count, world);
        sheaf->whole.entry_extent = entries;
        sheaf->whole.extent = (AzRange){az_max(entries.low, 0), ends.high};
        sheaf->count = sheaf->clear > entries.low ? sheaf->count : 1;
    }
}
