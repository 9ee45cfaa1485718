/* Notes, reference pictures, the scale and typed lengths, in the real window. */
#include <sys/stat.h>
#include <unistd.h>

#include "app/canvas/picture-file.h"
#include "app/canvas/scale-bar.h"
#include "modes/patrol/model/kinds.h"
#include "window/driver.h"

#define RED 0xff0000ffU
#define BLUE 0x0000ffffU

static GFile *save_pixbuf(GdkPixbuf *pixbuf, const char *name, const char *format) {
  GFile *file = test_file(name, NULL);
  g_assert_true(gdk_pixbuf_save(pixbuf, g_file_peek_path(file), format, NULL, NULL));
  return file;
}

/* Blue, but for a red upper left quarter. */
static GFile *write_plan(const char *name, const char *format, int width, int height) {
  g_autoptr(GdkPixbuf) plan = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  g_autoptr(GdkPixbuf) quarter = gdk_pixbuf_new_subpixbuf(plan, 0, 0, width / 2, height / 2);
  gdk_pixbuf_fill(plan, BLUE);
  gdk_pixbuf_fill(quarter, RED);
  return save_pixbuf(plan, name, format);
}

/* Whether the display shows mostly that channel at a place in the level. */
static gboolean shows_channel(Driver *driver, Vec2 place, int channel) {
  gpointer canvas = driver_find(driver, PROWL_TYPE_CANVAS, NULL);
  Vec2 point = widget_to_window(canvas, viewport_to_screen(driver_view(driver), place));
  g_autoptr(GFile) file = test_file("screen.png", NULL);
  draw_again(canvas);
  g_free(run_command_line("import -silent -window %lu -crop 1x1+%.0f+%.0f PNG24:%s",
                          x_window_of(canvas), point.x, point.y, g_file_peek_path(file)));
  g_autoptr(GdkPixbuf) pixel = gdk_pixbuf_new_from_file(g_file_peek_path(file), NULL);
  const guint8 *rgb = gdk_pixbuf_read_pixels(pixel);
  return rgb[channel] > rgb[1] + 60;
}

static void test_note(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "note.prowl.json", FAR_PLAYER);
  g_settings_set_boolean(driver->settings, "show-inspector", FALSE);
  driver_key(driver, "n");
  driver_click_at(driver, vec2(0, 0));
  driver_type(driver, "Too easy?");
  driver_key(driver, "Return");
  driver_type(driver, "<b>No</b>");
  driver_key(driver, "ctrl+s");
  g_autofree char *saved = test_file_contents(file);
  assert_contains(saved, "\"position\": [0, 0], \"text\": \"Too easy?\\n<b>No</b>\"}");

  driver_type(driver, "!");
  driver_key(driver, "Escape");
  const NoteEntity *note = driver_entity(driver, 2);
  g_assert_cmpstr(note->text, ==, "Too easy?\n<b>No</b>!");
  driver_key(driver, "Escape");
  g_assert_cmpint(driver_selected(driver), ==, NO_ENTITY);

  Vec2 on_card = vec2_scale(vec2(40, -25), 1 / driver_view(driver)->zoom);
  driver_drag(driver, on_card, vec2_add(on_card, vec2(10, 0)));
  g_assert_cmpfloat_with_epsilon(((const Entity *)driver_entity(driver, 2))->position.x, 10, 0.6);
}

static void test_picture(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "traced.prowl.json", FAR_PLAYER);
  g_autoptr(GFile) plan = write_plan("plan.png", "png", 64, 32);
  driver_drop_file(driver, plan);
  wait_until(driver_count(driver, &picture_kind) == 1);
  double width = box_size(entity_frame(driver_entity(driver, 2))).x;
  driver_drag(driver, vec2(-20, 0), vec2(20, 0));
  driver_type(driver, "30");
  driver_key(driver, "Return");
  Box frame = entity_frame(driver_entity(driver, 2));
  g_assert_cmpfloat_with_epsilon(box_size(frame).x / width, 0.75, 0.02);
  g_assert_cmpfloat_with_epsilon(box_size(frame).x / box_size(frame).y, 2, 1e-4);
  driver_key(driver, "ctrl+s");

  /* The level alone is enough to show it again. */
  g_assert_true(g_file_delete(plan, NULL, NULL));
  driver_reset(driver);
  driver_open_file(driver, file);
  Vec2 centre = box_centre(frame);
  wait_until(shows_channel(driver, vec2_add(centre, vec2(-6, 6)), 0));
  g_assert_true(shows_channel(driver, vec2_add(centre, vec2(6, 6)), 2));
  g_assert_true(shows_channel(driver, vec2_add(centre, vec2(-6, -6)), 2));
  prowl_editor_set_filter(driver_editor(driver), &picture_kind, FILTER_HIDDEN, TRUE);
  g_assert_false(shows_channel(driver, vec2_add(centre, vec2(6, 6)), 2));
}

static void test_missing_picture(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(
      driver, "missing.prowl.json",
      "{'id': 1, 'kind': 'picture', 'name': '<Plan>', 'image': 'file:///plan.png',"
      " 'corners': [[0, 0], [8, 0], [8, 4], [0, 4]]}");
  driver_find(driver, GTK_TYPE_LABEL, "“<Plan>” can’t be shown*");
  driver_key(driver, "ctrl+a");
  driver_key(driver, "Right");
  driver_key(driver, "ctrl+s");
  g_autofree char *saved = test_file_contents(file);
  assert_contains(saved, "[0.5, 4]], \"image\": \"file:///plan.png\"}");
}

static void test_choose_picture(Driver *driver) {
  g_autoptr(GFile) plan = write_plan("photo.jpg", "jpeg", 32, 32);
  driver_open_template(driver, "disks");
  driver_key(driver, "ctrl+alt+i");
  driver_choose_file(driver, plan);
  wait_until(driver_count(driver, &picture_kind) == 1);
  g_autoptr(GFile) broken = test_file("broken.png", "no picture");
  driver_drop_file(driver, broken);
  widget_await(driver_await_dialog(driver), GTK_TYPE_LABEL, "Can’t Add the Picture");
}

static void assert_refused(GFile *file, const char *cause) {
  g_autoptr(GError) error = NULL;
  g_autofree char *name = g_file_get_basename(file);
  g_assert_null(picture_file_read(file, &error));
  assert_contains(error->message, name);
  assert_contains(error->message, cause);
}

static void test_refused_files(void) {
  g_autoptr(GFile) absent = test_file("absent.png", NULL);
  assert_refused(absent, "No such file");
  g_autoptr(GFile) empty = test_file("empty.png", "");
  assert_refused(empty, "damaged");
  g_autoptr(GFile) cut = write_plan("cut.png", "png", 64, 64);
  g_assert_no_errno(truncate(g_file_peek_path(cut), 30));
  assert_refused(cut, "damaged");
  g_assert_no_errno(truncate(g_file_peek_path(cut), (64 << 20) + 1));
  assert_refused(cut, "64 MiB");
  g_autoptr(GFile) fifo = test_file("fifo.png", NULL);
  g_assert_no_errno(mkfifo(g_file_peek_path(fifo), 0600));
  assert_refused(fifo, "ordinary file");

  /* A JPEG file has no checksum, so its frame header can claim 20,000 pixels each way. */
  g_autoptr(GFile) vast = write_plan("vast.jpg", "jpeg", 16, 16);
  g_autofree char *data = NULL;
  gsize size = 0;
  g_assert_true(g_file_load_contents(vast, NULL, &data, &size, NULL, NULL));
  char *header = data;
  while (memcmp(header, "\xff\xc0", 2) != 0)
    header++;
  memcpy(header + 5, (guint8[]){0x4e, 0x20, 0x4e, 0x20}, 4);
  g_assert_true(g_file_set_contents(g_file_peek_path(vast), data, (gssize)size, NULL));
  assert_refused(vast, "100 million pixels");
}

static void test_shrunk_files(void) {
  g_autoptr(GFile) wide = write_plan("wide.png", "png", 8192, 16);
  g_autoptr(KeptPicture) kept = picture_file_read(wide, NULL);
  assert_at(kept->pixels, 4096, 8);
  g_autoptr(Bitmap) small = picture_decode(kept->image, 1024, NULL);
  g_assert_cmpint(small->width, ==, 1024);
  g_assert_cmpint(small->height, ==, 2);
  g_assert_cmpmem(g_bytes_get_data(small->pixels, NULL), 4, "\xff\0\0\xff", 4);

  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(GdkPixbuf) noise = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 800, 800);
  guint32 *pixels = (guint32 *)gdk_pixbuf_get_pixels(noise);
  for (int i = 0; i < 800 * 800; i++)
    pixels[i] = g_rand_int(rand);
  g_autoptr(GFile) heavy = save_pixbuf(noise, "heavy.png", "png");
  g_autoptr(KeptPicture) lighter = picture_file_read(heavy, NULL);
  g_assert_cmpuint(strlen(lighter->image) / 4 * 3, <=, 2 << 20);
  g_autoptr(Bitmap) whole = picture_decode(lighter->image, 4096, NULL);
  g_assert_cmpint(whole->width, ==, 800);
}

static void test_scale_bar(void) {
  static const Vec2 cases[] = {{10, 10}, {24, 5}, {25, 2}, {400, 0.2}, {0.01, 10000}};
  for (int i = 0; i < COUNT_OF(cases); i++)
    assert_near(scale_bar_length(&(Viewport){.zoom = cases[i].x}), cases[i].y);
}

static void test_typing_by_keyboard(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "typed.prowl.json", FAR_PLAYER);
  xdotool("key F7 w space Right 1 comma 3 Return Up 2 period 2 Return Return");
  const Entity *wall = driver_entity(driver, 2);
  g_assert_cmpint(wall->points.count, ==, 3);
  assert_at(wall->points.points[1], 1.3, 0);
  assert_at(wall->points.points[2], 1.3, 2.2);
  GtkInscription *position = driver_find(driver, GTK_TYPE_INSCRIPTION, NULL);
  g_assert_cmpstr(gtk_inscription_get_text(position), ==, "x 1.3 m, y 2.2 m");

  /* Amid a length, X is not the Exit tool's key. */
  driver_key(driver, "o");
  driver_click_at(driver, vec2(20, 20));
  driver_point_at(driver, vec2(30, 10));
  g_assert_cmpfloat_with_epsilon(g_ascii_strtod(gtk_inscription_get_text(position) + 2, NULL), 30,
                                 0.5);
  xdotool("key 1 0 x 8 Return");
  assert_at(box_size(entity_frame(driver_entity(driver, 3))), 10, 8);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  g_test_add_func("/aids/refused-files", test_refused_files);
  g_test_add_func("/aids/shrunk-files", test_shrunk_files);
  g_test_add_func("/aids/scale-bar", test_scale_bar);
  driver_add_test(driver, "/aids/note", test_note);
  driver_add_test(driver, "/aids/picture", test_picture);
  driver_add_test(driver, "/aids/missing-picture", test_missing_picture);
  driver_add_test(driver, "/aids/typing-by-keyboard", test_typing_by_keyboard);
  driver_add_test(driver, "/aids/choose-picture", test_choose_picture);
  return g_test_run();
}
