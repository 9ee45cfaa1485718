#include "cli/commands.h"

int command_import(const Command *command, GStrv *arguments) {
  return command_fail("unwritten");
}
