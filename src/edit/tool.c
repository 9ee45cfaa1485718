#include "edit/editor.h"

void tool_add_ghosts(Tool *tool) {
  GPtrArray *ghosts = prowl_editor_get_sketch(tool->editor)->ghosts;
  g_autoptr(GPtrArray) entities = g_ptr_array_new_with_free_func((GDestroyNotify)entity_unref);
  for (guint i = 0; i < ghosts->len; i++)
    g_ptr_array_add(entities, entity_ref(ghosts->pdata[i]));
  /* Translators: an undo step, such as "Add Guard". */
  g_autofree char *name = g_strdup_printf(_("Add %s"), tool_info_label(tool->info));
  prowl_editor_add(tool->editor, name, entities);
}
