// The first release drew BMP and GIF data under a PNG's name.
#include "support/check.h"

#include "image/image.h"

static void expect_one_red_pixel(const char *data, size_t size)
{
    AzImageFile image;
    AzError error;
    assert_true(az_image_decode(&image, (const uint8_t *)data, size, AZ_IMAGE_WHOLE, &error));
    assert_true(image.bitmap.width == 1 && image.bitmap.height == 1);
    assert_memory_equal(image.bitmap.pixels, "\xFF\0\0\xFF", 4);
    az_image_release(&image);
    assert_false(az_image_decode(&image, (const uint8_t *)data, 9, AZ_IMAGE_WHOLE, &error));
}

TEST(a_bmp_is_read)
{
    static const char bmp[] = "BM\x1E\0\0\0\0\0\0\0\x1A\0\0\0"
                              "\x0C\0\0\0\1\0\1\0\1\0\x18\0"
                              "\0\0\xFF";
    expect_one_red_pixel(bmp, sizeof bmp);
}

TEST(a_gif_is_read)
{
    static const char gif[] = "GIF89a\1\0\1\0\x80\0\0"
                              "\xFF\0\0\0\0\0"
                              ",\0\0\0\0\1\0\1\0\0\2\2\x44\1\0;";
    expect_one_red_pixel(gif, sizeof gif);
}
