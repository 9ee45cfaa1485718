/* The bundled levels in the user's language. */
#pragma once

#include "model/level.h"

/* As level_load_template(), with its names and messages translated. */
Level *level_load_translated_template(const char *name, GError **error);
