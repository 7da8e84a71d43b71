// Making a zip of a pack in the background. The job's progress is the index of the level in hand.
#pragma once

#include "base/job.h"
#include "content/pack_export.h"

typedef struct AzExportOutcome {
    bool done; ///< If not, there is an `error`.
    AzExport result;
    AzError error;
} AzExportOutcome;

AzJob *az_export_job_start(const char *pack_path, const char *assets_folder);

/// NULL until it has finished. Accepts NULL.
AzExportOutcome *az_export_job_result(AzJob *job);
