#pragma once

#include "core/base/command.h"

#include <QProcessEnvironment>

// The variables that a child starts with.
namespace warpdesk {

// Without those of the command's set-up script.
[[nodiscard]] QProcessEnvironment plainEnvironmentFor(const Command& command);
// With them. None until learnSetUp has been told them: such a script takes a second or more, so it is run once.
[[nodiscard]] std::optional<QProcessEnvironment> environmentFor(const Command& command);

// Runs the command's set-up script, and prints the variables.
[[nodiscard]] Command setUpCommand(const Command& command);
// Takes what that printed. Gives the script's complaints, if it made any, and then learns nothing.
[[nodiscard]] QStringList learnSetUp(const Command& command, const QByteArray& printed);

} // namespace warpdesk
