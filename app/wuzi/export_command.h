#pragma once

#include "app/common/command_line.h"

namespace wuzi {

/// Adds --export and the options that go with it.
void addExportOptions(CommandLine& options);
/// Fails if one of those is given without --export.
void checkExportOptions(const CommandLine& options);
/// Writes the diagram or the sheet of the file that is named. It needs no display. As in the window, a set of
/// puzzles that states no rule takes `playedRule`.
ExitStatus runExport(const CommandLine& options, Rule playedRule);

} // namespace wuzi
