/* Scripts of steps for browse.js. */
#pragma once

#include "formats/exports.h"
#include "io/replay-file.h"

/* One Chromium serves every test. A zeroed one starts when it is first needed. */
typedef struct {
  GSubprocess *process;
  GDataInputStream *answers;
} Browser;

void browser_close(Browser *self);

/* Each has a fresh profile. `screen` is such as "480x320", "360x640,touch" or "480x320,calm,drawn".
 * Without "drawn" the 3D view stays empty. */
GPtrArray *script_new(const char *screen);
void add_step(GPtrArray *script, const char *step, const char *value);
/* Steps and their values, with a space after each but the last. */
void add_steps(GPtrArray *script, const char *steps);
/* A step that takes a replay file with this text. */
void add_file_step(GPtrArray *script, const char *step, const char *text);
/* A step that takes the job's page. */
void add_export(GPtrArray *script, const char *step, ExportJob job);
/* Opens the level's. */
void add_page(GPtrArray *script, const Level *level, double seed);

/* Runs the steps, and returns what they print. */
char *browse(Browser *self, GPtrArray *script);

/* The one that is kept of a bundled level. */
Replay *stored_replay(const char *name);
