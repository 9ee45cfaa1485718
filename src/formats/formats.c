#include "formats/formats.h"

#include "io/disk.h"

static const ExportFormat formats[] = {
    {"runtime", N_("Runtime File"), N_("For your game, in any engine"),
     N_("The level with its behaviour. Prowl’s runtime plays it exactly as the editor does, in "
        "Godot, JavaScript, LÖVE, C and C++."),
     .suffix = ".prowlrun", .write = export_runtime, .refuse = export_refuse_unplayable},
    {"baked", N_("Baked Level"), N_("For a game of your own"),
     N_("The level as JSON, with whatever is random settled and every default written out. It "
        "plays the same as this one."),
     .suffix = ".baked.prowl.json", .write = export_baked},
    {"tiled", N_("Tiled Map"), N_("For Tiled and engines that read it"),
     N_("Object layers with classes and typed properties. It can be edited in Tiled and imported "
        "again."),
     .suffix = ".tmj", .write = export_tiled},
    {"godot", N_("Godot Scene"), N_("For a 2D game in Godot"),
     N_("Collision bodies, areas, patrol paths and spawn points, with their parameters as "
        "metadata. A metre is 32 pixels."),
     .suffix = ".tscn", .write = export_godot, .has_godot_3 = TRUE},
    {"gltf", N_("glTF Model"), N_("For Blender, Unity and three.js"),
     N_("The floor and the walls as meshes with materials, and a named node with its parameters "
        "for everything else."),
     .suffix = ".glb", .write = export_gltf},
    {"svg", N_("SVG Map"), N_("For print, or to draw on"),
     N_("A drawing with routes, names, a legend and a scale. It is sharp at any size, and its text "
        "can be edited."),
     .suffix = ".svg", .write = export_svg, .has_words = TRUE},
    {"png", N_("PNG Map"), N_("For a design document or a chat"),
     N_("A picture with routes, names, a legend and a scale, which any program can show."),
     .suffix = ".png", .write = export_png, .has_words = TRUE},
    {"html", N_("Web Page"), N_("For testers, or to publish"),
     N_("One page that plays the level in 3D in a browser, offline, by keys, gamepad or touch. It "
        "saves a run as a replay, which opens here."),
     .suffix = ".html", .write = export_html, .refuse = export_html_refuse, .has_words = TRUE,
     .takes_project = TRUE},
};

const ExportFormat *export_format_at(int index) {
  return index >= 0 && index < (int)G_N_ELEMENTS(formats) ? &formats[index] : NULL;
}

const ExportFormat *export_format_find(const char *name) {
  for (int i = 0; export_format_at(i); i++)
    if (g_strcmp0(formats[i].name, name) == 0)
      return &formats[i];
  return NULL;
}

char *export_format_list_names(void) {
  GString *names = g_string_new(NULL);
  for (int i = 0; export_format_at(i); i++)
    g_string_append_printf(names, "%s%s", i ? ", " : "", formats[i].name);
  return g_string_free(names, FALSE);
}

const char *export_format_refusal(const ExportFormat *format, const Level *level) {
  return format->refuse ? format->refuse(level) : NULL;
}

GBytes *export_to_bytes(const ExportFormat *format, ExportJob job, GError **error) {
  if (job.project && !format->takes_project) {
    g_set_error(error, PROWL_EXPORT_ERROR, 0,
                _("The format “%s” takes one level, and not a project"), format->name);
    return NULL;
  }
  g_autoptr(Level) level = job.project ? NULL : export_job_prepare(&job, format->refuse, error);
  if (!job.project && !level)
    return NULL;
  g_autoptr(GBytes) bytes = format->write(&job, error);
  return bytes && export_job_advance(&job, 1, 1, error) ? g_steal_pointer(&bytes) : NULL;
}

GStrv export_to_file(const ExportFormat *format, ExportJob job, GFile *file, GError **error) {
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  job.notes = notes;
  g_autoptr(GBytes) bytes = export_to_bytes(format, job, error);
  if (!bytes || !disk_write(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
    return NULL;
  g_ptr_array_add(notes, NULL);
  return (GStrv)g_ptr_array_free(g_steal_pointer(&notes), FALSE);
}
