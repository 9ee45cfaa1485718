#include "analysis/check-members.h"

#include "io/record-reader.h"
#include "model/unknown.h"

enum { MAX_PER_ENTITY = 16 };

static JsonNode *member_node(const Member *member) {
  return member->type == MEMBER_TEXT ? json_node_init_string(json_node_alloc(), member->value)
                                     : json_from_string(member->value, NULL);
}

/* The fix must not overwrite a value that the file gave under the right name. */
static gboolean can_rename(const Unknown *unknown, const Field *field) {
  if (record_field_is_saved(unknown->type, field, unknown->record))
    return FALSE;
  g_autoptr(JsonNode) node = member_node(unknown->member);
  g_autofree void *trial = g_malloc(unknown->type->size);
  record_init(unknown->type, trial);
  gboolean fits = node && record_read_field(unknown->type, field, trial, node);
  record_clear(unknown->type, trial);
  return fits;
}

/* Each of these fixes is applied to the member at which a count of them runs out. */
static gboolean rename_member(const Unknown *unknown, gpointer left) {
  if ((*(int *)left)-- > 0)
    return TRUE;
  Record *record = (Record *)unknown->record;
  const Field *field = unknown_nearest_field(unknown);
  g_autoptr(JsonNode) node = member_node(unknown->member);
  g_autofree char *name = g_strdup(unknown->member->name);
  record_read_field(unknown->type, field, record, node);
  members_remove(&record->unknown, name);
  return FALSE;
}

static gboolean move_member(const Unknown *unknown, gpointer left) {
  if ((*(int *)left)-- > 0)
    return TRUE;
  Entity *entity = (Entity *)unknown->record;
  g_autofree char *name = g_strdup(unknown->member->name);
  members_set(&entity->properties, name, unknown->member->type, unknown->member->value);
  members_remove(&entity->record.unknown, name);
  return FALSE;
}

static void apply(ProwlDocument *document, const Problem *problem, UnknownVisitor change) {
  Entity *entity = prowl_document_edit(document, problem->slot);
  int left = problem->fix_index;
  record_visit_unknown(&entity->kind->type, entity, change, &left);
}

static void correct_name(ProwlDocument *document, const Problem *problem) {
  apply(document, problem, rename_member);
}

static void make_property(ProwlDocument *document, const Problem *problem) {
  apply(document, problem, move_member);
}

typedef struct {
  CheckContext *context;
  int slot, count;
} MemberVisit;

static gboolean report(const Unknown *unknown, gpointer data) {
  static const Fix rename = {N_("Correct the Name"), correct_name};
  static const Fix move = {N_("Make It a Property"), make_property};
  MemberVisit *visit = data;
  const Entity *entity = level_get(visit->context->level, visit->slot);
  if (g_strv_contains((const char *[]){BAKED_FROM_FIELD, BAKED_FROM_ENTITY, NULL}, unknown->path)) {
    visit->count++;
    return TRUE;
  }
  const Field *nearest = unknown_nearest_field(unknown);
  g_autofree char *title = entity_title(entity);
  gboolean is_misfit = nearest && g_str_equal(nearest->name, unknown->member->name);
  char *message = NULL;
  if (is_misfit)
    message =
        g_strdup_printf(_("%s: “%s” can’t have that value, and is ignored"), title, unknown->path);
  else if (nearest)
    message = g_strdup_printf(_("%s: “%s” is ignored. Should it be “%s”?"), title, unknown->path,
                              nearest->name);
  else
    message = g_strdup_printf(_("%s has “%s”, which the game ignores"), title, unknown->path);
  Problem *problem = check_report_message(visit->context, "unknown-member", SEVERITY_WARNING,
                                          visit->slot, message);
  problem->fix_index = visit->count++;
  if (unknown->member->is_inherited)
    problem->fix = NULL; /* it is the type's or the prefab's to mend */
  else if (nearest && can_rename(unknown, nearest))
    problem->fix = &rename;
  else if ((!nearest || is_misfit) && unknown->record == entity &&
           record_type_find(unknown->type, "properties") &&
           !members_find(entity->properties, unknown->member->name))
    problem->fix = &move;
  return !g_cancellable_is_cancelled(visit->context->cancellable) && visit->count < MAX_PER_ENTITY;
}

static void check_entity(CheckContext *context, int slot) {
  const Entity *entity = level_get(context->level, slot);
  record_visit_unknown(&entity->kind->type, entity, report,
                       &(MemberVisit){.context = context, .slot = slot});
}

void validate_members(CheckContext *context) {
  SETTINGS_AND_ENTITIES_FOR_EACH (slot, context->level)
    check_entity(context, slot);
}
