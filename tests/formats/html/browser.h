/* Scripts of steps for browse.js. */
#pragma once

#include "formats/exports.h"
#include "io/replay-file.h"

#define DESK "480x320"

/* One Chromium serves every test. A zeroed one starts when it is first needed. */
typedef struct {
  GSubprocess *process;
  GDataInputStream *answers;
} Browser;

void browser_close(Browser *self);

/* Each starts with nothing stored. `screen` is such as "480x320" or "360x640,touch,calm", and may
 * have the options of probes.js: only a "drawn" one has real WebGL, and only a "heard" one sound.
 */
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
