/* Input methods write in fields, and leave the game's and the tools' keys alone. */
#include "window/driver.h"

#define CAST                                                                                       \
  "{'id': 1, 'kind': 'player', 'position': [0, 0]},"                                               \
  "{'id': 2, 'kind': 'guard', 'position': [20, 20]}"

/* Like a real pinyin method it takes every letter that it is offered, and the arrows while it
 * has some. Space turns the letters into the one word that it knows. */
G_DECLARE_FINAL_TYPE(TestPinyin, test_pinyin, TEST, PINYIN, GtkIMContext)
struct _TestPinyin {
  GtkIMContext parent_instance;
  char letters[32];
};
G_DEFINE_FINAL_TYPE(TestPinyin, test_pinyin, GTK_TYPE_IM_CONTEXT)

static gboolean filter_keypress(GtkIMContext *context, GdkEvent *event) {
  TestPinyin *self = TEST_PINYIN(context);
  guint key = gdk_key_event_get_keyval(event);
  gboolean is_letter = key >= GDK_KEY_a && key <= GDK_KEY_z;
  gboolean is_arrow = key >= GDK_KEY_Left && key <= GDK_KEY_Down;
  if (gdk_event_get_modifier_state(event) & GDK_CONTROL_MASK)
    return FALSE;
  if (gdk_event_get_event_type(event) == GDK_KEY_PRESS && is_letter)
    g_strlcat(self->letters, (char[]){(char)key, 0}, sizeof self->letters);
  if (key == GDK_KEY_space && g_str_equal(self->letters, "shouwei")) {
    *self->letters = '\0';
    g_signal_emit_by_name(self, "commit", "守卫");
  }
  return is_letter || key == GDK_KEY_space || (is_arrow && *self->letters);
}

static void test_pinyin_class_init(TestPinyinClass *class) {
  GTK_IM_CONTEXT_CLASS(class)->filter_keypress = filter_keypress;
}
static void test_pinyin_init(TestPinyin *self) {}

static GFile *start_naming_the_guard(Driver *driver, const char *method, const char *file_name) {
  g_object_set(gtk_settings_get_default(), "gtk-im-module", method, NULL);
  GFile *file = driver_open_entities(driver, file_name, CAST);
  driver_click_at(driver, vec2(20, 20));
  driver_click(driver, driver_find_field(driver, "Name"));
  return file;
}

static void check_saved_name(Driver *driver, GFile *file) {
  driver_key(driver, "ctrl+s");
  g_autofree char *saved = test_file_contents(file);
  assert_contains(saved, "\"name\": \"守卫\"");
  driver_find(driver, GTK_TYPE_LABEL, "守卫");
}

/* Six ticks at 5 m/s are half a metre. */
static void check_movement(Driver *driver) {
  static const struct {
    const char *key;
    Vec2 end;
  } moves[] = {{"w", {0, 0.5}},  {"d", {0.5, 0.5}},     {"s", {0.5, 0}},    {"a", {0, 0}},
               {"Up", {0, 0.5}}, {"Left", {-0.5, 0.5}}, {"Down", {-0.5, 0}}};
  for (int i = 0; i < COUNT_OF(moves); i++) {
    driver_step_holding(driver, moves[i].key, 6);
    assert_at(driver_player_place(driver), moves[i].end.x, moves[i].end.y);
  }
}

static void test_pinyin_name(Driver *driver) {
  g_autoptr(GFile) file = start_naming_the_guard(driver, "test-pinyin", "pinyin.prowl.json");
  driver_type(driver, "shouwei ");
  check_saved_name(driver, file);
}

static void test_code_point_name(Driver *driver) {
  g_autoptr(GFile) file =
      start_naming_the_guard(driver, "gtk-im-context-simple", "code-points.prowl.json");
  driver_key(driver, "ctrl+shift+u 5 b 8 8 space ctrl+shift+u 5 3 6 b space");
  check_saved_name(driver, file);
}

static void test_play_in_mid_word(Driver *driver) {
  g_autoptr(GFile) file = start_naming_the_guard(driver, "test-pinyin", "mid-word.prowl.json");
  driver_type(driver, "shou");
  g_assert_cmpstr(gtk_editable_get_text(driver_find_field(driver, "Name")), ==, "");
  driver_play_paused(driver);
  check_movement(driver);
  driver_key(driver, "Escape w");
  g_assert_cmpstr(prowl_editor_get_tool(driver_editor(driver))->info->name, ==, "wall");
}

/* On this layout the apostrophe's key waits to put an accent on the next letter. */
static void test_dead_key(Driver *driver) {
  g_free(run_command_line("setxkbmap us intl"));
  g_autoptr(GFile) file =
      start_naming_the_guard(driver, "gtk-im-context-simple", "dead-key.prowl.json");
  driver_key(driver, "dead_acute w");
  g_assert_cmpstr(gtk_editable_get_text(driver_find_field(driver, "Name")), ==, "ẃ");
  driver_play_paused(driver);
  driver_key(driver, "dead_acute");
  check_movement(driver);
  g_free(run_command_line("setxkbmap us"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_unsetenv("GTK_IM_MODULE");
  g_autofree Driver *driver = driver_new();
  g_io_extension_point_implement("gtk-im-module", test_pinyin_get_type(), "test-pinyin", 0);
  driver_add_test(driver, "/input-method/pinyin-name", test_pinyin_name);
  driver_add_test(driver, "/input-method/code-point-name", test_code_point_name);
  driver_add_test(driver, "/input-method/play-in-mid-word", test_play_in_mid_word);
  driver_add_test(driver, "/input-method/dead-key", test_dead_key);
  return g_test_run();
}
