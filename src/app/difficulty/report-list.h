/* The findings, the guards or the runs of the chosen cohort. A click shows or plays one. */
#pragma once

#include "app/difficulty/report-lines.h"
#include "app/page/pane.h"

#define PROWL_TYPE_REPORT_LIST (prowl_report_list_get_type())
G_DECLARE_FINAL_TYPE(ProwlReportList, prowl_report_list, PROWL, REPORT_LIST, ProwlPane)

/* Call it once. */
void prowl_report_list_set_section(ProwlReportList *self, ReportSection section);
