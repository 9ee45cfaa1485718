#include "app/project/overview.h"

#include "app/project/difficulty-list.h"
#include "app/project/export-list.h"
#include "app/project/level-row.h"
#include "app/project/row-list.h"
#include "app/project/search.h"
#include "app/project/text-row.h"
#include "app/project/thumbnail.h"
#include "app/widgets/value-entry.h"
#include "app/widgets/widgets.h"
#include "edit/project-commands.h"

enum { TEXT_ROW_HEIGHT = 40 };

struct _ProwlOverview {
  GtkBox parent_instance;
  GtkEditable *search;
  GtkStack *content, *sections;
  GtkWidget *sidebar, *results;
  GtkLabel *hit_count;
  GtkMenuButton *templates;
  ProwlRowList *levels, *prefabs, *tests, *hits;
  ProwlExportList *exports;
  ProwlDifficultyList *difficulty;

  ProwlProject *project;
  ProwlSurveyor *surveyor;
  ProwlJob *searcher;
  int opened; /* the index of the level that was last opened from here */
};

G_DEFINE_FINAL_TYPE(ProwlOverview, prowl_overview, GTK_TYPE_BOX)

static const ProjectDef *def_of(ProwlOverview *self) {
  return prowl_project_get_def(self->project);
}

static const SearchHit *hit_at(ProwlOverview *self, int index) {
  return &g_array_index((GArray *)prowl_job_get_result(self->searcher), SearchHit, index);
}

static GtkWidget *make_level_row(gpointer data) {
  ProwlOverview *self = data;
  return prowl_level_row_new(self->project, self->surveyor);
}
static GtkWidget *make_text_row(gpointer self) {
  return g_object_new(PROWL_TYPE_TEXT_ROW, NULL);
}

static void fill_level(gpointer self, gpointer row, int index) {
  if (index < project_level_count(def_of(self)))
    prowl_level_row_show(row, def_of(self)->levels[index], index);
}

static void fill_prefab(gpointer self, gpointer row, int index) {
  if (index < def_of(self)->prefabs.count)
    prowl_level_row_show(row, project_prefab_at(def_of(self), index)->file, -1);
}

static void fill_test(gpointer self, gpointer row, int index) {
  if (index >= def_of(self)->tests.count)
    return;
  const ProjectTest *test = project_test_at(def_of(self), index);
  g_autofree char *level = project_dup_title_of(PROWL_OVERVIEW(self)->project, test->level);
  g_autofree char *title = g_strdup_printf(
      test->expect == EXPECT_WON ? _("A run that wins “%s”") : _("A run that loses “%s”"), level);
  prowl_text_row_show(row,
                      test->expect == EXPECT_WON ? "prowl-won-symbolic" : "prowl-siren-symbolic",
                      title, test->replay);
  prowl_text_row_set_removal(row, "overview.remove-test", index);
}

static void fill_hit(gpointer self, gpointer row, int index) {
  const SearchHit *hit = hit_at(self, index);
  prowl_text_row_show(row, hit->icon, hit->title, hit->detail);
}

static void open_document(ProwlOverview *self, const char *path) {
  gtk_widget_activate_action(GTK_WIDGET(self), "win.open-document", "s", path);
}

static void open_level(ProwlOverview *self, int index) {
  self->opened = index;
  open_document(self, def_of(self)->levels[index]);
}
static void open_prefab(ProwlOverview *self, int index) {
  open_document(self, project_prefab_at(def_of(self), index)->file);
}
static void open_test(ProwlOverview *self, int index) {
  gtk_widget_activate_action(GTK_WIDGET(self), "win.watch-test", "i", index);
}
static void open_hit(ProwlOverview *self, int index) {
  gtk_widget_activate_action(GTK_WIDGET(self), "win.show-entity", "(si)", hit_at(self, index)->path,
                             hit_at(self, index)->slot);
}

static gboolean is_searching(ProwlOverview *self) {
  return *gtk_editable_get_text(self->search) != '\0';
}

static void on_found(ProwlOverview *self) {
  guint count = ((const GArray *)prowl_job_get_result(self->searcher))->len;
  g_autofree char *text = g_strdup_printf(
      count < MAX_SEARCH_HITS ? ngettext("%u Result", "%u Results", count)
                              : ngettext("The First %u Result", "The First %u Results", count),
      count);
  label_show(self->hit_count, text);
  prowl_row_list_show(self->hits, (int)count);
  gtk_stack_set_visible_child(self->content, self->results);
}

static void search(ProwlOverview *self) {
  if (is_searching(self)) {
    search_job_start(self->searcher, self->project, gtk_editable_get_text(self->search));
    return;
  }
  prowl_job_cancel(self->searcher);
  gtk_stack_set_visible_child(self->content, GTK_WIDGET(self->sections));
}

static void stop_search(ProwlOverview *self) {
  gtk_editable_set_text(self->search, "");
}

static void go_to_hits(ProwlOverview *self) {
  prowl_row_list_focus(self->hits, 0);
}

/* Out of view it does nothing, and it catches up when it shows again. */
static void refresh(ProwlOverview *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  prowl_row_list_show(self->levels, project_level_count(def_of(self)));
  prowl_row_list_show(self->prefabs, def_of(self)->prefabs.count);
  prowl_row_list_show(self->tests, def_of(self)->tests.count);
  if (gtk_widget_get_mapped(GTK_WIDGET(self->exports)))
    prowl_export_list_show(self->exports, self->project);
  search(self);
}

static void on_section_chosen(ProwlOverview *self) {
  stop_search(self);
  refresh(self);
}

static void show_exports(ProwlOverview *self) {
  prowl_export_list_show(self->exports, self->project);
}

void prowl_overview_focus(ProwlOverview *self) {
  g_return_if_fail(PROWL_IS_OVERVIEW(self));
  gtk_widget_grab_focus(GTK_WIDGET(self->search));
  if (!is_searching(self) &&
      g_str_equal(gtk_stack_get_visible_child_name(self->sections), "levels"))
    prowl_row_list_focus(self->levels, self->opened);
}

void prowl_overview_start_search(ProwlOverview *self) {
  g_return_if_fail(PROWL_IS_OVERVIEW(self));
  gtk_widget_grab_focus(GTK_WIDGET(self->search));
  gtk_editable_select_region(self->search, 0, -1);
}

static void on_add_export(GtkWidget *self, const char *action, GVariant *parameter) {
  prowl_value_entry_commit_focused(gtk_widget_get_root(self));
  prowl_export_list_add(PROWL_OVERVIEW(self)->exports);
}

static void on_remove_test(GtkWidget *self, const char *action, GVariant *index) {
  project_remove_test(PROWL_OVERVIEW(self)->project, g_variant_get_int32(index));
}

/* The keyboard is on the list's own item, which is round the row. */
static gboolean pass_to_row(GtkWidget *list, GVariant *arguments, gpointer action) {
  GtkWidget *row = prowl_row_list_get_focused(PROWL_ROW_LIST(list));
  return row && gtk_widget_activate_action(row, action, NULL);
}

static void add_level_keys(ProwlOverview *self) {
  static const char *const keys[][2] = {{"F2", "level.rename"},
                                        {"<Control>d", "level.duplicate"},
                                        {"<Alt>Up", "level.move-up"},
                                        {"<Alt>Down", "level.move-down"},
                                        {"Delete", "level.remove"}};
  gpointer controller = widget_add_controller(self->levels, gtk_shortcut_controller_new());
  for (int i = 0; i < COUNT_OF(keys); i++)
    gtk_shortcut_controller_add_shortcut(
        controller,
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[i][0]),
                         gtk_callback_action_new(pass_to_row, (gpointer)keys[i][1], NULL)));
}

static void list_templates(ProwlOverview *self) {
  g_autoptr(GMenu) menu = g_menu_new();
  for (int i = 0; mode_at(i); i++)
    for (const Template *template = mode_at(i)->templates; template->name; template ++) {
      g_autofree char *action = g_strconcat("win.add-level::", template->name, NULL);
      g_menu_append(menu, _(template->label), action);
    }
  gtk_menu_button_set_menu_model(self->templates, G_MENU_MODEL(menu));
}

static void set_up_lists(ProwlOverview *self) {
  static const RowListClass levels = {.make = make_level_row,
                                      .fill = fill_level,
                                      .row_height = THUMBNAIL_HEIGHT,
                                      .name = N_("Levels"),
                                      .icon = "prowl-layers-symbolic",
                                      .title = N_("No Levels"),
                                      .description =
                                          N_("Make a new level, or add one that you have")};
  static const RowListClass prefabs = {
      .make = make_level_row,
      .fill = fill_prefab,
      .row_height = THUMBNAIL_HEIGHT,
      .name = N_("Prefabs"),
      .icon = "prowl-prefab-symbolic",
      .title = N_("No Prefabs"),
      .description = N_("Select things in a level, and save them as a prefab")};
  static const RowListClass tests = {
      .make = make_text_row,
      .fill = fill_test,
      .row_height = TEXT_ROW_HEIGHT,
      .name = N_("Tests"),
      .icon = "prowl-proof-symbolic",
      .title = N_("No Tests"),
      .description = N_("Play a level to its end or prove it, and choose Keep as Test")};
  static const RowListClass hits = {.make = make_text_row,
                                    .fill = fill_hit,
                                    .row_height = TEXT_ROW_HEIGHT,
                                    .name = N_("Results"),
                                    .icon = "edit-find-symbolic",
                                    .title = N_("Nothing Found"),
                                    .description = N_("Try fewer words")};
  prowl_row_list_set_up(self->levels, &levels, self);
  prowl_row_list_set_up(self->prefabs, &prefabs, self);
  prowl_row_list_set_up(self->tests, &tests, self);
  prowl_row_list_set_up(self->hits, &hits, self);
  connect_method(self->levels, "activated", open_level, self);
  connect_method(self->prefabs, "activated", open_prefab, self);
  connect_method(self->tests, "activated", open_test, self);
  connect_method(self->hits, "activated", open_hit, self);
}

GtkWidget *prowl_overview_new(ProwlProject *project, GSettings *settings) {
  ProwlOverview *self = g_object_new(PROWL_TYPE_OVERVIEW, NULL);
  self->project = g_object_ref(project);
  self->surveyor = prowl_surveyor_new(settings);
  self->searcher = search_job_new();
  set_up_lists(self);
  prowl_difficulty_list_set_project(self->difficulty, project);
  prowl_row_list_show(self->levels, project_level_count(def_of(self)));
  connect_method(project, "changed", refresh, self);
  connect_method(project, "state-changed", refresh, self);
  connect_method(self->searcher, "done", on_found, self);
  connect_method(self->search, "search-changed", search, self);
  connect_method(self->search, "stop-search", stop_search, self);
  connect_method(self->search, "activate", go_to_hits, self);
  connect_method(self->sections, "notify::visible-child", on_section_chosen, self);
  connect_method(self->exports, "map", show_exports, self);
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
  return GTK_WIDGET(self);
}

static void dispose(GObject *object) {
  ProwlOverview *self = PROWL_OVERVIEW(object);
  if (self->project) {
    g_signal_handlers_disconnect_by_data(self->sections, self);
    g_signal_handlers_disconnect_by_data(self->search, self);
  }
  G_OBJECT_CLASS(prowl_overview_parent_class)->dispose(object);
  g_clear_pointer(&self->searcher, prowl_job_drop);
  g_clear_object(&self->surveyor);
  g_clear_object(&self->project);
}

static void prowl_overview_class_init(ProwlOverviewClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_type_ensure(PROWL_TYPE_DIFFICULTY_LIST);
  g_type_ensure(PROWL_TYPE_EXPORT_LIST);
  g_type_ensure(PROWL_TYPE_ROW_LIST);
  gtk_widget_class_install_action(widget, "overview.add-export", NULL, on_add_export);
  gtk_widget_class_install_action(widget, "overview.remove-test", "i", on_remove_test);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_f, GDK_CONTROL_MASK, "win.search-project",
                                      NULL);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("project/overview"));
  gtk_widget_class_bind_template_child(widget, ProwlOverview, search);
  gtk_widget_class_bind_template_child(widget, ProwlOverview, content);
  gtk_widget_class_bind_template_child(widget, ProwlOverview, sections);
  gtk_widget_class_bind_template_child(widget, ProwlOverview, sidebar);
  gtk_widget_class_bind_template_child(widget, ProwlOverview, results);
  gtk_widget_class_bind_template_child(widget, ProwlOverview, hit_count);
  gtk_widget_class_bind_template_child(widget, ProwlOverview, templates);
  gtk_widget_class_bind_template_child(widget, ProwlOverview, levels);
  gtk_widget_class_bind_template_child(widget, ProwlOverview, prefabs);
  gtk_widget_class_bind_template_child(widget, ProwlOverview, tests);
  gtk_widget_class_bind_template_child(widget, ProwlOverview, hits);
  gtk_widget_class_bind_template_child(widget, ProwlOverview, exports);
  gtk_widget_class_bind_template_child(widget, ProwlOverview, difficulty);
}

static void prowl_overview_init(ProwlOverview *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  /* The section that is chosen already leads out of a search too. */
  connect_method(
      widget_add_controller(self->sidebar, g_object_new(GTK_TYPE_GESTURE_CLICK, "propagation-phase",
                                                        GTK_PHASE_CAPTURE, NULL)),
      "pressed", stop_search, self);
  add_level_keys(self);
  list_templates(self);
}
