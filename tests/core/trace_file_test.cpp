#include "core/base/files.h"
#include "core/base/output_kind.h"
#include "core/trace/timeline_rows.h"
#include "core/trace/trace_exports.h"
#include "core/trace/trace_words.h"
#include "tests/support/traces.h"

using namespace warpdesk;
using namespace warpdesk::test;

class TraceFileTest : public QObject {
    Q_OBJECT

    static QJsonObject printedJson(const Trace& trace)
    {
        QByteArray text;
        printTraceAsJson(trace, {}, [&](const QByteArray& piece) { text += piece; });
        return json::parseObject(text);
    }

private slots:
    void versionOneOpensWhole()
    {
        const Trace trace = parseTrace(sample("trace-v1.json"));
        QCOMPARE(traceDocument(trace)["operations"], json::parseObject(sample("trace-v1.json"))["operations"]);
        const auto countOf = [&](ActivityKind kind) {
            return std::ranges::count(
                trace.activities, kind, [&](const Activity& each) { return trace.operationOf(each).kind; });
        };
        QCOMPARE(countOf(ActivityKind::Kernel), 100);
        QCOMPARE(countOf(ActivityKind::Copy), 2);
        QCOMPARE(countOf(ActivityKind::Range), 2);
        QCOMPARE(laneLabels(trace), (QStringList{"Host", "Default stream"}));
        QCOMPARE(trace.gpus.value(0).multiprocessors, 132);
    }

    void aTraceSurvivesItsFileAndItsJson()
    {
        const Trace trace = traceOfLaunches(5000);
        QVERIFY(parseTrace(traceAsFile(trace)).activities == trace.activities);
        QVERIFY(parseTrace(traceAsFile(MadeUpTrace().finish())).activities.isEmpty());
        QCOMPARE(outputKindOf(traceAsFile(trace)), OutputKind::Trace);

        const QJsonObject printed = printedJson(trace);
        QVERIFY(parseTrace(json::compact(printed)).activities == trace.activities);
        const QJsonArray activities = printed["activities"].toArray();
        QCOMPARE(activities.size(), 10'000);
        const Activity& last = trace.activities.last();
        QCOMPARE(activities.last()["kind"], "kernel");
        QCOMPARE(json::read<Nanoseconds>(activities.last()["startSeconds"]), last.span.start);
        QCOMPARE(json::read<Nanoseconds>(activities.last()["seconds"]), last.span.length());
        QCOMPARE(activities.last()["grid"], last.grid().toJson());
        QCOMPARE(activities[activities.last()["cause"].toInt()]["name"], "cudaLaunchKernel");
    }

    void aFileAsPeopleSaveItOpens()
    {
        const QByteArray clean = sample("trace-v1.json");
        QVERIFY(parseTrace("\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n")).activities
            == parseTrace(clean).activities);
    }

    void aDamagedFileIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const Trace good = traceOfLaunches(100);
        const auto changed = [&](const std::function<void(Trace&)>& change) {
            Trace trace = good;
            change(trace);
            return json::compact(traceDocument(trace));
        };
        const QByteArray whole = changed([](Trace&) {});
        QByteArray flipped = whole;
        char& letter = flipped[flipped.indexOf("\"start\":\"") + 60];
        letter = letter == 'A' ? 'B' : 'A';
        QTest::newRow("cut off") << whole.left(whole.size() / 2) << "not valid JSON";
        QTest::newRow("empty") << QByteArray() << "not valid JSON";
        QTest::newRow("a Run") << sample("run-v1.json") << "not a warpdesk-trace document";
        QTest::newRow("newer") << QByteArray(whole).replace("\"version\":1}", "\"version\":2}") << "A newer Warpdesk";
        QTest::newRow("a flipped bit") << flipped << "packedActivities: The data is damaged";
        QTest::newRow("a false count") << QByteArray(whole).replace("\"count\":200", "\"count\":199") << "damaged";
        QTest::newRow("too many") << QByteArray(whole).replace("\"count\":200", "\"count\":10000000") << "holds up to";
        QTest::newRow("no operation") << changed([](Trace& trace) { trace.operations.removeLast(); }) << "damaged";
        QTest::newRow("no lane") << changed([](Trace& trace) { trace.lanes.removeLast(); }) << "damaged";
        QTest::newRow("no GPU") << changed([](Trace& trace) { trace.gpus.clear(); }) << "lanes";
        QTest::newRow("no cause") << changed([](Trace& trace) { trace.activities[5].cause = 200; }) << "damaged";
        QTest::newRow("too short") << changed([](Trace& trace) { trace.length /= 2; }) << "damaged";
        QTest::newRow("out of order") << changed([](Trace& trace) { trace.activities.swapItemsAt(0, 50); })
                                      << "damaged";
        QTest::newRow("a step past the end") << changed([](Trace& trace) {
            trace.steps.append({"x", {{}, 2 * trace.length}});
        }) << "stepSpans";
        QTest::newRow("an endless step") << changed([](Trace& trace) {
            trace.steps.append({"x", {{}, Nanoseconds::max()}});
        }) << "endSeconds: The time is longer than 100 years";
    }

    void aDamagedFileIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf([&] { return parseTrace(text); }), cause);
    }

    void exportsNameNobody()
    {
        MadeUpTrace made;
        made.range("load /home/alice/data", 0, 5);
        Trace trace = made.finish();
        trace.folder = "/home/alice/course";
        trace.commands = QStringList{"/home/alice/course/a.out"};
        for (const QByteArray& text :
            {traceAsFile(trace), traceAsChromeEvents(trace), json::compact(printedJson(trace))})
            QVERIFY2(!text.contains("alice") && text.contains("load "), text);
    }

    void perfettoGetsEveryActivityAndNoOverlapWithinAThread()
    {
        const Trace trace = traceOfLaunches(500);
        const QByteArray text = traceAsChromeEvents(trace);
        QCOMPARE(outputKindOf(text), OutputKind::ChromeTrace);
        QMap<QString, int> phases;
        QMap<int, double> ends;
        for (const auto& each : json::parseObject(text)["traceEvents"].toArray()) {
            const QJsonObject event = each.toObject();
            ++phases[event["ph"].toString()];
            if (event["ph"] != "X")
                continue;
            double& end = ends[event["tid"].toInt()];
            QVERIFY(event["ts"].toDouble() >= end - 1e-6);
            end = event["ts"].toDouble() + event["dur"].toDouble();
        }
        QCOMPARE(phases["X"], 1000);
        QCOMPARE(phases["s"], 500);
        QCOMPARE(phases["f"], 500);
        QCOMPARE(qRound64(1000 * std::ranges::max(ends)), trace.length.count());
    }

    void rangesNestAboveTheCalls()
    {
        MadeUpTrace made;
        made.call("cudaMalloc", 1, 2);
        made.range("inner", 0, 5);
        made.range("outer", 0, 10);
        made.call("cudaFree", 6, 2);
        const Trace trace = made.finish();
        const QList<TimelineRow> rows = timelineRowsOf(trace);
        QStringList names;
        for (const TimelineRow& row : rows)
            names << trace.operationOf(trace.activities[row.activities.front()]).name;
        QCOMPARE(names, (QStringList{"outer", "inner", "cudaMalloc"}));
        QCOMPARE(rows.last().busyUntil(trace, std::chrono::microseconds(7)), std::chrono::microseconds(3));
    }

    void aFullTraceEndsWhereItsFirstOmissionBegins()
    {
        MadeUpTrace made;
        made.call("cudaFree", mostOperations + 50, 1); // its records came early
        for (int number = 0; number < mostOperations + 20; ++number)
            made.range(QString::number(number), number, 0.5);
        const Trace trace = made.finish();
        requireConsistent(trace);
        QCOMPARE(trace.length, std::chrono::microseconds(mostOperations - 1));
        QCOMPARE(trace.activities.size(), mostOperations - 1);
    }
};

WARPDESK_TEST(TraceFileTest)
#include "trace_file_test.moc"
