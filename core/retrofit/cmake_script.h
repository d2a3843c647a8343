#pragma once

#include "core/retrofit/text_file.h"

#include <QStringList>

// Where a CMake file's commands and comments are. What they come to is for CMake to say.
namespace warpdesk {

struct CmakeCommand {
    QString name; // in lower case
    Span arguments; // between its parentheses
    bool isInFunction = false; // or in a macro
};

struct CmakeScript {
    QList<CmakeCommand> commands;
    QList<Span> comments;
};

[[nodiscard]] CmakeScript parseCmake(const TextFile& file);
// The commands with these names, outside functions and macros.
[[nodiscard]] QList<CmakeCommand> commandsNamed(const TextFile& file, const QStringList& names);
// Extends cmake_minimum_required to 3.5, since CMake 4 refuses a project that knows only older versions. False if there
// was nothing to change.
[[nodiscard]] bool allowCmake4(TextFile& file);

} // namespace warpdesk
