/* The playtest's page: the 3D view with its HUD, its win or loss card and its transport. */
#pragma once

#include "app/page/pane.h"
#include "app/playtest/hint-bar.h"
#include "app/playtest/play-view.h"

#define PROWL_TYPE_PLAYTEST (prowl_playtest_get_type())
G_DECLARE_FINAL_TYPE(ProwlPlaytest, prowl_playtest, PROWL, PLAYTEST, ProwlPane)

ProwlPlayView *prowl_playtest_get_view(ProwlPlaytest *self);
ProwlHintBar *prowl_playtest_get_hint_bar(ProwlPlaytest *self);
