#include "render/text/layout.h"

#include <fribidi.h>
#include <hb.h>
#include <linebreak.h>

#define ELLIPSIS 0x2026

/// One more than the limit, for an ellipsis.
#define CAPACITY (AZ_MAX_TEXT_CHARACTERS + 1)

/// The text in hand, in the order that it is read.
typedef struct AzCharacters {
    int count;
    uint32_t codes[CAPACITY];
    int faces[CAPACITY];
    hb_script_t scripts[CAPACITY];
    char breaks[CAPACITY]; ///< Whether a line may end after each.
    FriBidiCharType types[CAPACITY];
    FriBidiBracketType brackets[CAPACITY];
    FriBidiLevel levels[CAPACITY];    ///< Odd for right to left.
    FriBidiStrIndex visual[CAPACITY]; ///< Which character is seen in each place of a line.
    char utf8[4 * CAPACITY + 1];      ///< One run.
} AzCharacters;

/// Characters from `start` up to `end`.
typedef struct Span {
    int start, end;
} Span;

typedef struct Job {
    AzLayouter *layouter;
    AzCharacters *text;
    AzTextRequest request;
    bool too_long;            ///< The text went on after the limit.
    FriBidiParType direction; ///< Of the paragraph in hand.
    AzTextLayout layout;
} Job;

AzLayouter az_layouter_create(AzFonts *fonts)
{
    init_linebreak();
    return (AzLayouter){.fonts = fonts, .characters = az_allocate(1, sizeof(AzCharacters))};
}

void az_layouter_release(AzLayouter *layouter)
{
    AZ_RELEASE(layouter->runs);
    AZ_RELEASE(layouter->strings);
    free(layouter->characters);
    *layouter = (AzLayouter){0};
}

static bool is_control(uint32_t code)
{
    return code < ' ' || (code >= 0x7F && code < 0xA0);
}

static void read_text(Job *job, const char *cursor)
{
    AzCharacters *text = job->text;
    int face = AZ_OWN_FACE;
    hb_script_t script = HB_SCRIPT_LATIN;
    for (text->count = 0; *cursor && text->count < AZ_MAX_TEXT_CHARACTERS; text->count++) {
        uint32_t code = az_utf8_next(&cursor);
        if (is_control(code) && code != '\n') {
            code = ' ';
        }
        // Spaces, digits and punctuation go with the letters before them.
        hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), code);
        if (own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED && own != HB_SCRIPT_UNKNOWN) {
            script = own;
        }
        face = az_fonts_choose(job->layouter->fonts, code, face);
        text->codes[text->count] = code;
        text->faces[text->count] = face;
        text->scripts[text->count] = script;
    }
    job->too_long = *cursor != '\0';
}

static void analyse_paragraph(Job *job, Span paragraph)
{
    AzCharacters *text = job->text;
    int at = paragraph.start;
    int count = paragraph.end - at;
    job->direction = FRIBIDI_PAR_ON;
    if (count == 0) {
        return;
    }
    set_linebreaks_utf32(text->codes + at, (size_t)count, NULL, text->breaks + at);
    fribidi_get_bidi_types(text->codes + at, count, text->types + at);
    fribidi_get_bracket_types(text->codes + at, count, text->types + at, text->brackets + at);
    if (!fribidi_get_par_embedding_levels_ex(text->types + at, text->brackets + at, count,
                                             &job->direction, text->levels + at)) {
        az_require_memory(NULL);
    }
}

static bool share_a_run(const AzCharacters *text, int a, int b)
{
    return text->faces[a] == text->faces[b] && text->scripts[a] == text->scripts[b] &&
           text->levels[a] == text->levels[b];
}

// The run that holds a character, within a line.
static Span run_round(const AzCharacters *text, int character, Span line)
{
    Span run = {character, character + 1};
    while (run.start > line.start && share_a_run(text, character, run.start - 1)) {
        run.start--;
    }
    while (run.end < line.end && share_a_run(text, character, run.end)) {
        run.end++;
    }
    return run;
}

static AzRunStyle style_of(const Job *job, Span run)
{
    return (AzRunStyle){.face = job->text->faces[run.start],
                        .size = job->request.size,
                        .script = job->text->scripts[run.start],
                        .right_to_left = FRIBIDI_LEVEL_IS_RTL(job->text->levels[run.start])};
}

// Leaves the run's string in `utf8`.
static int measure_run(const Job *job, Span run)
{
    char *out = job->text->utf8;
    for (int i = run.start; i < run.end; i++) {
        out += az_utf8_put(out, job->text->codes[i]);
    }
    *out = '\0';
    return az_fonts_measure(job->layouter->fonts, job->text->utf8, style_of(job, run));
}

static int measure(const Job *job, Span line)
{
    int width = 0;
    while (line.start < line.end) {
        Span run = run_round(job->text, line.start, line);
        width += measure_run(job, run);
        line.start = run.end;
    }
    return width;
}

// Where the longest beginning of `rest` that fits ends. Shaping is slow, so it doubles its guess
// and then bisects.
static int find_fit(const Job *job, Span rest, int room)
{
    int fits = rest.start;
    int too_far = rest.end + 1;
    int step = 64;
    while (too_far - fits > 1) {
        int end = too_far > rest.end ? SDL_min(fits + step, rest.end) : (fits + too_far) / 2;
        if (measure(job, (Span){rest.start, end}) <= room) {
            fits = end;
            step *= 2;
        } else {
            too_far = end;
        }
    }
    return fits;
}

// Moves an end back so that it parts no letter from its marks. The line keeps at least one letter.
static int between_letters(const AzCharacters *text, Span rest, int end)
{
    while (end > rest.start && end < rest.end && az_is_mark(text->codes[end])) {
        end--;
    }
    if (end == rest.start) {
        do {
            end++;
        } while (end < rest.end && az_is_mark(text->codes[end]));
    }
    return SDL_min(end, rest.end);
}

// Where the next line starts.
static int find_break(const Job *job, Span rest)
{
    const AzCharacters *text = job->text;
    int fit = find_fit(job, rest, job->request.width);
    while (fit < rest.end && text->codes[fit] == ' ') {
        fit++; // Spaces at the end of a line need no room.
    }
    for (int end = fit; end > rest.start; end--) {
        if (end == rest.end || text->breaks[end - 1] <= LINEBREAK_ALLOWBREAK) {
            return end;
        }
    }
    return between_letters(text, rest, fit);
}

static Span without_final_spaces(const AzCharacters *text, Span line)
{
    while (line.end > line.start && text->codes[line.end - 1] == ' ') {
        line.end--;
    }
    return line;
}

// Returns as much of `rest` as fits with an ellipsis, which takes the next character's place.
static Span end_in_ellipsis(Job *job, Span rest)
{
    AzCharacters *text = job->text;
    AzFonts *fonts = job->layouter->fonts;
    // A script of its own makes it a run of its own, so that it is as wide as is measured here.
    AzRunStyle style = {.face = az_fonts_choose(fonts, ELLIPSIS, AZ_OWN_FACE),
                        .size = job->request.size,
                        .script = HB_SCRIPT_COMMON};
    int fit = find_fit(job, rest, job->request.width - az_fonts_measure(fonts, "…", style));
    Span line = without_final_spaces(text, (Span){rest.start, between_letters(text, rest, fit)});
    text->codes[line.end] = ELLIPSIS;
    text->faces[line.end] = style.face;
    text->scripts[line.end] = HB_SCRIPT_COMMON;
    text->types[line.end] = FRIBIDI_TYPE_ON;
    text->levels[line.end] = FRIBIDI_IS_RTL(job->direction) ? 1 : 0;
    job->layout.cut = true;
    return (Span){line.start, line.end + 1};
}

// Returns its width.
static int add_run(Job *job, Span run, int x)
{
    AzLayouter *layouter = job->layouter;
    int width = measure_run(job, run);
    AZ_PUSH(layouter->runs,
            (AzTextRun){.text = layouter->strings.count,
                        .style = style_of(job, run),
                        .line = job->layout.line_count,
                        .x = x,
                        .in_right_to_left_paragraph = FRIBIDI_IS_RTL(job->direction)});
    int size = (int)strlen(job->text->utf8) + 1;
    AZ_RESERVE(layouter->strings, layouter->strings.count + size);
    memcpy(layouter->strings.items + layouter->strings.count, job->text->utf8, (size_t)size);
    layouter->strings.count += size;
    return width;
}

static void add_line(Job *job, Span line)
{
    AzCharacters *text = job->text;
    for (int i = line.start; i < line.end; i++) {
        text->visual[i] = i;
    }
    if (!fribidi_reorder_line(0, text->types, line.end - line.start, line.start, job->direction,
                              text->levels, NULL, text->visual)) {
        az_require_memory(NULL);
    }
    int first = job->layouter->runs.count;
    int width = 0;
    for (int place = line.start; place < line.end;) {
        Span run = run_round(text, text->visual[place], line);
        width += add_run(job, run, width);
        place += run.end - run.start;
    }
    for (int i = first; i < job->layouter->runs.count; i++) {
        job->layouter->runs.items[i].line_width = width;
    }
    job->layout.width = SDL_max(job->layout.width, width);
    job->layout.line_count++;
}

static void add_paragraph(Job *job, Span rest)
{
    analyse_paragraph(job, rest);
    bool is_last = rest.end + 1 >= job->text->count;
    do {
        Span line = {rest.start, find_break(job, rest)};
        bool ends_text = is_last && line.end == rest.end;
        bool has_no_more_room = job->layout.line_count + 1 >= job->request.max_lines;
        if (ends_text ? job->too_long : has_no_more_room) {
            add_line(job, end_in_ellipsis(job, rest));
            return;
        }
        // Spaces that end a paragraph count if they fit, since someone may be typing.
        bool keeps_spaces = line.end == rest.end && measure(job, line) <= job->request.width;
        add_line(job, keeps_spaces ? line : without_final_spaces(job->text, line));
        rest.start = line.end;
    } while (rest.start < rest.end);
}

AzTextLayout az_lay_out(AzLayouter *layouter, const char *text, AzTextRequest request)
{
    Job job = {.layouter = layouter,
               .text = layouter->characters,
               .request = request,
               .layout.first_run = layouter->runs.count};
    read_text(&job, text);
    for (Span paragraph = {0, 0}; paragraph.start < job.text->count && !job.layout.cut;
         paragraph.start = paragraph.end + 1) {
        paragraph.end = paragraph.start;
        while (paragraph.end < job.text->count && job.text->codes[paragraph.end] != '\n') {
            paragraph.end++;
        }
        add_paragraph(&job, paragraph);
    }
    job.layout.run_count = layouter->runs.count - job.layout.first_run;
    return job.layout;
}
