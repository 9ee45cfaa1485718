/* A difficulty report in words. */
#pragma once

#include <gtk/gtk.h>

#include "app/difficulty/estimator.h"

typedef enum { SECTION_FINDINGS, SECTION_GUARDS, SECTION_RUNS } ReportSection;

typedef struct {
  const char *icon;
  char *title, *detail;
  /* What a click shows: a run, or else an entity at a place, or else the detail in full. */
  const TestRun *run;
  gint32 entity;
  Vec2 place; /* NAN for the entity's own */
} ReportLine;

/* ReportLine. They borrow from the estimate, and call things as the document now does. */
GArray *report_lines_list(const Estimate *estimate, ReportSection section, ProwlDocument *document);

/* Such as "62% ± 9". */
char *describe_win_rate(double rate, double margin);
char *describe_ticks(int ticks);
/* Shows how a rate, or NAN, stands to the level's wanted range. It hides if there is none. */
void label_show_wanted_range(GtkLabel *label, const Level *level, double rate);
/* Says that the figures are an estimate, with a link to the model. Call it once for a label. */
void label_show_caveat(GtkLabel *label);
