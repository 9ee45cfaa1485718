/* New projects. */
#pragma once

#include <gio/gio.h>

typedef enum {
  PROJECT_STARTER, /* one small mission */
  PROJECT_SAMPLE,  /* three missions that share types and a prefab */
} ProjectTemplate;

/* Writes a project that plays at once, in the user's language, making the folder if need be. It
 * fails, with nothing written, if any of its files is there already. With no `name` it has the
 * template's. */
gboolean project_create(GFile *folder, ProjectTemplate template, const char *name, GError **error);
/* The same in English, by the template's name: "starter" or "night-work". */
gboolean project_create_in_english(GFile *folder, const char *template, const char *name,
                                   GError **error);
