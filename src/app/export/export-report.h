/* Says that an export is written, with the level's errors and what the format couldn't carry. */
#pragma once

#include <adwaita.h>

#define PROWL_TYPE_EXPORT_REPORT (prowl_export_report_get_type())
G_DECLARE_FINAL_TYPE(ProwlExportReport, prowl_export_report, PROWL, EXPORT_REPORT, AdwWindow)

void prowl_export_report_show(gpointer window, const char *heading, GFile *file,
                              const char *const *notes);
