// How near the emulator's estimates come to times and limiters that were measured, and what estimating costs.

#include "core/base/files.h"
#include "tests/benchmark/benchmark.h"
#include "tests/emulator/compilers.h"

namespace warpdesk::benchmark {
namespace {

// Variants of one job that differ by this factor must be estimated in the right order.
constexpr double clearDifference = 1.5;
constexpr Seconds allowanceForKernel{3};

struct MeasuredKernel {
    QString program;
    QString job;
    QString variant;
    Seconds seconds{};
    QString limiter;

    static void fields(auto& self, auto&& field)
    {
        field("program", self.program);
        field("job", self.job);
        field("variant", self.variant);
        field("seconds", self.seconds);
        field("limiter", self.limiter, json::WhenSet{});
    }
};

// A kernel that the model cannot estimate has no time, and so fails every test.
struct EstimatedKernel {
    QString symbol;
    Seconds seconds{};
    Seconds low{};
    Seconds high{};
    QString limiter = "nothing";

    static void fields(auto& self, auto&& field)
    {
        field("symbol", self.symbol);
        field("seconds", self.seconds);
        field("lowSeconds", self.low);
        field("highSeconds", self.high);
        field("limiter", self.limiter);
    }
};

struct ScoredKernel {
    MeasuredKernel measured;
    EstimatedKernel estimated;

    [[nodiscard]] QString name() const { return measured.job + '/' + measured.variant; }
    [[nodiscard]] bool isWithin(double factor) const
    {
        return estimated.seconds * factor >= measured.seconds && estimated.seconds <= measured.seconds * factor;
    }
};

struct TimedOutput {
    QByteArray output;
    Seconds seconds;
};

// The time includes building the program.
TimedOutput callOnHeldOut(const QString& command, const QString& program, const QStringList& options)
{
    const QTemporaryDir folder;
    for (const QString& name : {program, QString("measure.h")})
        copyFile(test::emulatorSource("estimates/" + name), folder.filePath(name));
    const auto started = std::chrono::steady_clock::now();
    const test::CommandResult result = test::callWarpdesk(QStringList{command, program} + options, folder.path());
    if (result.exitCode != 0)
        qFatal("%s: %s", qPrintable(program), qPrintable(result.messages));
    return {result.output, std::chrono::steady_clock::now() - started};
}

// Each kernel is launched twice, and the first launch only warms up.
QList<EstimatedKernel> secondLaunches(const QByteArray& trace)
{
    QList<EstimatedKernel> kernels;
    int launches = 0;
    const QJsonArray activities = json::parseObject(trace).value("activities").toArray();
    for (const QJsonValue activity : activities)
        if (activity["kind"] == "kernel" && ++launches % 2 == 0)
            kernels << (activity["seconds"].isNull() ? EstimatedKernel{} : json::read<EstimatedKernel>(activity));
    return kernels;
}

QStringList costOfEstimating(const QString& program, Seconds estimating, const QList<EstimatedKernel>& kernels)
{
    QSet<QString> distinct;
    for (const EstimatedKernel& kernel : kernels)
        distinct << kernel.symbol;
    const Seconds plain = callOnHeldOut("run", program, {"--type", "emu-release"}).seconds;
    const Seconds allowed = plain + allowanceForKernel * static_cast<double>(distinct.size());
    return {"Building and estimating " + program, timeText(estimating) + (estimating > allowed ? ", a miss" : ""),
        QString("%1 (EmuRelease takes %2)").arg(timeText(allowed), timeText(plain))};
}

// Adds a row to `costs` for each program, unless that is null.
QList<ScoredKernel> estimateHeldOut(const QString& card, Rows* costs)
{
    const QJsonObject truth = json::parseObject(readFile(test::emulatorSource("estimates/" + card + ".json")));
    QMap<QString, QList<MeasuredKernel>> programs;
    for (const MeasuredKernel& kernel : json::read<QList<MeasuredKernel>>(truth["kernels"]))
        programs[kernel.program] << kernel;
    QList<ScoredKernel> kernels;
    for (const auto& [program, measured] : programs.asKeyValueRange()) {
        const TimedOutput trace = callOnHeldOut("trace", program, {"--card", card, "--json", "--no-keep"});
        const QList<EstimatedKernel> estimated = secondLaunches(trace.output);
        if (estimated.size() != measured.size())
            qFatal("%s has changed since it was measured.", qPrintable(program));
        for (qsizetype i = 0; i < measured.size(); ++i)
            kernels << ScoredKernel{measured[i], estimated[i]};
        if (costs)
            *costs << costOfEstimating(program, trace.seconds, estimated);
    }
    return kernels;
}

QString countAndShare(qsizetype count, qsizetype total)
{
    const double share = static_cast<double>(count) / static_cast<double>(total);
    return QString("%1 of %2 (%3)").arg(count).arg(total).arg(formatValue(share, Unit::Share, 2));
}

Rows scoreTimes(const QList<ScoredKernel>& kernels)
{
    const auto share
        = [&](auto passes) { return countAndShare(std::ranges::count_if(kernels, passes), kernels.size()); };
    Rows rows{{"Estimates within 2×", share([](const ScoredKernel& kernel) { return kernel.isWithin(2); }), "80%"},
        {"Estimates within 1.5×", share([](const ScoredKernel& kernel) { return kernel.isWithin(1.5); }), "85%"}};
    for (const ScoredKernel& kernel : kernels)
        if (!kernel.isWithin(1.5))
            rows.append({"  " + kernel.name(), timeText(kernel.estimated.seconds) + " estimated",
                timeText(kernel.measured.seconds) + " measured"});
    const auto isInRange = [](const ScoredKernel& kernel) {
        return kernel.estimated.low <= kernel.measured.seconds && kernel.measured.seconds <= kernel.estimated.high;
    };
    return rows << QStringList{"Estimated ranges that hold the measured time", share(isInRange), "80%"};
}

Rows scorePairs(const QList<ScoredKernel>& kernels)
{
    qsizetype pairs = 0;
    Rows wrong;
    for (const ScoredKernel& fast : kernels) {
        for (const ScoredKernel& slow : kernels) {
            const double gain = slow.measured.seconds / fast.measured.seconds;
            if (fast.measured.job != slow.measured.job || gain < clearDifference)
                continue;
            ++pairs;
            if (fast.estimated.seconds == Seconds() || fast.estimated.seconds >= slow.estimated.seconds)
                wrong.append({QString("  %1 against %2").arg(fast.name(), slow.measured.variant),
                    "not estimated faster", formatValue(gain, Unit::Ratio, 2) + " as fast, measured"});
        }
    }
    return Rows{{"Pairs of variants estimated in the right order", countAndShare(pairs - wrong.size(), pairs), "all"}}
    + wrong;
}

Rows scoreLimiters(const QList<ScoredKernel>& kernels)
{
    qsizetype known = 0;
    Rows wrong;
    for (const ScoredKernel& kernel : kernels) {
        if (kernel.measured.limiter.isEmpty())
            continue;
        ++known;
        if (kernel.estimated.limiter != kernel.measured.limiter)
            wrong.append({"  " + kernel.name(), kernel.estimated.limiter + " estimated", kernel.measured.limiter});
    }
    if (known == 0)
        return {};
    return Rows{
               {"Estimated limiters that agree with Nsight Compute", countAndShare(known - wrong.size(), known), "80%"}}
    + wrong;
}

} // namespace

Rows measureEstimates()
{
    if (test::thisMachine().hostCompilers.isEmpty())
        return {};
    Rows rows;
    Rows costs;
    for (const QString card : {"h100", "h200"}) {
        const QList<ScoredKernel> kernels = estimateHeldOut(card, costs.isEmpty() ? &costs : nullptr);
        rows << QStringList{"With --card " + card, "Result", "Target"};
        rows << scoreTimes(kernels) << scorePairs(kernels) << scoreLimiters(kernels) << QStringList{""};
    }
    return rows + costs;
}

} // namespace warpdesk::benchmark
