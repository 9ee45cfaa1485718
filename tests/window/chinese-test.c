/* The window in Chinese, from the build folder's catalogue. */
#include "window/driver.h"

static void test_edit_and_play(Driver *driver) {
  driver_open_template(driver, "museum-heist");
  driver_find(driver, GTK_TYPE_LABEL, "博物馆大盗");
  driver_find(driver, GTK_TYPE_BUTTON, "试玩");
  driver_fill(driver, "玩家速度", "4,5");
  g_autofree char *text = driver_level_text(driver);
  assert_contains(text, "\"player_speed\": 4.5");
  assert_contains(text, "\"kind\": \"key\", \"name\": \"金库钥匙\"");
  assert_contains(text, "\"do\": \"show-message\", \"text\": \"警报响了！");
  driver_play_paused(driver);
  driver_find(driver, GTK_TYPE_LABEL, "剩余宝物");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/chinese/edit-and-play", test_edit_and_play);
  return g_test_run();
}
