#include "app/inspector/tag-list.h"

#include "app/widgets/widgets.h"

#define TAG_KEY "prowl-tag"

struct _ProwlTagList {
  GtkBox parent_instance;
  ProwlEditor *editor;
  FieldPath path;
  GtkWidget *entry;
};

G_DEFINE_FINAL_TYPE(ProwlTagList, prowl_tag_list, GTK_TYPE_BOX)

static void on_clicked(ProwlTagList *self, GtkWidget *button) {
  inspect_remove_name(self->editor, &self->path, g_object_get_data(G_OBJECT(button), TAG_KEY));
}

static GtkWidget *add_button(ProwlTagList *self) {
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "child", box, "halign", GTK_ALIGN_END, "focus-on-click", FALSE,
                   "css-classes", (const char *[]){"tag", "tiny", NULL}, NULL);
  GtkWidget *count = label_new(NULL, "dim-label");
  gtk_label_set_ellipsize(GTK_LABEL(count), PANGO_ELLIPSIZE_NONE);
  gtk_box_append(box, label_new(NULL, NULL));
  gtk_box_append(box, count);
  gtk_box_append(box, g_object_new(GTK_TYPE_IMAGE, "icon-name", "window-close-symbolic",
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  connect_method(button, "clicked", on_clicked, self);
  gtk_box_append(GTK_BOX(self), button);
  return button;
}

static void show_tag(ProwlTagList *self, GtkWidget *button, NameCount tag) {
  GtkWidget *name = gtk_widget_get_first_child(gtk_button_get_child(GTK_BUTTON(button)));
  int all = inspect_count(self->editor);
  /* Translators: how many of the selected things have a tag. */
  g_autofree char *share = tag.count < all ? g_strdup_printf(_("%d of %d"), tag.count, all) : NULL;
  label_show(GTK_LABEL(gtk_widget_get_next_sibling(name)), share ? share : "");
  if (g_strcmp0(tag.name, g_object_get_data(G_OBJECT(button), TAG_KEY)) == 0)
    return;
  g_autofree char *title = g_strdup_printf(_("Remove the Tag “%s”"), tag.name);
  g_object_set_data_full(G_OBJECT(button), TAG_KEY, g_strdup(tag.name), g_free);
  gtk_label_set_text(GTK_LABEL(name), tag.name);
  widget_set_title(button, title);
}

void prowl_tag_list_refresh(ProwlTagList *self) {
  g_return_if_fail(PROWL_IS_TAG_LIST(self));
  g_autoptr(GArray) tags = inspect_list_names(self->editor, &self->path);
  GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self));
  for (guint i = 0; i < MIN(tags->len, LIMIT_TAGS); i++) {
    show_tag(self, button ? button : add_button(self), g_array_index(tags, NameCount, i));
    button = button ? gtk_widget_get_next_sibling(button) : NULL;
  }
  while (button) {
    GtkWidget *next = gtk_widget_get_next_sibling(button);
    if (gtk_widget_is_focus(button))
      gtk_widget_grab_focus(self->entry);
    gtk_box_remove(GTK_BOX(self), button);
    button = next;
  }
  gtk_widget_set_visible(GTK_WIDGET(self), tags->len > 0);
}

ProwlTagList *prowl_tag_list_new(ProwlEditor *editor, const FieldPath *path, GtkWidget *entry) {
  g_return_val_if_fail(PROWL_IS_EDITOR(editor) && GTK_IS_WIDGET(entry), NULL);
  ProwlTagList *self = g_object_new(PROWL_TYPE_TAG_LIST, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 4, NULL);
  self->editor = g_object_ref(editor);
  self->path = *path;
  self->entry = entry;
  return self;
}

static void finalize(GObject *object) {
  g_object_unref(PROWL_TAG_LIST(object)->editor);
  G_OBJECT_CLASS(prowl_tag_list_parent_class)->finalize(object);
}

static void prowl_tag_list_class_init(ProwlTagListClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
}

static void prowl_tag_list_init(ProwlTagList *self) {}
