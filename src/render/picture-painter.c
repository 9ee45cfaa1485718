#include "render/picture-painter.h"

#include "render/shader.h"

struct PicturePainter {
  GLuint program, vertex_array;
  GArray *pictures;
  GHashTable *textures; /* a bitmap's pixels → the name of its texture */
};

static void delete_texture(gpointer name) {
  glDeleteTextures(1, &(GLuint){GPOINTER_TO_UINT(name)});
}

static GHashTable *textures_new(void) {
  return g_hash_table_new_full(NULL, NULL, (GDestroyNotify)g_bytes_unref, delete_texture);
}

PicturePainter *picture_painter_new(GError **error) {
  GLuint program = shader_load("picture", "", error);
  if (!program)
    return NULL;
  PicturePainter *self = g_new(PicturePainter, 1);
  *self = (PicturePainter){.program = program,
                           .pictures = g_array_new(FALSE, FALSE, sizeof(ShownPicture)),
                           .textures = textures_new()};
  glGenVertexArrays(1, &self->vertex_array);
  return self;
}

void picture_painter_free(PicturePainter *self) {
  glDeleteProgram(self->program);
  glDeleteVertexArrays(1, &self->vertex_array);
  g_array_unref(self->pictures);
  g_hash_table_unref(self->textures);
  g_free(self);
}

int picture_painter_largest_side(void) {
  GLint side = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
  return side;
}

static GLuint upload(const Bitmap *bitmap) {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, bitmap->width, bitmap->height, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, g_bytes_get_data(bitmap->pixels, NULL));
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return texture;
}

void picture_painter_set_pictures(PicturePainter *self, GArray *pictures) {
  g_autoptr(GHashTable) earlier = self->textures;
  self->textures = textures_new();
  g_array_unref(self->pictures);
  self->pictures = pictures;
  for (guint i = 0; i < pictures->len; i++) {
    const Bitmap *bitmap = &g_array_index(pictures, ShownPicture, i).bitmap;
    gpointer texture = NULL;
    if (!g_hash_table_steal_extended(earlier, bitmap->pixels, NULL, &texture)) {
      texture = GUINT_TO_POINTER(upload(bitmap));
      g_bytes_ref(bitmap->pixels);
    }
    g_hash_table_insert(self->textures, bitmap->pixels, texture);
  }
}

void picture_painter_draw(const PicturePainter *self, const Viewport *view) {
  static const int strip[] = {0, 1, 3, 2};
  glUseProgram(self->program);
  glBindVertexArray(self->vertex_array);
  for (guint i = 0; i < self->pictures->len; i++) {
    const ShownPicture *shown = &g_array_index(self->pictures, ShownPicture, i);
    float corners[4][2];
    for (int j = 0; j < 4; j++) {
      Vec2 point = viewport_to_screen(view, shown->picture->entity.points.points[strip[j]]);
      corners[j][0] = (float)(2 * point.x / view->size.x - 1);
      corners[j][1] = (float)(1 - 2 * point.y / view->size.y);
    }
    glUniform2fv(glGetUniformLocation(self->program, "corners"), 4, corners[0]);
    glUniform1f(glGetUniformLocation(self->program, "opacity"),
                (float)(shown->picture->opacity / 100));
    glBindTexture(GL_TEXTURE_2D,
                  GPOINTER_TO_UINT(g_hash_table_lookup(self->textures, shown->bitmap.pixels)));
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  }
}
