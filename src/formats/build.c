#include "formats/build.h"

#include <locale.h>

#include "analysis/analysis.h"
#include "formats/build-cache.h"
#include "formats/build-plan.h"
#include "io/disk.h"
#include "io/level-file.h"
#include "io/project-contents.h"
#include "model/resolve.h"

typedef struct {
  const BuildTarget *target;
  char *inputs; /* a text that differs whenever the export would */
  GBytes *old;  /* what its file holds, or NULL */
  GBytes *new;  /* what it must hold, or NULL until that is known */
} Output;

typedef struct {
  const char *path;
  const Level *level;
  const ProjectContents *project; /* in place of `level`, for the exports of all of it */
  GArray *outputs;                /* of Output */
  BuildReport *report;
  GCancellable *cancellable;
} LevelBuild;

void build_report_free(BuildReport *report) {
  g_ptr_array_unref(report->failures);
  g_ptr_array_unref(report->paths);
  g_ptr_array_unref(report->current);
  g_ptr_array_unref(report->notes);
  g_ptr_array_unref(report->warnings);
  g_free(report);
}

static void output_clear(gpointer data) {
  Output *output = data;
  g_free(output->inputs);
  g_clear_pointer(&output->old, g_bytes_unref);
  g_clear_pointer(&output->new, g_bytes_unref);
}

/* Of what an exporter is handed, which has just the types and prefabs that the level uses. */
static char *checksum_resolved(const Level *level) {
  g_autoptr(Level) resolved = level_snapshot_for_game(level);
  g_autofree char *text = level_to_text(resolved);
  g_autofree char *unresolved = level_describe_unresolved(level);
  g_autoptr(GString) all = g_string_append(g_string_new(text), unresolved ? unresolved : "");
  LEVEL_FOR_EACH (slot, resolved, NULL) /* the text is in order of id, and some exports aren't */
    g_string_append_printf(all, " %d", level_get(resolved, slot)->id);
  return g_compute_checksum_for_string(G_CHECKSUM_SHA256, all->str, -1);
}

static char *describe_inputs(const BuildTarget *target, const char *sources) {
  GString *inputs = g_string_new(NULL);
  g_string_printf(inputs, "%s %d %s %s %d", PROWL_VERSION, RULES_VERSION, sources,
                  target->format->name, target->export->for_godot_3);
  if (target->format->has_words && target->export->translates) {
    g_autofree char *languages = g_strjoinv(":", (char **)g_get_language_names());
    g_string_append_printf(inputs, " %s %s", languages, setlocale(LC_ALL, NULL));
  }
  return g_string_free(inputs, FALSE);
}

/* Takes over the reason. */
static gboolean fail(const LevelBuild *build, char *reason) {
  g_ptr_array_add(build->report->failures, g_strdup_printf("%s: %s", build->path, reason));
  g_free(reason);
  return FALSE;
}

static gboolean check_level(const LevelBuild *build) {
  g_autoptr(GArray) problems = analysis_check_cancellable(build->level, build->cancellable);
  int count = 0;
  for (guint i = 0; problems && i < problems->len; i++) {
    const Problem *problem = &g_array_index(problems, Problem, i);
    if (problem->severity == SEVERITY_ERROR) {
      g_ptr_array_add(build->report->notes, problem_to_line(problem, build->path));
      count++;
    }
  }
  if (count)
    return fail(build, g_strdup_printf(ngettext("The level has %d error: %s",
                                                "The level has %d errors. The first: %s", count),
                                       count, g_array_index(problems, Problem, 0).message));
  return problems != NULL;
}

/* A level's own exports have checked it already, if it has any. */
static gboolean check_project(const LevelBuild *build) {
  const ProjectContents *project = build->project;
  gboolean is_checked = (int)build->outputs->len < project->def->exports.count;
  for (guint i = 0; !is_checked && i < project->levels->len; i++)
    if (!check_level(&(LevelBuild){.path = project->def->levels[i],
                                   .level = project->levels->pdata[i],
                                   .report = build->report,
                                   .cancellable = build->cancellable}) &&
        g_cancellable_is_cancelled(build->cancellable))
      return FALSE;
  for (guint i = 0; build->report->failures->len && i < build->outputs->len; i++)
    g_ptr_array_add(build->report->notes,
                    g_strdup_printf(_("%s: not written, since a level failed"),
                                    g_array_index(build->outputs, Output, i).target->path));
  return build->report->failures->len == 0;
}

static gboolean make_output(const LevelBuild *build, Output *output) {
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) error = NULL;
  output->new = export_to_bytes(output->target->format,
                                (ExportJob){.level = build->level,
                                            .project = build->project,
                                            .seed = NAN,
                                            .for_godot_3 = output->target->export->for_godot_3,
                                            .translates = output->target->export->translates,
                                            .cancellable = build->cancellable,
                                            .notes = notes,
                                            .is_checked = TRUE},
                                &error);
  if (!output->new)
    return fail(build, g_strdup_printf("%s: %s", output->target->path, error->message));
  for (guint i = 0; i < notes->len; i++)
    g_ptr_array_add(build->report->notes,
                    g_strdup_printf("%s: %s", output->target->path, (char *)notes->pdata[i]));
  return TRUE;
}

/* Only GIO says why it failed, but it fails too if another build has just made the folder. */
static gboolean make_folder(GFile *folder, GError **error) {
  return g_mkdir_with_parents(g_file_peek_path(folder), 0777) == 0 ||
         g_file_make_directory_with_parents(folder, NULL, error);
}

static gboolean write_output(const LevelBuild *build, const Output *output) {
  g_autoptr(GFile) folder = g_file_get_parent(output->target->file);
  g_autoptr(GError) error = NULL;
  if (!make_folder(folder, &error) ||
      !disk_write(output->target->file, g_bytes_get_data(output->new, NULL),
                  g_bytes_get_size(output->new), &error)) {
    build->report->has_trouble = TRUE;
    return fail(build, g_strdup(error->message));
  }
  g_ptr_array_add(build->report->paths, g_strdup(output->target->path));
  return TRUE;
}

/* All are made before any is written, so that a level keeps all of its old exports or none. */
static gboolean redo(const LevelBuild *build) {
  gboolean ok = build->project ? check_project(build) : check_level(build);
  build->report->redone += build->level != NULL;
  for (guint i = 0; ok && i < build->outputs->len; i++) {
    Output *output = &g_array_index(build->outputs, Output, i);
    ok = output->new || make_output(build, output);
  }
  for (guint i = 0; ok && i < build->outputs->len; i++) {
    const Output *output = &g_array_index(build->outputs, Output, i);
    ok = (output->old && g_bytes_equal(output->old, output->new)) || write_output(build, output);
  }
  return ok;
}

/* `sources` differs whenever they do. `levels` is how many the report counts them as. */
static void build_targets(const BuildTarget *targets, int count, const char *sources, int levels,
                          BuildCache *cache, LevelBuild build) {
  g_autoptr(GArray) outputs = g_array_new(FALSE, FALSE, sizeof(Output));
  g_array_set_clear_func(outputs, output_clear);
  build.outputs = outputs;
  gboolean is_fresh = TRUE;
  for (const BuildTarget *target = targets; target < targets + count; target++) {
    Output output = {.target = target,
                     .inputs = describe_inputs(target, sources),
                     .old = g_file_load_bytes(target->file, NULL, NULL, NULL)};
    if (output.old && build_cache_has(cache, output.inputs, output.old))
      output.new = g_bytes_ref(output.old);
    is_fresh = is_fresh && output.new;
    g_array_append_val(outputs, output);
  }

  guint earlier = build.report->paths->len;
  if (!is_fresh && !redo(&build))
    return;
  *(build.report->paths->len > earlier ? &build.report->written : &build.report->unchanged) +=
      levels;
  for (int i = 0; i < count; i++) {
    const Output *output = &g_array_index(outputs, Output, i);
    build_cache_keep(cache, output->inputs, output->new);
    g_ptr_array_add(build.report->current, g_strdup(output->target->path));
  }
}

static void build_all(const ProjectContents *project, const GArray *targets, BuildCache *cache,
                      LevelBuild common, int *progress) {
  const BuildTarget *next = &g_array_index(targets, BuildTarget, 0);
  int count = project_level_count(project->def);
  int whole = 0;
  for (int i = 0; i < project->def->exports.count; i++)
    whole += export_is_of_project(project_export_at(project->def, i));
  int each = project->def->exports.count - whole;
  g_autoptr(GString) all = g_string_new(project->def->name);
  for (int i = 0; i < count && !g_cancellable_is_cancelled(common.cancellable); i++, next += each) {
    LevelBuild build = common;
    build.path = project->def->levels[i];
    build.level = project->levels->pdata[i];
    g_autofree char *resolved = checksum_resolved(build.level);
    g_autofree char *sources = g_strjoin(" ", project->checksums->pdata[i], resolved, NULL);
    g_string_append_printf(all, "\n%s %s", build.path, sources);
    if (each)
      build_targets(next, each, sources, 1, cache, build);
    if (progress)
      g_atomic_int_set(progress, (i + 1) * LEVEL_PROGRESS_FULL / (count + (whole > 0)));
  }
  common.path = PROJECT_FILE_NAME;
  common.project = project;
  if (whole && !g_cancellable_is_cancelled(common.cancellable))
    build_targets(next, whole, all->str, each ? 0 : count, cache, common);
}

BuildReport *project_build(GFile *folder, GCancellable *cancellable, int *progress,
                           GError **error) {
  g_autoptr(ProjectContents) project = project_contents_load(folder, cancellable, error);
  g_autoptr(GArray) targets = project ? build_plan(folder, project->def, error) : NULL;
  if (!targets)
    return NULL;
  g_autoptr(BuildReport) report = g_new(BuildReport, 1);
  *report = (BuildReport){.failures = g_ptr_array_new_with_free_func(g_free),
                          .paths = g_ptr_array_new_with_free_func(g_free),
                          .current = g_ptr_array_new_with_free_func(g_free),
                          .notes = g_ptr_array_new_with_free_func(g_free),
                          .warnings = project_describe_unknown(project->def),
                          .has_exports = project->def->exports.count > 0};
  g_autoptr(BuildCache) cache = build_cache_load(folder);
  if (targets->len)
    build_all(project, targets, cache, (LevelBuild){.report = report, .cancellable = cancellable},
              progress);
  gboolean is_cancelled = g_cancellable_set_error_if_cancelled(cancellable, error);
  build_cache_save(cache, !is_cancelled);
  return is_cancelled ? NULL : g_steal_pointer(&report);
}
