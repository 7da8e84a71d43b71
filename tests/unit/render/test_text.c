// Laying out and drawing text. Other scripts come from DejaVu Sans, which must be installed.
#include "support/check.h"

#include "app/window.h"
#include "render/canvas.h"
#include "render/renderer.h"
#include "render/target.h"
#include "render/text/cache.h"

#define FONT DATA_FOLDER "/font"
#define SIZE 20
#define WIDE 100000

typedef struct Fixture {
    FILE *warnings;
    AzFonts *fonts;
    AzTextCache cache;
    char seen[4096];
} Fixture;

static int open_fixture(void **state)
{
    Fixture *fixture = *state = az_allocate(1, sizeof *fixture);
    fixture->warnings = tmpfile();
    fixture->fonts = az_fonts_create(FONT, fixture->warnings, &(AzError){0});
    az_text_cache_create(&fixture->cache, fixture->fonts);
    return fixture->fonts ? 0 : 1;
}

static int close_fixture(void **state)
{
    Fixture *fixture = *state;
    az_text_cache_release(&fixture->cache);
    az_fonts_destroy(fixture->fonts);
    fclose(fixture->warnings);
    free(fixture);
    return 0;
}

// Also writes its runs to `seen`, from left to right, with "/" between lines and "|" between runs.
static AzTextLayout lay_out(Fixture *fixture, const char *text, int width, int max_lines)
{
    AzTextLayout layout =
        az_text_cache_layout(&fixture->cache, text, (AzTextRequest){SIZE, width, max_lines});
    const AzLayouter *layouter = &fixture->cache.layouter;
    fixture->seen[0] = '\0';
    for (int i = 0; i < layout.run_count; i++) {
        const AzTextRun *run = &layouter->runs.items[layout.first_run + i];
        if (i > 0) {
            SDL_strlcat(fixture->seen, run->line == run[-1].line ? "|" : "/", sizeof fixture->seen);
        }
        SDL_strlcat(fixture->seen, layouter->strings.items + run->text, sizeof fixture->seen);
    }
    return layout;
}

static int width_of(Fixture *fixture, const char *text)
{
    return lay_out(fixture, text, WIDE, 1).width;
}

TEST_WITH(pairs_are_kerned, open_fixture, close_fixture)
{
    EXPECT_AT_MOST(width_of(*state, "AVAVAVAVAV") + 5, width_of(*state, "AAAAAVVVVV"));
}

static SDL_Surface *draw_only_run(Fixture *fixture, const char *text)
{
    AzTextLayout layout = lay_out(fixture, text, WIDE, 1);
    assert_int_equal(layout.run_count, 1);
    int top = 0;
    return az_fonts_draw(fixture->fonts, text,
                         fixture->cache.layouter.runs.items[layout.first_run].style, &top);
}

static void expect_same_pixels(Fixture *fixture, const char *text, const char *spelled_out)
{
    SDL_Surface *a = draw_only_run(fixture, text);
    SDL_Surface *b = draw_only_run(fixture, spelled_out);
    assert_int_equal(a->w, b->w);
    assert_int_equal(a->h, b->h);
    assert_memory_equal(a->pixels, b->pixels, (size_t)a->pitch * (size_t)a->h);
    SDL_FreeSurface(a);
    SDL_FreeSurface(b);
}

TEST_WITH(arabic_letters_join_and_accents_combine, open_fixture, close_fixture)
{
    // Unicode also has each joined form as a character of its own.
    expect_same_pixels(*state, "\u0633\u0644\u0627\u0645", "\uFEB3\uFEFC\uFEE1");
    expect_same_pixels(*state, "cafe\u0301", "caf\u00E9");
}

#define ALEF_BET "\u05D0\u05D1"
#define GIMEL "\u05D2"

TEST_WITH(runs_are_in_the_order_that_they_are_seen, open_fixture, close_fixture)
{
    Fixture *fixture = *state;
    lay_out(fixture, ALEF_BET "12" GIMEL, WIDE, 1);
    assert_string_equal(fixture->seen, GIMEL "|12|" ALEF_BET);
    assert_true(fixture->cache.layouter.runs.items[0].style.right_to_left);
    assert_false(fixture->cache.layouter.runs.items[1].style.right_to_left);
    assert_true(fixture->cache.layouter.runs.items[1].in_right_to_left_paragraph);
    lay_out(fixture, "a" ALEF_BET "12" GIMEL "z", WIDE, 1);
    assert_string_equal(fixture->seen, "a|" GIMEL "|12|" ALEF_BET "|z");
    lay_out(fixture, ALEF_BET "\nmore", WIDE, 1);
    assert_string_equal(fixture->seen, "…|" ALEF_BET);
}

TEST_WITH(lines_end_between_words_if_they_can_and_else_between_letters, open_fixture, close_fixture)
{
    const struct {
        const char *text, *fits, *lines;
    } cases[] = {
        {"one two three", "one two", "one two/three"},
        {"one  two\tsix", "one tw", "one/two/six"},
        {"well-known", "well-kno", "well-/known"},
        {"a\n\nb\n", "aaa", "a/b"},
        {"mmmmmmm", "mmm", "mmm/mmm/m"},
        {"m\u0301m\u0301", "", "m\u0301/m\u0301"},
        {"迷宫迷宫。迷", "迷宫迷宫", "迷宫迷/宫。迷"}, // A full stop does not begin a line.
    };
    Fixture *fixture = *state;
    for (int i = 0; i < AZ_COUNT(cases); i++) {
        lay_out(fixture, cases[i].text, width_of(fixture, cases[i].fits), AZ_ALL_LINES);
        char *bar = NULL;
        while ((bar = strchr(fixture->seen, '|'))) {
            memmove(bar, bar + 1, strlen(bar));
        }
        assert_string_equal(fixture->seen, cases[i].lines);
    }
}

static int count_letters(const char *text)
{
    int count = 0;
    while (*text) {
        uint32_t character = az_utf8_next(&text);
        if (character > 0x7F || !strchr(" \n|/", (int)character)) {
            count++;
        }
    }
    return count;
}

TEST_WITH(every_letter_is_shown_within_the_width_or_else_an_ellipsis_is, open_fixture,
          close_fixture)
{
    const char *const parts[] = {"word", "W", " ",       " ", "\n",  ALEF_BET, "\u0633\u0644",
                                 "12",   "(", "e\u0301", ")", "Жук", "\xFF"};
    Fixture *fixture = *state;
    for (int seed = 0; seed < cases(300); seed++) {
        Random random = {(uint64_t)seed};
        char text[512] = "";
        for (int left = random_index(&random, 40); left > 0; left--) {
            SDL_strlcat(text, parts[random_index(&random, AZ_COUNT(parts))], sizeof text);
        }
        int width = 3 * SIZE + random_index(&random, 200);
        int max_lines = 1 + random_index(&random, 12);
        int needed = lay_out(fixture, text, width, AZ_ALL_LINES).line_count;
        AzTextLayout layout = lay_out(fixture, text, width, max_lines);
        bool honest = layout.cut ? strstr(fixture->seen, "…") != NULL
                                 : count_letters(fixture->seen) == count_letters(text);
        if (!honest || layout.cut != (needed > max_lines) || layout.width > width ||
            layout.line_count > max_lines) {
            fail_msg("seed %d: \"%s\" became \"%s\"", seed, text, fixture->seen);
        }
    }
}

TEST_WITH(a_text_past_the_limit_ends_in_an_ellipsis, open_fixture, close_fixture)
{
    char *text = az_allocate(AZ_MAX_TEXT_CHARACTERS + 2, 1);
    memset(text, '\n', AZ_MAX_TEXT_CHARACTERS);
    assert_false(lay_out(*state, text, WIDE, AZ_ALL_LINES).cut);
    text[AZ_MAX_TEXT_CHARACTERS] = 'a';
    assert_true(lay_out(*state, text, WIDE, AZ_ALL_LINES).cut);
    free(text);
}

TEST_WITH(a_character_that_no_font_has_is_reported_once, open_fixture, close_fixture)
{
    const char *unassigned = "a\U00050005";
    Fixture *fixture = *state;
    assert_true(az_fonts_cover(fixture->fonts, "Łódź " ALEF_BET " \u0633\u200D\uFE0F"));
    assert_false(az_fonts_cover(fixture->fonts, unassigned));
    assert_int_equal(ftell(fixture->warnings), 0);
    lay_out(fixture, unassigned, WIDE, 1);
    lay_out(fixture, unassigned, WIDE, 2);
    char said[512] = "";
    rewind(fixture->warnings);
    assert_non_null(fgets(said, sizeof said, fixture->warnings));
    EXPECT_CONTAINS(said, "no installed font has \"\U00050005\" (U+50005)");
    assert_null(fgets(said, sizeof said, fixture->warnings));
}

TEST_WITH(text_that_keeps_changing_never_grows_the_cache, open_fixture, close_fixture)
{
    AzTextCache *cache = &((Fixture *)*state)->cache;
    int capacity = cache->entries.capacity;
    int first_run = lay_out(*state, "steady", WIDE, 1).first_run;
    assert_int_equal(lay_out(*state, "steady", WIDE, 1).first_run, first_run);
    for (int frame = 0; frame <= capacity; frame++) {
        char clock[16];
        lay_out(*state, SDL_itoa(frame, clock, 10), WIDE, 1);
        az_text_cache_trim(cache);
    }
    assert_int_equal(cache->entries.capacity, capacity);
}

enum {
    TARGET_WIDTH = 300,
    TARGET_HEIGHT = 100
};

// Draws "Hello", and after it so many huge texts out of sight.
static uint8_t *draw_hello(AzCanvas *canvas, const AzTarget *target, int others)
{
    az_renderer_clear(target->width, target->height, true);
    AzTextStyle style = {.size = 40, .color = {255, 255, 255, 255}};
    az_canvas_text(canvas, (AzRect){10, 10, TARGET_WIDTH, 0}, "Hello", style);
    for (int i = 0; i < others; i++) {
        style.size = 400 - i;
        az_canvas_text(canvas, (AzRect){0, 1000, WIDE, 0}, "WWWWWWWW", style);
    }
    az_canvas_flush(canvas, target->width, target->height);
    return az_target_read(target);
}

static void expect_shrinking_to_fit(AzCanvas *canvas)
{
    const char *text = "A hint that is much too long for its box at the size that was asked for.";
    AzRect box = {0, 0, 150, 60};
    AzTextStyle style = az_canvas_fit_text(canvas, box, text, (AzTextStyle){.size = 30}, 6);
    AzTextSize size = az_canvas_measure_text(canvas, box.width, text, style);
    assert_false(size.cut);
    assert_true(style.size > 6 && size.height <= box.height && size.width <= box.width);
    style = az_canvas_fit_text(canvas, box, text, (AzTextStyle){.size = 30}, style.size + 1);
    assert_true(az_canvas_measure_text(canvas, box.width, text, style).cut);
}

TEST(the_canvas_shrinks_text_to_fit_and_loses_none_when_its_texture_overflows)
{
    AzWindow window;
    AzTarget target;
    AzError error;
    assert_true(az_window_open_hidden(&window, &error));
    assert_true(az_target_create(&target, TARGET_WIDTH, TARGET_HEIGHT, &error));
    AzCanvas *canvas = az_canvas_create(SOURCE_FOLDER "/shaders", FONT, &error);
    assert_non_null(canvas);
    expect_shrinking_to_fit(canvas);

    const size_t size = (size_t)3 * TARGET_WIDTH * TARGET_HEIGHT;
    uint8_t *alone = draw_hello(canvas, &target, 0);
    assert_non_null(memchr(alone, 255, size));
    for (int frame = 0; frame < 2; frame++) {
        uint8_t *crowded = draw_hello(canvas, &target, 10);
        assert_memory_equal(crowded, alone, size);
        free(crowded);
    }
    free(alone);
    az_canvas_destroy(canvas);
    az_target_destroy(&target);
    az_window_close(&window);
}
