#include <errno.h>
#include <stdio.h>

#include "cli/commands.h"
#include "io/locale.h"

static const Command commands[] = {
    {"new", N_("--template NAME [-o OUT] [--force] | --project DIR [--template NAME]"),
     N_("Write a bundled level, or make a project"), command_new},
    {"format", N_("FILE [-o OUT]"), N_("Write a level in its canonical form"), command_format},
    {"simulate",
     N_("FILE [--seed N] [--ticks N] [--replay FILE] [--events] [--trace N] [--expect won|lost]"),
     N_("Play a level without a display"), command_simulate},
    {"check", N_("FILE… [--json]"), N_("List a level’s problems"), command_check},
    {"solve", N_("FILE [--seed N] [--time-limit S] [-o REPLAY] [--seeds N] [--report]"),
     N_("Search for a run that wins"), command_solve},
    {"playtest",
     N_("FILE [--players N] [--skill SKILL] [--seed N] [--replays DIR] [--testers DIR] [--report]"),
     N_("Estimate how hard a level is, with simulated players"), command_playtest},
    {"tune", N_("FILE --target N [-o OUT] [--players N] [--skill SKILL] [--seed N]"),
     N_("Propose small changes that bring a level to a win rate"), command_tune},
    {"export", N_("FILE|DIR --format FORMAT -o OUT [--seed N] [--godot-3] [--translate]"),
     N_("Write a level for another frontend"), command_export},
    {"import", N_("FILE -o OUT [--level NAME] [--scale METRES] [--map NAME=KIND]…"),
     N_("Read a Tiled or LDtk map"), command_import},
    {"test", N_("[DIR] [--time-limit S]"),
     N_("Check and solve a project’s levels, and play its kept runs"), command_test},
    {"build", N_("[DIR] [--watch]"), N_("Write a project’s exports"), command_build},
    {"merge", N_("BASE OURS THEIRS -o OUT [--path FILE]"),
     N_("Merge two branches of a level or a project file"), command_merge},
    {0},
};

static char *usage(void) {
  GString *text = g_string_new(_("Usage: prowl-cli COMMAND …\n\n"));
  for (const Command *command = commands; command->name; command++)
    g_string_append_printf(text, "  %s %s\n      %s\n", command->name, _(command->parameters),
                           _(command->summary));
  return g_string_free(
      g_string_append(text, _("\nprowl-cli COMMAND --help describes a command’s options.\n")),
      FALSE);
}

static int dispatch(char **words) {
  const char *name = words[0] ? words[0] : "";
  for (const Command *command = commands; command->name; command++)
    if (g_str_equal(command->name, name)) {
      g_auto(GStrv) arguments = g_strdupv(words);
      return command->run(command, &arguments);
    }

  g_autofree char *text = usage();
  if (g_str_equal(name, "--version")) {
    g_print("prowl-cli %s\n", PROWL_VERSION);
  } else if (g_str_equal(name, "--help") || g_str_equal(name, "-h")) {
    g_print("%s", text);
  } else {
    if (*name)
      command_fail(_("there is no command “%s”"), name);
    g_printerr("%s", text);
    return STATUS_TROUBLE;
  }
  return STATUS_FINE;
}

int main(int argc, char **argv) {
  locale_set_up();
  int status = dispatch(argv + MIN(argc, 1));
  if (fflush(stdout) != 0 || ferror(stdout))
    return command_fail(_("can’t write to standard output: %s"), g_strerror(errno));
  return status;
}
