#include "cli/windowed.h"

#include "cli/flags.h"

bool az_windowed_open(AzLoop *loop, const AzArguments *arguments, const AzData *data)
{
    AzFlagValue size = az_flag_value(arguments, &az_window_size_flag);
    AzLoopDesc desc = {.width = size.width,
                       .height = size.height,
                       .fullscreen = az_flag_value(arguments, &az_fullscreen_flag).given,
                       .uncapped = az_flag_value(arguments, &az_uncapped_flag).given,
                       .mute = az_flag_value(arguments, &az_mute_flag).given};
    AzError error;
    if (!az_loop_open(loop, &desc, data, &error)) {
        az_complain(&error);
        return false;
    }
    return true;
}

int az_windowed_finish(AzLoop *loop, bool ready)
{
    if (ready) {
        az_loop_run(loop);
    }
    az_loop_close(loop);
    const AzAppFailure *failure = &loop->app.failure;
    if (failure->fatal) {
        return az_complain(&failure->error);
    }
    return ready && !failure->lost_recording ? AZ_EXIT_DONE : AZ_EXIT_BAD_INPUT;
}
