#include "app/play/adviser.h"

#include "objects/tick.h"

static int last_act_moment(const AzGame *game)
{
    return game->acts.count > 0 ? game->acts.items[game->acts.count - 1].before : AZ_NONE;
}

static bool is_current(const AzAdviser *adviser, const AzGame *game)
{
    return adviser->state != AZ_ADVISER_IDLE && adviser->start == az_game_start_moment(game) &&
           adviser->present == game->acts.count && adviser->last_act == last_act_moment(game);
}

static void begin(AzAdviser *adviser, const AzGame *game)
{
    az_adviser_release(adviser);
    *adviser = (AzAdviser){
        .state = AZ_ADVISER_THINKING,
        .job = az_advice_job_start(&game->stage),
        .start = az_game_start_moment(game),
        .present = game->acts.count,
        .last_act = last_act_moment(game),
        .first = game->acts.count,
        .lost = game->acts.count,
    };
    while (adviser->first > 0 && game->acts.items[adviser->first - 1].before >= adviser->start) {
        adviser->first--;
    }
    adviser->winnable = adviser->first - 1;
}

// Every position before a winnable one is winnable too. The mistake is most often a recent one, and
// later positions are quicker to solve, so it goes back in doubling strides and then bisects.
static void look_back(AzAdviser *adviser, const AzGame *game)
{
    bool has_winnable = adviser->winnable >= adviser->first;
    if (adviser->lost - adviser->winnable == 1) {
        adviser->state = AZ_ADVISER_LOST;
        adviser->pushes_back = has_winnable ? adviser->present - adviser->winnable : 0;
        return;
    }
    int stride = adviser->present - adviser->lost + 1;
    adviser->trying = has_winnable ? (adviser->winnable + adviser->lost) / 2
                                   : (int)az_max(adviser->first, adviser->lost - stride);
    AzStage stage = {0};
    az_stage_start(&stage, game->stage.loaded);
    az_game_recall(game, game->acts.items[adviser->trying].before, &stage);
    adviser->job = az_advice_job_start(&stage);
    adviser->state = AZ_ADVISER_LOOKING_BACK;
    az_stage_release(&stage);
}

static void take_answer(AzAdviser *adviser, const AzGame *game, AzBoardAdvice answer)
{
    bool solved = answer.verdict == AZ_VERDICT_SOLVED;
    if (adviser->state == AZ_ADVISER_THINKING && answer.verdict != AZ_VERDICT_UNSOLVABLE) {
        adviser->state = solved ? AZ_ADVISER_WINNABLE : AZ_ADVISER_UNSURE;
        adviser->advice = answer;
        return;
    }
    if (adviser->state == AZ_ADVISER_LOOKING_BACK && solved) {
        adviser->winnable = adviser->trying;
    } else if (adviser->state == AZ_ADVISER_LOOKING_BACK) {
        adviser->lost = adviser->trying;
    }
    look_back(adviser, game);
}

void az_adviser_update(AzAdviser *adviser, const AzGame *game)
{
    if (!is_current(adviser, game)) {
        begin(adviser, game);
    }
    const AzBoardAdvice *result = adviser->job ? az_advice_job_result(adviser->job) : NULL;
    if (result) {
        AzBoardAdvice answer = *result;
        az_job_release(adviser->job);
        adviser->job = NULL;
        take_answer(adviser, game, answer);
    }
}

void az_adviser_rewind(AzAdviser *adviser, AzGame *game)
{
    if (is_current(adviser, game)) {
        az_game_rewind(game, game->moment - game->acts.items[adviser->winnable].before);
    }
    az_adviser_release(adviser);
}

void az_adviser_release(AzAdviser *adviser)
{
    az_job_release(adviser->job);
    *adviser = (AzAdviser){0};
}
