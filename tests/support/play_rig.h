// A level on the rig's playing screen.
#pragma once

#include "support/pad_rig.h"

/// Both write it to map.json, with each ' made a ". The second drops that on the window.
void write_map(const Rig *rig, const char *text);
void play_map(Rig *rig, const char *text);

/// `name` is a file in maps/examples, less ".json".
void play_example(Rig *rig, const char *name);

/// Makes the window 640 × 300, which has room for the atlas beside the disc.
void widen_window(Rig *rig);

void hold_key(Rig *rig, SDL_Scancode key, int frames);

/// Lets time pass, with only the last frame drawn.
void skip_frames(Rig *rig, int count);

/// Runs frames until a widget has that label, which may take another thread's work. Fails the test
/// if none ever does.
void await_label(Rig *rig, const char *label);

/// Fails the test if the last frame had no such widget.
AzRect place_of_label(const Rig *rig, const char *label);

/// The window's title in the campaign's second level, from a text with a gap for the level's.
AzPhrase second_level_title(Rig *rig, const char *text);

/// As it was last drawn.
const AzScene *rig_scene(const Rig *rig);

uint64_t hash_of_game(const Rig *rig);

/// Of the pixels in a part of the last frame.
uint64_t hash_of_picture(const Rig *rig, AzRect area);
