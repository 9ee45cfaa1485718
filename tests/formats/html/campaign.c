#include "formats/html/campaign.h"

#include "support/levels.h"

#define WIN "press Enter await .briefing press Enter hold KeyD await #next release KeyD"

/* `first` names its levels' files. A step to the east wins each level, for `score` points. */
static void add_project(GPtrArray *script, const char *name, const char *first, int score) {
  g_autofree char *text = g_strdup_printf("{'format': 'prowl-project', 'version': 1, 'name': '%s', "
                                          "'levels': ['%s.prowl.json', 'b%s.prowl.json']}",
                                          name, first, first);
  g_autofree char *json = json_quotes(text);
  g_autoptr(GFile) own = test_file(PROJECT_FILE_NAME, json);
  g_autoptr(GFile) folder = g_file_get_parent(own);
  g_autoptr(ProjectContents) project = project_contents_new(folder, project_load(folder, NULL));
  g_autofree char *entities =
      g_strdup_printf("{'id': 1, 'kind': 'player', 'position': [0, 0]},"
                      "{'id': 2, 'kind': 'treasure', 'position': [1.5, 0], 'score': %d}",
                      score);
  for (int i = 0; i < 2; i++)
    g_ptr_array_add(project->levels, test_level(i ? "'name': 'Second'," : "", entities));
  add_export(script, "open", (ExportJob){.project = project, .seed = NAN});
}

void test_campaign(Browser *browser) {
  g_autoptr(GPtrArray) script = script_new(DESK ",calm,drawn");
  add_project(script, "<b>Two", "a", 30);
  add_steps(script,
            "await #mission-2:disabled print heading push go await .briefing print number,heading "
            "push go hold KeyD await #next release KeyD reload - await #mission-2:enabled print go "
            "push go await .briefing print number,heading "
            /* A look at the missions doesn't cost the run. */
            "push go run 5 press Escape push missions print go push go "
            "hold KeyD await #next push next "
            "await #story:has-text('60') push forget push confirm await #mission-2:disabled "
            "reload - await #mission-2:disabled");
  g_autofree char *output = browse(browser, script);
  g_assert_cmpstr(output, ==,
                  "<b>Two\nMission 1 of 2|a\nContinue\nMission 2 of 2|Second\nResume\n");
}

void test_changed_campaign(Browser *browser) {
  g_autoptr(GPtrArray) script = script_new(DESK ",calm");
  add_project(script, "Two", "a", 30);
  add_steps(script, WIN);
  /* From a replay, the only way on is back to the player's own run. */
  add_file_step(script, "choose",
                "{\"format\": \"prowl-replay\", \"version\": 1, \"inputs\": [{\"ticks\": 99}]}");
  add_steps(script, "press Escape await #leave check !window.missions");
  /* Other games on the site neither see that win nor wipe it. */
  add_project(script, "Other", "a", 30);
  add_steps(script, "await #mission-2:disabled");
  add_project(script, "Two", "z", 30);
  add_steps(script, "await #mission-2:disabled " WIN
                    " press Escape push missions push forget push confirm");
  /* The first mission now gives less than the old record. */
  add_project(script, "Two", "a", 20);
  add_steps(script, "await #mission-2:enabled print mission-1 push mission-1 await .briefing "
                    "push go hold KeyD await #next reload - print mission-1");
  g_autofree char *output = browse(browser, script);
  g_assert_cmpstr(output, ==, "1a\n1aScore 20 · Time 00:00\n");
}
