#include "app/project/kept-tests.h"

#include "app/project/keeper.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "edit/project-commands.h"
#include "io/disk.h"
#include "io/inner-path.h"
#include "io/level-file.h"
#include "io/work-queue.h"

#define QUEUE_KEY "prowl-test-writer"

typedef struct {
  GtkWindow *window;
  ProwlDocument *document;
  GFile *folder;
  ProjectDef *def;
  char *name, *text;
  Expectation expect;
  char *path;
  GError *error;
} Keeping;

static void keeping_free(gpointer data) {
  g_autofree Keeping *keeping = data;
  g_object_unref(keeping->folder);
  project_def_unref(keeping->def);
  g_free(keeping->name);
  g_free(keeping->text);
  g_free(keeping->path);
  g_clear_error(&keeping->error);
}

static gboolean is_taken(const Keeping *keeping, const char *path) {
  for (int i = 0; i < keeping->def->tests.count; i++)
    if (g_str_equal(project_test_at(keeping->def, i)->replay, path))
      return TRUE;
  g_autoptr(GFile) file = g_file_resolve_relative_path(keeping->folder, path);
  return g_file_query_file_type(file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) !=
         G_FILE_TYPE_UNKNOWN;
}

static void write_replay(gpointer data) {
  Keeping *keeping = data;
  for (int number = 1; !keeping->path || is_taken(keeping, keeping->path); number++) {
    g_free(keeping->path);
    keeping->path = g_strdup_printf("tests/%s-%d" REPLAY_SUFFIX, keeping->name, number);
  }
  g_autoptr(GFile) file = inner_path_to_file(keeping->folder, keeping->path, &keeping->error);
  if (!file)
    return;
  g_autoptr(GFile) folder = g_file_get_parent(file);
  g_file_make_directory(folder, NULL, NULL);
  disk_write(file, keeping->text, strlen(keeping->text), &keeping->error);
}

static void on_written(gpointer data) {
  const Keeping *keeping = data;
  ProwlProject *project = keeper_get_project(keeping->window);
  if (!project)
    return;
  if (keeping->error) {
    dialog_show_notice(keeping->window, _("Can’t Keep the Run"), keeping->error->message);
    return;
  }
  g_autofree char *level = g_strdup(prowl_project_get_path(project, keeping->document));
  g_autofree char *text = g_strdup_printf(_("Kept as %s"), keeping->path);
  if (project_index_of(project, level) < 0)
    return;
  project_add_test(project, level, keeping->path, keeping->expect);
  widget_show_message(keeping->window, text);
}

static WorkQueue *queue_of(gpointer window) {
  if (!g_object_get_data(window, QUEUE_KEY))
    g_object_set_data_full(window, QUEUE_KEY, work_queue_new(), (GDestroyNotify)work_queue_free);
  return g_object_get_data(window, QUEUE_KEY);
}

static void keep(ProwlPage *page, const Replay *run, Expectation expect) {
  ProwlProject *project = prowl_page_get_project(page);
  if (project_index_of(project, prowl_page_get_path(page)) < 0) {
    prowl_page_show_message(page, _("Add the level to the project first"));
    return;
  }
  Keeping keeping = {.window = prowl_page_get_window(page),
                     .document = prowl_page_get_document(page),
                     .folder = g_object_ref(prowl_project_get_folder(project)),
                     .def = project_def_ref(prowl_project_get_def(project)),
                     .name = project_level_name(prowl_page_get_path(page)),
                     .text = replay_to_text(run),
                     .expect = expect};
  work_queue_add(queue_of(keeping.window), write_replay, on_written,
                 g_memdup2(&keeping, sizeof keeping), keeping_free);
}

void page_keep_run(ProwlPage *page) {
  g_return_if_fail(prowl_page_get_project(page) && prowl_page_get_session(page));
  const Timeline *timeline = prowl_session_get_timeline(prowl_page_get_session(page));
  Outcome outcome = prowl_session_get_outcome(prowl_page_get_session(page));
  g_autoptr(Replay) run = timeline_to_replay(timeline);
  g_autofree char *checksum = level_checksum(prowl_page_get_level(page));
  if (outcome == OUTCOME_RUNNING)
    prowl_page_show_message(page, _("Only a run that was won or lost can be kept"));
  else if (timeline_spans_edits(timeline) || !g_str_equal(checksum, run->level_hash))
    prowl_page_show_message(page, _("The level was edited since this run began. Play it again"));
  else
    keep(page, run, outcome == OUTCOME_WON ? EXPECT_WON : EXPECT_LOST);
}

void page_keep_proof(ProwlPage *page) {
  g_return_if_fail(prowl_page_get_project(page));
  const Replay *run = prowl_prover_get_run(prowl_page_get_prover(page));
  if (run) /* or else what was being typed has changed the level */
    keep(page, run, EXPECT_WON);
}
