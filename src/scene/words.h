/* Marks texts for translation. In the web page gettext() changes nothing, and the scripts look the
 * text up. Only sources include this, since GLib has the same macros. */
#pragma once

#include <libintl.h>

#define _(text) gettext(text)
#define N_(text) (text)
