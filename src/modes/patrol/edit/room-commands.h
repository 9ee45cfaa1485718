/* Commands on the selected rooms. Each gives the reason why it can't be done, or NULL. */
#pragma once

#include "edit/editor.h"

const char *rooms_join(ProwlEditor *editor);
const char *rooms_subtract(ProwlEditor *editor);
