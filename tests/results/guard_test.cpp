#include "core/results/exports.h"
#include "core/results/guard_words.h"
#include "tests/support/class_runs.h"
#include "tests/support/project_runs.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

class GuardTest : public QObject {
    Q_OBJECT

    static Guard guardOf(const Run& baseline, const Run& run, double share = 0.05, const QString& series = {})
    {
        return guardRuns({{{baseline, "base"}, {run, "new"}}, {}}, share, series);
    }

    static QString rulingOf(const Run& baseline, const Run& run, double share = 0.05, const QString& series = {})
    {
        const Guard guard = guardOf(baseline, run, share, series);
        return (guard.passes() ? "" : "FAILS ") + nameOf(guard.runs.first().ruling);
    }

    static Run changed(Run run, const QString& series, qint64 size, double factor, double spread = 0.002)
    {
        for (Point& point : run.points)
            if (point.series == series && point.size == size)
                point.timing = timingAround(point.timing->median.count() * factor, spread);
        return run;
    }

    [[nodiscard]] CommandResult compare(const QString& arguments) const
    {
        return callWarpdesk(QStringList{"compare"} + arguments.split(' '), m_folder.path());
    }

    const Run m_base = projectRun();
    QTemporaryDir m_folder;

private slots:
    void theLimitIsAPercentage()
    {
        QCOMPARE(parseAllowedShare("5%"), 0.05);
        QCOMPARE(parseAllowedShare("5"), 0.05);
        QCOMPARE(parseAllowedShare("0.05"), 0.0005);
        QCOMPARE(parseAllowedShare("0"), 0.0);
        for (const char* text : {"", "%", "-5", "5%%", "nan", "inf", "1e3", "5,5", "2x", "1001"})
            VERIFY_CONTAINS(errorOf([&] { return parseAllowedShare(text); }), "is not a percentage");
    }

    void oneKernelAtOneSizeIsEnough()
    {
        QCOMPARE(rulingOf(m_base, m_base, 0), "passed");
        QCOMPARE(rulingOf(m_base, changed(m_base, "tiled", 1'000'000, 0.5)), "passed");
        QCOMPARE(rulingOf(m_base, changed(m_base, "tiled", 1'000'000, 1.05)), "passed");
        const Run run = changed(changed(m_base, "naive", 100'000, 1.2), "tiled", 1'000'000, 0.5);
        QCOMPARE(explainGuard(guardOf(m_base, run)),
            (QStringList{"“new” is slower than “base”: at 100k elements, naive takes 20% longer.",
                "The guard failed, with a limit of 5%."}));
        QCOMPARE(guardTable(guardOf(m_base, run)).at(1),
            (QStringList{"new", "naive", "100k elements", "400 µs", "480 µs", "+20%", "over the limit"}));
        QCOMPARE(rulingOf(m_base, run, 0.25), "passed");
        QCOMPARE(rulingOf(m_base, run, 0.05, "tiled"), "passed");
    }

    void aLimitBelowTheComparisonsOwnIsKept()
    {
        QCOMPARE(rulingOf(m_base, changed(m_base, "tiled", 1'000'000, 1.03), 0.02), "FAILS slower");
    }

    void noiseDoesNotFailItUnlessItHidesMuch()
    {
        QCOMPARE(rulingOf(m_base, changed(m_base, "tiled", 1000, 1.5)), "passed"); // by half a microsecond
        QCOMPARE(rulingOf(m_base, changed(m_base, "tiled", 1000, 3)), "FAILS slower");
        QCOMPARE(rulingOf(m_base, changed(m_base, "tiled", 1'000'000, 1.1, 0.2)), "within-noise");
        QCOMPARE(rulingOf(m_base, changed(m_base, "tiled", 1'000'000, 2, 0.6)), "FAILS too-noisy");
    }

    void whatCannotBeJudgedFails()
    {
        const auto after = [&](const std::function<void(Run&)>& edit, bool editsBaseline = false) {
            Run run = m_base;
            edit(run);
            const Guard guard = editsBaseline ? guardOf(run, m_base) : guardOf(m_base, run);
            return guard.passes() ? QString("passes") : explainGuard(guard).first().remove("“new” cannot be judged. ");
        };
        const auto spoil = [](Run& run) { run.points.last().verdict = Verdict::Wrong; };
        const auto dropNaive
            = [](Run& run) { run.points.removeIf([](const Point& one) { return one.series == "naive"; }); };
        const auto dropLargest
            = [](Run& run) { run.points.removeIf([](const Point& one) { return one.size == 1'000'000; }); };
        QCOMPARE(after(spoil), "“new” has a wrong result.");
        QCOMPARE(after(spoil, true), "The baseline has a wrong result.");
        QCOMPARE(after([](Run& run) { run.outcome = Outcome::Failed; }), "“new” failed.");
        QCOMPARE(after([](Run& run) { run.outcome = Outcome::Cancelled; }), "“new” was cancelled.");
        QCOMPARE(after([](Run& run) { run.lesson.id = "other"; }),
            "It is of the benchmark “other”, and the baseline is of “blur”.");
        QCOMPARE(after([](Run& run) { run.project = "another folder"; }), "passes");
        VERIFY_CONTAINS(
            after([](Run& run) { run.machine.gpus[0].name = "T4"; }), "It ran on T4, and the baseline on NVIDIA H100");
        QCOMPARE(after([](Run& run) { run.program.deviceDebug = true; }, true),
            "It was built as Release, and the baseline as Debug.");
        VERIFY_CONTAINS(after([](Run& run) { run = countedRun(100); }), "One of the two ran on the CPU emulator");
        QCOMPARE(after(dropNaive), "It has no result for naive, which the baseline has.");
        QCOMPARE(after(dropNaive, true), "passes");
        QCOMPARE(after(dropLargest), "It has no time for naive at 1M elements, where the baseline has one.");
        QCOMPARE(after([](Run& run) { run.sweep.sizes = {7}; }), "It shares no size with the baseline for naive.");
        VERIFY_CONTAINS(after([](Run& run) { run.points.clear(); }, true), "The baseline has no result");
    }

    void withNoGpuItGoesByCounts()
    {
        const Run base = countedRun(1000);
        QCOMPARE(rulingOf(base, changed(base, "tiled", 1'000'000, 50), 0), "passed");
        QCOMPARE(rulingOf(base, countedRun(1050)), "passed");
        QCOMPARE(explainGuard(guardOf(base, countedRun(8000))).first(),
            "“new” costs more than “base”: at 1M elements, tiled makes 700% more memory transactions. The most are "
            "wasted at kernel.cu:9 (32 sectors, ideal 4).");

        Run run = base;
        run.accesses.reset();
        VERIFY_CONTAINS(
            explainGuard(guardOf(base, run)).first(), "warpdesk run PROJECT --count-accesses --out RUN.json");
        run = base;
        run.points.removeLast();
        QCOMPARE(rulingOf(base, run), "FAILS nothing-in-common");
    }

    void optimisedCountsNeedOneCompiler()
    {
        const auto builtBy = [](int generation, BuildType type) {
            Run run = countedRun(1000);
            run.profile.type = type;
            run.profile.hostCompiler = "g++";
            run.machine.hostCompilers = {{"g++", HostCompiler::Family::Gcc, QVersionNumber(generation)}};
            return run;
        };
        QCOMPARE(rulingOf(builtBy(12, BuildType::EmuDebug), builtBy(14, BuildType::EmuDebug)), "passed");
        QCOMPARE(
            rulingOf(builtBy(12, BuildType::EmuChecked), builtBy(14, BuildType::EmuChecked)), "FAILS other-compiler");
    }

    void seriesThatShareALineAreToldApart()
    {
        const auto count = [](const char* series, qint64 passes) {
            return AccessCount{"k.cu", 7, MemorySpace::Shared, AccessKind::Load, 10, passes, 10, series};
        };
        QCOMPARE(accessTable({count("a", 10), count("b", 10)}).mid(1),
            (QList<QStringList>{{"k.cu:7", "Shared load", "20", "no conflict"}}));
        const QList counts{count("a", 10), count("b", 320), count("c", 10)};
        QCOMPARE(accessTable(counts).mid(1),
            (QList<QStringList>{{"k.cu:7", "Shared load (a, c)", "20", "no conflict"},
                {"k.cu:7", "Shared load (b)", "10", "32-way conflict"}}));
        QCOMPARE(lineCosts(counts).first().brief, "32-way conflict");
    }

    void theCommandExitsAsTheGuardRules()
    {
        saveRun(m_folder.filePath("base.json"), m_base);
        saveRun(m_folder.filePath("same.json"), m_base);
        saveRun(m_folder.filePath("slow.json"), projectRun(1.5));
        writeFile(m_folder.filePath("cut.json"), "{");
        const QList<std::pair<QString, int>> cases{{"base.json same.json", 0}, {"slow.json base.json", 0},
            {"base.json same.json slow.json", 1}, {"base.json", 1}, {"base.json same.json cut.json", 1},
            {"cut.json", 1}, {"base.json none.json", 2}, {"base.json same.json --recorded", 2},
            {"base.json same.json --series x", 2}};
        for (const auto& [arguments, exitCode] : cases)
            QVERIFY2(compare(arguments + " --fail-if-slower 5%").exitCode == exitCode, qPrintable(arguments));
        QCOMPARE(compare("base.json slow.json").exitCode, 0);
        QCOMPARE(compare("base.json same.json --fail-if-slower much").exitCode, 2);

        const QJsonValue guard
            = json::parseObject(compare("base.json slow.json --fail-if-slower 10 --json").output).value("guard");
        QCOMPARE(guard["passed"], false);
        QCOMPARE(guard["allowedGrowth"].toDouble(), 0.1);
        QCOMPARE(guard["baseline"]["name"].toString(), "base");
        QCOMPARE(guard["runs"][0]["ruling"].toString(), "slower");
        QCOMPARE(guard["runs"][0]["series"][0]["ruling"].toString(), "passed");
        QCOMPARE(guard["runs"][0]["series"][1]["growth"].toDouble(), 0.5);
    }

    void twoOrdinaryRunsOnTheEmulatorAreJudged()
    {
        REQUIRE_EMULATOR_COMPILER();
        const QString project = makeProject(m_folder, "add", {"--template", "benchmark", "--type", "emu-checked"});
        const auto runTo = [&](const QString& file) {
            return callWarpdesk({"run", project, "--sizes", "4096,8192", "--no-keep", "--out", file}, m_folder.path())
                .exitCode;
        };
        QCOMPARE(runTo("before.json"), 0);
        replaceIn(project + "/kernel.cu", "sum[i] = a[i] + b[i];",
            "sum[i * 33 % count] = a[i * 33 % count] + b[i * 33 % count];");
        QCOMPARE(runTo("after.json"), 0);
        const CommandResult result = compare("before.json after.json --fail-if-slower 5");
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.output, "at 4,096 elements, GPU kernel makes 700% more memory transactions");
        QCOMPARE(compare("after.json before.json --fail-if-slower 0").exitCode, 0);
    }
};

WARPDESK_TEST(GuardTest)
#include "guard_test.moc"
