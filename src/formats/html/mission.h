/* What the page holds of one level: a Mission of src/web/data.js. */
#pragma once

#include <json-glib/json-glib.h>

#include "formats/job.h"

JsonObject *mission_to_json(ExportJob *job, GError **error);
