// Sends each key and click to the part of the editor that it is for.
//
// Events wait in a queue, and each frame answers at most one click or key. So each is answered
// against the picture that it was aimed at, and in order, however fast they come.
#pragma once

#include "editor/saving.h"
#include "editor/toolbox.h"

/// Starts zeroed. Release it with AZ_RELEASE.
typedef AZ_ARRAY(SDL_Event) AzEventQueue;

/// Ignores what is not from the keyboard or the mouse.
void az_event_queue_add(AzEventQueue *queue, const SDL_Event *event);

/// Answers the events up to the first click or key. One for a panel or a dialog becomes the menu
/// step.
void az_event_queue_answer(AzEventQueue *queue, AzWorkspace *workspace, AzToolbox *toolbox,
                           AzSaving *saving);
