/* Plays the patrol game: WASD moves, Shift sprints, C crouches and E uses.
 *   cc play.c -o play $(pkg-config --cflags --libs prowl sdl2) && ./play level.prowlrun */
#include <SDL.h>
#include <prowl/prowl.h>

/* The picture is 960 by 720, with the eye in the middle and 24 pixels to a metre. */
static SDL_FPoint pixel(ProwlVec2 eye, ProwlVec2 at) {
  return (SDL_FPoint){(float)(480 + (at.x - eye.x) * 24), (float)(360 - (at.y - eye.y) * 24)};
}

static void outline(SDL_Renderer *out, ProwlVec2 eye, const ProwlVec2 *p, int count, int edges) {
  for (int i = 0; i < edges; i++)
    SDL_RenderDrawLinesF(out, (SDL_FPoint[]){pixel(eye, p[i]), pixel(eye, p[(i + 1) % count])}, 2);
}

static void show(SDL_Renderer *out, ProwlVec2 eye, ProwlEntity it, ProwlVec2 place) {
  SDL_FPoint at = pixel(eye, place);
  SDL_SetRenderDrawColor(out, it.colour >> 16 & 255, it.colour >> 8 & 255, it.colour & 255, 255);
  outline(out, eye, it.points, it.point_count, it.point_count - (it.shape == PROWL_SHAPE_LINE));
  if (it.shape == PROWL_SHAPE_POINT)
    SDL_RenderFillRectF(out, &(SDL_FRect){at.x - 8, at.y - 8, 16, 16});
}

static void draw(SDL_Renderer *out, ProwlGame *game, double blend) {
  ProwlVec2 eye = prowl_game_actor(game, 0, blend).position;
  SDL_SetRenderDrawColor(out, 230, 227, 220, 255);
  SDL_RenderClear(out);
  /* Each list ends in a struct with no content. */
  ProwlActor actor;
  for (int i = 0; *(actor = prowl_game_actor(game, i, blend)).kind; i++) {
    ProwlTriangles cone = prowl_game_cone(game, i, blend);
    SDL_SetRenderDrawColor(out, 232, 170, 160, 255);
    for (int corner = 0; corner < cone.corner_count; corner += 3)
      outline(out, eye, cone.corners + corner, 3, 3);
    show(out, eye, prowl_game_entity(game, actor.entity), actor.position);
  }
  ProwlEntity it;
  for (int i = 0; *(it = prowl_game_entity(game, i)).kind; i++)
    if (it.point_count ? SDL_strcmp(it.kind, "door") != 0 : SDL_strcmp(it.kind, "switch") == 0)
      show(out, eye, it, it.position);
  ProwlDoor door;
  for (int i = 0; (door = prowl_game_door(game, i)).id != PROWL_NONE; i++)
    if (!door.is_open)
      show(out, eye, prowl_game_entity(game, door.entity), door.from);
  ProwlPickup pickup;
  for (int i = 0; *(pickup = prowl_game_pickup(game, i)).kind; i++)
    if (!pickup.is_collected)
      show(out, eye, prowl_game_entity(game, pickup.entity), pickup.position);
  SDL_RenderPresent(out);
}

int main(int argc, char **argv) {
  size_t size = 0;
  void *bytes = SDL_LoadFile(argc > 1 ? argv[1] : "level.prowlrun", &size);
  ProwlError error = {.message = "the file can't be read"};
  ProwlGame *game = bytes ? prowl_game_open(bytes, size, &error) : NULL;
  SDL_Window *window;
  SDL_Renderer *out;
  if (!game || SDL_CreateWindowAndRenderer(960, 720, 0, &window, &out)) {
    SDL_Log("%s", game ? SDL_GetError() : error.message);
    return 1;
  }
  SDL_RenderSetVSync(out, 1);
  const Uint8 *held = SDL_GetKeyboardState(NULL);
  ProwlInput input = {0};
  for (double played = 0;;) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
      if (event.type == SDL_QUIT)
        return 0;
      if (event.type == SDL_KEYDOWN && !event.key.repeat)
        input.use |= event.key.keysym.scancode == SDL_SCANCODE_E;
    }
    input.move_x = held[SDL_SCANCODE_D] - held[SDL_SCANCODE_A];
    input.move_y = held[SDL_SCANCODE_W] - held[SDL_SCANCODE_S];
    input.sprint = held[SDL_SCANCODE_LSHIFT];
    input.crouch = held[SDL_SCANCODE_C];
    double due = (double)SDL_GetTicks64() * PROWL_TICKS_PER_SECOND / 1000;
    for (played = SDL_max(played, due - 15); played + 1 <= due; played++, input.use = false)
      prowl_game_step(game, &input);
    ProwlOutcome outcome = prowl_game_status(game).outcome;
    SDL_SetWindowTitle(window, (const char *[]){"Prowl", "You won", "You lost"}[outcome]);
    draw(out, game, due - played);
  }
}
