#include "ui/play_layout.h"

#include "ui/key_buttons.h"

/// In the interface's units. Widths include a margin on each side.
#define MARGIN 14
#define NARROWEST_SIDEBAR 190
#define WIDEST_SIDEBAR 280
#define NARROWEST_COLUMN 256
#define NARROWEST_ATLAS 300
#define WIDEST_COLUMN 520
#define WIDEST_CARD 400
#define TALLEST_TITLE 150
#define TITLE_STRIP 76
#define LOWEST_MESSAGES 190

/// The sidebar's share of the width that the disc leaves, and the atlas's of the height.
#define SIDEBAR_SHARE 0.34
#define ATLAS_SHARE 0.52

/// The disc gives up this share of its size to make room for the atlas.
#define DISC_YIELDS 0.1

AzAction az_action_at(const AzActionPlaces *places, AzVec2 point)
{
    int action = 0;
    while (action < AZ_NO_ACTION && !az_rect_contains(places->of[action], point)) {
        action++;
    }
    return (AzAction)action;
}

static AzRect column_at(AzWindowSize screen, double scale, double left, double width)
{
    return az_rect_inset((AzRect){left, 0, width, screen.height}, MARGIN * scale, MARGIN * scale);
}

// The title goes at the top of a column, and the buttons at its bottom.
static void place_sidebar(AzPlayLayout *layout, double scale, AzRect column, int button_columns)
{
    double height = AZ_KEY_BUTTON_HEIGHT * scale * AZ_MOST_KEY_BUTTONS / button_columns;
    layout->title = (AzRect){column.x, column.y, column.width, TALLEST_TITLE * scale};
    layout->buttons = az_rect_below(column, column.y + column.height - height);
    layout->button_columns = button_columns;
}

// Widths are in pixels. The three are centred together.
static AzPlayLayout three_columns(AzWindowSize screen, double scale, double sidebar, double disc,
                                  double column)
{
    double left = (screen.width - sidebar - disc - column) / 2;
    AzPlayLayout layout = {.disc = {left + sidebar, (screen.height - disc) / 2, disc, disc}};
    place_sidebar(&layout, scale, column_at(screen, scale, left, sidebar), 1);
    layout.messages = layout.long_message = column_at(screen, scale, left + sidebar + disc, column);
    return layout;
}

static AzPlayLayout with_atlas(AzWindowSize screen, double scale, double disc)
{
    double spare = screen.width - disc;
    double sidebar =
        az_clamp(SIDEBAR_SHARE * spare, NARROWEST_SIDEBAR * scale, WIDEST_SIDEBAR * scale);
    AzPlayLayout layout =
        three_columns(screen, scale, sidebar, disc, az_min(spare - sidebar, WIDEST_COLUMN * scale));
    layout.atlas = layout.messages;
    layout.atlas.height = az_min(layout.atlas.width, ATLAS_SHARE * screen.height);
    layout.messages =
        az_rect_below(layout.messages, layout.atlas.y + layout.atlas.height + MARGIN * scale);
    return layout;
}

static AzPlayLayout one_column(AzWindowSize screen, double scale, double disc)
{
    double width = az_min(screen.width - disc, WIDEST_CARD * scale);
    double left = (screen.width - width - disc) / 2;
    AzPlayLayout layout = {.disc = {left + width, (screen.height - disc) / 2, disc, disc}};
    AzRect column = column_at(screen, scale, left, width + MARGIN * scale / 2);
    column.width -= MARGIN * scale / 2;
    place_sidebar(&layout, scale, column, 2);
    column.height -= layout.buttons.height + MARGIN * scale / 2;
    layout.messages = layout.long_message = column;
    return layout;
}

static double band_height(double scale)
{
    return (LOWEST_MESSAGES + AZ_KEY_BUTTON_HEIGHT * AZ_MOST_KEY_BUTTONS / 4.0) * scale;
}

static AzPlayLayout above_and_below(AzWindowSize screen, double scale, double disc)
{
    AzPlayLayout layout = {.disc = {(screen.width - disc) / 2, TITLE_STRIP * scale, disc, disc}};
    AzRect column = column_at(screen, scale, 0, screen.width);
    place_sidebar(&layout, scale, column, 4);
    layout.title.height = layout.disc.y - column.y;
    column.height -= layout.buttons.height + MARGIN * scale / 2;
    layout.messages = layout.long_message = az_rect_below(column, layout.disc.y + disc);
    return layout;
}

AzPlayLayout az_play_layout(AzWindowSize screen, double scale, bool wants_atlas)
{
    double height = screen.height;
    double disc = az_min(height, screen.width - (NARROWEST_SIDEBAR + NARROWEST_ATLAS) * scale);
    if (wants_atlas && disc >= (1 - DISC_YIELDS) * height) {
        return with_atlas(screen, scale, disc);
    }
    double side = az_min((screen.width - height) / 2, WIDEST_CARD * scale);
    if (side >= NARROWEST_COLUMN * scale) {
        return three_columns(screen, scale, side, height, side);
    }
    double beside = az_min(height, screen.width - NARROWEST_COLUMN * scale);
    double between = az_min(screen.width, height - TITLE_STRIP * scale - band_height(scale));
    return beside >= between ? one_column(screen, scale, az_max(beside, 1))
                             : above_and_below(screen, scale, az_max(between, 1));
}

AzPlayLayout az_play_layout_centred(AzWindowSize screen, double scale)
{
    double disc = az_min(screen.width, screen.height);
    double width = NARROWEST_COLUMN * scale;
    AzPlayLayout layout = {
        .disc = {(screen.width - disc) / 2, (screen.height - disc) / 2, disc, disc}};
    place_sidebar(&layout, scale, column_at(screen, scale, 0, NARROWEST_SIDEBAR * scale), 1);
    layout.messages = layout.long_message = column_at(screen, scale, screen.width - width, width);
    return layout;
}
