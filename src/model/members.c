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
    copy.items[i] = (Member){.name = g_strdup(member->name),
                             .type = member->type,
                             .value = g_strdup(member->value),
                             .is_inherited = member->is_inherited};
  }
  return copy;
}

static gboolean have_same_value(const Member *a, const Member *b) {
  return a->type == b->type && g_str_equal(a->value, b->value);
}

gboolean members_equal(Members a, Members b) {
  for (int i = 0; i < a.count && i < b.count; i++)
    if (!have_same_value(&a.items[i], &b.items[i]) ||
        !g_str_equal(a.items[i].name, b.items[i].name) ||
        a.items[i].is_inherited != b.items[i].is_inherited)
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

/* Takes over the member's parts. Its name is free. */
static void insert(Members *members, Member member) {
  int place = place_of(*members, member.name);
  members->items = g_renew(Member, members->items, members->count + 1);
  for (int i = members->count++; i > place; i--)
    members->items[i] = members->items[i - 1];
  members->items[place] = member;
}

void members_set(Members *members, const char *name, MemberType type, const char *value) {
  Member member = {.name = g_strdup(name), .type = type, .value = g_strdup(value)};
  members_remove(members, member.name);
  insert(members, member);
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

void members_remove_inherited(Members *members) {
  int kept = 0;
  for (int i = 0; i < members->count; i++) {
    if (members->items[i].is_inherited)
      member_clear(&members->items[i]);
    else
      members->items[kept++] = members->items[i];
  }
  members->count = kept;
}

void members_inherit(Members *members, Members source) {
  members_remove_inherited(members);
  for (int i = 0; i < source.count; i++) {
    const Member *member = &source.items[i];
    if (!members_find(*members, member->name))
      insert(members, (Member){.name = g_strdup(member->name),
                               .type = member->type,
                               .value = g_strdup(member->value),
                               .is_inherited = TRUE});
  }
}

void members_compare(Members *members, Members source) {
  for (int i = 0; i < members->count; i++) {
    const Member *same = members_find(source, members->items[i].name);
    members->items[i].is_inherited = same && have_same_value(same, &members->items[i]);
  }
}
