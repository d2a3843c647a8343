#include "core/work/bench_check.h"

#include "core/base/parallel.h"
#include "core/findings/catalogue.h"
#include "core/project/project_tools.h"
#include "core/run/run_job.h"
#include "core/run/verdict.h"
#include "core/work/program_source.h"

#include <QThread>

#include <bit>

namespace warpdesk {
namespace {

using namespace std::chrono_literals;

// For a check that the user did not ask for, of code that has run on a GPU and may be far too slow anywhere else.
constexpr auto emulatorPatience = 30s;
constexpr auto sanitizerPatience = 120s;

// Code that was right on a GPU may round otherwise on the emulator, or count on blocks that run at the same time.
bool holdsOnAnyDevice(const Finding& finding)
{
    return isFaultInCode(finding) && !finding.id.has(FindingTag::MayPassOnGpu)
        && (finding.id.has(FindingTag::Emulator) || finding.id == FindingId::NothingLaunched);
}

// Libraries such as CUB and cuBLAS race and read unwritten memory on purpose, but never go out of bounds.
bool isFaultOfUser(const Diagnostic& report)
{
    return report.line > 0 || report.message.startsWith("Invalid");
}

class Checker {
public:
    explicit Checker(const BenchCheckRequest& request)
        : m_request(request)
        , m_ranOnGpu(!request.built.isEmulated())
        , m_sanitizer(m_ranOnGpu ? findToolkitProgram(request.built.nvcc, "compute-sanitizer") : QString())
    {
        m_result.checks.sizes = request.sweep.sizes;
    }

    BenchCheckResult run()
    {
        std::optional<ProgramResult> sanitized;
        if (m_request.mayRunTwiceAtOnce && !m_sanitizer.isEmpty())
            inParallel({[&] { checkOnEmulator(); },
                [&] { sanitized = sanitize(m_request.program, m_request.built, m_request.sweep.sizes); }});
        else
            checkOnEmulator();
        if (m_result.checks.sizes != m_request.sweep.sizes) // the emulator went on to larger ones
            sanitized.reset();
        if (m_ranOnGpu && !hasEnded())
            checkOnGpu(sanitized);
        if (!hasEnded() && isWorthCounting())
            countAccesses();
        // The fault comes before a note on a check that it stopped.
        std::ranges::stable_partition(
            m_result.findings, [](const Finding& finding) { return finding.severity == Severity::Blocker; });
        if (QThread::currentThread()->isInterruptionRequested())
            m_result.findings = {makeFinding(FindingId::ProjectCancelled)};
        return m_result;
    }

private:
    [[nodiscard]] bool hasEnded() const
    {
        return hasBlocker(m_result.findings) || QThread::currentThread()->isInterruptionRequested();
    }

    [[nodiscard]] Build build(const Profile& profile) const
    {
        return profile.type == m_request.built.type ? Build{m_request.program, {}, {}} : m_request.build(profile);
    }

    [[nodiscard]] ProgramRequest requestFor(
        const QString& program, const Profile& profile, const QList<qint64>& sizes) const
    {
        ProgramRequest request = programRequestFor(m_request.work, profile, program);
        RunRequest small{
            {}, m_request.lesson, m_request.sweep, {}, profile, 0}; // the chosen GPU is the only one in view
        small.sweep.sizes = sizes;
        small.options.verifyOnly = small.options.gpuOnly = true;
        request.command.arguments = benchArguments(small) + request.command.arguments;
        if (m_ranOnGpu && !m_request.work.options.timeout && (profile.isEmulated() || m_request.work.task == Task::Run))
            request.limit = profile.isEmulated() ? emulatorPatience : sanitizerPatience;
        return request;
    }

    [[nodiscard]] ProgramResult execute(const ProgramRequest& request) const
    {
        ProgramJob job(request);
        QObject::connect(&job, &ProgramJob::commandStarted, m_request.onCommand);
        if (m_request.work.task == Task::Check) // a Run has shown what the program prints
            QObject::connect(&job, &ProgramJob::lineRead, m_request.onLine);
        job.wait();
        return job.result();
    }

    void adopt(const ProgramResult& ran)
    {
        for (const Finding& finding : ran.findings)
            if (!m_result.findings.contains(finding) && !finding.id.has(FindingTag::PartlyChecked))
                m_result.findings << finding;
        m_result.diagnostics << ran.diagnostics;
        m_result.output += ran.output;
    }

    void giveUp(const FindingId& findingId, const QList<Finding>& why)
    {
        const auto cause = std::ranges::find(why, Severity::Blocker, &Finding::severity);
        m_result.findings << makeFinding(findingId, {}, cause != why.end() ? adviceFor(*cause).seen : QString());
    }

    void checkOnEmulator()
    {
        const bool hasChecks = m_request.built.isEmulated() && m_request.built.type != BuildType::EmuRelease;
        const Profile profile = hasChecks ? m_request.built : m_request.resolved.forType(BuildType::EmuChecked);
        const Build built = build(profile);
        if (built.program.isEmpty()) {
            giveUp(FindingId::EmulatorCouldNotCheck, built.findings);
            return;
        }
        const QList<Finding> obstacles = emulate(requestFor(built.program, profile, m_result.checks.sizes));
        if (!obstacles.isEmpty())
            giveUp(FindingId::EmulatorCouldNotCheck, obstacles);
        // One block cannot race with another.
        while (m_hadOneBlock && !hasEnded() && m_result.checks.emulator == Coverage::Whole) {
            const std::optional<qint64> size = nextSize();
            if (!size || !emulate(requestFor(built.program, profile, {*size})).isEmpty())
                break;
            m_result.checks.sizes << *size;
        }
    }

    // Four times the largest so far, or as near to that as there is.
    [[nodiscard]] std::optional<qint64> nextSize() const
    {
        const qint64 largest = std::ranges::max(m_result.checks.sizes);
        QList<qint64> larger = m_request.spareSizes;
        larger.removeIf([&](qint64 size) { return size <= largest; });
        if (larger.isEmpty())
            return std::nullopt;
        std::ranges::sort(larger);
        return *std::find_if(larger.begin(), larger.end() - 1, [&](qint64 size) { return size / 4 >= largest; });
    }

    // Gives the reasons, if it could not tell.
    [[nodiscard]] QList<Finding> emulate(const ProgramRequest& usual)
    {
        ProgramRequest request = usual;
        if (m_request.lesson.isExercise())
            request.command.environment << EnvironmentChange{"WARPDESK_EMU_BUDGET", "all"};
        const ProgramResult ran = execute(request);
        if (m_ranOnGpu && hasBlocker(ran.findings) && std::ranges::none_of(ran.findings, holdsOnAnyDevice))
            return ran.findings;
        adopt(ran);
        if (!hasEnded()) {
            m_result.checks.emulator
                = hasFinding(ran.findings, FindingId::EmuPartlyChecked) ? Coverage::Part : Coverage::Whole;
            tryOtherOrders(usual);
        }
        return {};
    }

    void tryOtherOrders(const ProgramRequest& usual)
    {
        int tried = 0;
        const QStringList orders{"reverse", "shuffled"};
        for (const QString& order : orders) {
            ProgramRequest request = usual;
            request.command.environment << EnvironmentChange{"WARPDESK_EMU_ORDER", order};
            ProgramResult ran = execute(request);
            const auto fault = std::ranges::find_if(ran.findings, isFaultInCode);
            if (fault != ran.findings.end() && fault->id != FindingId::EmuEndlessWait) {
                if (!fault->id.has(FindingTag::Emulator))
                    ran.findings.prepend(makeFinding(FindingId::DependsOnOrder));
                adopt(ran);
                return;
            }
            m_hadOneBlock = hasFinding(ran.findings, FindingId::EmuOneBlock);
            tried += ran.ending.succeeded() && !hasFinding(ran.findings, FindingId::EmuOrderNotPossible) ? 1 : 0;
        }
        if (tried > 0 || m_result.checks.orders != Coverage::None)
            m_result.checks.orders = tried == orders.size() ? Coverage::Whole : Coverage::Part;
    }

    // Emulated times say nothing of a GPU's, so a guard and a history go by the counts.
    [[nodiscard]] bool isWorthCounting() const
    {
        return m_request.work.task == Task::Run && m_request.built.type == BuildType::EmuChecked
            && m_request.countedSize && !m_request.lesson.isExercise() && !m_request.sweep.variesBlockSize();
    }

    // The checks' budget limits what this costs. The emulator gives no counts if the size is too large for it.
    void countAccesses()
    {
        RunRequest request{programCommandFor(m_request.work, m_request.program), m_request.lesson,
            {{*m_request.countedSize}, m_request.sweep.blockSizes}, {}, m_request.built, {}};
        request.options.countsAccesses = request.options.gpuOnly = true;
        request.options.timeout = m_request.work.options.timeout;
        RunJob job(request);
        QObject::connect(&job, &Job::commandStarted, m_request.onCommand);
        job.wait();
        if (job.outcome() == Outcome::Completed && !job.result().accesses->isEmpty())
            m_result.accesses = job.result().accesses;
    }

    [[nodiscard]] ProgramResult sanitize(
        const QString& program, const Profile& profile, const QList<qint64>& sizes) const
    {
        ProgramRequest request = requestFor(program, profile, sizes);
        request.sanitizer = m_sanitizer;
        request.reportsFailedCalls = false; // the harness does, and knows which of them matter
        return execute(request);
    }

    void checkOnGpu(const std::optional<ProgramResult>& sanitized)
    {
        if (m_sanitizer.isEmpty()) {
            m_result.findings << makeFinding(FindingId::SanitizerMissing);
            return;
        }
        ProgramResult ran
            = sanitized ? *sanitized : sanitize(m_request.program, m_request.built, m_result.checks.sizes);
        if (ran.sanitizerFailure) {
            m_result.findings << *ran.sanitizerFailure;
            return;
        }
        // Line numbers cost another build, so they are fetched only when there is something to place.
        if (!ran.diagnostics.isEmpty() && m_request.built.type == BuildType::Release) {
            const Profile withLines = m_request.resolved.forType(typeWithLines(m_request.work.project));
            if (const Build built = build(withLines); !built.program.isEmpty())
                ran = sanitize(built.program, withLines, m_result.checks.sizes);
        }
        // It warns of code that counts on a warp keeping in step, which the emulator has judged already.
        const bool onlyWarns = m_result.checks.emulator == Coverage::Whole && !ran.diagnostics.isEmpty()
            && std::ranges::count(ran.diagnostics, Severity::Blocker, &Diagnostic::severity) == 0;
        if (onlyWarns)
            for (Finding& finding : ran.findings)
                finding = atMost(Severity::Warning, finding);
        const bool isConclusive = !hasBlocker(ran.findings) || std::ranges::any_of(ran.diagnostics, isFaultOfUser)
            || std::ranges::any_of(ran.findings, isFaultInCode) || hasFinding(ran.findings, FindingId::KernelFailed);
        if (!isConclusive) {
            giveUp(FindingId::SanitizerCouldNotCheck, ran.findings);
            return;
        }
        adopt(ran);
        if (!hasEnded())
            m_result.checks.sanitizer = onlyWarns ? Coverage::Part : Coverage::Whole;
    }

    const BenchCheckRequest& m_request;
    const bool m_ranOnGpu;
    const QString m_sanitizer; // empty if there is none, or no GPU to use it on
    bool m_hadOneBlock = false;
    BenchCheckResult m_result;
};

} // namespace

QList<qint64> sizesToCheck(QList<qint64> sizes)
{
    std::ranges::sort(sizes);
    sizes.erase(std::ranges::unique(sizes).begin(), sizes.end());
    QList<qint64> few = sizes.mid(0, 2);
    const auto oddest
        = std::ranges::min_element(sizes, {}, [](qint64 size) { return std::countr_zero(static_cast<quint64>(size)); });
    if (oddest != sizes.end() && !few.contains(*oddest))
        few << *oddest;
    return few;
}

BenchCheckResult checkBench(const BenchCheckRequest& request)
{
    return Checker(request).run();
}

} // namespace warpdesk
