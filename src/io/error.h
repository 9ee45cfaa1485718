/* Errors in what a file holds. Each message names the file, the place and the cause. */
#pragma once

#include <glib.h>

#define PROWL_FILE_ERROR (g_quark_from_static_string("prowl-file-error"))

typedef enum {
  PROWL_FILE_ERROR_SYNTAX,
  PROWL_FILE_ERROR_CONTENT,
  PROWL_FILE_ERROR_TOO_NEW,
  PROWL_FILE_ERROR_LIMIT,
} ProwlFileError;
