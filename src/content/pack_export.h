// Making a zip of a pack's folder, to give to someone.
#pragma once

#include "base/file.h"
#include "solve/problem.h"

typedef struct AzExportDesc {
    const char *folder;
    const char *assets_folder;
    /// For the search for each solution that is missing, or that no longer wins. With 0 none is
    /// made.
    double seconds_to_solve;
    /// Asked often, with the index of the level in hand. False cancels the export. May be NULL.
    bool (*keep_going)(void *context, int level);
    void *context;
} AzExportDesc;

typedef struct AzExport {
    AzBytes zip;
    AzStrings unsolved; ///< The titles of the levels that have no solution in it.
} AzExport;

/// The zip has the list, the maps, the pictures that they use and the solutions that win, and
/// nothing else of the folder's. Fails, with nothing to release, if the list or a map has an error.
/// It writes no file, and any thread may call it.
bool az_pack_export(const AzExportDesc *desc, AzExport *result, AzError *error);

void az_export_release(AzExport *result);
