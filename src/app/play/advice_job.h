// Solving one position of a board on another thread.
#pragma once

#include "solve/board/solve_board.h"

typedef struct AzAdviceJob AzAdviceJob;

/// It reads the board at once, and shares nothing with the stage afterwards.
AzAdviceJob *az_advice_job_start(const AzStage *stage);

/// NULL until it has finished.
const AzBoardAdvice *az_advice_job_result(AzAdviceJob *job);

/// Cancels it, and does not wait. Accepts NULL.
void az_advice_job_release(AzAdviceJob *job);
