#include "core/run/run_file.h"
#include "core/run/verdict.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

// A user's benchmark gets its verdict from one build, and its estimates from another.
class EstimatedBenchTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Run run() const
    {
        return parseRun(
            callWarpdesk({"run", m_project, "--type", "emu-checked", "--sizes", "1000", "--gpu-only", "--json"}, {})
                .output);
    }

    QTemporaryDir m_parent;
    QString m_project;

private slots:
    void initTestCase()
    {
        REQUIRE_ESTIMATES();
        m_project = makeProject(m_parent, "sum", {"--template", "benchmark", "--system", "make"});
    }

    void aCheckedRunHasEstimates()
    {
        const Run right = run();
        QVERIFY2(verdictOf(right) == RunVerdict::Right, qPrintable(findingsAsText(right.findings)));
        QCOMPARE(right.checks.value().emulator, Coverage::Whole);
        QCOMPARE(right.estimatedFor.value().id, "h100");
        QVERIFY(std::ranges::all_of(right.points, &Point::hasEstimate));
    }

    void theCheckedBuildSweepsIfTheOtherOneCrashes()
    {
        replaceIn(m_project + "/kernel.cu", "const unsigned blocks =",
            "\n#ifndef __WARPDESK_EMU_CHECKED__\nstd::abort();\n#endif\nconst unsigned blocks =");
        const Run crashed = run();
        QVERIFY2(verdictOf(crashed) == RunVerdict::Right, qPrintable(findingsAsText(crashed.findings)));
        QVERIFY(crashed.hasFinding(FindingId::BenchNotEstimated) && !crashed.estimatedFor);
        replaceIn(m_project + "/kernel.cu", "std::abort();", "");
    }

    void aRaceTakesTheEstimatesAway()
    {
        replaceIn(m_project + "/kernel.cu", "if (i < count)",
            "__shared__ std::size_t last;\nlast = i;\nif (last < count && i < count)");
        const Run racy = run();
        QCOMPARE(verdictOf(racy), RunVerdict::Wrong);
        QVERIFY(racy.estimatedFor);
        QVERIFY(std::ranges::none_of(racy.points, [](const Point& point) { return point.estimated.has_value(); }));
    }
};

WARPDESK_TEST(EstimatedBenchTest)
#include "estimated_bench_test.moc"
