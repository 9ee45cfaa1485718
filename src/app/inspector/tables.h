/* A tab for each of a level's tables. */
#pragma once

#include "app/page/pane.h"

#define PROWL_TYPE_TABLES (prowl_tables_get_type())
G_DECLARE_FINAL_TYPE(ProwlTables, prowl_tables, PROWL, TABLES, ProwlPane)
