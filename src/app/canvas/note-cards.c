#include "app/canvas/note-cards.h"

#include "app/playtest/tags.h"
#include "edit/aids.h"
#include "render/canvas-view.h"

enum { MAX_NOTES = 100, MAX_LINES = 8, MAX_CHARACTERS = 1000 };

#define PADDING 6.0
#define STANDOFF 7.0 /* from the note's mark */
#define LARGEST_CARD_PIXELS 300.0

static void card_clear(gpointer card) {
  g_object_unref(((NoteCard *)card)->layout);
}

static PangoLayout *layout_new(GtkWidget *canvas, const char *text) {
  g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MAX_CHARACTERS));
  PangoLayout *layout = tag_layout_new(canvas, g_strstrip(start), FALSE);
  pango_layout_set_single_paragraph_mode(layout, FALSE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_NONE);
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  /* Pango's own limit would count the lines of each paragraph apart. */
  if (pango_layout_get_line_count(layout) > MAX_LINES) {
    start[pango_layout_get_line_readonly(layout, MAX_LINES - 1)->start_index] = '\0';
    g_autofree char *cut = g_strconcat(g_strchomp(start), "\n…", NULL);
    pango_layout_set_text(layout, cut, -1);
  }
  return layout;
}

static void add_card(GArray *cards, GtkWidget *canvas, const Viewport *view, const Level *level,
                     int slot) {
  const NoteEntity *note = (const NoteEntity *)level_get(level, slot);
  NoteCard card = {slot, .layout = layout_new(canvas, note->text)};
  int width = 0;
  int height = 0;
  pango_layout_get_pixel_size(card.layout, &width, &height);
  Vec2 mark = viewport_to_screen(view, note->entity.position);
  Vec2 size = {width + 2 * PADDING, height + 2 * PADDING};
  card.box.min = vec2(round(mark.x) + STANDOFF, round(mark.y) + STANDOFF);
  /* While the mark is in view, so is the whole card. */
  double leftmost = card.box.min.x - size.x;
  card.box.min.x = real_clamp(view->size.x - STANDOFF - size.x, leftmost, card.box.min.x);
  if (card.box.min.y + size.y > view->size.y)
    card.box.min.y -= size.y + 2 * STANDOFF;
  card.box.max = vec2_add(card.box.min, size);
  gboolean is_free = TRUE;
  for (guint i = 0; i < cards->len; i++)
    is_free = is_free && !box_overlaps(card.box, g_array_index(cards, NoteCard, i).box);
  if (is_free)
    g_array_append_val(cards, card);
  else
    card_clear(&card);
}

static int compare_notes(gconstpointer first, gconstpointer second, gpointer selection) {
  int a = *(const int *)first;
  int b = *(const int *)second;
  int order = selection_has(selection, b) - selection_has(selection, a);
  return order ? order : a - b;
}

GArray *note_cards_lay_out(GtkWidget *canvas, ProwlEditor *editor, const Viewport *view,
                           gboolean shows_all) {
  const Level *level = prowl_editor_get_level(editor);
  const Selection *selection = prowl_editor_get_selection(editor);
  GArray *cards = g_array_new(FALSE, FALSE, sizeof(NoteCard));
  g_array_set_clear_func(cards, card_clear);
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(int));
  GridQuery query = prowl_editor_query(
      editor, box_between(viewport_to_level(view, vec2(-LARGEST_CARD_PIXELS, -LARGEST_CARD_PIXELS)),
                          viewport_to_level(view, view->size)));
  for (int slot = 0, seen = 0; grid_next(&query, &slot); seen++) {
    const Entity *entity = level_get(level, slot);
    if (seen > MAX_IN_DETAIL)
      return cards;
    if (entity->kind == &note_kind && ((const NoteEntity *)entity)->text &&
        !prowl_editor_is_hidden(editor, entity) && (shows_all || selection_has(selection, slot)))
      g_array_append_val(slots, slot);
  }
  g_array_sort_with_data(slots, compare_notes, (gpointer)selection);
  for (guint i = 0; i < MIN(slots->len, MAX_NOTES); i++)
    add_card(cards, canvas, view, level, g_array_index(slots, int, i));
  return cards;
}

void note_cards_draw(GtkSnapshot *snapshot, const GArray *cards, ProwlEditor *editor) {
  const Palette *palette = current_palette();
  GdkRGBA ink = colour_to_rgba(palette->ink);
  GdkRGBA paper = colour_to_rgba(colour_mix(palette->paper, palette->gold, 0.2));
  for (guint i = 0; i < cards->len; i++) {
    const NoteCard *card = &g_array_index(cards, NoteCard, i);
    gboolean is_selected = selection_has(prowl_editor_get_selection(editor), card->slot);
    GdkRGBA edge = colour_to_rgba(is_selected ? palette->accent : palette->gold);
    float line = is_selected ? 2 : 1;
    GskRoundedRect shape;
    gsk_rounded_rect_init_from_rect(&shape,
                                    &GRAPHENE_RECT_INIT(-PADDING, -PADDING,
                                                        (float)box_size(card->box).x,
                                                        (float)box_size(card->box).y),
                                    PADDING);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)(card->box.min.x + PADDING),
                                                          (float)(card->box.min.y + PADDING)));
    gtk_snapshot_push_rounded_clip(snapshot, &shape);
    gtk_snapshot_append_color(snapshot, &paper, &shape.bounds);
    gtk_snapshot_append_layout(snapshot, card->layout, &ink);
    gtk_snapshot_pop(snapshot);
    gtk_snapshot_append_border(snapshot, &shape, (float[]){line, line, line, line},
                               (GdkRGBA[]){edge, edge, edge, edge});
    gtk_snapshot_restore(snapshot);
  }
}
