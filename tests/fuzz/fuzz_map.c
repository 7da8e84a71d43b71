// libFuzzer target: load a map, then play it, look round it, fold its atlas and try to solve it.
#include "support/exercise.h"

/// An atlas and its model take many times as long as all the rest, so only some inputs get them.
/// The size decides, so that a finding can be repeated.
#define ATLAS_ONE_IN 8

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    exercise_map(data, size, WITH_SOLVER | (size % ATLAS_ONE_IN == 0 ? WITH_ATLAS : 0));
    return 0;
}
