#include "formats/import/outlines.h"

enum { LEFT, RIGHT };

typedef struct {
  int piece, island; /* union-find parents: of one outline, and of whatever touches */
  int corners;       /* of the piece, kept at its root */
  int contacts;      /* how many of the piece's runs touch the run being added */
  int joined_by;     /* the last run that joined a piece of this island */
  int next[2];       /* the side, as 2 * run + side, that follows each of its own; -1 once traced */
} Strip;

static int compare_runs(gconstpointer a, gconstpointer b) {
  const Run *first = a;
  const Run *second = b;
  return first->row != second->row ? first->row - second->row : first->start - second->start;
}

static void coalesce(GArray *runs) {
  g_array_sort(runs, compare_runs);
  Run *all = (Run *)runs->data;
  guint count = 0;
  for (guint i = 0; i < runs->len; i++)
    if (count && all[count - 1].row == all[i].row && all[i].start <= all[count - 1].end)
      all[count - 1].end = MAX(all[count - 1].end, all[i].end);
    else
      all[count++] = all[i];
  g_array_set_size(runs, count);
}

static int piece_of(Strip *strips, int i) {
  while (strips[i].piece != i)
    i = strips[i].piece = strips[strips[i].piece].piece;
  return i;
}

static int island_of(Strip *strips, int i) {
  while (strips[i].island != i)
    i = strips[i].island = strips[strips[i].island].island;
  return i;
}

/* Runs `first` up to `last` lie above run `i` and touch it, if only at a corner. */
static void attach(const Run *runs, Strip *strips, int i, int first, int last) {
  for (int a = first; a < last; a++)
    strips[piece_of(strips, a)].contacts = 0;
  for (int a = first; a < last; a++)
    strips[piece_of(strips, a)].contacts++;

  int *top_edge = &strips[i].next[LEFT];
  for (int a = first; a < last; a++) {
    Strip *piece = &strips[piece_of(strips, a)];
    Strip *island = &strips[island_of(strips, a)];
    Strip *own = &strips[piece_of(strips, i)];
    int corners = own->corners + piece->corners -
                  2 * ((runs[a].start == runs[i].start) + (runs[a].end == runs[i].end));
    gboolean shares_edge = runs[a].start < runs[i].end && runs[i].start < runs[a].end;
    /* Two pieces of one island may touch elsewhere, so only one of them can be joined. */
    if (!shares_edge || piece->contacts > 1 || island->joined_by == i ||
        corners > OUTLINE_MAX_CORNERS)
      continue;
    island->joined_by = i;
    own->piece = piece->piece;
    piece->corners = corners;
    *top_edge = strips[a].next[RIGHT];
    top_edge = &strips[a].next[RIGHT];
    *top_edge = 2 * i + RIGHT;
  }
  for (int a = first; a < last; a++)
    strips[island_of(strips, i)].island = island_of(strips, a);
}

/* Left sides lead up and right sides down. There are corners where two don't line up. */
static int walk(const Run *runs, Strip *strips, int side, Vec2 *corners) {
  int count = 0;
  while (strips[side / 2].next[side % 2] >= 0) {
    int next = strips[side / 2].next[side % 2];
    int from = side % 2 == LEFT ? runs[side / 2].start : runs[side / 2].end;
    int to = next % 2 == LEFT ? runs[next / 2].start : runs[next / 2].end;
    int y = runs[side / 2].row + side % 2;
    if (from != to) {
      g_assert(count + 2 <= OUTLINE_MAX_CORNERS);
      corners[count++] = vec2(from, y);
      corners[count++] = vec2(to, y);
    }
    strips[side / 2].next[side % 2] = -1;
    side = next;
  }
  return count;
}

/* A sweep over run-length rows, with union-find. Each run starts as a rectangle of its own, and is
 * spliced into those in the row above wherever that can't close a ring. Marching squares would give
 * outlines with holes, which a level can't hold, and would visit every cell. */
void outlines_trace(GArray *run_array, OutlineFunc visit, gpointer data) {
  coalesce(run_array);
  const Run *runs = (Run *)run_array->data;
  int count = (int)run_array->len;
  g_autofree Strip *strips = g_new0(Strip, count);
  for (int i = 0, first = 0; i < count; i++) {
    strips[i] = (Strip){.piece = i,
                        .island = i,
                        .corners = 4,
                        .joined_by = -1,
                        .next = {2 * i + RIGHT, 2 * i + LEFT}};
    int above = runs[i].row - 1;
    while (runs[first].row < above || (runs[first].row == above && runs[first].end < runs[i].start))
      first++;
    int last = first;
    while (runs[last].row == above && runs[last].start <= runs[i].end)
      last++;
    attach(runs, strips, i, first, last);
  }

  Vec2 corners[OUTLINE_MAX_CORNERS];
  for (int i = 0; i < count; i++) {
    Polygon outline = {corners, walk(runs, strips, 2 * i + LEFT, corners)};
    if (outline.count && !visit(outline, data))
      return;
  }
}

static int compare_boxes(gconstpointer a, gconstpointer b) {
  const Box *p = a;
  const Box *q = b;
  const double gaps[] = {p->min.y - q->min.y, p->max.y - q->max.y, p->min.x - q->min.x};
  for (guint i = 0; i < G_N_ELEMENTS(gaps); i++)
    if (gaps[i] != 0)
      return gaps[i] < 0 ? -1 : 1;
  return 0;
}

/* Joins along x, and then swaps the axes. */
static void merge_rows(GArray *boxes) {
  g_array_sort(boxes, compare_boxes);
  Box *all = (Box *)boxes->data;
  guint count = 0;
  for (guint i = 0; i < boxes->len; i++) {
    Box *last = count ? &all[count - 1] : NULL;
    if (last && last->min.y == all[i].min.y && last->max.y == all[i].max.y &&
        all[i].min.x <= last->max.x)
      *last = box_union(*last, all[i]);
    else
      all[count++] = all[i];
  }
  for (guint i = 0; i < count; i++)
    all[i] = (Box){{all[i].min.y, all[i].min.x}, {all[i].max.y, all[i].max.x}};
  g_array_set_size(boxes, count);
}

/* Greedy merging: a sort and a sweep along each axis in turn. That may miss the fewest boxes, but
 * takes no longer than the sort. */
void boxes_merge(GArray *boxes) {
  merge_rows(boxes);
  merge_rows(boxes);
}
