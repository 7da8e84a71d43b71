// Editing maps from a test.
#pragma once

#include "support/maps.h"
#include "support/scratch.h"

#include "editor/open_map.h"

/// Runs a statement on an AzEdit named `edit`, and gives whether the work took it.
#define EDITED(work, statement)                                                                    \
    (az_open_map_begin_edit(work, &edit), (void)(statement), az_open_map_apply_edit(work, &edit))

#define OBJECT(index) ((AzItem){AZ_ITEM_OBJECT, index})

/// A map that is being edited, and the folder that it is in.
typedef struct Bench {
    Path folder;
    AzOpenMap map;
} Bench;

int open_bench(void **state);
int close_bench(void **state);

/// A test that calls bench_text.
#define EDIT_TEST(name) TEST_WITH(name, open_bench, close_bench)

/// Opens a map, with ' for ", in place of the last.
AzOpenMap *bench_text(void **state, const char *text);

/// Where a place of a patch or a space is, as a map would mean it.
AzPose pose_on(const AzOpenMap *work, AzItem floor, double x, double y);

/// Writes a map into the folder, with ' for ", and opens it.
void open_text(AzOpenMap *work, const Path *folder, const char *text);

/// The same as EDITED, but the test fails with the reason if the edit is refused.
#define EXPECT_EDITED(work, statement)                                                             \
    assert_string_equal(EDITED(work, statement) ? "" : (work)->errors.items[0].message, "")

/// Types into the field with that label.
bool set_field(AzOpenMap *work, AzItem item, const char *label, const char *typed);

/// A place on the floor, somewhere near the eye or in any patch.
AzPose random_pose(const AzOpenMap *work, Random *random);

/// One edit of any kind, on anything. Returns whether it was taken.
bool edit_at_random(AzOpenMap *work, Random *random);

/// The text holds `part`, in which ' stands for ".
void expect_in_text(const AzOpenMap *work, const char *part);
