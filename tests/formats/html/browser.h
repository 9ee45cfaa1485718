/* Scripts of steps for browse.js. */
#pragma once

#include "formats/exports.h"
#include "io/replay-file.h"

GPtrArray *script_new(void);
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
char *browse(GPtrArray *script);

/* The one that is kept of a bundled level. */
Replay *stored_replay(const char *name);
