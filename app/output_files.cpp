#include "app/output_files.h"

#include "core/base/files.h"
#include "core/base/input_error.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace warpdesk {

void requireOutputFiles(const CommandLine& line, const QStringList& options)
{
    QStringList paths;
    for (const QString& option : options) {
        if (!line.has(option))
            continue;
        requireWritable(line.value(option));
        paths << QFileInfo(line.value(option)).absoluteFilePath();
    }
    if (paths.removeDuplicates() > 0)
        throw InputError(Tr::tr("--%1 and --%2 must name different files.")
                             .arg(options.first(options.size() - 1).join(", --"), options.last()));
}

bool saveOutput(const CommandLine& line, const QString& option, const std::function<QByteArray()>& contents)
{
    try {
        if (line.has(option))
            writeFile(line.value(option), contents());
        return true;
    } catch (const InputError& error) {
        printMessage("warpdesk: " + error.message() + '\n');
        return false;
    }
}

} // namespace warpdesk
