#include "support/play.h"

AzObject *object_of(const AzGame *game, int id)
{
    assert_in_range(id, 0, game->stage.state.objects.count - 1);
    return &game->stage.state.objects.items[id];
}

void hold(AzGame *game, AzVec2 move, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        az_game_tick(game, (AzInput){.move = move});
    }
}

double overlap_of(AzGame *game, int id)
{
    const AzObject *body = object_of(game, id);
    AzSurroundings *surroundings = &game->stage.physics.surroundings;
    az_survey(surroundings, &game->level->world, &game->stage.state.objects,
              &game->stage.physics.index, &(AzProbe){body->pose, body->radius, 0, id});
    double deepest = 0;
    AZ_EACH (const AzContact, contact, surroundings->contacts) {
        if (contact->other == AZ_NONE ||
            (body->body != AZ_BODY_PASS && object_of(game, contact->other)->body != AZ_BODY_PASS)) {
            deepest = az_max(deepest, -contact->gap / body->radius);
        }
    }
    return deepest;
}
