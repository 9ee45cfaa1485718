/* The words and numbers that float over a game's picture. */
#pragma once

#include <gtk/gtk.h>

#include "play/game.h"
#include "render/mode-renderer.h"

/* What each actor but the player is doing. */
void play_tags_draw_states(GtkWidget *widget, GtkSnapshot *snapshot, const Moment *moment,
                           const Game *game);
void play_tags_draw_callouts(GtkWidget *widget, GtkSnapshot *snapshot, const Moment *moment,
                             const ModeRenderer *renderer);
