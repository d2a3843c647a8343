#include "core/work/existing_program.h"

#include "core/base/input_error.h"
#include "core/base/tr.h"

#include <QDir>
#include <QStandardPaths>

namespace warpdesk {
namespace {

bool isPythonScript(const QString& path)
{
    return path.endsWith(".py", Qt::CaseInsensitive);
}

} // namespace

QStringList ExistingProgram::locate() const
{
    const QDir place(folder);
    if (!place.exists())
        throw InputError(Tr::tr("There is no folder %1.").arg(folder));
    const QFileInfo file(place, name);
    if (file.isFile() && isPythonScript(name))
        return ExistingProgram{"python3"}.locate() << file.absoluteFilePath();
    if (file.isFile() && file.isExecutable())
        return {file.absoluteFilePath()};
    if (const QString found = name.contains('/') ? QString() : QStandardPaths::findExecutable(name); !found.isEmpty())
        return {found};
    if (file.isFile())
        throw InputError(
            Tr::tr("%1 is not a program that can be run. If it is a script, name its interpreter first.").arg(name));
    throw InputError(Tr::tr("There is no program %1.").arg(name));
}

QString ExistingProgram::title(const QStringList& arguments) const
{
    const auto script = std::ranges::find_if(arguments, isPythonScript);
    return QFileInfo(script != arguments.end() ? *script : name).fileName();
}

} // namespace warpdesk
