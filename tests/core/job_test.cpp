#include "core/job/job_pool.h"
#include "core/remote/json_patch.h"
#include "core/run/run_file.h"
#include "core/workspace/job_runner.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

// The Job base, its pool, the window's runner, and the patches in which a result travels.
class JobTest : public QObject {
    Q_OBJECT

    // Runs until it is told to end, or is cancelled.
    class ManualJob final : public Job {
    public:
        void end() { finish({}); }
        void adopt(Job* child)
        {
            startChild(child, [](const Job&) {});
        }

        bool hasBegun = false;

    private:
        void begin() override { hasBegun = true; }
        void stop() override { finish({makeFinding(FindingId::Cancelled)}); }
    };

private slots:
    void aJobFinishesOnceAndNeverWithinACall()
    {
        ManualJob job;
        const QSignalSpy finished(&job, &Job::finished);
        job.start();
        job.cancel();
        job.cancel();
        job.end();
        QCOMPARE(finished.size(), 0);
        QCOMPARE(job.outcome(), Outcome::Running);
        QCoreApplication::processEvents();
        QCOMPARE(finished.size(), 1);
        QCOMPARE(job.outcome(), Outcome::Cancelled);
    }

    void cancelReachesChildrenAndThoseThatWait()
    {
        ManualJob parent;
        auto* child = new ManualJob;
        auto* pool = new JobPool(1, &parent);
        const QList queued{new ManualJob, new ManualJob};
        QList<std::pair<bool, Outcome>> endings;
        parent.start();
        parent.adopt(child);
        for (ManualJob* job : queued) {
            pool->add(job);
            connect(job, &Job::finished, this, [&endings, job] { endings.append({job->hasBegun, job->outcome()}); });
        }
        waitUntil([&] { return queued.first()->hasBegun; });
        parent.cancel();
        waitUntil([&] { return parent.outcome() == Outcome::Cancelled && endings.size() == 2; });
        QCOMPARE(child->outcome(), Outcome::Cancelled);
        QCOMPARE(endings, (QList<std::pair<bool, Outcome>>{{true, Outcome::Cancelled}, {false, Outcome::Cancelled}}));
    }

    void aPoolRunsNoMoreThanItsLimit()
    {
        JobPool pool(2);
        const QList jobs{new ManualJob, new ManualJob, new ManualJob, new ManualJob};
        for (ManualJob* job : jobs)
            pool.add(job);
        waitUntil([&] { return jobs[1]->hasBegun; });
        QCoreApplication::processEvents();
        QVERIFY(!jobs[2]->hasBegun);
        jobs[1]->end();
        waitUntil([&] { return jobs[2]->hasBegun; });
        QCoreApplication::processEvents();
        QVERIFY(!jobs[3]->hasBegun);
        QCOMPARE(pool.unfinished().size(), 3);
    }

    void timedWorkWaitsUntilAllElseHasEnded()
    {
        JobRunner runner;
        const QSignalSpy drained(&runner, &JobRunner::drained);
        const QPointer idle = runner.start(std::make_unique<ManualJob>(), *this, JobRunner::Priority::Idle);
        waitUntil([&] { return idle->hasBegun; });
        QVERIFY(!runner.isBusy());

        auto observer = std::make_unique<QObject>();
        const ManualJob* timed = runner.start(std::make_unique<ManualJob>(), *observer);
        ManualJob* next = runner.start(std::make_unique<ManualJob>(), *this);
        QVERIFY(runner.isBusy() && idle->isCancelled());
        waitUntil([&] { return timed->hasBegun; });
        QCOMPARE(runner.unfinished().size(), 2);
        QVERIFY(!next->hasBegun && runner.isHeldUp(*next) && !runner.isHeldUp(*timed));
        observer.reset();
        waitUntil([&] { return next->hasBegun; });
        runner.start(std::make_unique<ManualJob>(), *this, JobRunner::Priority::Idle);
        next->end();
        waitUntil([&] { return !runner.isBusy(); });
        QCOMPARE(drained.size(), 1);
        VERIFY_CONTAINS(drained.first().first().toString(), "Finished in");
    }

    void aPatchCarriesOnlyWhatIsNew()
    {
        Run run = recordedRun("scan");
        run.name = "a field that goes";
        const Point last = run.points.takeLast();
        const QJsonValue before = json::write(run);
        run.points << last;
        run.name.clear();
        run.device.reset();
        const QJsonValue after = json::write(run);
        const QJsonObject patch = json::parseObject(json::compact(makePatch(before, after)));
        QCOMPARE(applyPatch(before, patch), after);
        QCOMPARE(applyPatch({}, makePatch({}, after)), after);
        QVERIFY(json::compact(patch).size() < json::compact(json::write(last).toObject()).size() + 100);
    }
};

WARPDESK_TEST(JobTest)
#include "job_test.moc"
