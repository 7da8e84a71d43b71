// The game in its window, one frame at a time.
#pragma once

#include "app/app.h"
#include "app/window.h"
#include "audio/speaker.h"

typedef struct AzLoopDesc {
    int width, height;
    bool fullscreen;
    bool uncapped; ///< No vsync and no frame limit, and it draws even when nothing changes.
    bool mute;
} AzLoopDesc;

/// It must not move while it is open.
typedef struct AzLoop {
    AzLoopDesc desc;
    AzWindow window;
    AzSpeaker *speaker;
    AzApp app;
    double frame_start; ///< By az_system_seconds.
    bool shown, devices_open;
    bool drew;              ///< In the last frame.
    bool fullscreen, vsync; ///< These settings and the title, as the window last got them.
    AzPhrase title;
} AzLoop;

/// Opens the window and the player's files. On failure nothing is left to close.
bool az_loop_open(AzLoop *loop, const AzLoopDesc *desc, const AzData *data, AzError *error);

/// Takes the waiting events, runs the ticks that are due, and draws. It never sleeps, so a host
/// with a loop of its own can call it until `app.quit` is set. Returns false if there was nothing
/// new to draw.
bool az_loop_frame(AzLoop *loop);

/// Runs frames at the display's rate until the player quits.
void az_loop_run(AzLoop *loop);

/// `app.failure` can still be read afterwards.
void az_loop_close(AzLoop *loop);
