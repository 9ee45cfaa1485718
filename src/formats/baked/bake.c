#include "formats/baked/bake.h"

#include "formats/baked/heirs.h"
#include "io/level-file.h"
#include "play/game.h"

static void spell_out(const RecordType *type, void *record, int version);

static void spell_out_list(const Field *field, void *record, int version) {
  const RecordList *list = field_at(field, record);
  int wanted = field->item_count ? MIN(field->item_count(record), (int)field->max) : 0;
  while (list->count < wanted)
    field_list_insert(field, record, list->count);
  for (int i = 0; i < list->count; i++)
    spell_out(field->record, field_list_item(field, record, i), version);
}

static void spell_out(const RecordType *type, void *record, int version) {
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
    /* A level that needs nothing newer stays one that every frontend reads. */
    if (!field_is_stored(field) || !field_applies(field, record) || field->since > version ||
        field->flags & (FIELD_EDITOR_ONLY | FIELD_ORIGIN) || field_is_unset(field, record))
      continue;
    record_mark_spelled_out(type, field, record);
    if (field->type == FIELD_GROUP)
      spell_out(field->record, field_at(field, record), version);
    else if (field->type == FIELD_LIST)
      spell_out_list(field, record, version);
  }
}

static Entity *copy_for_game(const Entity *entity) {
  Entity *copy = entity_copy(entity);
  const RecordType *type = &entity->kind->type;
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++)
    if (field->flags & FIELD_EDITOR_ONLY)
      record_reset_field(type, field, copy);
  return copy;
}

/* Complete, and with entities of its own, which may be changed. */
static Level *copy_under_seed(const Level *source, double seed) {
  Level *level = level_snapshot(source);
  for (int slot = 0; slot < level_slot_count(level); slot++)
    if (level_get(source, slot)) {
      entity_unref(level->slots->pdata[slot]);
      level->slots->pdata[slot] = copy_for_game(level_get(source, slot));
    }
  level_complete(level);
  Settings *settings = level->slots->pdata[SETTINGS_SLOT];
  settings->seed = seed;
  if (record_type_find(&level->mode->settings->type, "bounds"))
    settings->bounds = level_bounds(level);
  return level;
}

static Level *expand(const Level *level, const ExportJob *job, GError **error) {
  WorkBudget budget = {.interrupt = interrupt_from_cancellable(job->cancellable)};
  g_autoptr(Level) plain =
      level->mode->expand ? level->mode->expand(level, &budget) : level_ref(level);
  if (g_cancellable_set_error_if_cancelled(job->cancellable, error))
    return NULL;
  if (!plain) {
    g_autofree char *excess = level_describe_excess(&budget);
    g_set_error_literal(error, PROWL_EXPORT_ERROR, 0, excess);
    return NULL;
  }
  int last = level_slot_count(plain) - 1;
  if (last >= level_slot_count(level) && level_get(plain, last)->id == LIMIT_ID) {
    g_set_error_literal(error, PROWL_EXPORT_ERROR, 0,
                        _("There are no ids left for the walls of the rooms"));
    return NULL;
  }
  return g_steal_pointer(&plain);
}

Level *level_bake(const ExportJob *job, GError **error) {
  g_autoptr(Level) level = copy_under_seed(job->level, job->seed);
  if (game_of(level->mode)->bake)
    game_of(level->mode)->bake(level, job->seed);
  for (const Kind *const *kind = level->mode->kinds; *kind; kind++) {
    if (g_cancellable_set_error_if_cancelled(job->cancellable, error))
      return NULL;
    if ((*kind)->bake && level_next(level, *kind, SETTINGS_SLOT) != NO_SLOT &&
        !(*kind)->bake(level, job->notes, error))
      return NULL;
  }
  Level *plain = expand(level, job, error);
  if (plain)
    bake_hand_down_types(plain, job->level);
  int version = plain ? level_format_version(plain) : 1;
  for (int slot = 0; plain && slot < level_slot_count(plain); slot++)
    if (level_get(plain, slot))
      spell_out(&level_get(plain, slot)->kind->type, plain->slots->pdata[slot], version);
  return plain;
}

void bake_note_seed(const ExportJob *job) {
  if (game_of(job->level->mode)->bake || level_has_random_entity(job->level))
    export_job_note(job, _("What is random in the level is fixed as seed %.0f gives it"),
                    job->seed);
}

GBytes *export_baked(ExportJob *job, GError **error) {
  g_autoptr(Level) level = level_bake(job, error);
  if (!level || !export_job_advance(job, 1, 2, error))
    return NULL;
  /* Fitted bounds can lie beyond what a level file takes. */
  Settings *settings = level->slots->pdata[SETTINGS_SLOT];
  if (!box_is_empty(settings->bounds))
    settings->bounds = box_intersection(settings->bounds, box_around(vec2(0, 0), LIMIT_COORDINATE));
  char *text = level_to_text(level);
  gsize length = strlen(text);
  if (length > (gsize)LIMIT_FILE_MIB << 20)
    export_job_note(job, _("The file is larger than the %d MiB that Prowl itself opens"),
                    LIMIT_FILE_MIB);
  g_autofree char *excess = level_passed_limit(level);
  if (excess)
    export_job_note(job, _("Prowl itself won’t open the file: %s"), excess);
  return g_bytes_new_take(text, length);
}
