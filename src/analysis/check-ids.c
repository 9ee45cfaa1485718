#include "analysis/check-ids.h"

#include "sim/world.h"

typedef struct {
  const Entity *former;
  gint32 new_id;
  gboolean is_linked;
} Move;

static gboolean means_former(const Field *field, const void *record, gint32 id, const Move *move) {
  return id == move->former->id && field_applies(field, record) &&
         kind_suits_link(move->former->kind, field, record);
}

static void note_link(const Field *field, const void *record, gint32 id, gpointer move) {
  ((Move *)move)->is_linked |= means_former(field, record, id, move);
}

static void follow_link(const Field *field, const void *record, gint32 id, gpointer move) {
  if (means_former(field, record, id, move))
    FIELD_VALUE(gint32, field, record) = ((Move *)move)->new_id;
}

/* Links stay with the id's first holder, unless their kind shows that they mean this one. */
static void renumber(ProwlDocument *document, const Problem *problem) {
  const Level *level = prowl_document_get_level(document);
  g_autoptr(Entity) former = entity_ref(level_get(level, problem->slot));
  int added = prowl_document_add(document, entity_copy(former));
  prowl_document_remove(document, problem->slot);
  if (level_get(level, prowl_document_find(document, former->id))->kind == former->kind)
    return;
  SETTINGS_AND_ENTITIES_FOR_EACH (slot, level) {
    const RecordType *type = &level_get(level, slot)->kind->type;
    Move move = {.former = former, .new_id = level_get(level, added)->id};
    record_visit_links(type, level_get(level, slot), note_link, &move);
    if (move.is_linked)
      record_visit_links(type, prowl_document_edit(document, slot), follow_link, &move);
  }
}

void validate_ids(CheckContext *context) {
  static const Fix fix = {N_("Give It a New Id"), renumber};
  LEVEL_FOR_EACH (slot, context->level, NULL)
    if (prowl_document_find(context->lookup, level_get(context->level, slot)->id) != slot)
      check_report(context, "duplicate-id", SEVERITY_ERROR, slot,
                   _("%s has the same id as something else"))
          ->fix = &fix;
}

typedef struct {
  ProwlDocument *document;
  gint32 dead; /* an id that a link names in vain, or NO_ENTITY */
} LinkSearch;

static void find_dead_link(const Field *field, const void *record, gint32 id, gpointer data) {
  LinkSearch *search = data;
  const Entity *target = level_get(prowl_document_get_level(search->document),
                                   prowl_document_find(search->document, id));
  if (field_applies(field, record) && (!target || !kind_suits_link(target->kind, field, record)))
    search->dead = id;
}

static void clear_if_dead(const Field *field, const void *record, gint32 id, gpointer document) {
  LinkSearch search = {document, NO_ENTITY};
  find_dead_link(field, record, id, &search);
  if (search.dead != NO_ENTITY)
    FIELD_VALUE(gint32, field, record) = NO_ENTITY;
}

static void clear_dead_links(ProwlDocument *document, const Problem *problem) {
  Entity *entity = prowl_document_edit(document, problem->slot);
  record_visit_links(&entity->kind->type, entity, clear_if_dead, document);
}

void validate_links(CheckContext *context) {
  static const Fix fix = {N_("Clear the Link"), clear_dead_links};
  SETTINGS_AND_ENTITIES_FOR_EACH (slot, context->level) {
    const Entity *entity = level_get(context->level, slot);
    LinkSearch search = {context->lookup, NO_ENTITY};
    record_visit_links(&entity->kind->type, entity, find_dead_link, &search);
    if (search.dead != NO_ENTITY)
      check_report(context, "dangling-reference", SEVERITY_ERROR, slot,
                   _("%s is linked to something that is missing or of the wrong kind"))
          ->fix = &fix;
  }
}
