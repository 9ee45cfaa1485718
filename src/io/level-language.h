/* The bundled levels in the user's language. */
#pragma once

#include "model/level.h"

/* As level_load_template(), with its names and messages translated. */
Level *level_load_translated_template(const char *name, GError **error);

/* The same for one text, and in place for a level that nothing else holds. The names of types and
 * prefabs are translated too, so it must have been read without them. */
void bundled_text_translate(char **text);
void bundled_level_translate(Level *level);
