/* A project's exports, each with a format and a path to edit, and why a build would refuse them. */
#pragma once

#include <adwaita.h>

#include "io/project.h"

#define PROWL_TYPE_EXPORT_LIST (prowl_export_list_get_type())
G_DECLARE_FINAL_TYPE(ProwlExportList, prowl_export_list, PROWL, EXPORT_LIST, AdwBin)

/* Call it again whenever the project has changed. */
void prowl_export_list_show(ProwlExportList *self, ProwlProject *project);
/* Adds one in the first format that the project doesn't have. */
void prowl_export_list_add(ProwlExportList *self);
