/* The user's language and number format. Files never depend on either. */
#pragma once

#include <glib.h>

void locale_set_up(void);

/* Reads what a person typed, with a decimal point or a decimal comma. */
gboolean locale_parse_number(const char *text, double *value);

/* Every digit that the value has, with the locale's decimal mark. */
char *locale_format_number(double value);
