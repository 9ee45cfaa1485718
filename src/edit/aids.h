/* The drawing aids that every mode has: notes, reference pictures and the tools for them. */
#pragma once

#include "edit/tool.h"
#include "model/prefab-copy.h"

extern const Kind note_kind, picture_kind;

/* The end of every mode's table of kinds. */
#define EDITOR_ONLY_KINDS &picture_kind, &note_kind, &prefab_kind

typedef struct {
  Entity entity;
  char *text;
} NoteEntity;

/* Its points are the picture's lower left, lower right, upper right and upper left corners. */
typedef struct {
  Entity entity;
  double opacity; /* in per cent */
  gboolean is_locked;
  char *image; /* a PNG or JPEG file in Base64 */
} PictureEntity;

/* Adds one as large as fits in `room`, and takes up the tool that scales it. */
void picture_add(ProwlEditor *editor, const char *name, const char *image, Vec2 pixels, Box room);
/* FALSE, with nothing changed, if that would make it a speck or take it off the largest map. */
gboolean picture_scale(Entity *picture, Vec2 pivot, double factor);

extern const ToolClass measure_tool, picture_tool;
