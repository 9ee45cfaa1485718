/* The tool that picks the spot of which the editor shows when it is watched. */
#pragma once

#include "edit/tool.h"

extern const ToolClass watch_tool;

#define WATCH_TOOL_INFO                                                                            \
  {                                                                                                \
    "watch", 'e', &watch_tool, .label = N_("Watch a Spot"),                                        \
                               .help = N_("Shows when guards and cameras watch a spot"),           \
                               .icon = "prowl-watch-symbolic"                                      \
  }
