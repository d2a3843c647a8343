#include "core/work/program_job.h"

#include "core/base/event_line.h"
#include "core/doctor/diagnose.h"
#include "core/doctor/explain.h"
#include "core/findings/catalogue.h"
#include "core/project/project_tools.h"

#include <QDir>
#include <QRegularExpression>

namespace warpdesk {

Command programCommandFor(const WorkRequest& work, const QString& program)
{
    const QDir folder(work.program ? work.program->folder : work.project.folder());
    const QString relative = folder.relativeFilePath(program);
    const QStringList script = work.program ? work.program->locate().mid(1) : QStringList();
    Command command{relative.startsWith("build/") ? relative : program,
        script + splitWords(work.input.arguments) + work.channels.arguments, folder.path()};
    command.input = work.input.text.toUtf8() + work.channels.inputBytes.value_or(QByteArray());
    command.readsOurInput = work.channels.sharesTerminal && !work.channels.inputBytes && work.task != Task::Check;
    return command;
}

ProgramRequest programRequestFor(const WorkRequest& work, const Profile& profile, const QString& program)
{
    ProgramRequest request{programCommandFor(work, program)};
    request.limit = work.options.timeout.value_or(request.limit);
    request.isOwnFile = [project = work.project](const QString& file) { return !project.locate(file).isEmpty(); };
    request.unshownVariables = runtimeVariables(profile);
    request.isEmulated = profile.isEmulated();
    request.printsOwnFindings = work.channels.sharesTerminal && work.task != Task::Check;
    if (work.device && work.machine.gpus.size() > 1 && !request.isEmulated) {
        const QStringList visible = qEnvironmentVariable("CUDA_VISIBLE_DEVICES").split(',', Qt::SkipEmptyParts);
        request.command.environment << EnvironmentChange{
            "CUDA_VISIBLE_DEVICES", visible.value(*work.device, QString::number(*work.device))};
    }
    return request;
}

ProgramJob::ProgramJob(ProgramRequest request)
    : m_request(std::move(request))
{
    if (!m_request.sanitizer.isEmpty())
        m_sanitizerTools = QStringList{"memcheck", "racecheck", "synccheck", "initcheck"};
    connect(&m_process, &Process::lineRead, this, &ProgramJob::readLine);
    connect(&m_process, &Process::bytesRead, this, &ProgramJob::bytesRead);
    connect(&m_process, &Process::finished, this, &ProgramJob::processEnded);
}

void ProgramJob::begin()
{
    Command command = m_request.command;
    const auto wrapIn = [&command](const QString& program, const QStringList& arguments) {
        command.arguments = arguments + QStringList{std::exchange(command.program, program)} + command.arguments;
    };
    if (!m_sanitizerTools.isEmpty()) {
        QStringList options{"--tool", m_sanitizerTools.first(), "--print-limit", "20", "--show-backtrace", "device"};
        if (!m_request.reportsFailedCalls)
            options << "--report-api-errors=no";
        wrapIn(m_request.sanitizer, options);
    }
    emit commandStarted(command.toShellWithVariables());

    command.environment << m_request.unshownVariables;
    if (m_request.isEmulated && !m_request.printsOwnFindings)
        command.environment << EnvironmentChange{"WARPDESK_EMU_EVENTS", "1"};
    // Into a pipe, printf would hold its text back, and lose it in a crash.
    if (const QString stdbuf = findToolkitProgram({}, "stdbuf");
        !stdbuf.isEmpty() && !platform::isWindows && m_sanitizerTools.isEmpty()) {
        wrapIn(stdbuf, {"-oL"});
        command.environment << EnvironmentChange{"ASAN_OPTIONS", // it objects to any library loaded ahead of it
            "verify_asan_link_order=0:" + qEnvironmentVariable("ASAN_OPTIONS")};
    }
    m_process.start(command, m_request.limit);
}

void ProgramJob::readLine(const QString& line)
{
    if (!m_sanitizerTools.isEmpty() && line.contains("========= "))
        m_sanitizerLog.append(line.mid(line.indexOf("========= ")));
    try {
        const std::optional<EventLine> event = parseEventLine(line);
        if (!event || !event->textBefore.isEmpty())
            print(event ? event->textBefore : line);
        if (!event || event->name != "problem")
            return;
        const Finding finding = findingFromEvent(event->fields);
        const QList<Finding> told = finding.severity == Severity::Blocker ? withCauses(finding) : QList{finding};
        if (m_result.findings.size() < mostDiagnostics && !m_result.findings.contains(told.last())) {
            m_result.findings << told;
            print(findingsAsText(told).trimmed());
        }
    } catch (const InputError&) { // it only looked like an event
        print(line);
    }
}

void ProgramJob::print(const QString& line)
{
    m_log.append(line);
    emit lineRead(line);
}

void ProgramJob::processEnded(const ProcessResult& ending)
{
    m_result.ending = ending;
    m_result.output = m_log.text();
    m_result.diagnostics = parseSanitizerLog(m_sanitizerLog.text(), m_request.isOwnFile);
    const bool isPlaced = std::ranges::any_of(m_result.diagnostics, &Diagnostic::line);
    if (!m_sanitizerTools.isEmpty() && !isPlaced && ending.ending == ProcessResult::Ending::Exited) {
        if (const std::optional<Finding> failure = whySanitizerFailed(m_sanitizerLog.text())) {
            m_result = {ending, m_result.output, {}, {}, failure};
            finish({*failure});
            return;
        }
    }
    if (!isPlaced && hasBlocker(m_result.findings)) // the program has said more than the sanitizer could
        m_result.diagnostics.clear();
    if (!m_result.diagnostics.isEmpty() && ending.ending != ProcessResult::Ending::Cancelled) {
        const Finding found = makeFinding(
            isPlaced ? FindingId::parse("sanitizer-" + m_sanitizerTools.first()) : FindingId::SanitizerError);
        for (Diagnostic& diagnostic : m_result.diagnostics)
            diagnostic.explanation = found;
        m_result.findings.prepend(found);
    } else if (m_sanitizerTools.size() > 1 && ending.ending == ProcessResult::Ending::Exited) {
        m_sanitizerTools.removeFirst(); // a wrong result may come of what the next tool looks for
        m_sanitizerLog = {};
        begin();
        return;
    } else if (!ending.succeeded()
        && !(ending.ending == ProcessResult::Ending::Exited && hasBlocker(m_result.findings))) {
        m_result.findings << explain(ending, m_result.output);
        m_result.diagnostics = parseDiagnostics(m_result.output);
    } else if (hasUnnoticedAssertion()) {
        m_result.diagnostics = parseDiagnostics(m_result.output);
        m_result.findings << makeFinding(FindingId::AssertionUnnoticed, {}, m_result.diagnostics.value(0).message);
    }
    finish(m_result.findings);
}

// A GPU prints it and lets the host go on. A program that has asked for the error prints CUDA's words for it.
bool ProgramJob::hasUnnoticedAssertion() const
{
    static const QRegularExpression failed(R"(thread: \[\d+,\d+,\d+\] Assertion .* failed)");
    static const QRegularExpression noticed("device-side assert|cudaErrorAssert");
    return !m_request.isEmulated && m_result.output.contains(failed) && !m_result.output.contains(noticed);
}

QList<Finding> ProgramJob::explain(const ProcessResult& ending, const QString& output) const
{
    static const QRegularExpression problemOfEmulator(R"(Problem: .* \[emu-[a-z-]+\])");
    switch (ending.ending) {
    case ProcessResult::Ending::Cancelled:
        return {makeFinding(FindingId::ProjectCancelled)};
    case ProcessResult::Ending::TimedOut:
        return {makeFinding(FindingId::OwnProgramTimedOut, {QString::number(m_request.limit.count() / 1000)})};
    case ProcessResult::Ending::Crashed:
        return explainLog(output) << makeFinding(FindingId::OwnProgramCrashed, {ending.detail});
    case ProcessResult::Ending::Exited:
        if (m_request.isEmulated && output.contains(problemOfEmulator))
            return {makeFinding(FindingId::EmulatorStoppedProgram)};
        // The emulator's own words would be taken for a driver's.
        return explainLog(m_request.isEmulated && output.contains(" [emu-") ? QString() : output)
            << makeFinding(FindingId::OwnProgramFailed, {QString::number(ending.exitCode)}, firstErrorLine(output));
    case ProcessResult::Ending::FailedToStart:
    case ProcessResult::Ending::SetUpFailed:
        break;
    }
    return diagnoseEnding(m_request.command.program, ending, output);
}

} // namespace warpdesk
