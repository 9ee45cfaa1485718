/* A document as somebody edits it: the selection, the tool in hand, and what is where.
 *
 *   "selection-changed"
 *   "tool-changed"    the tool, or its hint;
 *   "filter-changed"  a section was hidden, shown, locked or unlocked;
 *   "types-changed"   the types that its level has;
 *   "watch-changed"   the watched spot;
 *   "damaged"         entities changed within a `const Box *`, or anywhere if it is NULL;
 *   "text-wanted"     what was just placed waits for its text to be typed;
 *   "refused"         with a sentence on why something couldn't be done;
 *   "redraw"          anything that shows on the canvas. */
#pragma once

#include "base/grid.h"
#include "edit/editing.h"
#include "edit/section.h"
#include "edit/selection.h"
#include "edit/sketch.h"
#include "edit/tag-index.h"
#include "io/project.h"

#define PROWL_TYPE_EDITOR (prowl_editor_get_type())
G_DECLARE_FINAL_TYPE(ProwlEditor, prowl_editor, PROWL, EDITOR, GObject)

typedef struct {
  double pixel; /* the size of a pixel in metres, which sets how near is near */
  double grid_step;
  gboolean snaps_to_grid, snaps_to_points;
} EditorOptions;

typedef enum { FILTER_HIDDEN, FILTER_LOCKED } Filter;

ProwlEditor *prowl_editor_new(ProwlDocument *document);

ProwlDocument *prowl_editor_get_document(ProwlEditor *self);
/* The project that its document is in, or NULL. Undo then takes in the project's steps too. */
ProwlProject *prowl_editor_get_project(ProwlEditor *self);
void prowl_editor_set_project(ProwlEditor *self, ProwlProject *project);
const Level *prowl_editor_get_level(ProwlEditor *self);
const Editing *prowl_editor_get_editing(ProwlEditor *self);
EditorOptions *prowl_editor_get_options(ProwlEditor *self);
Sketch *prowl_editor_get_sketch(ProwlEditor *self);
/* Unlike that of any other editor, in this process or another. */
const char *prowl_editor_get_identity(ProwlEditor *self);

const TagIndex *prowl_editor_get_tags(ProwlEditor *self);
/* The slots whose entities draw anything in a region, hidden ones too. */
GridQuery prowl_editor_query(ProwlEditor *self, Box region);

/* Its key is NULL if the entity is in none of this type. */
Section prowl_editor_find_section(ProwlEditor *self, const Entity *entity, SectionType type);
/* For a kind or a group. The slots are appended in order, to an array of int. */
int prowl_editor_count_members(ProwlEditor *self, Section section);
void prowl_editor_list_members(ProwlEditor *self, Section section, int most, GArray *slots);
/* The room on the other side of something in a wall, or NO_SLOT. */
int prowl_editor_find_room_beyond(ProwlEditor *self, const Entity *entity, int room);

void prowl_editor_set_section_filter(ProwlEditor *self, Section section, Filter filter,
                                     gboolean on);
gboolean prowl_editor_has_section_filter(ProwlEditor *self, Section section, Filter filter);
/* Whether any section of a type is hidden or locked. */
gboolean prowl_editor_has_filters(ProwlEditor *self, SectionType type);
void prowl_editor_clear_filters(ProwlEditor *self);
/* The same for the section of a kind. */
void prowl_editor_set_filter(ProwlEditor *self, const Kind *kind, Filter filter, gboolean on);
gboolean prowl_editor_has_filter(ProwlEditor *self, const Kind *kind, Filter filter);

/* By its kind, its room or its group. */
gboolean prowl_editor_is_hidden(ProwlEditor *self, const Entity *entity);
/* Neither hidden nor locked. */
gboolean prowl_editor_can_pick(ProwlEditor *self, const Entity *entity);

const Selection *prowl_editor_get_selection(ProwlEditor *self);
/* Leaves out empty slots, and entities that are hidden or locked. */
void prowl_editor_select(ProwlEditor *self, const int *slots, int count);
/* Shows their sections first, since what was just added must be seen. */
void prowl_editor_reveal(ProwlEditor *self, const int *slots, int count);
/* Everything of a kind, or of any if NULL. */
void prowl_editor_select_all(ProwlEditor *self, const Kind *kind);
Box prowl_editor_get_selection_frame(ProwlEditor *self);

/* The place of which the designer wants to know when it is watched, or NULL. */
const Vec2 *prowl_editor_get_watched_spot(ProwlEditor *self);
void prowl_editor_set_watched_spot(ProwlEditor *self, const Vec2 *spot);

Tool *prowl_editor_get_tool(ProwlEditor *self);
Tool *prowl_editor_use_tool(ProwlEditor *self, const ToolInfo *info);
void prowl_editor_rest_tool(ProwlEditor *self);
/* Takes up the usual tool of a type's kind, to place instances. FALSE if there is none. */
gboolean prowl_editor_use_type(ProwlEditor *self, const char *name);

void prowl_editor_press(ProwlEditor *self, Pointer pointer);
void prowl_editor_move(ProwlEditor *self, Pointer pointer);
void prowl_editor_release(ProwlEditor *self, Pointer pointer);
void prowl_editor_leave(ProwlEditor *self);
/* From a press until its release, unless that was cancelled. */
gboolean prowl_editor_is_pressed(ProwlEditor *self);
gboolean prowl_editor_key(ProwlEditor *self, ToolKey key);
/* Says whether the character went into a typed length. */
gboolean prowl_editor_type(ProwlEditor *self, gunichar character);

/* Cancels a drag or a half-drawn shape. Anything else that edits must call this first. */
gboolean prowl_editor_cancel(ProwlEditor *self);
/* Cancels, or else puts the tool down, or else selects nothing. */
void prowl_editor_escape(ProwlEditor *self);

/* Cancels, then opens a transaction. */
void prowl_editor_begin(ProwlEditor *self, const char *name);
/* NULL when there is nothing to undo or redo. */
const char *prowl_editor_get_step_name(ProwlEditor *self, HistoryDirection direction);
/* A step of the project's may be refused, with "refused". */
void prowl_editor_undo(ProwlEditor *self);
void prowl_editor_redo(ProwlEditor *self);

/* Adds entities as one step and selects them. One of a unique kind moves the existing one. */
void prowl_editor_add(ProwlEditor *self, const char *name, const GPtrArray *entities);
/* The type that a tool places, or NULL. */
const Entity *tool_get_type(const Tool *tool);
/* One of the tool's kind, and of its type if it has one. */
Entity *tool_new_entity(const Tool *tool);
/* Adds what the tool has sketched to the level, as one step. */
void tool_add_ghosts(Tool *tool);
