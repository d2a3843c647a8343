#include "core/run/run_recorder.h"

#include "core/base/event_line.h"
#include "core/doctor/diagnose.h"
#include "core/findings/catalogue.h"
#include "core/profile/target.h"
#include "core/run/curves.h"
#include "core/run/plausibility.h"
#include "core/run/verdict.h"

#include <QRegularExpression>

namespace warpdesk {

namespace {

// Waking the cores costs microseconds. Losing this much to one thread means waiting for a core that others hold.
bool cpuLooksBusy(const Run& run)
{
    constexpr double slackSeconds = 500e-6;
    const QList<Curve> times = timeCurves(run);
    const auto one = std::ranges::find(times, Role::CpuOneThread, &Curve::role);
    const auto all = std::ranges::find(times, Role::CpuAllThreads, &Curve::role);
    return one != times.end() && all != times.end() && std::ranges::any_of(all->points, [&](const CurvePoint& point) {
        return point.value > 2 * one->at(point.x).value_or(point).value + slackSeconds;
    });
}

// The driver takes the newest machine code that the card can run. That for sm_80 runs on every 8.x, but starts a
// multiply-add only every second cycle, since its own chip has half their FP32 lanes.
bool halvesFp32(const QStringList& flags, ComputeCapability gpu)
{
    ComputeCapability chosen;
    for (const Target& target : targetsInFlags(flags))
        if (target.machineCode && target.architecture.capability <= gpu)
            chosen = std::max(chosen, target.architecture.capability);
    return chosen.number() == 80 && gpu.major == 8 && gpu.minor > 0;
}

// A lesson's folder is wherever it happened to be compiled, which means nothing to the reader of a Run.
QString withoutFolder(QString place)
{
    static const QRegularExpression folder(R"(\A.*/(?=[^/]+:[0-9]+\z))");
    return place.remove(folder);
}

template <typename T>
T readPlausible(const QJsonObject& fields, const auto&... context)
{
    auto value = json::read<T>(fields);
    requirePlausible(value, context...);
    return value;
}

} // namespace

RunRecorder::Change RunRecorder::readLine(const QString& line)
{
    m_lastText.reset();
    try {
        const std::optional<EventLine> event = parseEventLine(line);
        if (!event || !event->textBefore.isEmpty())
            m_output.append(m_lastText.emplace(event ? event->textBefore : line));
        return event ? readEvent(event->name, event->fields) : Change::None;
    } catch (const InputError& error) {
        m_output.append(m_lastText.emplace(line));
        if (!m_run.hasFinding(FindingId::EventsUnreadable))
            add(makeFinding(FindingId::EventsUnreadable, {}, error.message()));
        return Change::None;
    }
}

RunRecorder::Change RunRecorder::readEvent(const QString& name, const QJsonObject& fields)
{
    if (name == "point") {
        readPoint(fields);
        return Change::Run;
    }
    if (name == "problem") {
        readProblem(fields);
        return Change::Run;
    }
    if (name == "progress") {
        m_progress = {m_run.sweep.variesBlockSize() ? Progress::Stage::MeasuringBlocks : Progress::Stage::Measuring,
            fields["done"].toInt(), fields["total"].toInt()};
        m_workingOn.clear();
        return Change::Progress;
    }
    if (name == "program") {
        readProgram(fields);
    } else if (name == "access") {
        readAccess(fields);
    } else if (name == "ceilings") {
        if (!m_run.hasFinding(FindingId::CodeHalvesFp32))
            m_run.ceilings = readPlausible<Ceilings>(fields);
    } else if (name == "occupancy") {
        const auto kernel = json::read<Occupancy>(fields); // which may correct an earlier one
        m_run.occupancy.removeIf([&](const Occupancy& known) { return known.series == kernel.series; });
        m_run.occupancy << kernel;
    } else if (name == "lesson") {
        m_run.lesson = readPlausible<Lesson>(fields);
    } else if (name == "working") {
        m_workingOn = {fields["series"].toString(), QString::number(fields["size"].toInteger())};
    } else if (name == "done") {
        m_done = true;
    }
    return Change::Alive;
}

void RunRecorder::readProgram(const QJsonObject& fields)
{
    auto program = json::read<Program>(fields);
    if (program.flags.isEmpty()) // whoever built it knows them
        program.flags = m_run.program.flags;
    m_run.program = program;
    if (program.emulated)
        m_run.origin = Origin::Emulated;
    else if (const Gpu* gpu = m_run.gpu(); gpu != nullptr && halvesFp32(program.flags, gpu->capability))
        add(makeFinding(FindingId::CodeHalvesFp32, {QString::number(gpu->capability.number())}));
}

void RunRecorder::readPoint(const QJsonObject& fields)
{
    auto point = readPlausible<Point>(fields, m_run.sweep);
    const auto series = std::ranges::find(m_run.lesson.series, point.series, &Series::id);
    point.emulated = m_run.emulates(series != m_run.lesson.series.end() ? series->role : Role::Kernel);
    if (!point.emulated && series != m_run.lesson.series.end() && !isCpu(series->role))
        withholdImpossibleRate(point);
    if (!point.emulated && series != m_run.lesson.series.end() && series->role == Role::Transfer)
        forgetLinkIfBeaten(point);
    if (!m_run.estimatedFor) { // then nothing could name the card
        point.estimated.reset();
        point.notEstimated.clear();
    }
    m_run.points << point;
}

// Then the copies take another way, such as Grace Hopper's NVLink, or the link was read while it was narrowed.
void RunRecorder::forgetLinkIfBeaten(const Point& copy)
{
    if (!copy.isPlottable() || m_run.lesson.sizeUnit != SizeUnit::Bytes)
        return;
    const double eachWay = static_cast<double>(std::min(copy.size, copy.bytesMoved)) / copy.timing->median.count();
    for (Gpu& gpu : m_run.machine.gpus)
        if (gpu.index == m_run.device && eachWay > gpu.peakLinkBytesPerSecond().value_or(eachWay))
            gpu.link.reset();
}

// Either the kernel touches only some of its arrays, or its clock missed some of the work, as an old harness's can.
void RunRecorder::withholdImpossibleRate(Point& point)
{
    const std::optional<double> peak = m_run.gpu() != nullptr ? m_run.gpu()->peakBytesPerSecond() : std::nullopt;
    if (!peak || !point.isPlottable() || m_run.lesson.caches != CachePolicy::Cold
        || static_cast<double>(point.bytesMoved) <= *peak * point.timing->median.count())
        return;
    if (!m_run.hasFinding(FindingId::RateImpossible))
        add(makeFinding(FindingId::RateImpossible, {point.series, QString::number(point.size)}));
    point.bytesMoved = point.bytesRequested = 0;
    if (m_run.hasFinding(FindingId::HarnessOutdated))
        point.timing.reset();
}

void RunRecorder::readAccess(const QJsonObject& fields)
{
    auto count = json::read<AccessCount>(fields);
    count.file = count.file.section('/', -1);
    QList<AccessCount>& counts = m_run.accesses ? *m_run.accesses : m_run.accesses.emplace();
    const auto place = [](const AccessCount& each) { return std::tie(each.file, each.line, each.space, each.kind); };
    counts.insert(std::ranges::upper_bound(counts, place(count), {}, place), count);
}

void RunRecorder::readProblem(const QJsonObject& fields)
{
    Finding reported = findingFromEvent(fields);
    if (m_run.origin == Origin::Emulated)
        std::ranges::transform(reported.arguments, reported.arguments.begin(), withoutFolder);
    for (const Finding& finding : withCauses(reported))
        add(finding);
    if (reported.severity == Severity::Blocker && reported.arguments.isEmpty())
        blameCurrentStep();
    if (reported.id == FindingId::GpuUnusable || reported.id == FindingId::BuiltWithoutCuda)
        m_run.device.reset();
}

void RunRecorder::blameCurrentStep()
{
    if (!m_workingOn.isEmpty())
        add(makeFinding(FindingId::StoppedDuring, m_workingOn));
}

void RunRecorder::add(const Finding& finding)
{
    if (m_run.findings.contains(finding))
        return;
    const auto firstMilder
        = std::ranges::find_if(m_run.findings, [&](const Finding& other) { return other.severity < finding.severity; });
    m_run.findings.insert(firstMilder, finding);
}

void RunRecorder::finish(const QString& program, const ProcessResult& result)
{
    using Ending = ProcessResult::Ending;
    if (result.ending == Ending::Cancelled) {
        m_run.findings.prepend(makeFinding(FindingId::Cancelled));
        m_run.outcome = Outcome::Cancelled;
        return;
    }
    const bool explainedItself = result.ending == Ending::Exited && hasBlocker(m_run.findings);
    if (!explainedItself && !(m_done && result.succeeded())) {
        for (const Finding& finding : diagnoseEnding(program, result, output()))
            add(finding);
        blameCurrentStep();
    }
    if (!m_run.lesson.isExercise() && cpuLooksBusy(m_run))
        add(makeFinding(FindingId::CpuBusy));
    if (std::ranges::none_of(m_run.points, &Point::wasModelled)) // as with a project's own, older harness
        m_run.estimatedFor.reset();
    if (!hasBlocker(m_run.findings) && m_run.points.isEmpty())
        m_run.findings << makeFinding(FindingId::NothingMeasured); // last: the milder ones above are its cause
    m_run.outcome = hasBlocker(m_run.findings) || m_run.points.isEmpty() ? Outcome::Failed : Outcome::Completed;
    m_run = withFaultsMarked(m_run);
}

} // namespace warpdesk
