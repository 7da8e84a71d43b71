#include "game/replay_file.h"

#include "base/system.h"
#include "document/read.h"
#include "document/writer.h"

#include <string.h>

/// A move may be this much too long, as [0.71, 0.71] is. It is then shortened to 1.
#define MOVE_SLACK 0.01

#define SOLUTION_ENDING ".solution.json"

/// In the order of their bits.
static const char *const PRESSES[] = {"use", "fire"};

static void read_move(AzDocument *document, const cJSON *value, AzVec2 *move)
{
    double xy[2];
    if (!az_read_numbers(document, value, "[x, y]", 2, 1e6, xy)) {
        return;
    }
    *move = (AzVec2){xy[0], xy[1]};
    double length = az_length2(*move);
    if (length > 1 + MOVE_SLACK) {
        az_document_error(document, value,
                          "this move is %g long, but the limit is 1; use [%.4g, %.4g]", length,
                          move->x / length, move->y / length);
    } else if (length > 1 + 1e-9) {
        *move = az_unit2(*move);
    }
}

static void read_aim(AzDocument *document, const cJSON *value, AzVec2 *aim)
{
    double xy[2];
    if (cJSON_IsNumber(value)) {
        if (az_read_number(document, value, -1e6, 1e6, xy)) {
            *aim = az_bearing(xy[0]);
        }
    } else if (az_read_numbers(document, value, "[x, y] or an angle", 2, 1e6, xy)) {
        *aim = (AzVec2){xy[0], xy[1]};
    }
}

static unsigned read_press(AzDocument *document, const cJSON *value)
{
    unsigned press = 0;
    for (const cJSON *item = az_read_items(document, value); item; item = item->next) {
        int bit = 0;
        if (az_read_choice(document, item, PRESSES, AZ_COUNT(PRESSES), &bit)) {
            press |= 1U << bit;
        }
    }
    return press;
}

// Returns false at the limit on ticks.
static bool read_entry(AzDocument *document, const cJSON *value, AzReplay *replay)
{
    AzFields fields;
    if (!az_fields_open(&fields, document, value, "an input")) {
        return true;
    }
    AzInput input = {0};
    int ticks = 0;
    az_read_integer(document, az_field_required(&fields, "ticks"), 0, AZ_MAX_REPLAY_TICKS, &ticks);
    read_move(document, az_field(&fields, "move"), &input.move);
    read_aim(document, az_field(&fields, "aim"), &input.aim);
    input.press = read_press(document, az_field(&fields, "press"));
    az_fields_close(&fields);
    if (input.press != 0 && ticks == 0 && cJSON_IsNumber(az_field(&fields, "ticks"))) {
        az_document_warn(document, value, "this press has no tick to act on; give it \"ticks\": 1");
    }
    if (ticks > AZ_MAX_REPLAY_TICKS - az_replay_length(replay)) {
        return az_document_error(document, value,
                                 "here the replay passes the limit of 10,000,000 ticks");
    }
    az_replay_append(replay, input, ticks);
    return true;
}

// Closes the document.
static bool read_replay(AzDocument *document, AzReplay *replay)
{
    AzFields fields;
    if (az_fields_open(&fields, document, document->root, "a replay") &&
        az_read_format(&fields, AZ_REPLAY_FORMAT)) {
        const cJSON *item = az_read_items(document, az_field_required(&fields, "inputs"));
        while (item && read_entry(document, item, replay)) {
            item = item->next;
        }
        az_fields_close(&fields);
    }
    bool good = document->report->errors == 0;
    az_document_close(document);
    if (!good) {
        AZ_RELEASE(*replay);
    }
    return good;
}

bool az_replay_load(AzReplay *replay, const char *path, AzReport *report)
{
    AzDocument document = {0};
    az_document_open(&document, path, report);
    return read_replay(&document, replay);
}

bool az_replay_parse(AzReplay *replay, const char *path, AzBytes bytes, AzReport *report)
{
    AzDocument document = {0};
    az_document_parse(&document, path, bytes, report);
    return read_replay(&document, replay);
}

static void write_vector(AzJsonWriter *json, const char *key, AzVec2 vector)
{
    if (vector.x != 0 || vector.y != 0) {
        az_write_numbers(json, key, (double[]){vector.x, vector.y}, 2);
    }
}

static void write_press(AzJsonWriter *json, unsigned press)
{
    if (press == 0) {
        return;
    }
    az_write_list(json, "press", AZ_JSON_INLINE);
    for (int bit = 0; bit < AZ_COUNT(PRESSES); bit++) {
        if (press >> bit & 1U) {
            az_write_string(json, NULL, PRESSES[bit]);
        }
    }
    az_write_end(json);
}

char *az_replay_print(const AzReplay *replay)
{
    AzJsonWriter json = {0};
    az_write_object(&json, NULL, AZ_JSON_INLINE);
    az_write_number(&json, "format", AZ_REPLAY_FORMAT);
    az_write_list(&json, "inputs", AZ_JSON_LINES);
    int start = 0;
    AZ_EACH (const AzRun, run, *replay) {
        az_write_object(&json, NULL, AZ_JSON_INLINE);
        az_write_number(&json, "ticks", run->end - start);
        write_vector(&json, "move", run->input.move);
        write_press(&json, run->input.press);
        write_vector(&json, "aim", run->input.aim);
        az_write_end(&json);
        start = run->end;
    }
    az_write_end(&json);
    az_write_end(&json);
    return az_write_finish(&json, "\n");
}

bool az_replay_save(const AzReplay *replay, const char *path, AzError *error)
{
    char *text = az_replay_print(replay);
    bool saved = az_file_write(path, text, strlen(text), error);
    free(text);
    return saved;
}

char *az_solution_path(const char *map)
{
    int stem = (int)strlen(map) - (az_text_ends_with(map, ".json") ? (int)strlen(".json") : 0);
    return az_text_format("%.*s" SOLUTION_ENDING, stem, map);
}

char *az_solved_map_path(const char *path)
{
    char *real = az_system_real_path(path);
    char *map = NULL;
    if (real && az_text_ends_with(real, SOLUTION_ENDING)) {
        map = az_text_format("%.*s.json", (int)(strlen(real) - strlen(SOLUTION_ENDING)), real);
    }
    free(real);
    if (map && az_system_kind_of(map) != AZ_PATH_FILE) {
        free(map);
        return NULL;
    }
    return map;
}
