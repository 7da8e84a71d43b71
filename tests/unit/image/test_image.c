// Reading PNG and JPEG files, which these tests write for themselves.
#include "support/check.h"

#include "image/image.h"

#include <stdio.h>

#include <jpeglib.h>
#include <lcms2.h>
#include <png.h>

/// Every test picture has four plain quarters, each a whole number of JPEG blocks.
enum {
    WIDTH = 64,
    HEIGHT = 32,
    JPEG_ERROR = 3
};

typedef AZ_ARRAY(uint8_t) Bytes;

/// Top left, top right, bottom left, bottom right.
typedef struct Quarters {
    uint8_t colors[4][4];
} Quarters;

static const Quarters FLAG = {
    {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 0, 255}}};

static int quarter_at(int x, int y)
{
    return 2 * (2 * y / HEIGHT) + 2 * x / WIDTH;
}

// Releases the file.
static void expect_quarters(Bytes *file, Quarters expected, int tolerance, bool turned,
                            const char *name)
{
    AzImageFile image;
    AzError error;
    if (!az_image_decode(&image, file->items, (size_t)file->count, AZ_IMAGE_WHOLE, &error)) {
        fail_msg("%s: %s", name, error.message);
    }
    const AzBitmap *bitmap = &image.bitmap;
    assert_int_equal(bitmap->width, turned ? HEIGHT : WIDTH);
    assert_int_equal(bitmap->height, turned ? WIDTH : HEIGHT);
    for (int i = 0; i < 4; i++) {
        const uint8_t *pixel = az_bitmap_pixel(bitmap, bitmap->width * (1 + 2 * (i % 2)) / 4 + 1,
                                               bitmap->height * (1 + 2 * (i / 2)) / 4 + 1);
        for (int channel = 0; channel < 4; channel++) {
            if (abs(pixel[channel] - expected.colors[i][channel]) > tolerance) {
                fail_msg("%s: quarter %d, channel %d is %d, not %d", name, i, channel,
                         pixel[channel], expected.colors[i][channel]);
            }
        }
    }
    az_image_release(&image);
    AZ_RELEASE(*file);
}

/// What goes into a file besides its pixels.
typedef struct Extras {
    int orientation;
    bool big_endian_exif;
    Bytes profile;
} Extras;

enum {
    EXIF_HEADER = 6,
    EXIF_SIZE = 32
};

static void make_exif(uint8_t out[EXIF_SIZE], Extras extras)
{
    static const char little[EXIF_SIZE] = "Exif\0\0II*\0\10\0\0\0\1\0\x12\1\3\0\1\0\0\0";
    static const char big[EXIF_SIZE] = "Exif\0\0MM\0*\0\0\0\10\0\1\1\x12\0\3\0\0\0\1";
    memcpy(out, extras.big_endian_exif ? big : little, EXIF_SIZE);
    out[extras.big_endian_exif ? 25 : 24] = (uint8_t)extras.orientation;
}

// NOLINTNEXTLINE(readability-non-const-parameter): libpng chose the signature.
static void append_bytes(png_structp png, png_bytep data, size_t size)
{
    Bytes *file = png_get_io_ptr(png);
    for (size_t i = 0; i < size; i++) {
        AZ_PUSH(*file, data[i]);
    }
}

typedef struct PngDesc {
    int type, depth;
    bool interlaced;
    bool keyed; ///< The last quarter's colour is marked as transparent.
    double gamma;
    Extras extras;
} PngDesc;

// The quarters' greys, which every depth can hold.
static int grey_of(int quarter, int depth)
{
    static const int one_bit[] = {0, 0, 0, 255};
    return depth == 1 ? one_bit[quarter] : 85 * quarter;
}

static Quarters png_colors(PngDesc desc)
{
    Quarters quarters = FLAG;
    for (int i = 0; i < 4; i++) {
        if (!(desc.type & PNG_COLOR_MASK_COLOR)) {
            memset(quarters.colors[i], grey_of(i, desc.depth), 3);
        }
        if (desc.type & PNG_COLOR_MASK_ALPHA) {
            quarters.colors[i][3] = (uint8_t)(255 - 60 * i);
        }
    }
    if (desc.keyed) {
        quarters.colors[3][3] = 0;
    }
    return quarters;
}

// One byte for each sample, or two at a depth of 16.
static void fill_png_row(uint8_t *out, int y, PngDesc desc)
{
    Quarters quarters = png_colors(desc);
    for (int x = 0; x < WIDTH; x++) {
        if (desc.type == PNG_COLOR_TYPE_PALETTE) {
            *out++ = (uint8_t)quarter_at(x, y);
            continue;
        }
        for (int channel = 0; channel < 4; channel++) {
            int needs = channel == 3 ? PNG_COLOR_MASK_ALPHA : PNG_COLOR_MASK_COLOR;
            int value = quarters.colors[quarter_at(x, y)][channel];
            for (int bit = 0; bit < desc.depth && (channel == 0 || desc.type & needs); bit += 8) {
                *out++ = (uint8_t)(desc.depth < 8 ? value >> (8 - desc.depth) : value);
            }
        }
    }
}

static void describe_png(png_structp png, png_infop info, PngDesc desc)
{
    png_set_IHDR(png, info, WIDTH, HEIGHT, desc.depth, desc.type,
                 desc.interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, 0, 0);
    if (desc.type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, (png_color[]){{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {255, 255, 0}},
                     4);
    }
    png_uint_16 full = (png_uint_16)((1 << desc.depth) - 1);
    if (desc.keyed && desc.type == PNG_COLOR_TYPE_PALETTE) {
        png_set_tRNS(png, info, (png_byte[]){255, 255, 255, 0}, 4, NULL);
    } else if (desc.keyed) {
        png_set_tRNS(png, info, NULL, 0, &(png_color_16){.red = full, .green = full, .gray = full});
    }
    if (desc.gamma > 0) {
        png_set_gAMA(png, info, desc.gamma);
    }
    if (desc.extras.orientation) {
        uint8_t exif[EXIF_SIZE];
        make_exif(exif, desc.extras);
        png_set_eXIf_1(png, info, EXIF_SIZE - EXIF_HEADER, exif + EXIF_HEADER);
    }
    if (desc.extras.profile.items) {
        png_set_iCCP(png, info, "test", 0, desc.extras.profile.items,
                     (png_uint_32)desc.extras.profile.count);
    }
}

static Bytes make_png(PngDesc desc)
{
    Bytes file = {0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, append_bytes, NULL);
    describe_png(png, info, desc);
    png_write_info(png, info);
    png_set_packing(png);
    int passes = png_set_interlace_handling(png);
    for (int i = 0; i < passes * HEIGHT; i++) {
        uint8_t row[WIDTH * 8];
        fill_png_row(row, i % HEIGHT, desc);
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return file;
}

typedef struct JpegDesc {
    J_COLOR_SPACE stored;
    bool progressive, arithmetic;
    bool plain_inks; ///< CMYK that is not inverted, and has no Adobe marker.
    Extras extras;
} JpegDesc;

static void write_jpeg_rows(j_compress_ptr jpeg, JpegDesc desc)
{
    for (int y = 0; y < HEIGHT; y++) {
        uint8_t row[WIDTH][4];
        for (int x = 0; x < WIDTH; x++) {
            // As inverted inks, red, green, blue and alpha mean the same colour.
            for (int channel = 0; channel < 4; channel++) {
                uint8_t value = FLAG.colors[quarter_at(x, y)][channel];
                row[x][channel] = desc.plain_inks ? (uint8_t)(255 - value) : value;
            }
        }
        jpeg_write_scanlines(jpeg, (JSAMPROW[]){(JSAMPROW)row}, 1);
    }
}

static Bytes make_jpeg(JpegDesc desc)
{
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    unsigned char *data = NULL;
    unsigned long size = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &data, &size);
    jpeg.image_width = WIDTH;
    jpeg.image_height = HEIGHT;
    jpeg.input_components = 4;
    jpeg.in_color_space =
        desc.stored == JCS_CMYK || desc.stored == JCS_YCCK ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_set_defaults(&jpeg);
    jpeg_set_colorspace(&jpeg, desc.stored);
    jpeg_set_quality(&jpeg, 100, TRUE);
    jpeg.arith_code = desc.arithmetic;
    if (desc.plain_inks) {
        jpeg.write_Adobe_marker = FALSE;
    }
    if (desc.progressive) {
        jpeg_simple_progression(&jpeg);
    }
    jpeg_start_compress(&jpeg, TRUE);
    if (desc.extras.orientation) {
        uint8_t exif[EXIF_SIZE];
        make_exif(exif, desc.extras);
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, exif, EXIF_SIZE);
    }
    if (desc.extras.profile.items) {
        jpeg_write_icc_profile(&jpeg, desc.extras.profile.items,
                               (unsigned)desc.extras.profile.count);
    }
    write_jpeg_rows(&jpeg, desc);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return (Bytes){data, (int)size, (int)size};
}

TEST(every_kind_of_png_is_read_exactly)
{
    const int kinds[][2] = {
        {PNG_COLOR_TYPE_GRAY, 1},    {PNG_COLOR_TYPE_GRAY, 2},    {PNG_COLOR_TYPE_GRAY, 4},
        {PNG_COLOR_TYPE_GRAY, 8},    {PNG_COLOR_TYPE_GRAY, 16},   {PNG_COLOR_TYPE_PALETTE, 2},
        {PNG_COLOR_TYPE_PALETTE, 4}, {PNG_COLOR_TYPE_PALETTE, 8}, {PNG_COLOR_TYPE_RGB, 8},
        {PNG_COLOR_TYPE_RGB, 16},    {PNG_COLOR_TYPE_GA, 8},      {PNG_COLOR_TYPE_GA, 16},
        {PNG_COLOR_TYPE_RGBA, 8},    {PNG_COLOR_TYPE_RGBA, 16}};
    for (int i = 0; i < AZ_COUNT(kinds); i++) {
        for (int variant = 0; variant < 4; variant++) {
            PngDesc desc = {.type = kinds[i][0], .depth = kinds[i][1], .interlaced = variant & 1};
            desc.keyed = variant & 2 && !(desc.type & PNG_COLOR_MASK_ALPHA);
            char name[64];
            snprintf(name, sizeof name, "type %d, depth %d, variant %d", desc.type, desc.depth,
                     variant);
            Bytes file = make_png(desc);
            expect_quarters(&file, png_colors(desc), 0, false, name);
        }
    }
}

TEST(every_kind_of_jpeg_is_read)
{
    const Quarters grey = {
        {{76, 76, 76, 255}, {150, 150, 150, 255}, {29, 29, 29, 255}, {226, 226, 226, 255}}};
    const struct {
        const char *name;
        JpegDesc desc;
    } kinds[] = {
        {"baseline", {.stored = JCS_YCbCr}},
        {"progressive", {.stored = JCS_YCbCr, .progressive = true}},
        {"arithmetic", {.stored = JCS_YCbCr, .arithmetic = true}},
        {"RGB", {.stored = JCS_RGB}},
        {"grey", {.stored = JCS_GRAYSCALE}},
        {"Adobe CMYK", {.stored = JCS_CMYK}},
        {"plain CMYK", {.stored = JCS_CMYK, .plain_inks = true}},
        {"progressive YCCK", {.stored = JCS_YCCK, .progressive = true}},
    };
    for (int i = 0; i < AZ_COUNT(kinds); i++) {
        Bytes file = make_jpeg(kinds[i].desc);
        expect_quarters(&file, kinds[i].desc.stored == JCS_GRAYSCALE ? grey : FLAG, JPEG_ERROR,
                        false, kinds[i].name);
    }
}

TEST(all_eight_orientations_come_out_upright)
{
    // Which stored quarter shows in each place. 9 is no orientation.
    const char *const shown[] = {NULL,   "0123", "1032", "3210", "2301",
                                 "0213", "2031", "3120", "1302", "0123"};
    for (int orientation = 1; orientation < AZ_COUNT(shown); orientation++) {
        Quarters expected;
        for (int i = 0; i < 4; i++) {
            memcpy(expected.colors[i], FLAG.colors[shown[orientation][i] - '0'], 4);
        }
        bool turned = orientation >= 5 && orientation <= 8;
        for (int order = 0; order < 2; order++) {
            Extras extras = {.orientation = orientation, .big_endian_exif = order == 1};
            Bytes file = make_jpeg((JpegDesc){.stored = JCS_YCbCr, .extras = extras});
            expect_quarters(&file, expected, JPEG_ERROR, turned, shown[orientation]);
            file = make_png((PngDesc){.type = PNG_COLOR_TYPE_RGB, .depth = 8, .extras = extras});
            expect_quarters(&file, expected, 0, turned, shown[orientation]);
        }
    }
}

// Closes the profile.
static Extras with_profile(cmsHPROFILE profile)
{
    cmsUInt32Number size = 0;
    cmsSaveProfileToMem(profile, NULL, &size);
    Extras extras = {.profile = {az_allocate(size, 1), (int)size, (int)size}};
    cmsSaveProfileToMem(profile, extras.profile.items, &size);
    cmsCloseProfile(profile);
    return extras;
}

TEST(colours_follow_a_profile_or_a_gamma)
{
    cmsToneCurve *linear = cmsBuildGamma(NULL, 1);
    const cmsCIExyY white = {0.3127, 0.3290, 1};
    const cmsCIExyYTRIPLE red_and_blue_swapped = {{0.15, 0.06, 1}, {0.3, 0.6, 1}, {0.64, 0.33, 1}};
    Extras extras = with_profile(cmsCreateRGBProfile(&white, &red_and_blue_swapped,
                                                     (cmsToneCurve *[]){linear, linear, linear}));
    Quarters expected = {
        {{0, 0, 255, 255}, {0, 255, 0, 255}, {255, 0, 0, 255}, {0, 255, 255, 255}}};
    Bytes file = make_jpeg((JpegDesc){.stored = JCS_RGB, .extras = extras});
    expect_quarters(&file, expected, JPEG_ERROR, false, "JPEG profile");
    file = make_png((PngDesc){.type = PNG_COLOR_TYPE_RGB, .depth = 8, .extras = extras});
    expect_quarters(&file, expected, 1, false, "PNG profile");
    AZ_RELEASE(extras.profile);

    // A third and two thirds of the light.
    expected = (Quarters){
        {{0, 0, 0, 255}, {156, 156, 156, 195}, {213, 213, 213, 135}, {255, 255, 255, 75}}};
    extras = with_profile(cmsCreateGrayProfile(cmsD50_xyY(), linear));
    file = make_png((PngDesc){.type = PNG_COLOR_TYPE_GA, .depth = 8, .extras = extras});
    expect_quarters(&file, expected, 1, false, "grey profile");
    file = make_png((PngDesc){.type = PNG_COLOR_TYPE_GA, .depth = 16, .gamma = 1});
    expect_quarters(&file, expected, 2, false, "gamma");
    AZ_RELEASE(extras.profile);
    cmsFreeToneCurve(linear);
}

static void expect_refusal(const Bytes *file, int size, AzImageEffort effort, const char *words)
{
    AzImageFile image;
    AzError error;
    if (az_image_decode(&image, file->items, (size_t)size, effort, &error)) {
        fail_msg("%d of %d bytes were accepted", size, file->count);
    }
    EXPECT_CONTAINS(error.message, words);
    assert_null(image.bitmap.pixels);
}

TEST(a_file_that_is_cut_short_anywhere_is_refused)
{
    Bytes files[] = {
        make_png((PngDesc){.type = PNG_COLOR_TYPE_RGB, .depth = 8}),
        make_png((PngDesc){.type = PNG_COLOR_TYPE_PALETTE, .depth = 4, .interlaced = true}),
        make_jpeg((JpegDesc){.stored = JCS_YCbCr, .extras.orientation = 6}),
        make_jpeg((JpegDesc){.stored = JCS_YCbCr, .progressive = true}),
    };
    for (int i = 0; i < AZ_COUNT(files); i++) {
        for (int size = 0; size < files[i].count; size++) {
            expect_refusal(&files[i], size, AZ_IMAGE_WHOLE,
                           size < 4 ? "save it again" : "cut short");
        }
        AZ_RELEASE(files[i]);
    }
}

static int find_marker(const Bytes *jpeg, uint8_t marker)
{
    int at = 0;
    while (jpeg->items[at] != 0xFF || jpeg->items[at + 1] != marker) {
        at++;
    }
    return at;
}

TEST(damage_in_the_middle_is_refused)
{
    Bytes file = make_png((PngDesc){.type = PNG_COLOR_TYPE_RGB, .depth = 8});
    for (int at = 8; at < file.count; at++) {
        file.items[at] ^= 1;
        expect_refusal(&file, file.count, AZ_IMAGE_WHOLE, "the PNG is damaged");
        file.items[at] ^= 1;
    }
    AZ_RELEASE(file);

    const uint8_t start_of_scan = 0xDA;
    file = make_jpeg((JpegDesc){.stored = JCS_YCbCr});
    int middle = (find_marker(&file, start_of_scan) + file.count) / 2;
    int lost = file.count - 2 - middle;
    AZ_ERASE(file, middle, lost); // Its end marker stays.
    expect_refusal(&file, file.count, AZ_IMAGE_WHOLE, "the JPEG is damaged");
    AZ_RELEASE(file);
}

TEST(a_size_over_the_limit_is_refused_from_the_header_alone)
{
    const uint8_t start_of_frame = 0xC0;
    Bytes file = make_jpeg((JpegDesc){.stored = JCS_YCbCr});
    memcpy(file.items + find_marker(&file, start_of_frame) + 5, (uint8_t[]){0xEA, 0x60, 0x10, 1},
           4);
    expect_refusal(&file, file.count, AZ_IMAGE_WHOLE, "4097 × 60000, over the limit of 4096");

    file.count = 0;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, append_bytes, NULL);
    png_set_IHDR(png, info, 900000, 900000, 8, PNG_COLOR_TYPE_RGB, 0, 0, 0);
    png_write_info(png, info);
    png_write_chunk(png, (png_const_bytep) "IDAT", NULL, 0);
    png_destroy_write_struct(&png, &info);
    expect_refusal(&file, file.count, AZ_IMAGE_WHOLE, "900000 × 900000, over the limit");
    AZ_RELEASE(file);
}
