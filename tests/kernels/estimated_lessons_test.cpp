#include "core/run/ladder.h"
#include "core/run/run_file.h"
#include "core/run/verdict.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

// The lessons' estimates against the times that were recorded on an H100.
class EstimatedLessonsTest : public QObject {
    Q_OBJECT

    static Run estimate(const QString& lesson, const QString& sizes, const QString& card = "h100")
    {
        RunRequest run = emulatedRequestFor(BuildType::EmuRelease, lesson, sizes);
        run.options.gpuOnly = true;
        WorkRequest request = asLesson(run);
        request.card = loadCard(card);
        return runJob(request);
    }

private slots:
    void initTestCase() { REQUIRE_ESTIMATES(); }

    void stepsThatDifferOnTheCardAreInItsOrder_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<qint64>("size");
        const auto add = [](const char* lesson, qint64 quick, qint64 largestDefault) {
            QTest::newRow(lesson) << lesson << (runsEverything() ? largestDefault : quick);
        };
        add("vector-add", 250'000, 4'000'000);
        add("timing", 1000, 1000);
        add("transfers", 1 << 22, 1 << 22);
        add("streams", 1 << 18, 1 << 20);
        add("reduction", 1 << 20, 1 << 22);
        add("transpose", 1024, 2048);
        add("histogram", 1 << 22, 1 << 22);
        add("scan", 1 << 20, 1 << 22);
        add("matmul", 256, 512);
        add("mandelbrot", 256, 512);
        add("ocean", 256, 512);
    }

    void stepsThatDifferOnTheCardAreInItsOrder()
    {
        QFETCH(const QString, lesson);
        QFETCH(const qint64, size);
        const Run run = estimate(lesson, QString::number(size));
        QVERIFY2(verdictOf(run) == RunVerdict::Right, qPrintable(findingsAsText(run.findings)));
        const Run recorded = recordedRun(lesson);
        const auto measured = [&](const Point& point) {
            return pointAt(timesOf(recorded, point.series), positionOf(point, run)).value().value;
        };
        QList<Point> points = run.points;
        points.removeIf(std::not_fn(&Point::hasEstimate));
        int pairs = 0;
        for (const Point& slow : std::as_const(points)) {
            for (const Point& fast : std::as_const(points)) {
                if (measured(slow) < 1.5 * measured(fast))
                    continue;
                ++pairs;
                QVERIFY2(slow.estimated->time > fast.estimated->time,
                    qPrintable(slow.series + " must be slower than " + fast.series));
            }
        }
        QVERIFY(pairs > 0);
    }

    void everyStepHasAnEstimateAndALibrarySaysThatItHasNone()
    {
        const Run run = estimate("reduction", "1000", "t4");
        QCOMPARE(run.origin, Origin::Emulated);
        QCOMPARE(run.estimatedFor.value().id, "t4");
        for (const Point& point : run.points) {
            QVERIFY2(point.timing && point.emulated, qPrintable(point.series));
            QCOMPARE(point.hasEstimate(), point.series != "cub");
            QCOMPARE(point.notEstimated.isEmpty(), point.series != "cub");
        }
        QCOMPARE(ladderOf(run).size(), 5);
    }

    void aStopwatchKeepsItsEmulatedReading()
    {
        const Run run = estimate("timing", "100");
        QVERIFY(run.hasEstimates());
        for (const Point& point : run.points)
            QCOMPARE(point.wasModelled(), point.series.startsWith("launch-"));
    }

    void theUsersEnvironmentNamesNoCard()
    {
        const ScopedVariable card(cardVariableName, cardVariable(defaultCard()));
        const Run run = runJob(emulatedRequestFor(BuildType::EmuRelease, "vector-add", "1000"));
        QCOMPARE(run.outcome, Outcome::Completed);
        QVERIFY(!run.estimatedFor && std::ranges::none_of(run.points, &Point::wasModelled));
    }
};

WARPDESK_TEST(EstimatedLessonsTest)
#include "estimated_lessons_test.moc"
