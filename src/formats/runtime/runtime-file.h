/* The file that libprowl opens. */
#pragma once

#include "formats/job.h"

/* Takes what level_bake() made of the job's level, and a world built from that which hasn't ticked.
 */
GBytes *runtime_file_write(const ExportJob *job, const Level *baked, World *world, GError **error);
