#include "core/machine/compiler_command.h"

#include <QRegularExpression>

namespace warpdesk {

Command compilerCommand(const QString& program, const QStringList& arguments)
{
    Command command{program, arguments, {}, {{"LC_ALL", "C"}}};
    for (const char* name : nvccFlagVariables)
        command.environment << EnvironmentChange{name, {}};
    return command;
}

bool nvccMisreads(const QString& path)
{
    static const QRegularExpression special(R"([$`"'\\,\n])");
    return special.match(path).hasMatch();
}

} // namespace warpdesk
