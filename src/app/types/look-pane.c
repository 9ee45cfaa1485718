#include "app/types/look-pane.h"

#include "app/types/look-icon.h"
#include "app/widgets/value-entry.h"
#include "app/widgets/widgets.h"
#include "edit/type-commands.h"
#include "model/look.h"
#include "render/portrait.h"

/* It is drawn larger than it shows, for smooth edges. */
enum { PORTRAIT_PIXELS = 256 };
/* As the fields of a TypeLook are listed. */
enum { COLOUR, OUTFIT, MODEL, PARTS };

struct _ProwlLookPane {
  GtkBox parent_instance;
  ProwlLookIcon *icon;
  GtkImage *portrait;
  GtkListBox *list;
  GtkDropDown *menus[PARTS];

  ProwlEditor *editor;
  Entity *type; /* NULL while the menus are being set */
};

G_DEFINE_FINAL_TYPE(ProwlLookPane, prowl_look_pane, GTK_TYPE_BOX)

static void on_chosen(ProwlLookPane *self, GParamSpec *property, GtkDropDown *menu) {
  for (int i = 0; self->type && i < PARTS; i++)
    if (menu == self->menus[i])
      type_set_look(self->editor, self->type->type_name, &type_look_type.fields[i],
                    (int)gtk_drop_down_get_selected(menu));
}

static void show_portrait(ProwlLookPane *self, const Mode *mode, const Entity *type) {
  g_autoptr(GBytes) pixels = portrait_render(mode, type, PORTRAIT_PIXELS);
  g_autoptr(GdkTexture) texture =
      pixels ? gdk_memory_texture_new(PORTRAIT_PIXELS, PORTRAIT_PIXELS, GDK_MEMORY_R8G8B8A8, pixels,
                                      PORTRAIT_PIXELS * sizeof(Colour))
             : NULL;
  gtk_image_set_from_paintable(self->portrait, GDK_PAINTABLE(texture));
  gtk_widget_set_visible(GTK_WIDGET(self->portrait), texture != NULL);
}

void prowl_look_pane_show(ProwlLookPane *self, ProwlEditor *editor, const Entity *type) {
  g_return_if_fail(PROWL_IS_LOOK_PANE(self));
  const Mode *mode = prowl_editor_get_level(editor)->mode;
  const gboolean applies[PARTS] = {TRUE, kind_takes_outfit(type->kind),
                                   kind_takes_model(type->kind)};
  g_autoptr(Entity) former = g_steal_pointer(&self->type);
  g_set_object(&self->editor, editor);
  for (int i = 0; i < PARTS; i++) {
    gtk_drop_down_set_selected(self->menus[i],
                               FIELD_VALUE(int, &type_look_type.fields[i], &type->traits->look));
    gtk_widget_set_visible(GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, i)), applies[i]);
  }
  prowl_look_icon_show(self->icon, mode, type);
  if (!former || former->traits != type->traits)
    show_portrait(self, mode, type);
  self->type = entity_ref(type);
}

static void add_row(ProwlLookPane *self, int part) {
  const Field *field = &type_look_type.fields[part];
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  self->menus[part] = GTK_DROP_DOWN(choice_menu_new(field));
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->menus[part]), _(field->help));
  connect_method(self->menus[part], "notify::selected", on_chosen, self);
  gtk_box_append(box, label_new(_(field->label), NULL));
  gtk_box_append(box, GTK_WIDGET(self->menus[part]));
  gtk_list_box_append(self->list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable",
                                               FALSE, "focusable", FALSE, NULL));
}

static void dispose(GObject *object) {
  g_clear_object(&PROWL_LOOK_PANE(object)->editor);
  g_clear_pointer(&PROWL_LOOK_PANE(object)->type, entity_unref);
  G_OBJECT_CLASS(prowl_look_pane_parent_class)->dispose(object);
}

static void prowl_look_pane_class_init(ProwlLookPaneClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_type_ensure(PROWL_TYPE_LOOK_ICON);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("types/look-pane"));
  gtk_widget_class_bind_template_child(widget, ProwlLookPane, icon);
  gtk_widget_class_bind_template_child(widget, ProwlLookPane, portrait);
  gtk_widget_class_bind_template_child(widget, ProwlLookPane, list);
}

static void prowl_look_pane_init(ProwlLookPane *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; i < PARTS; i++)
    add_row(self, i);
}
