/* The values of a type's own fields, which are properties. */
#pragma once

#include "model/type-traits.h"

/* As a text. A list has `separator` between its items. */
char *own_value_to_text(const Member *value, const char *separator);
/* A list with an item for each line that isn't empty. One that reads as an item of `former` is kept
 * as that was, so that numbers stay numbers. `former` may be NULL. */
char *own_list_from_lines(const char *lines, const Member *former);

/* The same value as another sort of field holds it, or NULL if that can't. Any text is a choice. */
char *own_value_convert(const Member *value, const OwnField *field, MemberType *type);
