/* The language of the words inside an export. */
#pragma once

#include <locale.h>

#include "exchange/export/job.h"

typedef locale_t Wording;

/* Unless the job translates, gettext answers this thread in English until the result is cleared.
 * Notes and errors are for the user, so they belong outside. */
Wording wording_begin(const ExportJob *job);
void wording_end(Wording before);
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(Wording, wording_end, NULL)
