#include "app/window/picture-actions.h"

#include "app/canvas/picture-file.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "app/window/action.h"

#define SHARE_OF_VIEW 0.8

static const FileType pictures = {.title = N_("Add Reference Picture"),
                                  .label = N_("Pictures"),
                                  .patterns = "*.png *.jpg *.jpeg *.PNG *.JPG *.JPEG"};

/* The level may be closed before the picture has been read. */
typedef struct {
  GWeakRef page;
  Box room;
} Destination;

static void read_in_thread(GTask *task, gpointer file, gpointer data, GCancellable *cancellable) {
  GError *error = NULL;
  KeptPicture *picture = picture_file_read(file, &error);
  if (picture)
    g_task_return_pointer(task, picture, (GDestroyNotify)kept_picture_free);
  else
    g_task_return_error(task, error);
}

static void on_read(GObject *file, GAsyncResult *result, gpointer data) {
  g_autofree Destination *destination = data;
  g_autoptr(ProwlPage) page = g_weak_ref_get(&destination->page);
  g_autoptr(GError) error = NULL;
  g_autoptr(KeptPicture) picture = g_task_propagate_pointer(G_TASK(result), &error);
  g_weak_ref_clear(&destination->page);
  GtkWindow *window = page ? prowl_page_get_window(page) : NULL;
  if (window && picture) {
    prowl_value_entry_commit_focused(GTK_ROOT(window));
    picture_add(prowl_page_get_editor(page), picture->name, picture->image, picture->pixels,
                destination->room);
  } else if (window) {
    dialog_show_notice(window, _("Can’t Add the Picture"), error->message);
  }
}

/* `point` is on the canvas. */
static void add(ProwlWorkspace *self, GFile *file, Vec2 point) {
  const Viewport *view = prowl_canvas_get_view(workspace_canvas(self));
  Vec2 half = vec2_scale(view->size, SHARE_OF_VIEW / 2);
  Destination *destination = g_new(Destination, 1);
  g_weak_ref_init(&destination->page, self->page);
  destination->room = box_between(viewport_to_level(view, vec2_sub(point, half)),
                                  viewport_to_level(view, vec2_add(point, half)));
  g_autoptr(GTask) task = g_task_new(file, NULL, on_read, destination);
  g_task_run_in_thread(task, read_in_thread);
  prowl_workspace_focus_view(self);
}

static Vec2 middle_of_canvas(ProwlWorkspace *self) {
  return vec2_scale(prowl_canvas_get_view(workspace_canvas(self))->size, 0.5);
}

static void on_chosen(gpointer data, GFile *file) {
  ProwlWorkspace *self = data;
  if (file && self->page)
    add(self, file, middle_of_canvas(self));
}

WORKSPACE_ACTION(on_add_picture) {
  dialog_choose_file(gtk_widget_get_root(GTK_WIDGET(self)), &pictures, NULL,
                     prowl_page_get_file(self->page), on_chosen, self);
}

gboolean picture_actions_take_drop(ProwlWorkspace *self, GFile *file, Vec2 point) {
  g_autofree char *name = g_file_get_basename(file);
  g_autofree char *type = g_content_type_guess(name, NULL, 0, NULL);
  if (!self->page || !g_str_has_prefix(type, "image/"))
    return FALSE;
  GtkWidget *canvas = GTK_WIDGET(workspace_canvas(self));
  graphene_point_t on_canvas;
  gboolean is_on_canvas =
      gtk_widget_compute_point(GTK_WIDGET(gtk_widget_get_root(canvas)), canvas,
                               &GRAPHENE_POINT_INIT((float)point.x, (float)point.y), &on_canvas) &&
      gtk_widget_contains(canvas, on_canvas.x, on_canvas.y);
  add(self, file, is_on_canvas ? vec2(on_canvas.x, on_canvas.y) : middle_of_canvas(self));
  return TRUE;
}

void picture_actions_add(ProwlWorkspace *self) {
  static const GActionEntry actions[] = {{"add-picture", .activate = on_add_picture}};
  g_action_map_add_action_entries(actions_of(self), actions, COUNT_OF(actions), self);
}
