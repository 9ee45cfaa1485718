/* Shows a job's progress over a window, with Cancel, if the job takes long enough to be noticed. */
#pragma once

#include <adwaita.h>

#include "app/widgets/job.h"

#define PROWL_TYPE_PROGRESS_DIALOG (prowl_progress_dialog_get_type())
G_DECLARE_FINAL_TYPE(ProwlProgressDialog, prowl_progress_dialog, PROWL, PROGRESS_DIALOG, AdwWindow)

/* Call it once the job has started. It goes by itself when the job stops. */
void prowl_progress_dialog_follow(ProwlJob *job, gpointer window, const char *heading);
