/* A mission in the overview's list of win rates. */
#pragma once

#include <gtk/gtk.h>

#include "model/level.h"

#define PROWL_TYPE_DIFFICULTY_ROW (prowl_difficulty_row_get_type())
G_DECLARE_FINAL_TYPE(ProwlDifficultyRow, prowl_difficulty_row, PROWL, DIFFICULTY_ROW, GtkBox)

typedef struct {
  double rate, margin;
  char *fault; /* why it has no rate, or NULL */
} Rating;

/* `level` is NULL if it can't be read, and `rating` until it is known. */
void prowl_difficulty_row_show(ProwlDifficultyRow *self, int index, const char *title,
                               const Level *level, const Rating *rating);
