#include "app/project/difficulty-list.h"

#include "app/difficulty/report-lines.h"
#include "app/project/difficulty-row.h"
#include "app/project/row-list.h"
#include "app/widgets/widgets.h"
#include "edit/project-commands.h"

#define SUM_KEY "prowl-difficulty-checksum"

enum { ROW_HEIGHT = 40 };

/* Kept on a document. */
typedef struct {
  guint revision;
  char checksum[];
} Sum;

struct _ProwlDifficultyList {
  GtkBox parent_instance;
  ProwlRowList *rows;
  GtkLabel *caveat;

  ProwlProject *project;
  GHashTable *ratings; /* from checksum to Rating */
  ProwlJob *summing, *players;
  ProwlDocument *summed; /* what each job is about */
  char *played;
};

G_DEFINE_FINAL_TYPE(ProwlDifficultyList, prowl_difficulty_list, GTK_TYPE_BOX)

static void rating_free(gpointer rating) {
  g_free(((Rating *)rating)->fault);
  g_free(rating);
}

static int count_levels(ProwlDifficultyList *self) {
  return project_level_count(prowl_project_get_def(self->project));
}

static const char *path_at(ProwlDifficultyList *self, int index) {
  return prowl_project_get_def(self->project)->levels[index];
}

/* NULL if its file can't be read. */
static ProwlDocument *document_at(ProwlDifficultyList *self, int index) {
  return prowl_project_get_fault(self->project, path_at(self, index))
             ? NULL
             : project_find_document(self->project, path_at(self, index));
}

/* NULL if it has yet to be worked out. */
static const char *checksum_of(ProwlDocument *document) {
  const Sum *sum = g_object_get_data(G_OBJECT(document), SUM_KEY);
  return sum && sum->revision == prowl_document_get_revision(document) ? sum->checksum : NULL;
}

static const Rating *rating_of(ProwlDifficultyList *self, ProwlDocument *document) {
  const char *checksum = checksum_of(document);
  return checksum ? g_hash_table_lookup(self->ratings, checksum) : NULL;
}

static GtkWidget *make_row(gpointer self) {
  return g_object_new(PROWL_TYPE_DIFFICULTY_ROW, NULL);
}

static void fill_row(gpointer data, gpointer row, int index) {
  ProwlDifficultyList *self = data;
  if (index >= count_levels(self))
    return;
  ProwlDocument *document = document_at(self, index);
  g_autofree char *title = project_dup_title_of(self->project, path_at(self, index));
  Rating unreadable = {.fault = _("Can’t Open the Level")};
  prowl_difficulty_row_show(row, index, title, document ? prowl_document_get_level(document) : NULL,
                            document ? rating_of(self, document) : &unreadable);
}

static void rate(ProwlDifficultyList *self, ProwlDocument *document) {
  const char *checksum = checksum_of(document);
  g_free(self->played);
  self->played = g_strdup(checksum);
  g_set_object(&self->summed, document);
  difficulty_job_start(checksum ? self->players : self->summing, document,
                       (DifficultyRequest){.skill = SKILL_AVERAGE});
}

static void refresh(ProwlDifficultyList *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  prowl_row_list_show(self->rows, count_levels(self));
  if (prowl_job_is_running(self->summing) || prowl_job_is_running(self->players))
    return;
  for (int i = 0; i < count_levels(self); i++)
    if (document_at(self, i) && !rating_of(self, document_at(self, i))) {
      rate(self, document_at(self, i));
      return;
    }
}

static void on_summed(ProwlDifficultyList *self) {
  const char *checksum = prowl_job_get_result(self->summing);
  gsize size = strlen(checksum) + 1;
  Sum *sum = g_malloc(sizeof(Sum) + size);
  sum->revision = ((const DifficultyRequest *)prowl_job_get_input(self->summing))->revision;
  g_strlcpy(sum->checksum, checksum, size);
  g_object_set_data_full(G_OBJECT(self->summed), SUM_KEY, sum, g_free);
  refresh(self);
}

static void on_played(ProwlDifficultyList *self) {
  const DifficultyReport *report = prowl_job_get_result(self->players);
  Rating rating =
      report ? (Rating){.rate = difficulty_win_rate(report), .margin = difficulty_margin(report)}
             : (Rating){.fault = g_strdup(prowl_job_get_error(self->players)->message)};
  g_hash_table_insert(self->ratings, g_steal_pointer(&self->played),
                      g_memdup2(&rating, sizeof rating));
  refresh(self);
}

static void open_level(ProwlDifficultyList *self, int index) {
  gtk_widget_activate_action(GTK_WIDGET(self), "win.open-document", "s", path_at(self, index));
}

void prowl_difficulty_list_set_project(ProwlDifficultyList *self, ProwlProject *project) {
  g_return_if_fail(PROWL_IS_DIFFICULTY_LIST(self) && !self->project);
  self->project = g_object_ref(project);
  connect_method(project, "changed", refresh, self);
  connect_method(project, "state-changed", refresh, self);
}

static void unmap(GtkWidget *widget) {
  ProwlDifficultyList *self = PROWL_DIFFICULTY_LIST(widget);
  prowl_job_cancel(self->summing);
  prowl_job_cancel(self->players);
  g_clear_object(&self->summed);
  GTK_WIDGET_CLASS(prowl_difficulty_list_parent_class)->unmap(widget);
}

static void finalize(GObject *object) {
  ProwlDifficultyList *self = PROWL_DIFFICULTY_LIST(object);
  prowl_job_drop(self->summing);
  prowl_job_drop(self->players);
  g_hash_table_unref(self->ratings);
  g_free(self->played);
  g_clear_object(&self->project);
  G_OBJECT_CLASS(prowl_difficulty_list_parent_class)->finalize(object);
}

static void prowl_difficulty_list_class_init(ProwlDifficultyListClass *class) {
  g_type_ensure(PROWL_TYPE_ROW_LIST);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  widget->unmap = unmap;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("project/difficulty-list"));
  gtk_widget_class_bind_template_child(widget, ProwlDifficultyList, rows);
  gtk_widget_class_bind_template_child(widget, ProwlDifficultyList, caveat);
}

static void prowl_difficulty_list_init(ProwlDifficultyList *self) {
  static const RowListClass rows = {.make = make_row,
                                    .fill = fill_row,
                                    .row_height = ROW_HEIGHT,
                                    .name = N_("Difficulty"),
                                    .icon = "prowl-layers-symbolic",
                                    .title = N_("No Levels"),
                                    .description =
                                        N_("Make a new level, or add one that you have")};
  gtk_widget_init_template(GTK_WIDGET(self));
  self->ratings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, rating_free);
  self->summing = checksum_job_new();
  self->players = players_job_new();
  label_show_caveat(self->caveat);
  prowl_row_list_set_up(self->rows, &rows, self);
  connect_method(self->rows, "activated", open_level, self);
  connect_method(self->summing, "done", on_summed, self);
  connect_method(self->players, "done", on_played, self);
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}
