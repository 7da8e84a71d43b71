#include "app/screens.h"

#include "ui/hud.h"

static void add_maps(AzScreens *screens, const char *name, const char *group)
{
    char *folder = az_text_format("%s/%s", screens->data->maps, name);
    az_menu_add_folder(&screens->menu, folder, group);
    free(folder);
}

void az_screens_open(AzScreens *screens, const AzData *data)
{
    *screens = (AzScreens){.data = data, .shown = AZ_NONE};
    add_maps(screens, "levels", "Levels");
    add_maps(screens, "examples", "Examples");
}

// A replay and a recording belong to the map that was named on the command line.
static void end_session(AzScreens *screens)
{
    if (screens->playing) {
        az_session_save(&screens->session, screens->table.game);
    }
    screens->session = (AzSession){.failed = screens->session.failed};
}

void az_screens_close(AzScreens *screens)
{
    end_session(screens);
    az_table_clear(&screens->table);
    az_inspector_release(&screens->inspector);
    az_menu_release(&screens->menu);
}

static void lay_chosen_map(AzScreens *screens)
{
    AzMenu *menu = &screens->menu;
    az_table_clear(&screens->table);
    screens->shown = menu->chosen;
    if (menu->entries.count > 0) {
        az_table_load(&screens->table, menu->entries.items[menu->chosen].path, screens->data,
                      false);
    } else {
        screens->table.problem = az_text_format("There are no maps in %s.", screens->data->maps);
    }
}

static void play_chosen_map(AzScreens *screens)
{
    end_session(screens);
    lay_chosen_map(screens);
    screens->playing = screens->table.game != NULL;
    screens->hint_shown = false;
}

static bool has_next_map(const AzScreens *screens)
{
    return screens->shown != AZ_NONE && screens->shown + 1 < screens->menu.entries.count;
}

static void return_to_menu(AzScreens *screens)
{
    end_session(screens);
    screens->playing = false;
    screens->shown = AZ_NONE;
}

static void press_in_menu(AzScreens *screens, const SDL_KeyboardEvent *key)
{
    const int page = 10;
    switch (key->keysym.scancode) {
    case SDL_SCANCODE_UP:
    case SDL_SCANCODE_W:
        az_menu_move(&screens->menu, -1);
        break;
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_S:
        az_menu_move(&screens->menu, 1);
        break;
    case SDL_SCANCODE_PAGEUP:
        az_menu_move(&screens->menu, -page);
        break;
    case SDL_SCANCODE_PAGEDOWN:
        az_menu_move(&screens->menu, page);
        break;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
    case SDL_SCANCODE_SPACE:
        play_chosen_map(screens);
        break;
    case SDL_SCANCODE_F5:
        lay_chosen_map(screens);
        break;
    case SDL_SCANCODE_ESCAPE:
        screens->quit = !key->repeat;
        break;
    default:
        break;
    }
}

static void handle_in_menu(AzScreens *screens, const SDL_Event *event)
{
    AzMenu *menu = &screens->menu;
    if (event->type == SDL_KEYDOWN) {
        press_in_menu(screens, &event->key);
    } else if (event->type == SDL_MOUSEWHEEL) {
        az_menu_move(menu, -event->wheel.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        int entry =
            az_menu_entry_at(menu, screens->screen, (AzVec2){event->button.x, event->button.y});
        if (entry != AZ_NONE) {
            menu->chosen = entry;
            play_chosen_map(screens);
        }
    }
}

static void move_on(AzScreens *screens)
{
    if (has_next_map(screens)) {
        az_menu_move(&screens->menu, 1);
        play_chosen_map(screens);
    } else {
        return_to_menu(screens);
    }
}

// A replay or a recording has to begin at the level's start, so those do not keep the place.
static void reload(AzScreens *screens)
{
    AzSession *session = &screens->session;
    AzTable *table = &screens->table;
    az_session_save(session, table->game);
    az_table_load(table, table->path, screens->data, !session->replay && !session->record_path);
}

static void point(AzInspector *inspector, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION) {
        inspector->pointer = (AzVec2){event->motion.x, event->motion.y};
    } else if (inspector->shown && inspector->address) {
        inspector->copied = SDL_SetClipboardText(inspector->address) == 0;
        puts(inspector->address); // For a desktop with no clipboard.
        fflush(stdout);
    }
}

static void press_in_level(AzScreens *screens, SDL_Scancode key)
{
    AzTable *table = &screens->table;
    if (key == SDL_SCANCODE_ESCAPE) {
        return_to_menu(screens);
    } else if (key == SDL_SCANCODE_F5) {
        reload(screens);
    } else if (key == SDL_SCANCODE_F3) {
        screens->inspector.shown = !screens->inspector.shown;
    } else if (key == SDL_SCANCODE_R) {
        az_game_restart(table->game);
    } else if (key == SDL_SCANCODE_H) {
        screens->hint_shown = !screens->hint_shown;
    } else if ((key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER) &&
               table->game->stage.state.won) {
        move_on(screens);
    }
}

void az_screens_handle(AzScreens *screens, const SDL_Event *event)
{
    if (event->type == SDL_QUIT) {
        screens->quit = true;
    } else if (!screens->playing) {
        handle_in_menu(screens, event);
    } else if (event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEBUTTONDOWN) {
        point(&screens->inspector, event);
    } else if ((event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) && !event->key.repeat) {
        bool down = event->type == SDL_KEYDOWN;
        az_controls_key(&screens->session.controls, event->key.keysym.scancode, down);
        if (down) {
            press_in_level(screens, event->key.keysym.scancode);
        }
    }
}

void az_screens_advance(AzScreens *screens, int ticks)
{
    if (screens->playing && az_table_is_stale(&screens->table)) {
        reload(screens);
    }
    if (screens->playing && ticks > 0) {
        az_session_advance(&screens->session, screens->table.game, ticks);
    }
}

static AzHudMode hud_mode(const AzSession *session)
{
    if (session->rewound_for > 0) {
        return AZ_HUD_REWINDING;
    }
    if (session->replay) {
        return session->ended ? AZ_HUD_REPLAY_OVER : AZ_HUD_WATCHING;
    }
    return session->record_path ? AZ_HUD_RECORDING : AZ_HUD_PLAYING;
}

static void draw_table(AzScreens *screens, AzRenderer *renderer, AzCanvas *canvas, double lag)
{
    AzTable *table = &screens->table;
    const AzGame *game = table->game;
    double radius = game->level->view_radius;
    AzView view = screens->playing
                      ? az_layout_full_view(screens->screen, radius)
                      : az_layout_view(screens->screen, az_menu_view_area(screens->screen), radius);
    view.lag = screens->session.ended || screens->session.rewound_for > 0 ? 0 : lag;
    view.inspect = screens->playing && screens->inspector.shown;
    az_scene_build(&table->scene, game, &view);
    az_renderer_draw(renderer, &table->scene, &table->pictures, &(AzError){0});
    az_draw_bezel(canvas, &view);
    if (view.inspect) {
        az_inspector_draw(&screens->inspector, canvas, game, &table->scene);
    }
    if (screens->playing) {
        AzHud hud = {
            az_table_title(table),       game->level->texts.hint,
            screens->hint_shown,         game->stage.state.won,
            has_next_map(screens),       table->scene.figures.gui.offer,
            hud_mode(&screens->session), (double)game->stage.state.tick / AZ_TICKS_PER_SECOND};
        az_hud_draw(&hud, canvas, &view);
    }
}

void az_screens_draw(AzScreens *screens, AzRenderer *renderer, AzCanvas *canvas, double lag)
{
    AzScreen screen = screens->screen;
    if (!screens->playing && screens->shown != screens->menu.chosen) {
        lay_chosen_map(screens);
    }
    az_renderer_clear(screen.width, screen.height, false);
    if (screens->table.game) {
        draw_table(screens, renderer, canvas, lag);
    }
    if (!screens->playing) {
        az_menu_draw(&screens->menu, canvas, screen);
    }
    if (screens->table.problem) {
        az_hud_draw_problem(canvas, screen, screens->table.problem);
    }
    az_canvas_flush(canvas, screen.width, screen.height);
}

void az_screens_title(const AzScreens *screens, char *title, size_t size)
{
    if (!screens->playing) {
        snprintf(title, size, "Azimuth");
        return;
    }
    const AzTable *table = &screens->table;
    const char *state = table->game->stage.state.won ? " (solved)" : "";
    snprintf(title, size, "%s%s - Azimuth", az_table_title(table),
             table->problem ? " (errors)" : state);
}
