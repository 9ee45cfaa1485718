/* The sample project in Chinese: its types and prefabs have other names, and are still found. */
#include "io/locale.h"
#include "io/project-contents.h"
#include "io/project-template.h"
#include "model/resolve.h"
#include "model/types.h"
#include "support/levels.h"

static void test_sample(void) {
  g_autoptr(GFile) folder = test_file("game", NULL);
  g_autoptr(GError) error = NULL;
  g_assert_true(project_create(folder, PROJECT_SAMPLE, "Mine", &error));
  g_autoptr(ProjectContents) project = project_contents_load(folder, NULL, &error);
  g_assert_no_error(error);
  g_assert_cmpstr(project->def->name, ==, "Mine");
  g_assert_cmpint(types_count(project->def->types), ==, 3);
  for (int i = 0; i < types_count(project->def->types); i++)
    g_assert_false(g_str_is_ascii(types_at(project->def->types, i)->type_name));
  g_assert_false(g_str_is_ascii(project_prefab_at(project->def, 0)->name));

  for (guint i = 0; i < project->levels->len; i++) {
    g_assert_null(level_describe_unresolved(project->levels->pdata[i]));
    const Level *level = project->levels->pdata[i];
    g_assert_false(g_str_is_ascii(level_settings(level)->entity.name));
  }
  g_autofree char *docks = level_to_text(project->levels->pdata[1]);
  assert_contains(
      docks,
      "\"prefab_copy\": 26, \"prefab_part\": 1, \"sense_radius\": 5.1, \"notice_time\": 0.4");
}

int main(int argc, char **argv) {
  locale_set_up();
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/project-language/sample", test_sample);
  return g_test_run();
}
