#include "app/work_output.h"

#include "app/command_line.h"
#include "app/foreground.h"
#include "core/base/tr.h"
#include "core/base/write_error.h"
#include "core/findings/catalogue.h"

#include <cerrno>
#include <cstring>

namespace warpdesk {

void runAndPrintOutput(Job& job)
{
    QObject::connect(&job, &Job::commandStarted, [](const QString& line) { printMessage(line + '\n'); });
    QObject::connect(&job, &Job::lineRead, [](const QString& line) { printMessage(line + '\n'); });
    QObject::connect(&job, &Job::progressed, [](const Progress& progress) {
        if (progress.done > 0 || progress.isReachingRemote())
            printMessage(describeProgress(progress) + '\n');
    });
    QString whyLost;
    QObject::connect(&job, &Job::bytesRead, [&](const QByteArray& bytes, QProcess::ProcessChannel channel) {
        std::FILE* stream = channel == QProcess::StandardOutput ? stdout : stderr;
        if (std::fwrite(bytes.constData(), bytes.size(), 1, stream) == 1 && std::fflush(stream) == 0)
            return;
        if (errno != EPIPE) // a reader such as head has had all that it wants
            whyLost = QString::fromLocal8Bit(std::strerror(errno));
        job.cancel();
    });
    runInForeground(job);
    if (!whyLost.isEmpty())
        throw WriteError(Tr::tr("Cannot write the program's output: %1").arg(whyLost));
}

QJsonObject documentOf(const WorkResult& result, const QList<Finding>& findings)
{
    return {{"program", result.program.isEmpty() ? QJsonValue() : QJsonValue(result.program)},
        {"profile", json::write(result.profile)}, {"commands", json::write(result.commands)},
        {"output", result.buildOutput}, {"diagnostics", json::write(result.diagnostics)},
        {"findings", findingsAsJson(findings)}};
}

void printFindings(QList<Finding> findings, const WorkResult& result)
{
    findings.removeIf(
        [&](const Finding& finding) { return result.output.contains(" [" + finding.id.toString() + ']'); });
    printMessage(findingsAsText(withoutRepeats(findings, result.buildOutput + result.output)));
}

QJsonObject documentOfRun(const WorkResult& result)
{
    QJsonObject document = documentOf(result, result.findings);
    document["outcome"] = nameOf(result.outcome);
    document["programOutput"] = result.output;
    document["exitCode"] = json::write(result.exitCode);
    return document;
}

} // namespace warpdesk
