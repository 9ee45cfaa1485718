/* Text for files and for other programs, which mustn't follow the user's language. */
#pragma once

#include <glib.h>
#include <locale.h>

typedef locale_t English;

/* If it is wanted, gettext answers this thread in English until the result is cleared. Notes and
 * errors are for the user, so they belong outside. */
English english_begin(gboolean is_wanted);
void english_end(English before);
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(English, english_end, NULL)
