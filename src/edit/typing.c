#include "edit/typing.h"

#include "io/locale.h"

#define TIMES 'x'
#define AXIS_SLOPE 0.05 /* about three degrees */
#define SHIFT_DEGREES 15.0

/* Returns how many there are, or zero if one is no length. A second may be yet to come. */
static int read_lengths(const Tool *tool, double lengths[2]) {
  g_auto(GStrv) parts = g_strsplit(tool->typing.text, (char[]){TIMES, 0}, 2);
  int count = 0;
  for (; count < 2 && parts[count] && *parts[count]; count++)
    if (!locale_parse_number(parts[count], &lengths[count]) || tidy(lengths[count]) <= 0)
      return 0;
  return count;
}

double typing_get_length(const Tool *tool) {
  double lengths[2];
  return read_lengths(tool, lengths) ? lengths[0] : NAN;
}

/* Along an axis if the pointer is close to one, since no hand is exact. */
static Vec2 find_direction(Vec2 offset, gboolean keeps_to_steps) {
  if (fabs(offset.y) <= AXIS_SLOPE * fabs(offset.x))
    return vec2(offset.x < 0 ? -1 : 1, 0);
  if (fabs(offset.x) <= AXIS_SLOPE * fabs(offset.y))
    return vec2(0, offset.y < 0 ? -1 : 1);
  return keeps_to_steps ? angle_direction(round(angle_of(offset) / SHIFT_DEGREES) * SHIFT_DEGREES)
                        : vec2_unit(offset);
}

TypedShape typing_read(const Tool *tool, gboolean is_pressed) {
  const ToolClass *class = tool->info->class;
  TypedShape shape = {.meaning = TYPED_NOTHING};
  if (class->typed_from)
    shape.meaning = class->typed_from(tool, is_pressed ? &tool->typing.held : NULL, &shape.from);
  double lengths[2];
  int count = read_lengths(tool, lengths);
  if (count == 0 || shape.meaning == TYPED_NOTHING || shape.meaning == TYPED_VALUE)
    return shape;

  Vec2 side = vec2_sub(tool->typing.pointer.place, shape.from);
  Vec2 offset = {side.x < 0 ? -lengths[0] : lengths[0],
                 side.y < 0 ? -lengths[count - 1] : lengths[count - 1]};
  if (count == 1 && shape.meaning != TYPED_BOX)
    offset = vec2_scale(find_direction(side, tool->typing.pointer.shift),
                        shape.meaning == TYPED_DIAMETER ? lengths[0] / 2 : lengths[0]);
  shape.to = tidy_point(vec2_add(shape.from, offset));
  shape.has_place = fabs(shape.to.x) <= LIMIT_COORDINATE && fabs(shape.to.y) <= LIMIT_COORDINATE;
  shape.is_rectangle = shape.has_place && shape.meaning == TYPED_FIRST_EDGE && count == 2;
  return shape;
}

/* The character to keep for one that was typed, or zero. */
static char filter_character(const char *text, gunichar character, TypedMeaning meaning) {
  const char *times = strchr(text, TIMES);
  if (character >= '0' && character <= '9')
    return (char)character;
  if ((character == '.' || character == ',') && !strpbrk(times ? times : text, ".,"))
    return (char)character;
  if (g_utf8_strchr("xX*×", -1, character) && *text && !times && meaning != TYPED_DIAMETER &&
      meaning != TYPED_VALUE)
    return TIMES;
  return '\0';
}

gboolean typing_add(Tool *tool, TypedMeaning meaning, gunichar character) {
  if (meaning == TYPED_NOTHING || !g_unichar_isgraph(character))
    return FALSE;
  g_strlcat(tool->typing.text, (char[]){filter_character(tool->typing.text, character, meaning), 0},
            sizeof tool->typing.text);
  /* A slip amid a number must not take up another tool, and so lose the shape. */
  return typing_is_under_way(tool);
}

void typing_take_back(Tool *tool) {
  if (typing_is_under_way(tool))
    tool->typing.text[strlen(tool->typing.text) - 1] = '\0';
}

void typing_show(const Tool *tool, gboolean is_pressed, Sketch *sketch) {
  if (!typing_is_under_way(tool))
    return;
  TypedShape shape = typing_read(tool, is_pressed);
  if (shape.is_rectangle) {
    sketch_reset(sketch);
    sketch->marquee = box_between(shape.from, shape.to);
    sketch_measure_box(sketch, sketch->marquee);
  }
  g_autoptr(GString) text = g_string_new(tool->typing.text);
  g_string_replace(text, (char[]){TIMES, 0}, " × ", 1);
  /* Translators: a length that is being typed, and the key that ends it. */
  Measure typed = {tool->typing.pointer.place, g_strdup_printf(_("%s m ↵"), text->str)};
  g_array_prepend_val(sketch->measures, typed);
  sketch->holds_work = TRUE;
}

gboolean typing_forget(Tool *tool) {
  gboolean was_typing = typing_is_under_way(tool);
  tool->typing.text[0] = '\0';
  return was_typing;
}
