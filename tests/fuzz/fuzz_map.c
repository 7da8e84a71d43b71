// libFuzzer target: load a map, then tick it and build its visibility tree.
#include "support/exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    exercise_map(data, size);
    return 0;
}
