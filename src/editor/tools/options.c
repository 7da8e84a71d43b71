#include "editor/tools/options.h"

#include "document/number.h"

#define DOORWAY_STEP 0.25
#define WIDEST_DOORWAY 20

int az_option_choices(AzPanel *panel, const char *const *names, int count, int chosen)
{
    for (int i = 0; i < count; i++) {
        if (az_panel_button(panel, az_word(panel->ui->words, "option", names[i]), NULL,
                            chosen == i)) {
            chosen = i;
        }
    }
    az_panel_gap(panel);
    return chosen;
}

bool az_option_either(AzPanel *panel, const char *off_name, const char *on_name, bool on)
{
    const char *const names[] = {off_name, on_name};
    return az_option_choices(panel, names, AZ_COUNT(names), on ? 1 : 0) == 1;
}

int az_option_number(AzPanel *panel, const char *name, double value)
{
    AzNumberText text = az_number_text(value);
    return az_panel_value(panel, (AzValueDesc){.label = az_word(panel->ui->words, "option", name),
                                               .value = text.text,
                                               .has_arrows = true})
        .steps;
}

double az_option_steps(AzPanel *panel, const char *name, double value, double step, AzRange range)
{
    value += step * az_option_number(panel, name, value);
    return az_round(az_clamp(value, range.low, range.high), 6);
}

int az_option_cycle(AzPanel *panel, const char *name, const char *const *names, int count,
                    int chosen)
{
    const AzWords *words = panel->ui->words;
    AzValueClick click =
        az_panel_value(panel, (AzValueDesc){.label = az_word(words, "option", name),
                                            .value = az_word(words, "option", names[chosen]),
                                            .has_arrows = true});
    return (chosen + (click.on_value ? 1 : click.steps) + count) % count;
}

double az_option_doorway(AzPanel *panel, double width)
{
    return az_option_steps(panel, "width", width, DOORWAY_STEP,
                           (AzRange){DOORWAY_STEP, WIDEST_DOORWAY});
}
