#include "core/run/lesson_text.h"
#include "core/run/line_diff.h"
#include "core/run/occupancy.h"
#include "core/run/run_file.h"
#include "core/run/view_choice.h"
#include "tests/support/support.h"
#include "tests/support/variant_sources.h"

using namespace warpdesk;
using namespace warpdesk::test;

// The views and the sources of a user's own benchmark.
class OwnViewsTest : public QObject {
    Q_OBJECT

    // The matmul lesson's numbers, as those of a user's benchmark that has the same names.
    static Run usersRun()
    {
        Run run = recordedRun("matmul");
        run.origin = Origin::Measured;
        run.project = "matmul";
        int line = 10;
        for (Series& series : run.lesson.series) {
            series.sourceFile = "kernel.cu";
            series.line = ++line;
        }
        return run;
    }

    static Series& seriesIn(Lesson& lesson, const char* id)
    {
        return *std::ranges::find(lesson.series, id, &Series::id);
    }

    static QString namesOfViews(const QList<View>& views)
    {
        return json::read<QStringList>(json::write(views)).join(' ');
    }

    static Excerpt excerptOf(const QString& id, int line, Role role = Role::Kernel)
    {
        return sourceOf({id, role, "kernel.cu", true, {}, line}, variantSources());
    }

    static QString placesIn(const Excerpt& excerpt)
    {
        QStringList places;
        for (const Excerpt::Line& line : excerpt.lines)
            if (line.number == 0 && !line.text.isEmpty())
                places << line.text.mid(3);
        return places.join(' ');
    }

private slots:
    void aCallLeadsToItsKernels()
    {
        QCOMPARE(excerptOf("naive", 25).text(),
            "// kernel.cu:2\n#define AT(i) (i)\n\n"
            "// kernel.cu:5\n__device__ float twice(float x) { return 2 * x; } // not a call of tiled()\n\n"
            "// kernel.cu:6\n// One thread each.\n__global__ void naive(float* y)\n{\n"
            "    y[AT(threadIdx.x)] = twice(1'0);\n}\n\n"
            "// kernel.cu:25\ncomparison.kernel(\"naive\", naive, {1, 8}, y);");
        for (const int line : {26, 27, 28})
            QCOMPARE(placesIn(excerptOf("tiled", line)), "kernel.cu:3 kernel.cu:11 kernel.cu:26");
        QCOMPARE(placesIn(excerptOf("two passes", 29)),
            "more/passes.cuh:2 more/passes.cuh:9 more/passes.cuh:4 kernel.cu:22 kernel.cu:29");
        QCOMPARE(placesIn(excerptOf("library", 30, Role::Peer)), "kernel.cu:30");
        QCOMPARE(placesIn(excerptOf("cpu", 31, Role::CpuOneThread)), "kernel.cu:17 kernel.cu:21 kernel.cu:31");
        QCOMPARE(excerptOf("whole", 0).text(), variantSources()["kernel.cu"]);
        QCOMPARE(excerptOf("past the end", 999).code(), "");
    }

    void countsMoveToTheLinesOfAnExcerpt()
    {
        const QList<AccessCount> placed
            = excerptOf("two passes", 29).countsOn({{"passes.cuh", 9}, {"passes.cuh", 3}, {"kernel.cu", 9}});
        QCOMPARE(placed.size(), 1);
        QCOMPARE(placed[0].line, 5);
    }

    void accessesAreCountedAtAShapeThatFillsItsWarps()
    {
        Lesson lesson = recordedRun("vector-add").lesson;
        lesson.shapes = {{33, {33, 47}}, {100, {100, 70}}, {256, {256, 64}}};
        lesson.defaultSizes = {33, 100};
        QCOMPARE(makeCountingSweep(lesson, {}, {}).sizes, QList<qint64>{256});
        lesson.shapes.last() = {8192, {8192, 8192}};
        QCOMPARE(makeCountingSweep(lesson, {}, {}).sizes, QList<qint64>{100});
    }

    void anyTwoVariantsOfOneFileCanBeCompared()
    {
        Lesson lesson = usersRun().lesson;
        QCOMPARE(otherSteps(lesson, seriesIn(lesson, "textbook")).size(), 4);
        QCOMPARE(otherSteps(lesson, seriesIn(lesson, "cublas")).size(), 0);
        QCOMPARE(stepBefore(lesson, seriesIn(lesson, "register-tiles")).value().id, "shared-tiles");
        QCOMPARE(occupancySteps(lesson).size(), 5);
        QCOMPARE(occupancySteps(recordedRun("histogram").lesson).size(), 4);
    }

    void aDiffIsTheShortestEvenOfLongFiles()
    {
        QCOMPARE(markChanges("a\nb\nc\n", "a\nx\nc\nd\n"), " a\n-b\n+x\n c\n+d");
        QCOMPARE(markChanges("a\nb\nc\nd\ne", "c\nd\ne\na\nb"), "-a\n-b\n c\n d\n e\n+a\n+b");
        QStringList before;
        QStringList after;
        for (int line = 0; line < 6000; ++line) {
            before << QString::number(line);
            after << (line % 100 == 0 ? "changed" : before.last());
        }
        const QString diff = '\n' + markChanges(before.join('\n'), after.join('\n'));
        QCOMPARE(diff.count("\n-"), 60);
        QCOMPARE(diff.count("\n+changed"), 60);
        QCOMPARE(diff.count("\n "), 5940);
    }

    void theViewsFollowWhatTheProgramStates()
    {
        Run run = usersRun();
        QCOMPARE(namesOfViews(drawableViews(run)), "time throughput speed-up breakdown ladder roofline occupancy");
        run.profile.type = BuildType::EmuChecked;
        QCOMPARE(namesOfViews(drawableViews(run)), "time throughput breakdown");

        Lesson& lesson = run.lesson;
        const auto refusal = [&](View view, const QString& step = {}) {
            return errorOf([&] { return chartOptionsFor({view, step}, lesson); });
        };
        lesson.series.removeIf([](const Series& series) { return series.role == Role::Peer; });
        QCOMPARE(refusal(View::Ladder), "");
        QCOMPARE(chartOptionsFor({View::Occupancy, "Shared-Tiles"}, lesson).step, "shared-tiles");
        seriesIn(lesson, "textbook").lacksOccupancy = true;
        VERIFY_CONTAINS(refusal(View::Occupancy, "textbook"), ".occupancyOf(");
        lesson.series.removeIf(
            [](const Series& series) { return series.role == Role::Kernel && !series.lacksOccupancy; });
        lesson.lacksOperations = true;
        QCOMPARE(namesOfViews(viewsOf(lesson)), "time throughput speed-up breakdown");
        VERIFY_CONTAINS(refusal(View::Ladder), "has only one");
        VERIFY_CONTAINS(refusal(View::Roofline), "number of operations");
        VERIFY_CONTAINS(refusal(View::Occupancy), ".occupancyOf(");
        QCOMPARE(
            refusal(View::Launches), "matmul has no launches view. It has: time, throughput, speed-up, breakdown.");
    }

    void aStepWithNoOccupancyShowsNoOthers()
    {
        Run run = usersRun();
        run.occupancy.removeFirst();
        QVERIFY(makeChart(run, {View::Occupancy, {}, {}, "textbook"}).curves.isEmpty());
        seriesIn(run.lesson, "textbook").lacksOccupancy = true;
        VERIFY_CONTAINS(makeChart(run, {View::Occupancy, {}, {}, "textbook"}).sentence, "“textbook” has no occupancy");
        VERIFY_CONTAINS(makeChart(run, {View::Occupancy}).sentence, "“shared-tiles”");
    }

    void onlyACopyOfALessonHasItsWords()
    {
        const Chart own = makeChart(usersRun(), {View::Ladder});
        QCOMPARE(own.title, "matmul: Ladder");
        QCOMPARE(own.curves[1].label, "shared-tiles");
        QVERIFY(!hasRecordedRun(textIdOf(usersRun().lesson)));

        Run copy = recordedRun("matmul");
        copy.project = "my-matmul";
        QCOMPARE(makeChart(copy, {View::Ladder}).title, lessonText("matmul").title + ": Ladder");
        copy.lesson.series = {{"GPU kernel", Role::Kernel, {}}, {"with-copies", Role::WithCopies, {}}};
        QCOMPARE(lessonTitle(copy.lesson), "matmul");
    }

    void theSubtitleHasTheOptionsThatAreNotDefaults()
    {
        Run run = usersRun();
        run.profile.nvcc = "/cuda/bin/nvcc";
        VERIFY_CONTAINS(makeChart(run, {}).subtitle, "Release  ·  cold caches");
        run.profile.fastMath = true;
        run.profile.registerCap = 64;
        run.profile.libraries = {CudaLibrary::Cublas};
        run.profile.extraFlags = QStringList{"-DTILE=16", "-I/home/ada/include"};
        VERIFY_CONTAINS(
            makeChart(run, {}).subtitle, "Release  ·  --use_fast_math -maxrregcount=64 -lcublas -DTILE=16 ");
        VERIFY_CONTAINS(makeChart(run, {}).subtitle, "-I/home/USER/include");
    }
};

WARPDESK_TEST(OwnViewsTest)
#include "own_views_test.moc"
