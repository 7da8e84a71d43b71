// libFuzzer target: load a replay, then play it in a room and on a board.
#include "support/exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    exercise_replay(data, size);
    return 0;
}
