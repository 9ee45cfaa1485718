#include "model/members.h"

static void member_clear(Member *member) {
  g_free(member->name);
  g_free(member->value);
}

void members_clear(Members *members) {
  for (int i = 0; i < members->count; i++)
    member_clear(&members->items[i]);
  g_free(members->items);
  *members = (Members){0};
}

Members members_copy(Members members) {
  Members copy = {g_new(Member, members.count), members.count};
  for (int i = 0; i < members.count; i++) {
    const Member *member = &members.items[i];
    copy.items[i] = (Member){
        .name = g_strdup(member->name), .type = member->type, .value = g_strdup(member->value)};
  }
  return copy;
}

gboolean members_equal(Members a, Members b) {
  for (int i = 0; i < a.count && i < b.count; i++)
    if (a.items[i].type != b.items[i].type || !g_str_equal(a.items[i].name, b.items[i].name) ||
        !g_str_equal(a.items[i].value, b.items[i].value))
      return FALSE;
  return a.count == b.count;
}

/* Where a name is or belongs. It looks from the end, since readers add names in order. */
static int place_of(Members members, const char *name) {
  int place = members.count;
  while (place > 0 && strcmp(members.items[place - 1].name, name) >= 0)
    place--;
  return place;
}

const Member *members_find(Members members, const char *name) {
  int place = place_of(members, name);
  return place < members.count && g_str_equal(members.items[place].name, name)
             ? &members.items[place]
             : NULL;
}

void members_set(Members *members, const char *name, MemberType type, const char *value) {
  Member member = {.name = g_strdup(name), .type = type, .value = g_strdup(value)};
  members_remove(members, member.name);
  int place = place_of(*members, member.name);
  members->items = g_renew(Member, members->items, members->count + 1);
  memmove(&members->items[place + 1], &members->items[place],
          (members->count - place) * sizeof(Member));
  members->items[place] = member;
  members->count++;
}

void members_remove(Members *members, const char *name) {
  if (!members_find(*members, name))
    return;
  int place = place_of(*members, name);
  member_clear(&members->items[place]);
  members->count--;
  memmove(&members->items[place], &members->items[place + 1],
          (members->count - place) * sizeof(Member));
}
