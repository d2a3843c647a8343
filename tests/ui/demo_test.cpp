#include "core/base/locations.h"
#include "tests/support/app.h"
#include "ui/demo/demo_stage.h"
#include "ui/demo/demo_view.h"
#include "ui/presenter/presenter.h"

#include <QSlider>
#include <QWheelEvent>

using namespace warpdesk;
using namespace warpdesk::test;

class DemoTest : public QObject {
    Q_OBJECT

    struct Picture {
        QImage image;
        QList<Finding> findings;
    };

    static Picture draw(const QString& program, const QString& lesson, const Shot& shot)
    {
        Picture picture;
        LiveFeed feed(program, lesson, 0);
        connect(&feed, &LiveFeed::frameArrived, [&](const Frame& frame) {
            picture.image = QImage(frame.pixels, shot.side, shot.side, QImage::Format_RGB32).copy();
        });
        connect(&feed, &LiveFeed::failed, [&](const QList<Finding>& findings) { picture.findings = findings; });
        feed.order(shot);
        waitUntil([&] { return !picture.image.isNull() || !picture.findings.isEmpty(); });
        return picture;
    }

    static void waitForFrames(const DemoShow& show, qsizetype pane, int count)
    {
        const QObject whileWaiting;
        connect(&show, &DemoShow::framePainted, &whileWaiting,
            [&](qsizetype painted) { count -= painted == pane ? 1 : 0; });
        waitUntil([&] { return count <= 0 || !show.panes().at(pane).failure.isEmpty(); });
        QVERIFY2(count <= 0, qPrintable(findingsAsText(show.panes().at(pane).failure)));
    }

    static constexpr Viewport plane{0, 0, 4};

private slots:
    void init() { forgetSettings(); }

    void theKernelsDrawWhatTheCpuDraws_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<int>("variant");
        QTest::addColumn<BuildType>("type");
        for (const BuildType type : {BuildType::Release, BuildType::EmuRelease, BuildType::EmuDebug})
            for (const auto& [lesson, variant] :
                {std::pair("ocean", 0), std::pair("mandelbrot", 0), std::pair("mandelbrot", 1)})
                QTest::addRow("%s %d %s", lesson, variant, qPrintable(nameOf(type))) << lesson << variant << type;
    }

    void theKernelsDrawWhatTheCpuDraws()
    {
        QFETCH(QString, lesson);
        QFETCH(int, variant);
        QFETCH(BuildType, type);
        REQUIRE_LINUX_IF(type == BuildType::EmuDebug, "EmuDebug");
        if (!isEmulated(type))
            REQUIRE_GPU();
        const QString program = builtInProgramFor(builtInLessonsProgram(), type);
        Shot shot{Engine::Gpu, isEmulated(type) ? 64 : 1024, variant, lesson == "ocean" ? 12.0 : 300.0, Seconds(7),
            {-0.745, 0.11, 0.02}};
        const Picture gpu = draw(program, lesson, shot);
        QVERIFY2(gpu.findings.isEmpty(), qPrintable(findingsAsText(gpu.findings)));
        shot.engine = Engine::OneThread;
        const QImage cpu = draw(program, lesson, shot).image;
        int worst = 0;
        for (qsizetype byte = 0; byte < cpu.sizeInBytes(); ++byte)
            worst = std::max(worst, std::abs(cpu.constBits()[byte] - gpu.image.constBits()[byte]));
        QVERIFY2(worst <= (lesson == "ocean" ? 4 : 0), qPrintable(QString::number(worst)));
        QVERIFY(cpu.pixel(0, 0) != cpu.pixel(40, 50));
    }

    void aWrongPictureIsNeverShown()
    {
        const ScopedVariable drop("WARPDESK_DROP", "9000");
        const Picture picture = draw(QCoreApplication::applicationDirPath() + "/dropping-lessons", "mandelbrot",
            {Engine::Gpu, 256, 0, 10'000, {}, {-0.75, 0, 0.01}});
        QVERIFY(picture.image.isNull());
        QCOMPARE(picture.findings.value(0).id.toString(), "wrong-picture");
    }

    void theSetIsWhereMathematicsPutsIt()
    {
        const QImage image
            = draw(builtInLessonsProgram(), "mandelbrot", {Engine::AllThreads, 64, 1, 500, {}, plane}).image;
        const auto at = [&](double x, double y) { return image.pixel(qRound(32 + 16 * x), qRound(32 - 16 * y)); };
        for (const QPointF inside : {QPointF(-1, 0), QPointF(0, 1), QPointF(-2, 0), QPointF(0.25, 0)})
            QCOMPARE(at(inside.x(), inside.y()), at(0, 0));
        for (const QPointF outside : {QPointF(1, 0), QPointF(0.3125, 0), QPointF(-1, 0.5)})
            QVERIFY(at(outside.x(), outside.y()) != at(0, 0));
    }

    void theSeaMovesAndFeelsTheWind()
    {
        const auto sea = [](double wind, double seconds) {
            return draw(builtInLessonsProgram(), "ocean", {Engine::AllThreads, 64, 0, wind, Seconds(seconds)}).image;
        };
        const QImage first = sea(9, 0);
        QVERIFY(first != sea(9, 1) && first != sea(15, 0));
        QCOMPARE(first.copy(0, 0, 64, 16), sea(15, 1).copy(0, 0, 64, 16)); // the sky
    }

    void aSlowSideHoldsNeitherTheOtherNorTheWindow()
    {
        REQUIRE_LINUX("sh and /proc");
        const App app;
        app.openLesson("Mandelbrot set");
        DemoShow& show = app.find<DemoView>()->demoShow();
        waitForFrames(show, 0, 1);
        const QList<ListedProcess> children = listProcesses(Kin::Children);
        QCOMPARE(children.size(), 2);
        const QString first = QString::number(std::ranges::min(children, {}, &ListedProcess::id).id);
        QCOMPARE(QProcess::execute("sh", {"-c", "kill -STOP " + first}), 0);
        waitForFrames(show, 1, 5);
        QTest::qWait(500);
        QVERIFY(show.panes()[0].feed->isBusy());
        app.find<QSlider>("demoSide")->setValue(0); // which does not wait for that picture
        waitForFrames(show, 0, 2);
        QCOMPARE(show.panes()[0].picture.width(), 256);
    }

    void threadsSpinOnlyOnCoresOfTheirOwn()
    {
        REQUIRE_LINUX("sh and /proc");
        const App app;
        app.openLesson("Ocean");
        app.choose("demoEngine", "CPU, 1 thread");
        app.choose("demoBeside", "CPU, 1 thread");
        const DemoShow& show = app.find<DemoView>()->demoShow();
        const auto sleepers = [&show] {
            waitForFrames(show, 0, 3);
            waitUntil([&] { return std::ssize(childProcesses()) == std::ssize(show.panes()); });
            return std::ranges::count_if(listProcesses(Kin::Children), [](const ListedProcess& child) {
                return LocalSystem().readText(child.pathOf("environ")).contains("OMP_WAIT_POLICY=passive");
            });
        };
        QCOMPARE(sleepers(), 2);
        app.choose("demoBeside", "Nothing");
        QCOMPARE(sleepers(), 0);
    }

    void itSwitchesLiveAndStopsWhenItIsLeft()
    {
        App app;
        app.openLesson("Ocean");
        DemoShow& show = app.find<DemoView>()->demoShow();
        QCOMPARE(show.settings().engines.last(), thisMachine().gpus.isEmpty() ? Engine::AllThreads : Engine::Gpu);
        waitForFrames(show, 1, 3);
        waitUntil([&] {
            return std::ranges::all_of(
                show.panes(), [](const DemoPane& pane) { return pane.figures && pane.figures->perSecond > 0; });
        });
        QVERIFY(show.panes()[0].figures->compute.count() > 0 && show.panes()[0].figures->display.count() > 0);
        app.choose("demoEngine", "CPU, 1 thread");
        waitForFrames(show, 0, 40);
        app.screenshot("demo-ocean");
        app.choose("demoBeside", "Nothing");
        QCOMPARE(show.settings().engines, QList{Engine::OneThread});
        app.openPage("Project");
        waitUntil([] { return childProcesses().isEmpty(); });
    }

    void itWaitsWhileTheLessonIsTimed()
    {
        const App app;
        app.openLesson("Mandelbrot set");
        app.setText("sizes", "32");
        app.click("run");
        app.find<QListWidget>("sections")->setCurrentRow(0);
        QVERIFY(!app.find<DemoView>()->demoShow().isPlaying());
        QCOMPARE(app.waitForRun().outcome, Outcome::Completed);
        QVERIFY(app.find<DemoView>()->demoShow().isPlaying());
    }

    void theMouseZoomsAboutItsPointAndPans()
    {
        App app;
        app.openLesson("Mandelbrot set");
        DemoShow& show = app.find<DemoView>()->demoShow();
        auto* stage = app.find<DemoStage>();
        app.choose("demoEngine", "CPU, 1 thread");
        waitUntil([&] { return show.view().width < 0.02; });
        app.screenshot("demo-mandelbrot");
        const QRectF picture = stage->pictureRect(0);
        const QPointF mouse = picture.center() + QPointF(picture.width(), -picture.width()) / 4;
        const auto pointedAt
            = [&] { return QPointF(show.view().x + show.view().width / 4, show.view().y + show.view().width / 4); };
        const QPointF before = pointedAt();
        const double width = show.view().width;
        QWheelEvent wheel(mouse, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(stage, &wheel);
        QVERIFY(show.view().width < width && !show.settings().dives);
        QCOMPARE(pointedAt(), before);
        QTest::mousePress(stage, Qt::LeftButton, {}, mouse.toPoint());
        QTest::mouseMove(stage, mouse.toPoint() + QPoint(30, 30));
        QTest::mouseRelease(stage, Qt::LeftButton);
        QVERIFY(pointedAt().x() < before.x() && pointedAt().y() > before.y());
        app.choose("demoVariant", "double");
        QCOMPARE(show.settings().variant, 1);
    }

    void thePresenterTakesTheDemoOverAndGivesItBack()
    {
        const App app;
        app.openLesson("Ocean");
        DemoShow& show = app.find<DemoView>()->demoShow();
        QTest::mouseClick(app.find<DemoView>()->findChild<QAbstractButton*>("present"), Qt::LeftButton);
        const QPointer<Presenter> presenter = app.find<Presenter>();
        waitUntil([&] { return presenter->isActiveWindow(); });
        waitForFrames(show, 0, 1);
        QTest::keyClick(presenter->findChild<DemoStage*>(), Qt::Key_S);
        QCOMPARE(show.settings().engines.size(), 1);
        QTest::keyClick(presenter, Qt::Key_F11);
        waitUntil([&] { return presenter.isNull(); });
        QVERIFY(app.find<DemoStage>()->isVisible());
        waitForFrames(show, 0, 1);
    }

    void theMeterCountsTheLastSecond()
    {
        FrameMeter meter;
        for (int frame = 0; frame < 10; ++frame)
            meter.add(Seconds(frame), Seconds(9), Seconds(9));
        QCOMPARE(meter.figures()->perSecond, 1);
        for (int frame = 0; frame < 100; ++frame)
            meter.add(Seconds(10 + frame / 50.0), Seconds(2), Seconds(3));
        QCOMPARE(qRound(meter.figures()->perSecond), 50);
        QCOMPARE(meter.figures()->compute, Seconds(2));
        QCOMPARE(meter.figures()->display, Seconds(3));
    }
};

WARPDESK_TEST(DemoTest)
#include "demo_test.moc"
