#include "app/output_files.h"

#include "core/base/input_error.h"
#include "core/base/output_guard.h"

namespace warpdesk {

void requireOutputFiles(const CommandLine& line, const QList<OutputOption>& options, const QStringList& inputs)
{
    QList<OutputFile> outputs;
    for (const OutputOption& option : options)
        if (line.has(option.name))
            outputs.append({line.value(option.name), option.kind});
    requireSafeOutputs(outputs, inputs);
}

bool saveOutput(const CommandLine& line, const QString& option, const std::function<QByteArray()>& contents)
{
    try {
        if (line.has(option))
            writeOutput(line.value(option), contents());
        return true;
    } catch (const InputError& error) {
        printMessage("warpdesk: " + error.message() + '\n');
        return false;
    }
}

} // namespace warpdesk
