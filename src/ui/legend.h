// Which puzzle pieces a level has, so that each can be named the first time that it is met.
#pragma once

#include "objects/level.h"
#include "profile/progress.h"

/// A bit for each AzLesson from AZ_LESSON_EYE on.
unsigned az_legend_of(const AzLevel *level);
