/* Lengths that are typed while drawing, such as "4,5" or "10x8". The editor applies them as a
 * constraint on the pointer, so a tool only says where they start from, in its `typed_from`. */
#pragma once

#include "edit/sketch.h"
#include "edit/tool.h"

/* What the text, the pointer and the tool come to. */
typedef struct {
  TypedMeaning meaning;
  gboolean has_place; /* the lengths are whole, and lead to somewhere on the largest map */
  Vec2 from, to;
  gboolean is_rectangle; /* between the two, though no drag is under way */
} TypedShape;

TypedShape typing_read(const Tool *tool, gboolean is_pressed);

/* FALSE if the character is no part of a length, or the tool has no use for one. */
gboolean typing_add(Tool *tool, TypedMeaning meaning, gunichar character);
void typing_take_back(Tool *tool);
/* Says whether there was any text. */
gboolean typing_forget(Tool *tool);

static inline gboolean typing_is_under_way(const Tool *tool) {
  return tool->typing.text[0] != '\0';
}

/* The first number. NAN unless all that is typed makes lengths. */
double typing_get_length(const Tool *tool);

/* Adds the text to the sketch. */
void typing_show(const Tool *tool, gboolean is_pressed, Sketch *sketch);
