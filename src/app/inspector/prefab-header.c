#include "app/inspector/prefab-header.h"

#include "app/widgets/widgets.h"
#include "edit/inspect.h"
#include "edit/prefab-commands.h"

struct _ProwlPrefabHeader {
  GtkBox parent_instance;
  GtkLabel *title;
};

G_DEFINE_FINAL_TYPE(ProwlPrefabHeader, prowl_prefab_header, GTK_TYPE_BOX)

void prowl_prefab_header_show(ProwlPrefabHeader *self, ProwlEditor *editor) {
  g_return_if_fail(PROWL_IS_PREFAB_HEADER(self));
  const char *name = prefab_of_selection(editor);
  const char *format =
      entity_is_part(inspect_entity(editor, 0)) ? _("Part of “%s”") : _("Copy of “%s”");
  if (name && !level_find_prefab(prowl_editor_get_level(editor), name))
    format = _("Copy of “%s”, which can’t be found or used");
  g_autofree char *title = g_strdup_printf(format, name ? name : "");
  label_show(self->title, title);
}

static void prowl_prefab_header_class_init(ProwlPrefabHeaderClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("inspector/prefab-header"));
  gtk_widget_class_bind_template_child(widget, ProwlPrefabHeader, title);
}

static void prowl_prefab_header_init(ProwlPrefabHeader *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
