#include "cli/commands.h"

int command_export(const Command *command, GStrv *arguments) {
  return command_fail("unwritten");
}
