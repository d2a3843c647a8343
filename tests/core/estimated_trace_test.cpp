#include "core/base/files.h"
#include "core/trace/kernel_advice.h"
#include "core/trace/log_reader.h"
#include "core/trace/trace_exports.h"
#include "core/trace/trace_words.h"
#include "kernels/tracer/log_format.h"
#include "tests/support/traces.h"

using namespace warpdesk;
using namespace warpdesk::test;

// From the log that the emulator writes to what is said of it.
class EstimatedTraceTest : public QObject {
    Q_OBJECT

    class WrittenLog {
    public:
        WrittenLog() { add(tracer::Device{name("NVIDIA H100"), 0, 9, 0, 132, 64, 32, 233'472, 65'536}); }

        WrittenLog& launch(const QString& kernel, qint64 microseconds, Limiter limiter, const QString& unknown = {})
        {
            const qint64 length = 1000 * microseconds;
            add(tracer::Call{m_now, m_now + 3000, name("cudaLaunchKernel"), 1, ++m_calls, 0});
            m_now += 5000;
            add(tracer::Kernel{
                {m_now, m_now + length, 0, 7, m_calls, 0}, name(kernel), {1056, 1, 1}, {256, 1, 1}, 0, 0});
            add(tracer::Estimate{length / 2, 2 * length, name(nameOf(limiter)), unknown.isEmpty() ? 0 : name(unknown)});
            m_now += length + 1;
            return *this;
        }

        WrittenLog& line(quint64 number, CostCause cost, double share, double actual, double ideal)
        {
            add(tracer::CostlyLine{name("/course/my work.cu"), name(nameOf(cost)), number, share, actual, ideal});
            return *this;
        }

        [[nodiscard]] Trace read() const
        {
            const QTemporaryDir folder;
            tracer::Header header;
            header.end = m_now;
            writeFile(folder.filePath("1.log"), bytesOf(header) + m_entries);
            Trace trace = readTracerLogs(folder.path(), Nanoseconds(1));
            trace.program = "my work.cu";
            trace.origin = Origin::Estimated;
            trace.card = loadCard("t4");
            return trace;
        }

    private:
        static QByteArray bytesOf(const auto& value) { return {reinterpret_cast<const char*>(&value), sizeof value}; }
        void add(const auto& entry) { m_entries += bytesOf(entry.tag) + bytesOf(entry); }

        tracer::NameId name(const QString& text)
        {
            add(tracer::Name{qHash(text), static_cast<quint64>(text.toUtf8().size())});
            m_entries += text.toUtf8();
            return qHash(text);
        }

        QByteArray m_entries;
        qint64 m_now = 1000;
        quint32 m_calls = 0;
    };

    static QStringList adviceOn(const WrittenLog& log)
    {
        QStringList ids;
        for (const Bottleneck& bottleneck : studyTrace(log.read()).bottlenecks)
            ids << bottleneck.finding.id.toString();
        return ids;
    }

    static QJsonObject printed(const Trace& trace)
    {
        QByteArray text;
        printTraceAsJson(trace, {}, [&](const QByteArray& piece) { text += piece; });
        return json::parseObject(text);
    }

    static Trace naiveTranspose()
    {
        return WrittenLog()
            .launch("transpose", 400, Limiter::Uncoalesced)
            .line(12, CostCause::UncoalescedStore, 0.8, 32, 4)
            .line(11, CostCause::Traffic, 0.15, 1e6, 1e6)
            .read();
    }

private slots:
    void aKernelHasItsRangeAndItsLimiterEverywhere()
    {
        const Trace trace = parseTrace(traceAsFile(naiveTranspose()));
        const QJsonObject document = printed(trace);
        QCOMPARE(document["origin"], "estimated");
        QCOMPARE(document["card"]["id"], "t4");
        const QJsonValue kernel = document["activities"][1];
        QCOMPARE(kernel["seconds"], 400e-6);
        QCOMPARE(kernel["lowSeconds"], 200e-6);
        QCOMPARE(kernel["highSeconds"], 800e-6);
        QCOMPARE(kernel["limiter"], "uncoalesced");
        QVERIFY(kernel["registers"].isUndefined());
        QCOMPARE(document["findings"][1]["costlyLine"]["line"], 12);

        const TraceStudy study = studyTrace(trace);
        QCOMPARE(totalsRow(study, study.totals.first()).mid(2, 4),
            (QStringList{"400 µs", "400 µs", "200 µs to 800 µs", "uncoalesced accesses"}));
        QVERIFY(!studyAsText(study).contains("registers"));
        VERIFY_CONTAINS(describeConditions(trace), "Estimated for Tesla T4, from its data sheet");
        for (const QString& text : {headlineOf(study), totalsHeadings(trace).join(' '),
                 totalsHeadings(trace, false).join(' '), describeActivity(trace, 0), describeActivity(trace, 1)})
            VERIFY_CONTAINS(text.toLower(), "estimated");
        for (const auto& event : json::parseObject(traceAsChromeEvents(trace))["traceEvents"].toArray())
            if (event.toObject()["ph"] == "X")
                VERIFY_CONTAINS(event.toObject()["name"].toString(), "(estimated)");
    }

    void besideAMeasuredTraceEachSaysWhichItIs()
    {
        const QString table = sideBySideAsText(
            {studyTrace(naiveTranspose())}, {studyTrace(loadTrace(recordedTwin("round-trips", true)))});
        QCOMPARE(table.section('\n', 1, 1).simplified(), "Times estimated measured");
        QVERIFY(!table.contains("×"));
    }

    void whatHasNoRateIsNeverATimeOfZero()
    {
        WrittenLog log;
        for (int count = 0; count < 200; ++count)
            log.launch("sgemm", 0, Limiter::Launch, "cublasSgemm");
        QCOMPARE(adviceOn(log), QStringList{"kernel-not-estimated"});
        VERIFY_CONTAINS(headlineOf(studyTrace(log.read())), "No kernel could be estimated");

        const Trace trace = log.launch("scale", 50, Limiter::Arithmetic).read();
        QCOMPARE(trace.estimates.size(), 2);
        const TraceStudy study = studyTrace(trace);
        VERIFY_CONTAINS(headlineOf(study), "leaving out the kernels that have no estimate");
        QCOMPARE(totalsRow(study, study.totals.last()).mid(2, 4),
            (QStringList{"–", "–", "–", "not estimated: there is no rate for cublasSgemm"}));
        const QJsonObject document = printed(trace);
        QVERIFY(document["activities"][1]["seconds"].isNull());
        QCOMPARE(document["activities"][1]["unknown"], "cublasSgemm");
        QVERIFY(document["totals"].toArray().last()["seconds"].isNull());
        const QByteArray chrome = traceAsChromeEvents(trace);
        QVERIFY(!json::parseObject(chrome).isEmpty() && !chrome.contains("\"dur\":0.000"));
    }

    void aCostlyLineIsNamedAndMarked()
    {
        const TraceStudy study = studyTrace(naiveTranspose());
        QCOMPARE(study.bottlenecks.size(), 2);
        QCOMPARE(adviceFor(study.bottlenecks[0].finding).seen,
            "transpose would take an estimated 400 µs (200 µs to 800 µs), limited by uncoalesced accesses.");
        const Advice advice = adviceFor(study.bottlenecks[1].finding);
        VERIFY_CONTAINS(advice.seen, "my work.cu:12: each warp writes 32 sectors here where 4 would do");
        VERIFY_CONTAINS(advice.remedy, "__syncthreads()");
        const QList<Diagnostic> marks = costlyLinesIn(study);
        QCOMPARE(marks.size(), 1);
        QCOMPARE(marks[0].file, "/course/my work.cu");
        QCOMPARE(marks[0].line, 12);
    }

    void everyLimiterAndEveryCostHasItsWords()
    {
        for (const Limiter limiter : allValues<Limiter>())
            VERIFY_CONTAINS(studyAsText(studyTrace(WrittenLog().launch("work", 50, limiter).read())),
                ", limited by " + limiterWords(limiter) + '.');
        for (const CostCause cost : allValues<CostCause>()) {
            const bool isShortfall = cost == CostCause::Divergence || cost == CostCause::Waiting;
            const Limiter limiter = cost == CostCause::GlobalAtomics ? Limiter::Atomics : Limiter::Arithmetic;
            const TraceStudy study = studyTrace(
                WrittenLog().launch("work", 50, limiter).line(3, cost, 0.9, isShortfall ? 1 : 32, 4).read());
            const Advice advice = adviceFor(study.bottlenecks.last().finding);
            VERIFY_CONTAINS(advice.seen, "an estimated 90% of work's time");
            QVERIFY(!advice.why.isEmpty() && !advice.remedy.isEmpty());
        }
    }

    void aKernelAtTheMemorysRateIsLeftInPeace()
    {
        const auto adviceWith = [](double bytesMoved) {
            return adviceOn(WrittenLog()
                                .launch("add", 300, Limiter::MemoryTraffic)
                                .line(5, CostCause::Traffic, 0.8, bytesMoved, 1e9)
                                .line(4, CostCause::Arithmetic, 0.15, 9, 0)
                                .line(6, CostCause::BankConflicts, 0.05, 2, 1));
        };
        QCOMPARE(adviceWith(1.02e9), QStringList{"runs-at-memory-rate"});
        QCOMPARE(adviceWith(4e9), (QStringList{"limited-by-memory-traffic", "costly-traffic"}));
    }

    void manySmallBlocksDoNotHideAWastefulLine()
    {
        Trace trace
            = WrittenLog().launch("flip", 4, Limiter::Launch).line(8, CostCause::UncoalescedLoad, 0.6, 16, 4).read();
        for (Activity& activity : trace.activities)
            activity.gridX = 4096;
        const QList<Bottleneck> advice = studyTrace(trace).bottlenecks;
        QCOMPARE(advice.size(), 2);
        QCOMPARE(advice[0].finding.id, FindingId::LimitedByBlockStarts);
        QCOMPARE(advice[1].finding.id, FindingId::CostlyUncoalescedLoad);
    }

    void atomicsThatDoNotLimitAKernelAreLeftInPeace()
    {
        QCOMPARE(adviceOn(WrittenLog()
                              .launch("sum", 30, Limiter::Divergence)
                              .line(7, CostCause::Divergence, 0.6, 7, 32)
                              .line(9, CostCause::GlobalAtomics, 0.4, 16384, 0)),
            (QStringList{"limited-by-divergence", "costly-divergence"}));
    }

    void smallKernelsGetNoAdviceBesideALargeOne()
    {
        WrittenLog log;
        log.launch("tiny", 3, Limiter::Launch).line(2, CostCause::UncoalescedLoad, 0.3, 32, 4);
        QCOMPARE(adviceOn(log), QStringList{"limited-by-launch"});
        log.launch("small", 8, Limiter::Divergence).line(7, CostCause::Divergence, 0.9, 1, 32);
        log.launch("large", 900, Limiter::Atomics).line(9, CostCause::GlobalAtomics, 0.9, 1e6, 0);
        QCOMPARE(adviceOn(log), (QStringList{"limited-by-atomics", "costly-global-atomics"}));
    }

    void theLongestOfManyUnlikeLaunchesKeepsItsLines()
    {
        WrittenLog log;
        for (int launch = 0; launch < 1500; ++launch)
            log.launch("step", launch == 1400 ? 9000 : 3000 - launch, Limiter::BankConflicts)
                .line(launch + 1, CostCause::BankConflicts, 0.9, 32, 1);
        const Trace trace = log.read();
        QVERIFY(trace.estimates.last().lines.isEmpty());
        QCOMPARE(costlyLinesIn(studyTrace(trace)).value(0).line, 1401);
    }

    void aStoredOneOpens()
    {
        const TraceStudy study = studyTrace(parseTrace(sample("trace-v1-estimated.json")));
        QCOMPARE(study.trace.card.value().id, "h100");
        QCOMPARE(study.bottlenecks.value(1).finding.id, FindingId::CostlyUncoalescedStore);
    }

    void estimatesCannotPassForMeasurements()
    {
        QVERIFY_THROWS_EXCEPTION(InputError,
            std::ignore = parseTrace(traceAsFile(naiveTranspose()).replace("\"estimated\"", "\"measured\"")));
    }
};

WARPDESK_TEST(EstimatedTraceTest)
#include "estimated_trace_test.moc"
