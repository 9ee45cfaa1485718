#include "app/window/commands.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "base/mem.h"

#define SOME (NEEDS_EDITING | NEEDS_SELECTION)
#define WALKING (NEEDS_PLAYING | NEEDS_WALKER)
#define ADVISED (NEEDS_PLAYING | NEEDS_HINT_BAR)
#define SEVERAL (NEEDS_EDITING | NEEDS_SEVERAL)

/* A group runs on until the next is named. */
static const Command fixed[] = {
    {"app.new-window", NULL, N_("New Level"), "<Control>n", .group = N_("Files and Windows")},
    {"win.open", NULL, N_("Open"), .keys = "<Control>o"},
    {"win.new-project", NULL, N_("New Project"), .keys = "<Control><Shift>n"},
    {"win.open-project", NULL, N_("Open Project"), .keys = "<Control><Alt>o"},
    {"win.save", NULL, N_("Save"), "<Control>s", .needs = NEEDS_WORK},
    {"win.save-as", NULL, N_("Save As"), "<Control><Shift>s",
     .needs = NEEDS_LEVEL | NEEDS_NO_PROJECT},
    {"win.import", NULL, N_("Import"), .keys = "<Control>i"},
    {"win.add-picture", NULL, N_("Add Reference Picture"), "<Control><Alt>i",
     .needs = NEEDS_EDITING},
    {"win.export", NULL, N_("Export"), "<Control><Shift>e", .needs = NEEDS_LEVEL},
    {"win.export-again", NULL, N_("Export Again"), "<Control>e", .needs = NEEDS_LEVEL},
    {"win.palette", NULL, N_("Commands"), .keys = "<Control>k|<Control><Shift>p"},
    {"win.shortcuts", NULL, N_("Keyboard Shortcuts"), .keys = "<Control>question"},
    {"win.preferences", NULL, N_("Preferences"), .keys = "<Control>comma"},
    {"win.help", NULL, N_("Help"), .keys = "F1"},
    {"win.close-tab", NULL, N_("Close Tab"), "<Control>w", .needs = NEEDS_PROJECT | NEEDS_LEVEL},
    {"window.close", NULL, N_("Close Window"), .keys = "<Control>w|<Control><Shift>w"},
    {"app.quit", NULL, N_("Quit"), .keys = "<Control>q"},

    {"win.show-overview", NULL, N_("Project Overview"), "<Alt>Home", NEEDS_PROJECT, N_("Project")},
    {"win.export-project", NULL, N_("Export Project as Web Page"), .needs = NEEDS_PROJECT},
    {"win.play-project", NULL, N_("Play Project"), "<Control><Shift>F5", .needs = NEEDS_PROJECT},
    {"win.go-on", NULL, N_("Start the Mission, or Go to the Next"), "Return|KP_Enter",
     .needs = NEEDS_CAMPAIGN},
    {"win.search-project", NULL, N_("Search All Levels"), "<Control><Shift>f",
     .needs = NEEDS_PROJECT},
    {"win.add-level", "", N_("Add a New Level"), "<Control>t", .needs = NEEDS_PROJECT},
    {"win.add-existing-level", NULL, N_("Add an Existing Level"), .needs = NEEDS_PROJECT},
    {"win.rename-project", NULL, N_("Rename Project"), .needs = NEEDS_PROJECT},
    {"win.keep-run", NULL, N_("Keep the Run as a Test"), "<Control><Alt>k",
     .needs = NEEDS_PROJECT | NEEDS_RUN},
    {"win.keep-proof", NULL, N_("Keep the Winning Run as a Test"),
     .needs = NEEDS_PROJECT | NEEDS_LEVEL},
    {"win.switch-tab", "next", N_("Next Tab"), "<Control>Page_Down|<Control>Tab",
     .needs = NEEDS_PROJECT},
    {"win.switch-tab", "previous", N_("Previous Tab"), "<Control>Page_Up|<Control><Shift>Tab",
     .needs = NEEDS_PROJECT},

    {"win.undo", NULL, N_("Undo"), "<Control>z", NEEDS_WORK, N_("Editing")},
    {"win.redo", NULL, N_("Redo"), "<Control><Shift>z|<Control>y", .needs = NEEDS_WORK},
    {"win.escape", NULL, N_("Cancel, or Stop Playing"), "Escape", .needs = NEEDS_LEVEL},
    {"win.cut", NULL, N_("Cut"), "<Control>x", .needs = SOME},
    {"win.copy", NULL, N_("Copy"), "<Control>c", .needs = SOME},
    {"win.paste", NULL, N_("Paste"), "<Control>v", .needs = NEEDS_EDITING},
    {"win.duplicate", NULL, N_("Duplicate"), "<Control>d", .needs = SOME},
    {"win.delete", NULL, N_("Delete"), "Delete|BackSpace|KP_Delete", .needs = SOME},
    {"win.group", NULL, N_("Make a Group"), "<Control>g", .needs = SOME},
    {"win.ungroup", NULL, N_("Ungroup"), "<Control><Shift>g", .needs = SOME},
    {"win.rename-group", NULL, N_("Rename Group"), "F2", .needs = SOME},
    {"win.clear-filters", NULL, N_("Show and Unlock All"), .needs = NEEDS_EDITING},
    {"win.select-all", NULL, N_("Select All"), "<Control>a", .needs = NEEDS_EDITING},
    {"win.select-similar", NULL, N_("Select All of This Kind"), "<Control><Shift>a", .needs = SOME},
    {"win.search", NULL, N_("Search the Level"), "<Control>f", .needs = NEEDS_EDITING},
    {"win.rotate", "left", N_("Rotate Left"), "<Control><Shift>r", .needs = SOME},
    {"win.rotate", "right", N_("Rotate Right"), "<Control>r", .needs = SOME},
    {"win.flip", "x", N_("Flip Horizontally"), "<Shift>h", .needs = SOME},
    {"win.flip", "y", N_("Flip Vertically"), "<Shift>v", .needs = SOME},
    {"win.align", "left", N_("Align Left Edges"), .needs = SEVERAL},
    {"win.align", "column", N_("Align Centres in a Column"), .needs = SEVERAL},
    {"win.align", "right", N_("Align Right Edges"), .needs = SEVERAL},
    {"win.align", "top", N_("Align Top Edges"), .needs = SEVERAL},
    {"win.align", "row", N_("Align Centres in a Row"), .needs = SEVERAL},
    {"win.align", "bottom", N_("Align Bottom Edges"), .needs = SEVERAL},
    {"win.distribute", "x", N_("Distribute Horizontally"), .needs = SEVERAL},
    {"win.distribute", "y", N_("Distribute Vertically"), .needs = SEVERAL},
    {"win.make-type", NULL, N_("Make a Type of the Selection"), "<Shift>t", .needs = SOME},
    {"win.new-type", NULL, N_("New Type"), .needs = NEEDS_LEVEL},
    {"win.edit-types", NULL, N_("Edit Types"), .needs = NEEDS_LEVEL},
    {"win.revert-overrides", NULL, N_("Revert All Overrides"), .needs = NEEDS_SELECTION},
    {"win.save-prefab", NULL, N_("Save as Prefab"), .needs = SOME},
    {"win.make-prefab", NULL, N_("Make a Linked Prefab"), "<Control><Alt>g", .needs = SOME},
    {"win.edit-prefab", NULL, N_("Edit Prefab"), .needs = SOME},
    {"win.reset-prefab", NULL, N_("Reset to Prefab"), .needs = SOME},
    {"win.unlink-prefab", NULL, N_("Unlink from Prefab"), .needs = SOME},

    {"win.show-problems", NULL, N_("Show or Hide the Problems"), "<Control><Shift>m", NEEDS_LEVEL,
     N_("Checks")},
    {"win.go-to-problem", "next", N_("Next Problem"), "F4", .needs = NEEDS_EDITING},
    {"win.go-to-problem", "previous", N_("Previous Problem"), "<Shift>F4", .needs = NEEDS_EDITING},
    {"win.fix-problem", NULL, N_("Fix the Selection’s Problem"), "<Control>period",
     .needs = NEEDS_EDITING},
    {"win.prove", NULL, N_("Prove It"), "<Control>b", .needs = NEEDS_EDITING | NEEDS_GAME},
    {"win.cancel-proof", NULL, N_("Cancel the Proof"), .needs = NEEDS_LEVEL},
    {"win.watch-proof", NULL, N_("Watch the Winning Run"), "<Control><Shift>b",
     .needs = NEEDS_EDITING},
    {"win.show-marks", NULL, N_("Show or Hide Problem Marks"), .needs = NEEDS_EDITING},
    {"win.show-unreachable", NULL, N_("Show or Hide Unreachable Places"), .needs = NEEDS_EDITING},
    {"win.show-exposure", NULL, N_("Show or Hide Exposure"), .needs = NEEDS_EDITING},

    {"win.show-difficulty", NULL, N_("Estimate Difficulty"), "<Control><Shift>d",
     NEEDS_LEVEL | NEEDS_GAME, N_("Difficulty")},
    {"win.open-testers", NULL, N_("Open Testers’ Replays"), .needs = NEEDS_LEVEL | NEEDS_GAME},
    {"win.heat-map", "none", N_("No Heat Map"), .needs = NEEDS_EDITING | NEEDS_GAME},
    {"win.heat-map", "walking", N_("Heat Map: Where They Walk"),
     .needs = NEEDS_EDITING | NEEDS_GAME},
    {"win.heat-map", "waiting", N_("Heat Map: Where They Wait"),
     .needs = NEEDS_EDITING | NEEDS_GAME},
    {"win.heat-map", "spotted", N_("Heat Map: Where They Are Spotted"),
     .needs = NEEDS_EDITING | NEEDS_GAME},
    {"win.heat-map", "caught", N_("Heat Map: Where They Are Caught"),
     .needs = NEEDS_EDITING | NEEDS_GAME},
    {"win.heat-map", "unvisited", N_("Heat Map: Where Nobody Goes"),
     .needs = NEEDS_EDITING | NEEDS_GAME},

    {"win.zoom", "in", N_("Zoom In"), "<Control>plus|<Control>equal|plus|KP_Add", NEEDS_EDITING,
     N_("View")},
    {"win.zoom", "out", N_("Zoom Out"), "<Control>minus|minus|KP_Subtract", .needs = NEEDS_EDITING},
    {"win.zoom-fit", NULL, N_("Zoom to Fit"), "<Control>0", .needs = NEEDS_EDITING},
    {"win.zoom-selection", NULL, N_("Zoom to Selection"), "z", .needs = SOME},
    {"win.key-pointer", NULL, N_("Show or Hide the Keyboard Pointer"), "F7",
     .needs = NEEDS_EDITING},
    {"win.toggle-time", NULL, N_("Run or Pause the Time Slider"), "<Control>F5",
     .needs = NEEDS_EDITING},
    {"win.focus-pane", "next", N_("Go to the Next Pane"), "F6", .needs = NEEDS_LEVEL},
    {"win.focus-pane", "previous", N_("Go to the Previous Pane"), "<Shift>F6",
     .needs = NEEDS_LEVEL},
    {"win.show-outline", NULL, N_("Show or Hide the Outline"), "F9", .needs = NEEDS_EDITING},
    {"win.outline-by", "room", N_("List by Room"), .needs = NEEDS_EDITING},
    {"win.outline-by", "group", N_("List by Group"), .needs = NEEDS_EDITING},
    {"win.outline-by", "kind", N_("List by Kind"), .needs = NEEDS_EDITING},
    {"win.show-inspector", NULL, N_("Show or Hide the Inspector"), "<Shift>F9",
     .needs = NEEDS_EDITING},
    {"win.show-grid", NULL, N_("Show or Hide the Grid"), "numbersign", .needs = NEEDS_EDITING},
    {"win.show-labels", NULL, N_("Show or Hide Labels"), "<Control>l", .needs = NEEDS_EDITING},
    {"win.show-vision", NULL, N_("Show or Hide Vision"), .needs = NEEDS_EDITING},
    {"win.show-light", NULL, N_("Show or Hide Light and Shadow"), "<Shift>l",
     .needs = NEEDS_EDITING},
    {"win.show-trail", NULL, N_("Show or Hide the Last Run’s Trail"), .needs = NEEDS_EDITING},
    {"win.snap-to-grid", NULL, N_("Switch Snapping to the Grid"), "percent",
     .needs = NEEDS_EDITING},
    {"win.snap-to-points", NULL, N_("Switch Snapping to Points"), .needs = NEEDS_EDITING},

    {"win.play", NULL, N_("Play"), "F5", NEEDS_EDITING | NEEDS_GAME, N_("Playtest")},
    {"win.play-here", NULL, N_("Play From the Pointer"), "<Shift>F5",
     .needs = NEEDS_EDITING | NEEDS_GAME | NEEDS_WALKER},
    {"win.stop", NULL, N_("Stop Playing"), .needs = NEEDS_PLAYING},
    {"win.restart", NULL, N_("Restart"), "r|F5", .needs = NEEDS_PLAYING},
    {"win.pause", NULL, N_("Pause or Resume"), "p|Pause", .needs = NEEDS_PLAYING},
    {"win.step", NULL, N_("One Tick Forward"), "period", .needs = NEEDS_PLAYING},
    {"win.step-back", NULL, N_("One Tick Back"), "comma", .needs = NEEDS_PLAYING},
    {"win.rewind", NULL, N_("One Second Back"), "BackSpace", .needs = NEEDS_PLAYING},
    {"win.change-speed", "faster", N_("Faster"), "plus|equal|KP_Add", .needs = NEEDS_PLAYING},
    {"win.change-speed", "slower", N_("Slower"), "minus|KP_Subtract", .needs = NEEDS_PLAYING},
    {"win.camera", "follow", N_("Follow Camera"), "F2", .needs = WALKING},
    {"win.camera", "top-down", N_("Top-Down Camera"), "F3", .needs = WALKING},
    {"win.camera", "free", N_("Free Camera"), "F4", .needs = WALKING},
    {"win.inspect-next", NULL, N_("Inspect the Next Guard"), "n", .needs = WALKING},
    {"win.unseen", NULL, N_("Toggle Invisibility"), "u", .needs = WALKING},
    {"win.hint", NULL, N_("Hint"), "h", .needs = ADVISED},
    {"win.solve", NULL, N_("Solve"), "<Shift>h", .needs = ADVISED},
    {"win.mute", NULL, N_("Mute or Unmute"), "m", .needs = NEEDS_PLAYING},
    {"win.show-debugger", NULL, N_("Show or Hide the Debugger"), "F9", .needs = NEEDS_PLAYING},
    {"win.open-replay", NULL, N_("Open Replay"), "<Control><Shift>o", .needs = NEEDS_LEVEL},
    {"win.save-replay", NULL, N_("Save Replay"), "<Control><Alt>s", .needs = NEEDS_RUN},
};

static void add(GArray *commands, Command command) {
  g_array_append_val(commands, command);
}

/* Made-up texts are interned: there are few, and every window has the same. */
static const char *format_once(const char *format, const char *text) {
  g_autofree char *formatted = g_strdup_printf(format, text);
  return g_intern_string(formatted);
}

static void add_mode_commands(GArray *commands, const Mode *mode) {
  const Editing *editing = editing_of(mode);
  for (const ToolInfo *tool = editing->tools; tool->name; tool++)
    add(commands, (Command){.action = "win.tool",
                            .target = tool->name,
                            .label = format_once(_("%s Tool"), tool_info_label(tool)),
                            .keys = tool->key ? format_once("%s", (char[]){tool->key, 0}) : NULL,
                            .needs = NEEDS_EDITING,
                            .group = _("Tools")});
  for (const EntityCommand *command = editing->commands; command->name; command++)
    add(commands, (Command){.action = format_once("win.run-%s", command->name),
                            .label = _(command->label),
                            .keys = command->keys,
                            .needs = SOME,
                            .group = _("The Selection")});
  for (const Kind *const *kind = mode->kinds; *kind; kind++)
    add(commands, (Command){.action = "win.select-kind",
                            .target = (*kind)->name,
                            .label = format_once(_("Select All %s"), _((*kind)->plural)),
                            .needs = NEEDS_EDITING});
}

GArray *commands_list(const Mode *mode) {
  GArray *commands = g_array_new(FALSE, FALSE, sizeof(Command));
  const char *group = NULL;
  for (int i = 0; i < COUNT_OF(fixed); i++) {
    group = fixed[i].group ? _(fixed[i].group) : group;
    add(commands, (Command){.action = fixed[i].action,
                            .target = fixed[i].target,
                            .label = _(fixed[i].label),
                            .keys = fixed[i].keys,
                            .needs = fixed[i].needs,
                            .group = group});
  }
  if (mode)
    add_mode_commands(commands, mode);
  return commands;
}

static char **split_keys(const Command *command) {
  return g_strsplit(command->keys ? command->keys : "", "|", -1);
}

GtkEventController *commands_controller_new(const GArray *commands) {
  GtkEventController *controller = gtk_shortcut_controller_new();
  for (guint i = 0; i < commands->len; i++) {
    const Command *command = &g_array_index(commands, Command, i);
    g_auto(GStrv) keys = split_keys(command);
    /* Backwards, because menus show the key that was added last. */
    for (guint key = g_strv_length(keys); key-- > 0;) {
      GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[key]),
                                               gtk_named_action_new(command->action));
      gtk_shortcut_set_arguments(shortcut,
                                 command->target ? g_variant_new_string(command->target) : NULL);
      gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
    }
  }
  return controller;
}

void command_run(const Command *command, GtkWidget *window) {
  gtk_widget_activate_action(window, command->action, command->target ? "s" : NULL,
                             command->target);
}

GtkWidget *command_keys_label_new(const Command *command) {
  g_auto(GStrv) keys = split_keys(command);
  return keys[0] ? keys_label_new(keys[0]) : NULL;
}

/* The playtest's view reads these itself, by their place on the keyboard. */
static const Command game_keys[] = {{.label = N_("Sprint, While Held"), .keys = "space"},
                                    {.label = N_("Crouch, While Held"), .keys = "c"},
                                    {.label = N_("Use a Switch or a Door"), .keys = "e"},
                                    {.label = N_("Throw Ahead"), .keys = "f"}};

static void add_shortcut_row(AdwPreferencesGroup *group, const char *title,
                             const Command *command) {
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, NULL);
  adw_action_row_add_suffix(row, command_keys_label_new(command));
  adw_preferences_group_add(group, GTK_WIDGET(row));
}

void commands_show_shortcuts(const GArray *commands, GtkWindow *parent) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(UI_RESOURCE("window/shortcuts"));
  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
  AdwPreferencesGroup *group = NULL;
  for (guint i = 0; i < commands->len; i++) {
    const Command *command = &g_array_index(commands, Command, i);
    if (!command->keys)
      continue;
    if (!group || !g_str_equal(adw_preferences_group_get_title(group), command->group)) {
      group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", command->group, NULL);
      adw_preferences_page_add(ADW_PREFERENCES_PAGE(gtk_builder_get_object(builder, "page")),
                               group);
    }
    add_shortcut_row(group, command->label, command);
    for (int key = 0; g_str_equal(command->action, "win.play-here") && key < COUNT_OF(game_keys);
         key++)
      add_shortcut_row(group, _(game_keys[key].label), &game_keys[key]);
  }
  gtk_window_set_transient_for(window, parent);
  gtk_window_present(window);
}
