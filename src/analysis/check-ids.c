/* duplicate-id and dangling-reference. */
#include "analysis/validators.h"
#include "sim/world.h"

static void renumber(ProwlDocument *document, const Problem *problem) {
  prowl_document_add(document,
                     entity_copy(level_get(prowl_document_get_level(document), problem->slot)));
  prowl_document_remove(document, problem->slot);
}

void validate_ids(Review *review) {
  static const Fix fix = {N_("Give It a New Id"), renumber};
  LEVEL_FOR_EACH (slot, review->level, NULL)
    if (prowl_document_find(review->lookup, level_get(review->level, slot)->id) != slot)
      review_report(review, "duplicate-id", SEVERITY_ERROR, slot,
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
  if (field_applies(field, record) &&
      (!target || !g_str_equal(target->kind->name, field->link_kind(record))))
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

void validate_links(Review *review) {
  static const Fix fix = {N_("Clear the Link"), clear_dead_links};
  LEVEL_FOR_EACH (slot, review->level, NULL) {
    const Entity *entity = level_get(review->level, slot);
    LinkSearch search = {review->lookup, NO_ENTITY};
    record_visit_links(&entity->kind->type, entity, find_dead_link, &search);
    if (search.dead != NO_ENTITY)
      review_report(review, "dangling-reference", SEVERITY_ERROR, slot,
                    _("%s is linked to something that is missing or of the wrong kind"))
          ->fix = &fix;
  }
}
