// SVG files, from their text to a texture's pixels, and the resizing of every picture.
#include "support/check.h"

#include "render/rasterize.h"

#define SIDE 40

/// A picture of 4 × 4 cells.
#define SVG(content) "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 4'>" content "</svg>"
#define CELL "<rect id='cell' width='1' height='1'/>"
#define BAR "<rect width='4' height='1' "

typedef struct Case {
    const char *name, *svg;
    /// Its first row of cells, or all of them: r, g, b, k (black), o (orange), h (half-clear red),
    /// or a dot for clear.
    const char *cells;
    const char *warning; ///< Part of the only one, or NULL if there is none.
} Case;

static const Case CASES[] = {
    {"prefixes",
     "<s:svg xmlns:s='http://www.w3.org/2000/svg' width='4' height='4'>"
     "<s:rect width='2' height='1' fill='red'/><other:rect width='4' height='4'/></s:svg>",
     "rr.."},
    {"entities",
     "<?xml version='1.0' encoding='windows-1252'?><!DOCTYPE svg [<!ENTITY c 'blue'>]>"
     "<svg viewBox='0 0 4 4'><title>caf\xE9</title>" BAR "fill='&c;'/></svg>",
     "bbbb"},
    {"units", "<svg width='4in' height='288pt'><rect width='25.4mm' height='25%'/></svg>", "k..."},
    {"no size", "<svg><path d='M9 9h1v1h-1zM12 12h1v1h-1z'/></svg>", "k..............k"},
    {"empty", "<svg/>", "...."},
    {"not square", "<svg viewBox='0 0 8 1'><rect width='4' height='1'/></svg>", "kk..kk..kk..kk.."},
    {"centred", "<svg width='4' height='4' viewBox='0 0 2 4'>" BAR "/></svg>", ".kkk"},
    {"use",
     SVG("<defs>" CELL "</defs><use xlink:href='#cell' x='1' fill='red'/>"
         "<use href='#cell' transform='scale(2)' x='1' fill='blue'/>"),
     ".rbb..bb"},
    {"symbol",
     SVG("<symbol id='s' viewBox='0 0 1 1'>" CELL "</symbol><use href='#s' x='2' width='2' "
         "height='2'/>"),
     "..kk..kk"},
    {"inner svg", SVG("<svg x='1' width='1' height='1' viewBox='0 0 1 1'>" CELL "</svg>"), ".k.."},
    {"switch", SVG("<switch><foreignObject/>" CELL BAR "/></switch>"), "k..."},
    {"hidden",
     SVG("<g display='none'>" CELL "</g><g visibility='hidden'>" BAR "/>"
         "<rect x='1' width='1' height='1' visibility='visible'/></g><mask>" BAR "/></mask>"),
     ".k.."},
    {"style sheet",
     SVG("<style>/* } */ #c{fill:blue} .a,.b{fill:red} rect{fill:#0f0}</style>" BAR
         "fill='black'/><rect class='x b' width='3' height='1'/><rect id='c' class='a' width='2' "
         "height='1'/><rect class='a' style='fill : orange;' width='1' height='1'/>"),
     "obrg"},
    {"colours",
     SVG("<g color='Orange'>" BAR "x='3' fill='currentColor'/></g><rect width='1' height='1' "
         "fill='rgba(100%,0,0,.5)'/><rect x='1' width='1' height='1' fill='#ff000080'/>"),
     "hh.o"},
    {"opacities multiply", SVG("<g opacity='.7'>" BAR "fill='red' opacity='71.5%'/></g>"), "hhhh"},
    {"rotation", SVG("<g transform='rotate(90, 2, 2)'>" CELL "</g>"), "...k"},
    {"packed arc flags", SVG("<path d='M0 2a2 2 0 014 0z'/>"), "?kk?kkkk........"},
    {"large arc", SVG("<path d='M2 2H4A2 2 0 1 1 2 0z'/>"), "?k..kk..kkkk?kk?"},
    {"even-odd", SVG("<path fill-rule='evenodd' d='M0 0H4V1H0zM1 0H2V1H1z'/>"), "k.kk"},
    {"dashes", SVG("<path d='M0 .5H4' stroke='red' stroke-dasharray='1'/>"), "r.r."},
    {"paint order",
     SVG("<rect width='2' height='4' fill='blue' stroke='red' stroke-width='2' "
         "paint-order='stroke'/>"),
     "bbr."},
    {"gradient defined later",
     SVG(BAR "fill='url(#g)'/><linearGradient id='g' href='#stops' x2='.5'/><linearGradient "
             "id='stops' href='#g'><stop offset='.5' stop-color='red'/><stop offset='50%' "
             "style='stop-color:blue'/></linearGradient>"),
     "rbbb"},
    {"radial gradient",
     SVG("<radialGradient id='g'><stop offset='.5' stop-color='red'/><stop offset='.5' "
         "stop-color='blue'/></radialGradient>" BAR "fill='url(#g)'/>"),
     "brrb"},
    {"gradient of no length",
     SVG("<linearGradient id='g' x2='0'><stop/><stop stop-color='red'/></linearGradient>" BAR
         "fill='url(#g)'/>"),
     "rrrr"},

    {"text", SVG("\n<text>A</text><text>B</text>"), "....",
     "line 2: <text> is not drawn; convert it to paths"},
    {"image", SVG("<image href='a.png'/>"), "....", "<image> is not drawn"},
    {"clip", SVG("<clipPath id='c'>" CELL "</clipPath>" BAR "fill='red' clip-path='url(#c)'/>"),
     "rrrr", "<clipPath>"},
    {"mask", SVG(BAR "style='mask:url(#m)'/>"), "kkkk", "<mask>"},
    {"filter", SVG("<style>.f{filter:url(#f)}</style>" BAR "class='f'/>"), "kkkk", "<filter>"},
    {"marker", SVG(BAR "marker-end='url(#m)'/>"), "kkkk", "<marker>"},
    {"pattern", SVG("<pattern id='p'>" CELL "</pattern>" BAR "fill='url(#p) red'/>"), "rrrr",
     "<pattern> is not drawn"},
    {"missing paint", SVG(BAR "fill='url(#p)'/>"), "....", "\"url(#p)\" is not in the file"},
    {"other file", SVG("<use href='other.svg#a'/>"), "....", "<use> of something that is not"},
    {"use of itself", SVG("<g id='g'>" CELL "<use href='#g' x='1'/></g>"), "k...", "of itself"},
    {"selector", SVG("<style>g rect{fill:red}</style>" CELL), "k...", "\"g rect\" is ignored"},
    {"unknown colour", SVG(BAR "fill='hsl(0,100%,50%)'/>"), "kkkk", "write it as #rrggbb"},
    {"faulty path", SVG("<path d='M0 0H2V1H0z L 3'/>"), "kk..", "up to a fault"},
    {"faulty transform", SVG(BAR "transform='translate'/>"), "kkkk", "faulty transform"},
    {"endless dashes", SVG("<path d='M0 .5H4' stroke='red' stroke-dasharray='1e-5'/>"), "rrrr",
     "drawn solid"},
    {"far away", SVG("<path d='M0 0H1e30V1z'/>"), "....", "nearer the origin"},
};

static char letter_of(const uint8_t *pixel)
{
    static const uint8_t colors[][4] = {{255, 0, 0, 255}, {0, 255, 0, 255},   {0, 0, 255, 255},
                                        {0, 0, 0, 255},   {255, 165, 0, 255}, {128, 0, 0, 128},
                                        {0, 0, 0, 0}};
    for (int i = 0; i < AZ_COUNT(colors); i++) {
        int error = 0;
        for (int channel = 0; channel < 4; channel++) {
            error += abs(pixel[channel] - colors[i][channel]);
        }
        if (error <= 6) {
            return "rgbkoh."[i];
        }
    }
    return '?';
}

static bool decode(AzImageFile *image, const char *text, size_t size, AzError *error)
{
    return az_image_decode(image, (const uint8_t *)text, size, AZ_IMAGE_WHOLE, error);
}

static void try_case(const Case *test)
{
    AzImageFile image;
    AzError error;
    if (!decode(&image, test->svg, strlen(test->svg), &error)) {
        fail_msg("%s: %s", test->name, error.message);
    }
    const char *warning = image.warnings.count > 0 ? image.warnings.items[0] : "";
    if (image.warnings.count != (test->warning ? 1 : 0) ||
        (test->warning && !strstr(warning, test->warning))) {
        fail_msg("%s: %d warnings: %s", test->name, image.warnings.count, warning);
    }
    AzBitmap texture = az_rasterize(&image, SIDE);
    for (int i = 0; test->cells[i]; i++) {
        char seen = letter_of(
            az_bitmap_pixel(&texture, SIDE * (2 * (i % 4) + 1) / 8, SIDE * (2 * (i / 4) + 1) / 8));
        if (test->cells[i] != '?' && seen != test->cells[i]) {
            fail_msg("%s: cell %d is '%c', not '%c'", test->name, i, seen, test->cells[i]);
        }
    }
    az_bitmap_release(&texture);
    az_image_release(&image);
}

TEST(each_part_of_an_svg_is_drawn_or_warned_of)
{
    for (int i = 0; i < AZ_COUNT(CASES); i++) {
        try_case(&CASES[i]);
    }
}

static void expect_refusal(const char *text, size_t size, const char *words)
{
    AzImageFile image;
    AzError error;
    if (decode(&image, text, size, &error)) {
        fail_msg("accepted: %.*s", (int)size, text);
    }
    EXPECT_CONTAINS(error.message, words);
}

TEST(a_half_written_svg_is_refused_at_its_line)
{
    const char *svg = "<svg viewBox='0 0 4 4'>\n<g>" CELL "</g></svg>";
    for (size_t size = 1; size < strlen(svg); size++) {
        expect_refusal(svg, size, "the SVG is damaged (it is cut short)");
    }
    expect_refusal(svg, strlen(svg) - 1, "line 2: ");
    expect_refusal("<html/>", strlen("<html/>"), "not an SVG");
}

TEST(a_small_svg_that_asks_for_endless_work_is_refused)
{
    AzText doubling = {0};
    az_text_append(&doubling, "<svg viewBox='0 0 4 4'><g id='0'/>");
    for (int i = 1; i < 60; i++) {
        az_text_append(&doubling, "<g id='%d'><use href='#%d'/><use href='#%d'/></g>", i, i - 1,
                       i - 1);
    }
    az_text_append(&doubling, "</svg>");
    expect_refusal(doubling.items, (size_t)doubling.count, "too long to draw");
    AZ_RELEASE(doubling);

    const char *dashes = SVG("<path d='M0 0H2000V2000z' stroke='red' stroke-dasharray='.002'/>");
    expect_refusal(dashes, strlen(dashes), "too long to draw");

    AzText nested = {0};
    for (int i = 0; i < 300; i++) {
        az_text_append(&nested, "<svg>");
    }
    expect_refusal(nested.items, (size_t)nested.count, "limit of 256 levels");
    AZ_RELEASE(nested);
}

TEST(shrinking_averages_every_pixel_and_clear_ones_lend_no_colour)
{
    AzImageFile image = {.bitmap = az_bitmap_create(400, 300)};
    for (int i = 0; i < 400 * 300; i++) {
        const uint8_t red[] = {255, 0, 0, 255};
        const uint8_t clear_green[] = {0, 255, 0, 0};
        memcpy(az_bitmap_pixel(&image.bitmap, i % 400, i / 400), i % 2 ? red : clear_green, 4);
    }
    AzBitmap texture = az_rasterize(&image, SIDE);
    for (int x = 1; x < SIDE - 1; x++) {
        assert_int_equal(letter_of(az_bitmap_pixel(&texture, x, SIDE / 2)), 'h');
    }
    az_bitmap_release(&texture);
}

TEST(a_mipmap_is_the_mean_of_each_four_pixels)
{
    Random random = {1};
    for (int side = 2; side <= 16; side *= 2) {
        AzBitmap whole = az_bitmap_create(side, side);
        for (int i = 0; i < side * side * AZ_BYTES_PER_PIXEL; i++) {
            whole.pixels[i] = (uint8_t)random_index(&random, 256);
        }
        AzBitmap half = az_halve(&whole);
        for (int i = 0; i < side * side; i++) {
            int x = i / 4 % half.width;
            int y = i / 4 / half.width;
            int sum = 0;
            for (int j = 0; j < 4; j++) {
                sum += az_bitmap_pixel(&whole, 2 * x + j % 2, 2 * y + j / 2)[i % 4];
            }
            int mean = az_bitmap_pixel(&half, x, y)[i % 4];
            EXPECT_NEAR(mean, sum / 4.0, 1);
        }
        az_bitmap_release(&whole);
        az_bitmap_release(&half);
    }
}

TEST(a_plain_picture_of_any_size_keeps_its_colour)
{
    for (int width = 1; width <= 3 * SIDE; width++) {
        AzBitmap bitmap = az_bitmap_create(width, 9);
        memset(bitmap.pixels, 200, (size_t)width * 9 * AZ_BYTES_PER_PIXEL);
        az_bitmap_resize(&bitmap, SIDE, SIDE);
        for (int i = 0; i < SIDE * SIDE * AZ_BYTES_PER_PIXEL; i++) {
            assert_int_equal(bitmap.pixels[i], 200);
        }
        az_bitmap_release(&bitmap);
    }
}
