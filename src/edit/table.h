/* Editing the lists among a level's rules that are tables. Each change is one undo step.
 *
 * A table that the level leaves to its mode shows the mode's rows, and the first change makes
 * them the level's own. */
#pragma once

#include "edit/inspect.h"

/* NULL past the last one. */
const Field *table_at(const Mode *mode, int index);

/* These two read a complete level. */
int table_row_count(const Level *whole, const Field *table);
double table_get(const Level *whole, const Field *table, int row, const Field *column, int part);

void table_set(ProwlEditor *editor, const Field *table, int row, const Field *column, int part,
               double value);
/* The new row is a copy of the last. */
void table_add_row(ProwlEditor *editor, const Field *table);
/* The only row stays. */
void table_remove_row(ProwlEditor *editor, const Field *table, int row);
