/* Replays, as the page plays, refuses and saves them. */
#pragma once

#include "formats/html/browser.h"

void test_stored_replays(Browser *browser);
void test_random_play(Browser *browser);
void test_wrong_replays(Browser *browser);
void test_a_replay_keeps_the_run(Browser *browser);
void test_a_run_outlasts_its_recording(Browser *browser);
void test_foreign_replay(Browser *browser);
