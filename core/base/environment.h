#pragma once

#include "core/base/command.h"

#include <QProcessEnvironment>

// The variables that a child starts with.
namespace warpdesk {

// Returns the child's variables, leaving out those that the command's set-up script would set.
[[nodiscard]] QProcessEnvironment plainEnvironmentFor(const Command& command);
// Returns the child's variables, with those that its set-up script sets. That script takes a second or more, so it is
// run once, and there is no result until cacheSetUpOutput has seen its output.
[[nodiscard]] std::optional<QProcessEnvironment> environmentFor(const Command& command);

// Returns a command that runs this command's set-up script and prints the variables.
[[nodiscard]] Command setUpCommand(const Command& command);
// Caches the variables that setUpCommand printed. If the script printed errors, it returns them and caches nothing.
[[nodiscard]] QStringList cacheSetUpOutput(const Command& command, const QByteArray& printed);

} // namespace warpdesk
