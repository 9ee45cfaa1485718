/* The links of the selection, by id and by tag, whether they lead from it or to it. */
#pragma once

#include "edit/editor.h"

/* More than this could not be told apart on the canvas. */
enum { MAX_LISTED_LINKS = 200 };

typedef struct {
  int from, to;       /* slots; the first may be SETTINGS_SLOT */
  const Field *field; /* NULL for one of a type's own fields */
  const void *record; /* that holds the field */
} Link;

/* An array of Link, each once, without those that have a hidden end. It lasts until the next edit.
 */
GArray *links_of_selection(ProwlEditor *editor);

/* The level's tags, in order. For a field that names a tag, only those that would reach something.
 */
GPtrArray *links_list_tags(ProwlEditor *editor, const Field *field, const void *record);

/* The tags in which both the fragment and something that was not copied have a part. It is one
 * text, so that it can go to the clipboard. */
char *links_list_shared_tags(ProwlEditor *editor, const Level *fragment);
gboolean links_lists_tag(const char *shared_tags, const char *tag);

/* For copies of a fragment just added in an open transaction. A tag that wires some of them to
 * others gets a new name if the level has it already, so that the copy works by itself. One among
 * `shared_tags` stays, so that a copy of a part joins the circuit. */
void links_retag_copies(ProwlEditor *editor, const GArray *slots, const Level *fragment,
                        const char *shared_tags);
