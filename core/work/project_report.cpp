#include "core/work/project_report.h"

#include "core/base/tr.h"
#include "core/machine/anonymiser.h"
#include "core/results/report_writer.h"

#include <QFileInfo>

namespace warpdesk {
namespace {

constexpr qsizetype mostSources = 50;
constexpr qsizetype mostLines = 1000;
constexpr qsizetype mostCharacters = 100'000;

void addListing(ReportWriter& writer, const QString& title, QString text)
{
    text.remove('\r');
    const QString shown = text.left(mostCharacters).section('\n', 0, mostLines - 1);
    if (shown.trimmed().isEmpty())
        return;
    writer.add("h3", title);
    writer.add("pre", shown);
    if (shown.size() + 1 < text.size())
        writer.add("p", Tr::tr("The rest is left out."), "muted");
}

void addSources(ReportWriter& writer, const ProjectRecord& record)
{
    for (const SourceFile& source : record.sources.mid(0, mostSources))
        addListing(writer, source.path, QString::fromUtf8(source.contents));
    if (record.sources.size() > mostSources)
        writer.add("p", Tr::tr("Only the first %1 source files are shown.").arg(mostSources), "muted");
}

ProjectRecord anonymised(ProjectRecord record)
{
    const Anonymiser anonymise(record.machine, record.host);
    record.result = anonymise.inFields(record.result);
    for (SourceFile& source : record.sources)
        source = {anonymise.inOwnWords(source.path), anonymise.inOwnWords(QString::fromUtf8(source.contents)).toUtf8()};
    return record;
}

void describeProgram(ReportWriter& writer, const ProjectRecord& record)
{
    const WorkResult& result = record.result;
    QList<QStringList> facts{{Tr::tr("Started"), record.started.toUTC().toString("yyyy-MM-dd HH:mm:ss 'UTC'")},
        {Tr::tr("System"), record.machine.system}, {Tr::tr("Build"), buildTypeLabel(result.profile.type)}};
    const Gpu* gpu = record.machine.findGpu(record.device);
    if (result.task != Task::Build && !result.program.isEmpty() && (gpu != nullptr || result.profile.isEmulated()))
        facts.append({Tr::tr("Ran on"), result.profile.isEmulated() ? Tr::tr("CPU emulator") : gpu->name});
    writer.addTable(facts, false);
    addSources(writer, record);
    addListing(writer, Tr::tr("Output"), result.program.isEmpty() ? result.buildOutput : result.output);
    addListing(writer, Tr::tr("Commands"), result.commands.join('\n'));
}

} // namespace

Report makeReport(const ProjectRecord& withNames)
{
    const ProjectRecord record = anonymised(withNames);
    const WorkResult& result = record.result;
    ReportWriter writer;
    writer.add("p", Tr::tr("Made by Warpdesk %1.").arg(WARPDESK_VERSION), "muted");
    writer.add("h2", record.name);
    writer.add("p", summarise(result), result.outcome == Outcome::Completed ? "" : "warning");
    for (const Diagnostic& problem : result.diagnostics) {
        const QString place = QFileInfo(problem.file).fileName() + ':' + QString::number(problem.line);
        writer.add("p", problem.line > 0 ? Tr::tr("%1: %2").arg(place, problem.message) : problem.message, "muted");
    }
    if (result.run) {
        addSources(writer, record);
        describeRun(writer, entryFor(*result.run), true, true);
    } else {
        describeProgram(writer, record);
    }
    return writer.report();
}

} // namespace warpdesk
