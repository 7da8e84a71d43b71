// What the fuzzers do with any bytes. Nothing may crash or hang.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// The slower things that can be done with a map, besides playing it.
enum {
    WITH_ATLAS = 1, ///< Its layout, page and model.
    WITH_SOLVER = 2,
};

/// These return whether the bytes loaded.
bool exercise_map(const uint8_t *data, size_t size, unsigned extras);
bool exercise_replay(const uint8_t *data, size_t size);
