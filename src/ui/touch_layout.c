#include "ui/touch_layout.h"

/// All sizes here are in the interface's units.
#define MARGIN 8
#define HEADER_HEIGHT 56
#define TITLE_HEIGHT 84
#define TOOL_WIDTH 58
#define WIDEST_TOOL 84
#define TOOL_HEIGHT 48
#define TOOL_ROW_HEIGHT 54

/// A round button is as wide as this, and has its caption under it.
#define USE_SIDE 76
#define ROUND_WIDTH 60
#define ROUND_HEIGHT 76
#define THUMB_GAP 6
#define SMALLEST_STICK 88
#define LARGEST_STICK 132

/// Upright: the least height under the disc, which a hint or the card after a win needs, and the
/// widest that all that is there may be.
#define LOWEST_FOOT 226
#define WIDEST_CARD 520

/// Sideways: the widths beside the disc, and the share of the screen's that each would like.
#define NARROWEST_LEFT 196
#define NARROWEST_RIGHT (USE_SIDE + ROUND_WIDTH + MARGIN)
#define WIDEST_SIDE 300
#define LEFT_SHARE 0.21
#define RIGHT_SHARE 0.17
#define SMALLEST_ATLAS 150

/// The first two are the ones in the header of an upright screen.
static const AzAction TOOLS[] = {AZ_ACTION_PAUSE,    AZ_ACTION_HINT,   AZ_ACTION_ATLAS,
                                 AZ_ACTION_TIMELINE, AZ_ACTION_MARKER, AZ_ACTION_FARTHER,
                                 AZ_ACTION_RESTART};

enum {
    HEADER_TOOLS = 2
};

static double right_of(AzRect rect)
{
    return rect.x + rect.width;
}

static double bottom_of(AzRect rect)
{
    return rect.y + rect.height;
}

static AzRect centred(AzRect rect, double widest)
{
    return az_rect_inset(rect, az_max(0, (rect.width - widest) / 2), 0);
}

static void place_header(AzPlayLayout *layout, AzRect page)
{
    AzRect tool = {right_of(page), (HEADER_HEIGHT - TOOL_HEIGHT) / 2.0, TOOL_HEIGHT, TOOL_HEIGHT};
    for (int i = 0; i < HEADER_TOOLS; i++) {
        tool.x -= tool.width;
        layout->places.of[TOOLS[i]] = tool;
    }
    layout->title = (AzRect){page.x, tool.y, tool.x - page.x, HEADER_HEIGHT - tool.y};
}

static void place_tool_row(AzPlayLayout *layout, AzRect row)
{
    int count = AZ_COUNT(TOOLS) - HEADER_TOOLS;
    row = centred(row, count * WIDEST_TOOL);
    row.width /= count;
    for (int i = HEADER_TOOLS; i < AZ_COUNT(TOOLS); i++) {
        layout->places.of[TOOLS[i]] = row;
        row.x += row.width;
    }
}

// Fire is the farthest from the edge, so that there is room to drag it any way.
static void place_thumbs_in_row(AzPlayLayout *layout, AzRect row)
{
    AzRect *places = layout->places.of;
    double top = row.y + (row.height - ROUND_HEIGHT) / 2;
    double gap = az_clamp((row.width - row.height - USE_SIDE - 2 * ROUND_WIDTH) / 5, 0, THUMB_GAP);
    double x = right_of(row) - gap - ROUND_WIDTH;
    places[AZ_ACTION_REWIND] = (AzRect){x, top, ROUND_WIDTH, ROUND_HEIGHT};
    x -= gap + USE_SIDE;
    places[AZ_ACTION_USE] = (AzRect){x, top, USE_SIDE, USE_SIDE};
    x -= gap + ROUND_WIDTH;
    places[AZ_ACTION_FIRE] = (AzRect){x, top, ROUND_WIDTH, ROUND_HEIGHT};
    layout->stick = (AzRect){row.x + 2 * gap, row.y, row.height, row.height};
}

static AzPlayLayout upright(AzVec2 size)
{
    double disc = az_clamp(size.y - HEADER_HEIGHT - LOWEST_FOOT, 1, size.x);
    AzPlayLayout layout = {.disc = {(size.x - disc) / 2, HEADER_HEIGHT, disc, disc}};
    AzRect page = {MARGIN, 0, size.x - 2 * MARGIN, size.y - MARGIN / 2.0};
    place_header(&layout, page);
    AzRect foot = az_rect_below(page, bottom_of(layout.disc));
    AzRect tools = az_rect_below(foot, bottom_of(foot) - TOOL_ROW_HEIGHT);
    place_tool_row(&layout, tools);

    double spare = foot.height - LOWEST_FOOT;
    double widest = page.width - USE_SIDE - 2 * ROUND_WIDTH - 5 * THUMB_GAP;
    double stick =
        az_max(SMALLEST_STICK, az_min(SMALLEST_STICK + spare / 4, az_min(widest, LARGEST_STICK)));
    double lift = az_clamp(spare / 8, 0, 2 * MARGIN);
    AzRect thumbs = {page.x, tools.y - lift - stick, page.width, stick};
    place_thumbs_in_row(&layout, thumbs);
    layout.messages = layout.long_message = centred(foot, WIDEST_CARD);
    layout.messages.height = thumbs.y - foot.y;
    return layout;
}

static int rows_of_tools(int columns)
{
    return (AZ_COUNT(TOOLS) + columns - 1) / columns;
}

// The fewest with which the tools fit over the thumb's buttons.
static int least_tool_columns(double height)
{
    int columns = 2;
    while (columns < AZ_COUNT(TOOLS) &&
           rows_of_tools(columns) * TOOL_HEIGHT + USE_SIDE + ROUND_HEIGHT > height) {
        columns++;
    }
    return columns;
}

// They run from the top right corner, but the last, Restart, keeps away from Rewind. Returns where
// they end.
static double place_tool_grid(AzPlayLayout *layout, AzRect column)
{
    int columns = (int)az_clamp(column.width / TOOL_WIDTH + AZ_COINCIDENT, 1, AZ_COUNT(TOOLS));
    double spare = column.height - USE_SIDE - ROUND_HEIGHT;
    AzVec2 size = {column.width / columns,
                   az_clamp(spare / rows_of_tools(columns), TOOL_HEIGHT, TOOL_ROW_HEIGHT)};
    for (int i = 0; i < AZ_COUNT(TOOLS); i++) {
        int row = i / columns;
        int from_right = i == AZ_COUNT(TOOLS) - 1 ? columns : i % columns + 1;
        layout->places.of[TOOLS[i]] = (AzRect){right_of(column) - from_right * size.x,
                                               column.y + row * size.y, size.x, size.y};
    }
    return column.y + rows_of_tools(columns) * size.y;
}

// They keep away from the corner as far as the room allows. Returns where they start.
static double place_thumbs_in_corner(AzPlayLayout *layout, AzRect room)
{
    AzRect *places = layout->places.of;
    double aside = az_clamp((room.width - USE_SIDE - ROUND_WIDTH) / 3, 0, 3 * MARGIN);
    double lift = az_clamp((room.height - USE_SIDE - ROUND_HEIGHT) / 3, 0, 3 * MARGIN);
    AzRect use = {right_of(room) - aside - USE_SIDE, bottom_of(room) - lift - USE_SIDE, USE_SIDE,
                  USE_SIDE};
    places[AZ_ACTION_USE] = use;
    places[AZ_ACTION_REWIND] = (AzRect){right_of(use) - ROUND_WIDTH,
                                        use.y - lift / 3 - ROUND_HEIGHT, ROUND_WIDTH, ROUND_HEIGHT};
    places[AZ_ACTION_FIRE] = (AzRect){use.x - aside / 3 - ROUND_WIDTH, use.y - ROUND_HEIGHT / 2.0,
                                      ROUND_WIDTH, ROUND_HEIGHT};
    return places[AZ_ACTION_REWIND].y;
}

static void place_right_column(AzPlayLayout *layout, AzRect column, bool wants_atlas)
{
    AzRect room = az_rect_below(column, place_tool_grid(layout, column));
    room.height = place_thumbs_in_corner(layout, room) - room.y;
    double side = az_min(room.width, room.height - 2 * MARGIN);
    if (wants_atlas && side >= SMALLEST_ATLAS) {
        layout->atlas = centred((AzRect){room.x, room.y + MARGIN, room.width, side}, side);
    }
}

static void place_left_column(AzPlayLayout *layout, AzRect column)
{
    double stick = az_clamp(column.height / 3, SMALLEST_STICK, LARGEST_STICK);
    layout->stick =
        (AzRect){column.x + 3 * MARGIN, bottom_of(column) - MARGIN - stick, stick, stick};
    layout->title = layout->messages = layout->long_message = column;
    layout->title.height = TITLE_HEIGHT;
    layout->messages.height = layout->stick.y - column.y;
}

static AzPlayLayout sideways(AzVec2 size, bool wants_atlas)
{
    double height = size.y - 2 * MARGIN;
    double left = az_clamp(LEFT_SHARE * size.x, NARROWEST_LEFT, WIDEST_SIDE);
    double right = az_max(az_clamp(RIGHT_SHARE * size.x, NARROWEST_RIGHT, WIDEST_SIDE),
                          least_tool_columns(height) * TOOL_WIDTH + MARGIN);
    double disc = az_clamp(size.x - left - right, 1, size.y);
    double x = az_min(az_max((size.x - disc) / 2, left), size.x - right - disc);
    AzPlayLayout layout = {.disc = {x, (size.y - disc) / 2, disc, disc}};
    place_left_column(&layout, (AzRect){MARGIN, MARGIN, az_min(x, WIDEST_SIDE) - MARGIN, height});
    right = az_max(right, az_min(size.x - x - disc, WIDEST_SIDE));
    place_right_column(&layout, (AzRect){size.x - right, MARGIN, right - MARGIN, height},
                       wants_atlas);
    return layout;
}

static void scale_rect(AzRect *rect, double scale)
{
    *rect = (AzRect){rect->x * scale, rect->y * scale, rect->width * scale, rect->height * scale};
}

AzPlayLayout az_touch_layout(AzWindowSize screen, double scale, bool wants_atlas)
{
    AzVec2 size = {screen.width / scale, screen.height / scale};
    AzPlayLayout layout = size.y > size.x ? upright(size) : sideways(size, wants_atlas);
    AzRect *parts[] = {&layout.disc,     &layout.title,        &layout.atlas,
                       &layout.messages, &layout.long_message, &layout.stick};
    for (int i = 0; i < AZ_COUNT(parts); i++) {
        scale_rect(parts[i], scale);
    }
    for (int i = 0; i < AZ_ACTION_COUNT; i++) {
        scale_rect(&layout.places.of[i], scale);
    }
    return layout;
}
