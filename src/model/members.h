/* Named values that Prowl keeps without acting on them: a designer's own properties, and
 * members written by other tools. */
#pragma once

#include <glib.h>

typedef enum { MEMBER_TEXT, MEMBER_NUMBER, MEMBER_FLAG, MEMBER_JSON } MemberType;

typedef struct {
  char *name;
  MemberType type;
  char *value; /* the text itself for MEMBER_TEXT, and canonical JSON for the rest */
  gboolean
      is_inherited; /* from its entity's prototype, so no file states it. Setting it ends that */
} Member;

/* In order of name. A zeroed Members is empty. */
typedef struct {
  Member *items;
  int count;
} Members;

void members_clear(Members *members);
Members members_copy(Members members);
gboolean members_equal(Members a, Members b);

const Member *members_find(Members members, const char *name);
void members_set(Members *members, const char *name, MemberType type, const char *value);
void members_remove(Members *members, const char *name);

/* Drops the inherited ones, and inherits each of `source` whose name is then free. */
void members_inherit(Members *members, Members source);
/* Inherits just those that `source` has with the same value. */
void members_compare(Members *members, Members source);
void members_remove_inherited(Members *members);
