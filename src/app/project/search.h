/* Searching all of a project's levels and prefabs, by the names, kinds, types, tags, texts and
 * properties of their entities. */
#pragma once

#include "app/widgets/job.h"
#include "io/project.h"

enum { MAX_SEARCH_HITS = 500 };

typedef struct {
  char *path;
  int slot;
  const char *icon;
  char *title;
  char *detail; /* its level, and a text that matches or else its type */
} SearchHit;

/* A job whose result is an array of SearchHit, in the order of play. */
ProwlJob *search_job_new(void);
/* An entity is a hit if it has each word of the query, whatever their case. */
void search_job_start(ProwlJob *job, ProwlProject *project, const char *query);
