// JPEG, by libjpeg-turbo.
#include "image/decoder.h"
#include "image/metadata.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

/// Encoders write about ten. Each is a pass over the whole picture, however few bytes it has.
#define MAX_SCANS 100

/// Some cameras pad their data with up to this many bytes. More means that decoding lost its place.
#define MOST_PADDING 16

#define EXIF_MARKER (JPEG_APP0 + 1)
#define ICC_MARKER (JPEG_APP0 + 2)

typedef struct Reader {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    const AzDecoding *decoding;
    JOCTET *profile;
    unsigned profile_size;
} Reader;

static void give_up(j_common_ptr jpeg)
{
    Reader *reader = jpeg->client_data;
    char cause[JMSG_LENGTH_MAX] = "it is cut short";
    if (jpeg->err->msg_code != JWRN_JPEG_EOF) {
        jpeg->err->format_message(jpeg, cause);
    }
    az_fail(reader->decoding->error, "the JPEG is damaged (%s); save it again", cause);
    longjmp(reader->escape, 1);
}

static bool is_harmless(const Reader *reader)
{
    switch (reader->errors.msg_code) {
    case JWRN_ADOBE_XFORM:
    case JWRN_BOGUS_ICC:
    case JWRN_JFIF_MAJOR:
    case JWRN_NOT_SEQUENTIAL:
        return true;
    case JWRN_EXTRANEOUS_DATA:
        return reader->jpeg.input_scan_number == 0 || reader->errors.msg_parm.i[0] <= MOST_PADDING;
    default:
        return false;
    }
}

// Where data is missing or corrupt, libjpeg only warns, and goes on in grey.
static void on_message(j_common_ptr jpeg, int level)
{
    bool is_warning = level < 0;
    if (is_warning && !is_harmless(jpeg->client_data)) {
        give_up(jpeg);
    }
}

static void limit_scans(j_common_ptr jpeg)
{
    Reader *reader = jpeg->client_data;
    if (reader->jpeg.input_scan_number > MAX_SCANS) {
        az_fail(reader->decoding->error,
                "the JPEG has more than the limit of %d scans; save it again", MAX_SCANS);
        longjmp(reader->escape, 1);
    }
}

static AzChannels channels_of(j_decompress_ptr jpeg)
{
    if (jpeg->out_color_space != JCS_CMYK) {
        return AZ_CHANNELS_RGBA;
    }
    return jpeg->saw_Adobe_marker ? AZ_CHANNELS_INVERTED_CMYK : AZ_CHANNELS_CMYK;
}

static void apply_metadata(Reader *reader, AzBitmap *bitmap)
{
    jpeg_read_icc_profile(&reader->jpeg, &reader->profile, &reader->profile_size);
    az_convert_colors(bitmap, channels_of(&reader->jpeg), reader->profile, reader->profile_size);
    const size_t header = sizeof AZ_EXIF_HEADER;
    for (jpeg_saved_marker_ptr marker = reader->jpeg.marker_list; marker; marker = marker->next) {
        if (marker->marker == EXIF_MARKER && marker->data_length > header &&
            memcmp(marker->data, AZ_EXIF_HEADER, header) == 0) {
            az_make_upright(bitmap, marker->data + header, marker->data_length - header);
            return;
        }
    }
}

static bool read_picture(Reader *reader)
{
    const AzDecoding *decoding = reader->decoding;
    j_decompress_ptr jpeg = &reader->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &reader->progress;
    jpeg_mem_src(jpeg, decoding->data, (unsigned long)decoding->size);
    jpeg_save_markers(jpeg, EXIF_MARKER, UINT16_MAX);
    jpeg_save_markers(jpeg, ICC_MARKER, UINT16_MAX);
    jpeg_read_header(jpeg, TRUE);
    if (!az_accept_size(decoding, jpeg->image_width, jpeg->image_height)) {
        return false;
    }
    if (decoding->effort == AZ_IMAGE_HEADER) {
        return true;
    }
    if (jpeg->out_color_space != JCS_CMYK) {
        jpeg->out_color_space = JCS_EXT_RGBA;
    }
    jpeg_start_decompress(jpeg);
    AzBitmap *bitmap = &decoding->image->bitmap;
    *bitmap = az_bitmap_create((int)jpeg->output_width, (int)jpeg->output_height);
    for (int y = 0; y < bitmap->height; y++) {
        JSAMPROW row = az_bitmap_pixel(bitmap, 0, y);
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    apply_metadata(reader, bitmap); // Finishing frees the markers.
    jpeg_finish_decompress(jpeg);
    return true;
}

static bool try_to_read(Reader *reader)
{
    if (setjmp(reader->escape)) {
        return false;
    }
    return read_picture(reader);
}

bool az_decode_jpeg(const AzDecoding *decoding)
{
    Reader reader = {.decoding = decoding, .progress.progress_monitor = limit_scans};
    reader.jpeg.client_data = &reader;
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = give_up;
    reader.errors.emit_message = on_message;
    bool good = try_to_read(&reader);
    jpeg_destroy_decompress(&reader.jpeg);
    free(reader.profile);
    return good;
}
