#include "audio/music.h"

#include "base/array.h"

#include <math.h>
#include <string.h>

/// Pure intervals over the drone. None has a minor third, since a sphere's drone is a major one.
typedef struct Scale {
    int count;
    double ratios[7];
} Scale;

static const Scale PENTATONIC = {5, {1, 9.0 / 8, 5.0 / 4, 3.0 / 2, 5.0 / 3}};
static const Scale SUSPENDED = {5, {1, 9.0 / 8, 4.0 / 3, 3.0 / 2, 16.0 / 9}};
static const Scale MAJOR = {7, {1, 9.0 / 8, 5.0 / 4, 4.0 / 3, 3.0 / 2, 5.0 / 3, 15.0 / 8}};
static const Scale LYDIAN = {7, {1, 9.0 / 8, 5.0 / 4, 45.0 / 32, 3.0 / 2, 5.0 / 3, 15.0 / 8}};
static const Scale MIXOLYDIAN = {7, {1, 9.0 / 8, 5.0 / 4, 4.0 / 3, 3.0 / 2, 5.0 / 3, 16.0 / 9}};

typedef struct Instrument {
    double overtone, brightness, fade;
} Instrument;

static const Instrument HARP = {2, 0.35, 0.6};
static const Instrument MARIMBA = {4, 0.25, 0.25};
static const Instrument GLASS = {3, 0.12, 1};
static const Instrument BELL = {2.76, 0.2, 0.8};

/// What the second voice makes of the melody.
typedef enum Answer {
    LATER,       ///< The same, three steps behind.
    UPSIDE_DOWN, ///< Mirrored in pitch.
    BACKWARDS,   ///< Mirrored in time.
    HALF_SPEED,  ///< An octave lower.
    OCTAVE_UP,   ///< One step behind.
} Answer;

/// A line has a character for each step: a degree of the scale in hexadecimal, or '.' for a rest.
/// A tune's lines are all as long.
typedef struct Tune {
    const Scale *scale;
    const Instrument *instrument;
    double seconds; ///< For each step.
    Answer answer;
    const char *verse, *chorus, *bass;
} Tune;

static const Tune TUNES[] = {
    {&PENTATONIC, &HARP, 0.42, LATER, "0.2.3...4.3.2...", "5.4.3.2.3...1...", "0.......3......."},
    {&MAJOR, &GLASS, 0.46, LATER, "0.24.7..4.2.", "5.7.9.7.4...", "0.....4....."},
    {&MIXOLYDIAN, &MARIMBA, 0.3, OCTAVE_UP, "0.2.4.6.7.4...", "7.6.4.3.4.1...", "0.....6...4..."},
    {&PENTATONIC, &BELL, 0.48, UPSIDE_DOWN, "1.3.5...5.3.1...", "2.4.6.7.6.4.2...",
     "0.......4......."},
    {&LYDIAN, &GLASS, 0.4, HALF_SPEED, "01.3..6...a.........", "43.1..5...8....7....",
     "0.........1........."},
    {&MAJOR, &HARP, 0.33, UPSIDE_DOWN, "0.7.1.6.2.5.4.....", "4.5.2.7.1.8.7.....",
     "0.....5.....4....."},
    {&PENTATONIC, &MARIMBA, 0.27, LATER, "0.31.42.53.4.3..", "7.56.45.34.2.1..",
     "0..3..0.4..3...."},
    {&SUSPENDED, &GLASS, 0.58, BACKWARDS, "3....4..1.......", "5...3.....2.1...",
     "0.........2....."},
    {&MIXOLYDIAN, &HARP, 0.34, HALF_SPEED, "7421..7.4.2.1...", "4567..9.7.6.4...",
     "0.......6...3..."},
    {&SUSPENDED, &BELL, 0.32, OCTAVE_UP, "05..16..3.8.3..", "72..61..5.0.3..", "0....3....4...."},
    {&LYDIAN, &MARIMBA, 0.5, BACKWARDS, "4.1.4.1.4.5.6.7.", "7.4.7.4.6.3.2...", "0...4...0...4..."},
    {&MAJOR, &BELL, 0.36, LATER, "0.2.4.7...6.7.9.8.7.4...", "5.7.9.b...9.8.7.5.6.7...",
     "0.....2.....5.....4....."},
};

/// One time through a line. The parts come and go, so that a long think does not weary of them.
typedef struct Phrase {
    bool chorus, melody, answer;
    int shift; ///< In degrees.
} Phrase;

static const Phrase FORM[] = {
    {.melody = true},
    {.melody = true, .answer = true},
    {.chorus = true, .melody = true},
    {.answer = true},
    {.melody = true, .shift = 2},
    {.chorus = true, .melody = true, .answer = true},
    {.melody = true, .answer = true},
    {.melody = false},
    {.chorus = true, .answer = true},
    {.chorus = true, .melody = true, .shift = -1},
    {.melody = true, .answer = true},
    {.melody = false},
};

/// The degree that an answer which is upside down mirrors the melody in, doubled.
#define MIRROR_DEGREES 7

/// Chapters past the last tune have the tunes again, moved along their scales and slower, in this
/// many ways.
#define VARIANTS 5

// Returns false for a rest.
static bool read_degree(const char *line, int at, int *degree)
{
    *degree = line[at] <= '9' ? line[at] - '0' : line[at] - 'a' + 10;
    return line[at] != '.';
}

static bool read_answer(const Tune *tune, const char *line, int at, int *degree)
{
    int length = (int)strlen(line);
    bool sounds = false;
    switch (tune->answer) {
    case LATER:
        return at >= 3 && read_degree(line, at - 3, degree);
    case UPSIDE_DOWN:
        sounds = at >= 1 && read_degree(line, at - 1, degree);
        *degree = MIRROR_DEGREES - *degree;
        return sounds;
    case BACKWARDS:
        return read_degree(line, length - 1 - at, degree);
    case HALF_SPEED:
        sounds = at % 2 == 0 && read_degree(line, at / 2, degree);
        *degree -= tune->scale->count;
        return sounds;
    case OCTAVE_UP:
        sounds = at >= 1 && read_degree(line, at - 1, degree);
        *degree += tune->scale->count;
        return sounds;
    }
    return false;
}

// `octave` is the pitch of degree 0.
static AzMusicNote make_note(const Tune *tune, int degree, double octave, double level, double pan)
{
    int count = tune->scale->count;
    int octaves = (int)floor((double)degree / count);
    double ratio = ldexp(octave * tune->scale->ratios[degree - octaves * count], octaves);
    return (AzMusicNote){.note = {.ratio = ratio, .fade = tune->instrument->fade, .level = level},
                         .overtone = tune->instrument->overtone,
                         .brightness = tune->instrument->brightness,
                         .pan = pan};
}

AzMusicStep az_music_step(int chapter, unsigned step)
{
    const Tune *tune = &TUNES[(chapter - 1) % AZ_COUNT(TUNES)];
    int variant = (chapter - 1) / AZ_COUNT(TUNES) % VARIANTS;
    unsigned length = (unsigned)strlen(tune->verse);
    const Phrase *phrase = &FORM[step / length % AZ_COUNT(FORM)];
    const char *line = phrase->chorus ? tune->chorus : tune->verse;
    int at = (int)(step % length);
    int shift = phrase->shift + variant;

    AzMusicStep result = {.seconds = tune->seconds * (1 + 0.06 * variant)};
    int degree = 0;
    if (phrase->melody && read_degree(line, at, &degree)) {
        double level = at % 4 == 0 ? 0.06 : 0.048;
        result.notes[result.count++] = make_note(tune, degree + shift, 4, level, -0.25);
    }
    if (phrase->answer && read_answer(tune, line, at, &degree)) {
        result.notes[result.count++] = make_note(tune, degree + shift, 4, 0.028, 0.5);
    }
    if (read_degree(tune->bass, at, &degree)) {
        AzMusicNote bass = make_note(tune, degree, 2, 0.04, 0);
        bass.note.fade = 1.1;
        result.notes[result.count++] = bass;
    }
    return result;
}
