/* Named values that Prowl keeps without acting on them: a designer's own properties, and
 * members written by other tools. */
#pragma once

#include <glib.h>

typedef enum { MEMBER_TEXT, MEMBER_NUMBER, MEMBER_FLAG, MEMBER_JSON } MemberType;

typedef struct {
  char *name;
  MemberType type;
  char *value; /* the text itself for MEMBER_TEXT, and canonical JSON for the rest */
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
