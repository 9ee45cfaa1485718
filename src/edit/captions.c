#include "edit/captions.h"

#include "edit/floor-plan.h"
#include "edit/handles.h"
#include "edit/links.h"

/* With more than this in view, things are too small to be worth naming. */
enum { MAX_ENTITIES = 1500, MAX_CAPTIONS = 150 };

#define GAP_PIXELS 4.0
#define OPENING_CLEARANCE 0.5
/* However far out the view is, a figure or a handle is drawn about this far round its place. */
#define GLYPH_PIXELS 8.0
#define CLEAR_OF_HANDLES_PIXELS 44.0
#define ACTOR_RADIUS 0.5

typedef struct {
  ProwlEditor *editor;
  const CaptionRequest *request;
  double pixel;
  GArray *openings;
  GArray *glyphs; /* Box: handles, marks and the forecast's actors */
  GArray *captions;
} Layout;

static gboolean touches(Segment segment, Box box, double margin) {
  return segment_clip(&segment, box_grow(box, margin));
}

static Box glyph_box(const Layout *layout, Vec2 place, double radius) {
  return box_around(place, real_max(radius, GLYPH_PIXELS * layout->pixel));
}

/* Such a caption is about the very edge or door that it stands by, so it may lie over walls. */
static gboolean is_at_hand(CaptionStyle style) {
  return style == CAPTION_MEASURE || style == CAPTION_LINK;
}

static gboolean hides_entity(const Layout *layout, const Entity *entity, Box box,
                             CaptionStyle style) {
  if (entity->kind->shape == SHAPE_POINT) {
    Vec2 start = entity_stance(entity, prowl_editor_get_level(layout->editor)).position;
    return box_overlaps(box, glyph_box(layout, entity->position, entity_icon_radius(entity))) ||
           box_overlaps(box, glyph_box(layout, start, entity_icon_radius(entity)));
  }
  gboolean is_solid = entity->kind->is_solid || floor_plan_is_room(layout->editor, entity);
  for (int i = 0; !is_at_hand(style) && is_solid && i < entity_edge_count(entity); i++)
    if (touches(polygon_edge(entity->points, i), box, entity->thickness / 2))
      return TRUE;
  return FALSE;
}

static gboolean covers_caption(const Layout *layout, Box box) {
  for (guint i = 0; i < layout->captions->len; i++)
    if (box_overlaps(box, g_array_index(layout->captions, Caption, i).box))
      return TRUE;
  return FALSE;
}

static gboolean covers_level(const Layout *layout, Box box, CaptionStyle style) {
  for (guint i = 0; !is_at_hand(style) && i < layout->openings->len; i++)
    if (touches(g_array_index(layout->openings, Segment, i), box, OPENING_CLEARANCE))
      return TRUE;
  GridQuery query = prowl_editor_query(layout->editor, box_grow(box, GLYPH_PIXELS * layout->pixel));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *entity = level_get(prowl_editor_get_level(layout->editor), slot);
    if (entity && !prowl_editor_is_hidden(layout->editor, entity) &&
        hides_entity(layout, entity, box, style))
      return TRUE;
  }
  for (guint i = 0; i < layout->glyphs->len; i++)
    if (box_overlaps(box, g_array_index(layout->glyphs, Box, i)))
      return TRUE;
  return FALSE;
}

/* Tries the corners and then the middle of `inside`, and then the sides of `beside`. */
static gboolean place(Layout *layout, const char *text, CaptionStyle style, const Polygon *inside,
                      Box beside, gboolean may_cover) {
  static const Vec2 shares[] = {{0, 1},     {1, 1},      {0, 0},     {1, 0},
                                {0.5, 0.5}, {0.5, 0.75}, {0.5, 0.25}};
  static const Vec2 sides[] = {{0.5, 1}, {0.5, 0}, {1, 0.5}, {0, 0.5}, {0.5, 0.5}};
  Vec2 half =
      vec2_scale(layout->request->measure(text, style, layout->request->data), layout->pixel / 2);
  double gap = GAP_PIXELS * layout->pixel;
  Box room = inside ? box_grow(polygon_box(*inside), -gap - 0.3) : box_empty();
  room = (Box){vec2_add(room.min, half), vec2_sub(room.max, half)};
  Box ring = {vec2_sub(box_grow(beside, gap).min, half), vec2_add(box_grow(beside, gap).max, half)};

  for (int i = inside ? 0 : COUNT_OF(shares);
       i < COUNT_OF(shares) + COUNT_OF(sides) && layout->captions->len < MAX_CAPTIONS; i++) {
    gboolean is_inner = i < COUNT_OF(shares);
    Box range = is_inner ? room : ring;
    Vec2 share = is_inner ? shares[i] : sides[i - COUNT_OF(shares)];
    if (box_is_empty(range))
      continue;
    Vec2 centre = {range.min.x + box_size(range).x * share.x,
                   range.min.y + box_size(range).y * share.y};
    /* What is said of something at hand is not cut off by the view's sides. */
    Box view = layout->request->view;
    if (is_at_hand(style) && box_overlaps(beside, view))
      centre.x = real_max(real_min(centre.x, view.max.x - half.x - gap), view.min.x + half.x + gap);
    Box box = {vec2_sub(centre, half), vec2_add(centre, half)};
    if ((!is_inner || polygon_contains(*inside, centre)) &&
        box_overlaps(box, layout->request->view) && !covers_caption(layout, box) &&
        (may_cover || !covers_level(layout, box, style))) {
      Caption caption = {g_strdup(text), style, box};
      g_array_append_val(layout->captions, caption);
      return TRUE;
    }
  }
  return FALSE;
}

/* It is needed now and lasts only as long as the gesture, so it shows even in a crowd. */
static void place_measure(Layout *layout, const Measure *measure) {
  Box beside = glyph_box(layout, measure->place, 0);
  if (!place(layout, measure->text, CAPTION_MEASURE, NULL, beside, FALSE))
    place(layout, measure->text, CAPTION_MEASURE, NULL, beside, TRUE);
}

static Box label_subject(const Layout *layout, const Entity *entity) {
  return entity->kind->shape == SHAPE_POINT
             ? box_around(entity->position, entity_icon_radius(entity) + 6 * layout->pixel)
             : entity_box(entity);
}

static void place_name(Layout *layout, const Entity *entity) {
  if (!entity->name || entity->kind->is_editor_only)
    return;
  /* Beside a region, its name would seem to be its neighbour's. */
  if (entity->kind->shape == SHAPE_POLYGON)
    place(layout, entity->name, CAPTION_NAME, &entity->points, box_empty(), FALSE);
  else
    place(layout, entity->name, CAPTION_NAME, NULL, label_subject(layout, entity), FALSE);
}

static void place_note(Layout *layout, const Entity *entity) {
  Vec2 spot = {0, 0};
  g_autofree char *note =
      entity->kind->caption
          ? entity->kind->caption(entity, prowl_editor_get_level(layout->editor), &spot)
          : NULL;
  if (note)
    place(layout, note, CAPTION_NOTE, NULL, box_around(spot, 0), FALSE);
}

/* What all the links to one slot do, each thing once. NULL if nothing is to be said. */
static char *describe_links(const Layout *layout, const GArray *links, int to) {
  enum { MAX_PARTS = 3 };
  const Editing *editing = prowl_editor_get_editing(layout->editor);
  g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < links->len && parts->len < MAX_PARTS; i++) {
    const Link *link = &g_array_index(links, Link, i);
    const Entity *owner = level_get(prowl_editor_get_level(layout->editor), link->from);
    g_autofree char *part = link->to == to && link->field
                                ? editing->describe_link(owner, link->field, link->record)
                                : NULL;
    if (part && !g_ptr_array_find_with_equal_func(parts, part, g_str_equal, NULL))
      g_ptr_array_add(parts, g_steal_pointer(&part));
  }
  g_ptr_array_add(parts, NULL);
  return parts->len > 1 ? g_strjoinv("\n", (char **)parts->pdata) : NULL;
}

static void place_links(Layout *layout) {
  g_autoptr(GArray) links = links_of_selection(layout->editor);
  g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < links->len; i++) {
    int to = g_array_index(links, Link, i).to;
    g_autofree char *text =
        g_hash_table_add(done, GINT_TO_POINTER(to)) ? describe_links(layout, links, to) : NULL;
    Box beside = label_subject(layout, level_get(prowl_editor_get_level(layout->editor), to));
    if (text && !place(layout, text, CAPTION_LINK, NULL, beside, FALSE))
      place(layout, text, CAPTION_LINK, NULL,
            box_grow(beside, CLEAR_OF_HANDLES_PIXELS * layout->pixel), FALSE);
  }
}

static void caption_clear(gpointer caption) {
  g_free(((Caption *)caption)->text);
}
static int compare_slots(gconstpointer a, gconstpointer b) {
  return *(const int *)a - *(const int *)b;
}

static void add_glyph(Layout *layout, Box box) {
  if (box_overlaps(box, layout->request->view))
    g_array_append_val(layout->glyphs, box);
}

static void list_glyphs(Layout *layout) {
  const World *forecast = layout->request->forecast;
  const GArray *marks = layout->request->marks;
  g_autoptr(GArray) handles = handles_list(layout->editor);
  for (guint i = 0; i < handles->len; i++)
    add_glyph(layout, glyph_box(layout, g_array_index(handles, Handle, i).place, 0));
  for (int i = 0; forecast && forecast->status->tick > 0 && i < forecast->actor_count; i++)
    add_glyph(layout,
              glyph_box(layout, forecast->class->actor(forecast, i).position, ACTOR_RADIUS));
  for (guint i = 0; marks && i < marks->len; i++)
    add_glyph(layout, g_array_index(marks, Box, i));
}

GArray *captions_lay_out(ProwlEditor *editor, const CaptionRequest *request) {
  const Level *level = prowl_editor_get_level(editor);
  Box view = request->view;
  g_autoptr(GArray) openings = g_array_new(FALSE, FALSE, sizeof(Segment));
  g_autoptr(GArray) glyphs = g_array_new(FALSE, FALSE, sizeof(Box));
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(int));
  Layout layout = {editor,   request, prowl_editor_get_options(editor)->pixel,
                   openings, glyphs,  g_array_new(FALSE, FALSE, sizeof(Caption))};
  g_array_set_clear_func(layout.captions, caption_clear);
  list_glyphs(&layout);

  const GArray *measures = prowl_editor_get_sketch(editor)->measures;
  for (guint i = 0; i < measures->len; i++)
    place_measure(&layout, &g_array_index(measures, Measure, i));
  if (!request->shows_labels)
    return layout.captions;

  GridQuery query = prowl_editor_query(editor, view);
  for (int slot = 0; slots->len <= MAX_ENTITIES && grid_next(&query, &slot);)
    if (!prowl_editor_is_hidden(editor, level_get(level, slot)))
      g_array_append_val(slots, slot);
  if (slots->len > MAX_ENTITIES)
    return layout.captions;
  g_array_sort(slots, compare_slots); /* so that captions stay put while the view pans */

  const Editing *editing = prowl_editor_get_editing(editor);
  if (editing->find_openings)
    editing->find_openings(editor, view, openings);
  if (editing->describe_link)
    place_links(&layout);
  for (guint i = 0; i < slots->len; i++)
    place_name(&layout, level_get(level, g_array_index(slots, int, i)));
  for (guint i = 0; i < slots->len; i++)
    place_note(&layout, level_get(level, g_array_index(slots, int, i)));
  return layout.captions;
}
