/* Takes the place of page.c in a build without the feature `html`. */
#include "formats/job.h"

const char *export_html_refuse(const Level *level) {
  return _("This build of Prowl can’t export a web page. Build it with the Meson option "
           "-Dhtml=enabled, which needs clang and lld.");
}

GBytes *export_html(ExportJob *job, GError **error) {
  g_set_error_literal(error, PROWL_EXPORT_ERROR, 0, export_html_refuse(job->level));
  return NULL;
}
