// What the fuzzers do with any bytes. Nothing may crash or hang.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// These return whether the bytes loaded.
bool exercise_map(const uint8_t *data, size_t size);
bool exercise_replay(const uint8_t *data, size_t size);
