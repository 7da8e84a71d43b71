// Solving one position of a board in the background.
#pragma once

#include "base/job.h"
#include "solve/board/advice.h"

/// It reads the board at once, and shares nothing with the stage afterwards.
AzJob *az_advice_job_start(const AzStage *stage);

/// NULL until it has finished.
const AzBoardAdvice *az_advice_job_result(AzJob *job);
