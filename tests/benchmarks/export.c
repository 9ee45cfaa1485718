/* Each format's CPU time and size, for a level and for one ten times its size. */
#include <stdio.h>
#include <time.h>

#include "formats/exports.h"

enum { ROOM_SIDE = 10, ROOMS_ACROSS = 40 };

/* Each room has a wall, an area, a guard with a random route, and a treasure. */
static Level *level_of_rooms(int rooms) {
  g_autoptr(GString) json =
      g_string_new("{'format': 'prowl-level', 'version': 1, 'mode': 'patrol', 'entities': ["
                   "{'id': 0, 'kind': 'player', 'position': [1, 1]}");
  for (int room = 0; room < rooms; room++) {
    int id = 4 * room;
    int x = room % ROOMS_ACROSS * ROOM_SIDE;
    int y = room / ROOMS_ACROSS * ROOM_SIDE;
    g_string_append_printf(json,
                           ", {'id': %d, 'kind': 'wall', 'points': [[%d, %d], [%d, %d], [%d, %d]]}"
                           ", {'id': %d, 'kind': 'area', 'points': [[%d, %d], [%d, %d], [%d, %d]]}",
                           id + 1, x + 8, y, x, y, x, y + 8, id + 2, x, y, x + 9, y, x, y + 9);
    g_string_append_printf(
        json,
        ", {'id': %d, 'kind': 'guard', 'name': 'Guard %d', 'position': [%d, %d], 'route': "
        "{'type': 'random'}}, {'id': %d, 'kind': 'treasure', 'position': [%d, %d]}",
        id + 3, room, x + 3, y + 3, id + 4, x + 7, y + 7);
  }
  g_autofree char *text = json_quotes(g_string_append(json, "]}")->str);
  return level_parse(text, -1, "rooms", NULL);
}

int main(void) {
  for (int rooms = 250; rooms <= 2500; rooms *= 10) {
    g_autoptr(Level) level = level_of_rooms(rooms);
    for (int i = 0; export_format_at(i); i++) {
      const ExportFormat *format = export_format_at(i);
      if (export_format_refusal(format, level))
        continue;
      g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
      clock_t start = clock();
      g_autoptr(GBytes) bytes =
          format->write(&(ExportJob){.level = level, .seed = 1, .notes = notes}, NULL);
      printf("%-6s %6d entities %8.0f ms %8zu KiB\n", format->name, 4 * rooms + 1,
             1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC, g_bytes_get_size(bytes) >> 10);
    }
  }
  return EXIT_SUCCESS;
}
