/* Reference pictures. The level holds the picture itself, since a path would mean nothing on
 * another machine or in a sandbox. The canvas lays it under the frame that is drawn here. */
#include "edit/aids.h"
#include "edit/editor.h"
#include "edit/handles.h"
#include "model/drawing.h"

#define SMALLEST_WIDTH 0.1

static double get_width(const void *picture) {
  Polygon corners = ((const Entity *)picture)->points;
  return corners.count == 4 ? tidy(vec2_distance(corners.points[0], corners.points[1])) : 0;
}

gboolean picture_scale(Entity *picture, Vec2 pivot, double factor) {
  Transform scale = transform_scale(pivot, factor, factor);
  Box frame = entity_frame(picture);
  if (!isfinite(factor) || tidy(get_width(picture) * factor) < SMALLEST_WIDTH ||
      !box_encloses(box_around(vec2(0, 0), LIMIT_COORDINATE),
                    (Box){transform_point(&scale, frame.min), transform_point(&scale, frame.max)}))
    return FALSE;
  entity_transform(picture, &scale);
  return TRUE;
}

static void set_width(void *picture, double width) {
  picture_scale(picture, box_centre(entity_frame(picture)), width / get_width(picture));
}

static const Field fields[] = {
    ORIGIN_FIELDS,
    NAME_FIELD,
    /* Under another name than `points`, they get no handles that would bend the picture. */
    {"corners", FIELD_POINTS, offsetof(Entity, points),
     .help = "Where its lower left, lower right, upper right and upper left corners lie",
     .unit = UNIT_METRES, .flags = FIELD_REQUIRED, .min = 4, .max = 4},
    {"width", FIELD_NUMBER, .label = N_("Width"), .help = N_("How wide the whole picture is"),
     .unit = UNIT_METRES, .min = SMALLEST_WIDTH, .max = LIMIT_COORDINATE, .step = 1,
     .get = get_width, .set = set_width},
    {"opacity", FIELD_NUMBER, offsetof(PictureEntity, opacity), .label = N_("Opacity"),
     .help = N_("How strongly the picture shows"), .unit = N_("%"), .default_value = 40, .max = 100,
     .step = 10},
    {"locked", FIELD_FLAG, offsetof(PictureEntity, is_locked), .label = N_("Locked"),
     .help = N_("The canvas doesn’t select a locked picture. The outline does")},
    GROUP_FIELD,
    {"image", FIELD_TEXT, offsetof(PictureEntity, image), .help = "A PNG or JPEG file, in Base64"},
};

static gboolean is_locked(const Entity *entity) {
  return ((const PictureEntity *)entity)->is_locked;
}

static void draw(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  if (pass == PASS_GROUND)
    painter_dashed_outline(drawing->painter, entity->points, 1,
                           colour_fade(drawing->palette->ink, 0.4));
}

/* The opposite corner stays, and the picture keeps its shape. */
static gboolean drag_corner(ProwlEditor *editor, const Handle *handle, const Pointer *pointer) {
  Entity *picture = prowl_document_edit(prowl_editor_get_document(editor), handle->slot);
  Vec2 pivot = picture->points.points[(handle->index + 2) % 4];
  Vec2 diagonal = vec2_sub(handle->anchor, pivot);
  if (!picture_scale(picture, pivot,
                     vec2_dot(vec2_sub(pointer->place, pivot), diagonal) /
                         vec2_dot(diagonal, diagonal)))
    return FALSE;
  sketch_measure(prowl_editor_get_sketch(editor), polygon_edge(picture->points, 0));
  return TRUE;
}

static void add_handles(GArray *handles, const Entity *entity, const Level *level, double pixel) {
  for (int i = 0; !is_locked(entity) && i < entity->points.count; i++) {
    Vec2 corner = entity->points.points[i];
    Handle handle = {HANDLE_SIZE, corner, corner, i, drag_corner, .slot = NO_SLOT};
    g_array_append_val(handles, handle);
  }
}

const Kind picture_kind = {.name = "picture",
                           .label = N_("Picture"),
                           .plural = N_("Pictures"),
                           .help = N_("A sketch or a floor plan to draw over. It is in no export"),
                           .icon = "prowl-picture-symbolic",
                           .shape = SHAPE_POLYGON,
                           .type = RECORD_TYPE(PictureEntity, fields),
                           .since = 2,
                           .is_inert = TRUE,
                           .is_editor_only = TRUE,
                           .draw = draw,
                           .is_locked = is_locked,
                           .add_handles = add_handles};

void picture_add(ProwlEditor *editor, const char *name, const char *image, Vec2 pixels, Box room) {
  double metres = real_min(box_size(room).x / pixels.x, box_size(room).y / pixels.y);
  Vec2 half = vec2_scale(pixels, metres / 2);
  Vec2 corners[4];
  box_corners((Box){tidy_point(vec2_sub(box_centre(room), half)),
                    tidy_point(vec2_add(box_centre(room), half))},
              corners);
  g_autoptr(Entity) picture = entity_new(&picture_kind);
  entity_set_points(picture, corners, 4);
  picture->name = g_strdup(name);
  ((PictureEntity *)picture)->image = g_strdup(image);

  g_autoptr(GPtrArray) entities = g_ptr_array_new();
  g_ptr_array_add(entities, picture);
  prowl_editor_add(editor, _("Add Picture"), entities);
  for (const ToolInfo *tool = prowl_editor_get_editing(editor)->tools; tool->name; tool++)
    if (tool->class == &picture_tool)
      prowl_editor_use_tool(editor, tool);
}
