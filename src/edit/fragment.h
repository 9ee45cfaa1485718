/* Fragments: copies of some entities, as small levels. The clipboard and prefabs hold them.
 *
 * Links inside a fragment follow the copies. A link to anything else survives only in the editor
 * that the fragment came from. */
#pragma once

#include "edit/editor.h"

Level *fragment_from_selection(ProwlEditor *editor);

/* The same, but it belongs to no editor. Parts whose copy isn't in it are entities of their own. */
Level *fragment_with_origins(ProwlEditor *editor);
/* For use in any level: it needs no type and no prefab. */
Level *fragment_for_prefab(ProwlEditor *editor);

/* Adds copies as one step and selects them. A second of a unique kind is left out. If the level
 * lacks one of the types or prefabs, the copies keep their values and have neither. */
void fragment_insert(ProwlEditor *editor, const Level *fragment, Vec2 offset,
                     const char *step_name);

/* A whole number of grid steps that brings the fragment's centre near the pointer. */
Vec2 fragment_offset_to(ProwlEditor *editor, const Level *fragment, const Pointer *pointer);

void fragment_duplicate_selection(ProwlEditor *editor);

char *fragment_copy_text(ProwlEditor *editor);
/* Pastes a level's text at the pointer, or where it was if that is NULL. */
gboolean fragment_paste_text(ProwlEditor *editor, const char *text, const Pointer *pointer,
                             GError **error);

/* Takes up a tool that stamps the fragment at each click. */
gboolean fragment_start_stamping(ProwlEditor *editor, const Level *fragment, GError **error);
