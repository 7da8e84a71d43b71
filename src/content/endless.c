#include "content/endless.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

/// The plain room is the generator's first space.
#define FIRST_WORLD 1

#define SEEDS_TRIED 4

enum {
    EASY,
    MEDIUM,
    HARD,
    EXPERT
};

static const struct {
    const char *name;
    int pushes;
} DIFFICULTIES[AZ_DIFFICULTY_COUNT] = {
    [EASY] = {"easy", 8},
    [MEDIUM] = {"medium", 14},
    [HARD] = {"hard", 22},
    [EXPERT] = {"expert", 30},
};

int az_endless_world_count(void)
{
    int count = 1;
    while (az_endless_world(count)) {
        count++;
    }
    return count;
}

const AzPuzzleSpace *az_endless_world(int world)
{
    return az_puzzle_space(FIRST_WORLD + world);
}

const char *az_difficulty_name(int difficulty)
{
    return DIFFICULTIES[difficulty].name;
}

int az_difficulty_pushes(int difficulty)
{
    return DIFFICULTIES[difficulty].pushes;
}

AzEndlessCode az_endless_code(AzEndlessChoice choice)
{
    AzEndlessCode code;
    snprintf(code.text, sizeof code.text, "%s-%s-%" PRIu32, az_endless_world(choice.world)->name,
             az_difficulty_name(choice.difficulty), choice.seed);
    return code;
}

static const char *skip_marks(const char *text)
{
    while (*text && !isalnum((unsigned char)*text)) {
        text++;
    }
    return text;
}

// Moves past the word, and the marks after it, if the text begins with it.
static bool take_word(const char **text, const char *word)
{
    size_t length = strlen(word);
    for (size_t i = 0; i < length; i++) {
        if (tolower((unsigned char)(*text)[i]) != word[i]) {
            return false;
        }
    }
    *text = skip_marks(*text + length);
    return true;
}

static bool take_world_and_difficulty(const char **text, AzEndlessChoice *choice)
{
    choice->world = choice->difficulty = 0;
    while (az_endless_world(choice->world) &&
           !take_word(text, az_endless_world(choice->world)->name)) {
        choice->world++;
    }
    while (choice->difficulty < AZ_DIFFICULTY_COUNT &&
           !take_word(text, az_difficulty_name(choice->difficulty))) {
        choice->difficulty++;
    }
    return az_endless_world(choice->world) && choice->difficulty < AZ_DIFFICULTY_COUNT;
}

bool az_endless_parse(const char *text, AzEndlessChoice *choice)
{
    AzEndlessChoice read = *choice;
    text = skip_marks(text);
    if (isalpha((unsigned char)*text) && !take_world_and_difficulty(&text, &read)) {
        return false;
    }
    char *end = NULL;
    unsigned long long seed = strtoull(text, &end, 10);
    if (end == text || *skip_marks(end) || seed > UINT32_MAX) {
        return false;
    }
    read.seed = (uint32_t)seed;
    *choice = read;
    return true;
}

AzEndlessChoice az_endless_daily(const struct tm *date)
{
    int year = 1900 + date->tm_year;
    bool weekend = date->tm_wday == 0 || date->tm_wday == 6;
    return (AzEndlessChoice){
        .world = (year + date->tm_yday) % az_endless_world_count(),
        .difficulty = weekend ? HARD : MEDIUM,
        .seed = (uint32_t)(year * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday)};
}

bool az_endless_make(AzEndlessChoice *choice, AzGenerateDesc desc, AzGenerated *puzzle,
                     AzError *error)
{
    desc.space = az_endless_world(choice->world);
    desc.pushes = az_difficulty_pushes(choice->difficulty);
    for (uint32_t tried = 0; tried < SEEDS_TRIED; tried++) {
        desc.seed = choice->seed + tried;
        if (az_generate(&desc, puzzle, error)) {
            choice->seed = desc.seed;
            return true;
        }
    }
    return false;
}
