/* Tools. They take pointer and key events in level coordinates, and so need no display. */
#pragma once

#include "model/document.h"

typedef struct Tool Tool;

typedef struct {
  Vec2 place;
  gboolean shift;   /* adds to the selection; keeps to angles of 15 degrees */
  gboolean control; /* turns snapping off */
  gboolean is_double;
} Pointer;

typedef enum { TOOL_KEY_FINISH, TOOL_KEY_BACK } ToolKey;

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
  void *options; /* a record of info->options */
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
