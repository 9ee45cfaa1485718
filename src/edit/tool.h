/* Tools. They take pointer and key events in level coordinates, and so need no display. */
#pragma once

#include "model/document.h"

typedef struct Tool Tool;

typedef struct {
  Vec2 place;
  gboolean shift;   /* adds to the selection; keeps to angles of 15 degrees */
  gboolean control; /* turns snapping off */
  gboolean is_double;
  gboolean is_exact; /* its place was typed, so nothing may snap or round it */
} Pointer;

typedef enum { TOOL_KEY_FINISH, TOOL_KEY_BACK } ToolKey;

/* What typed lengths mean to the shape under way. The pointer gives the direction. */
typedef enum {
  TYPED_NOTHING,
  TYPED_EDGE,       /* the distance to the next point, or how far across and up it is */
  TYPED_FIRST_EDGE, /* the same, but two numbers give the rectangle that a drag would */
  TYPED_BOX,        /* the sides of a rectangle, or of a square */
  TYPED_DIAMETER,   /* of a circle round the point */
  TYPED_VALUE,      /* a length that the tool reads for itself, on TOOL_KEY_FINISH */
} TypedMeaning;

/* Every function but `hint` is optional. A press is followed by a click, or by drags and a drop. */
typedef struct {
  size_t size;
  const char *(*hint)(const Tool *tool);
  void (*hover)(Tool *tool, const Pointer *pointer);
  void (*press)(Tool *tool, const Pointer *pointer);
  void (*click)(Tool *tool, const Pointer *pointer);
  void (*drag)(Tool *tool, const Pointer *start, const Pointer *pointer);
  void (*drop)(Tool *tool, const Pointer *start, const Pointer *pointer);
  gboolean (*key)(Tool *tool, ToolKey key);
  /* Forgets work in progress, and says whether there was any. */
  gboolean (*cancel)(Tool *tool);
  void (*clear)(Tool *tool);
  /* Sets the point that a typed length starts from. `held` is the press of a button that is still
   * down, or NULL. */
  TypedMeaning (*typed_from)(const Tool *tool, const Pointer *held, Vec2 *from);
  /* Of a tool that picks something for the selection: whether an entity would do. */
  gboolean (*wants)(const Tool *tool, const Entity *entity);
} ToolClass;

typedef struct {
  const char *name;
  char key; /* 0 if it has none */
  const ToolClass *class;
  const Kind *kind;                /* what it makes */
  const char *label, *help, *icon; /* the kind's, if NULL */
  const RecordType *options;
  gboolean starts_group;
  /* Finishes a new entity before it is shown or added. */
  void (*prepare)(Tool *tool, Entity *entity);
} ToolInfo;

struct Tool {
  const ToolInfo *info;
  ProwlEditor *editor;
  void *options;         /* a record of info->options */
  const char *type_name; /* of what it places, or NULL; interned */
  struct {
    char text[24];
    Pointer pointer, held; /* the latest and the last press, before the text has moved them */
  } typing;                /* see edit/typing.h */
};

static inline const char *tool_info_label(const ToolInfo *info) {
  return _(info->label ? info->label : info->kind->label);
}
static inline const char *tool_info_help(const ToolInfo *info) {
  return _(info->help ? info->help : info->kind->help);
}
static inline const char *tool_info_icon(const ToolInfo *info) {
  return info->icon ? info->icon : info->kind->icon;
}

/* The tools that any mode may list. */
extern const ToolClass select_tool, place_tool, outline_tool;

#define SELECT_TOOL_INFO                                                                           \
  {                                                                                                \
    "select", 'v', &select_tool, .label = N_("Select"),                                            \
                                 .help = N_("Pick, move and reshape things"),                      \
                                 .icon = "prowl-select-symbolic"                                   \
  }
