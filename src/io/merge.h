/* Three-way merging of levels and project files, by entity and member. */
#pragma once

#include "io/project-file.h"

typedef struct {
  char *text;           /* canonical and whole. Where there is a conflict, it has ours */
  GPtrArray *conflicts; /* sentences */
  GPtrArray *notes;     /* sentences about ids that changed, and links that may need a look */
  gboolean has_renumbered;
} Merged;

void merged_free(Merged *merged);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Merged, merged_free)

/* `base` is NULL if the two have nothing in common. Each was read with the same types and no
 * prefabs. */
Merged *merge_levels(const Level *base, const Level *ours, const Level *theirs, GError **error);
Merged *merge_projects(const ProjectDef *base, const ProjectDef *ours, const ProjectDef *theirs,
                       GError **error);
