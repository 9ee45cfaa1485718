/* What must hold for every runtime file. */
#pragma once

#include <glib.h>

/* Gives the bytes a true header, so that changes reach the body. False if they are refused. */
gboolean exercise_runtime_file(GBytes *input);
