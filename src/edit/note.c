/* Notes. The canvas lays a card with the text beside the mark that is drawn here. */
#include "edit/aids.h"
#include "model/drawing.h"

static const Field fields[] = {
    ORIGIN_FIELDS,
    POSITION_FIELD,
    {"text", FIELD_TEXT, offsetof(NoteEntity, text), .label = N_("Text"),
     .help = N_("What the note says, in as many lines as you like"),
     .flags = FIELD_DECORATION | FIELD_MULTILINE},
    GROUP_FIELD,
};

static void draw(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  if (pass != PASS_BODY)
    return;
  painter_disc(drawing->painter, entity->position, 5, drawing_colour(drawing, entity));
  painter_disc(drawing->painter, entity->position, 2, drawing->palette->paper);
}

const Kind note_kind = {.name = "note",
                        .label = N_("Note"),
                        .plural = N_("Notes"),
                        .help = N_("A remark for yourself or your team. It is in no export"),
                        .icon = "prowl-note-symbolic",
                        .shape = SHAPE_POINT,
                        .type = RECORD_TYPE(NoteEntity, fields),
                        .since = 2,
                        .is_inert = TRUE,
                        .is_editor_only = TRUE,
                        .hue = HUE_GOLD,
                        .is_landmark = TRUE,
                        .draw = draw};
