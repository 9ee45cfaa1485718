/* A project of 200 levels, made from the sample's missions, and the goals for it. */
#pragma once

#include "benchmarks/measure.h"
#include "io/project.h"

enum { LEVELS = 200, RUNS = 9, OPEN_GOAL_MS = 1000, TYPE_GOAL_MS = 100 };

/* Both arguments name the same folder. */
void make_project(const Scratch *scratch, GFile *folder);
/* Writes a copy of the level at `source` that has another seed. */
void write_level(const Scratch *folder, const char *path, const char *source, int seed);
/* Changes a type that every level uses. */
void resize_watchman(ProwlProject *project, double radius);

double milliseconds_since(gint64 start);
/* Prints the median and the longest of RUNS times. */
void report(const char *label, double *times, int goal);
