#include <box2d/box2d.h>
#include <initializer_list>

#include "benchmarks/engine.h"

namespace {

const char *const settings[] = {"no continuous collision", nullptr};

b2Vec2 to_box2d(Vec2 v) {
  return b2Vec2(float(v.x), float(v.y));
}

struct Space final : b2ContactListener {
  b2World world{b2Vec2_zero};

  void BeginContact(b2Contact *contact) override {
    for (b2Fixture *fixture : {contact->GetFixtureA(), contact->GetFixtureB()})
      if (uintptr_t guard = fixture->GetBody()->GetUserData().pointer)
        reinterpret_cast<EngineGuard *>(guard)->has_touched = TRUE;
  }
};

struct WallFinder final : b2RayCastCallback {
  bool is_found = false;

  float ReportFixture(b2Fixture *fixture, const b2Vec2 &, const b2Vec2 &, float) override {
    is_found = fixture->GetBody()->GetType() == b2_staticBody;
    return is_found ? 0 : -1;
  }
};

void *build(EngineScene *scene, int) {
  auto *space = new Space;
  space->world.SetContactListener(space);
  space->world.SetContinuousPhysics(false);
  space->world.SetAllowSleeping(false);
  space->world.SetAutoClearForces(false);

  /* One body holds every wall, since each step visits every body. */
  b2BodyDef body;
  b2Body *ground = space->world.CreateBody(&body);
  for (const EngineWall *wall = scene->walls; wall < scene->walls + scene->wall_count; wall++) {
    b2EdgeShape edge;
    edge.SetTwoSided(to_box2d(wall->line.a), to_box2d(wall->line.b));
    edge.m_radius = float(wall->radius);
    ground->CreateFixture(&edge, 0)->SetFriction(0);
  }
  body.type = b2_dynamicBody;
  body.fixedRotation = true;
  for (EngineGuard *guard = scene->guards; guard < scene->guards + scene->guard_count; guard++) {
    body.position = to_box2d(guard->position);
    body.userData.pointer = reinterpret_cast<uintptr_t>(guard);
    b2CircleShape circle;
    circle.m_radius = float(guard->radius);
    guard->body = space->world.CreateBody(&body)->CreateFixture(&circle, 1)->GetBody();
  }
  return space;
}

void step(void *space, double seconds) {
  static_cast<Space *>(space)->world.Step(float(seconds), 1, 1);
}

Vec2 position(void *body) {
  b2Vec2 place = static_cast<b2Body *>(body)->GetPosition();
  return Vec2{place.x, place.y};
}

void set_velocity(void *body, Vec2 velocity) {
  static_cast<b2Body *>(body)->SetLinearVelocity(to_box2d(velocity));
}

gboolean is_hidden(void *space, Segment line) {
  WallFinder finder;
  static_cast<Space *>(space)->world.RayCast(&finder, to_box2d(line.a), to_box2d(line.b));
  return finder.is_found;
}

void free_space(void *space, EngineScene *) {
  delete static_cast<Space *>(space);
}

} // namespace

const Engine box2d_engine = {"Box2D",  settings,     build,     step,
                             position, set_velocity, is_hidden, free_space};
