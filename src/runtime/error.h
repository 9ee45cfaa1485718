/* Saying why a file is refused. */
#pragma once

#include "runtime/public.h"
#include "runtime/text-writer.h"

/* Starts the message, and returns the writer for any more of it. `error` may be NULL. */
static inline TextWriter error_set(ProwlError *error, ProwlErrorCode code, const char *message) {
  TextWriter writer = {0};
  if (error) {
    *error = (ProwlError){.code = code};
    writer = (TextWriter){.buffer = error->message, .size = sizeof error->message};
  }
  text_put(&writer, message);
  return writer;
}
