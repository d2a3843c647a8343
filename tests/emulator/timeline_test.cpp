#include "core/card/card.h"
#include "core/trace/log_reader.h"
#include "kernels/tracer/log_format.h"
#include "tests/emulator/compilers.h"

using namespace warpdesk;
using namespace warpdesk::test;

// The times that the emulator gives a program's calls and copies on a modelled card, and the log of them.
class TimelineTest : public QObject {
    Q_OBJECT

    static constexpr qint64 arrayBytes = 16 << 20;

    [[nodiscard]] QString program() const { return m_folder.filePath("program"); }

    [[nodiscard]] QString outputOf(const QString& name, const QString& how, const Card& card) const
    {
        return runPatiently({program(), {name, how}, {}, {{cardVariableName, cardVariable(card)}}}).text.trimmed();
    }

    [[nodiscard]] Trace traceOf(const QString& name, const QString& how = "-") const
    {
        const QTemporaryDir logs;
        const Nanoseconds start = std::chrono::steady_clock::now().time_since_epoch();
        std::ignore = runPatiently({program(), {name, how}, {},
            {{cardVariableName, cardVariable(m_card)}, {tracer::folderVariable, logs.path()}}});
        return readTracerLogs(logs.path(), start);
    }

    static QList<Activity> all(const Trace& trace, ActivityKind kind)
    {
        QList<Activity> found = trace.activities;
        found.removeIf([&](const Activity& activity) { return trace.operationOf(activity).kind != kind; });
        return found;
    }

    static QStringList namesOfAll(const Trace& trace, ActivityKind kind)
    {
        QStringList names;
        for (const Activity& activity : all(trace, kind))
            names << trace.operationOf(activity).name;
        return names;
    }

    static qint64 migratedBytes(const Trace& trace, CopyDirection direction, bool isPrefetch)
    {
        qint64 bytes = 0;
        for (const Activity& move : all(trace, ActivityKind::Migration))
            if (trace.operationOf(move).direction == direction && trace.operationOf(move).isPrefetch == isPrefetch)
                bytes += move.bytes;
        return bytes;
    }

    QTemporaryDir m_folder;
    Card m_card;

private slots:
    void initTestCase()
    {
        REQUIRE_COMPILER("g++");
        m_card = loadCard("h100");
        const CommandOutput built
            = runPatiently({emulatorCompiler(), {"--emu-estimate", "timeline.cu", "-o", program()}, emulatorSource()});
        QVERIFY2(built.result.succeeded(), qPrintable(built.text));
    }

    void theDeviceIsTheCard()
    {
        Card card = m_card;
        card.name = "Small card";
        card.architecture = 75;
        card.multiprocessors = 20;
        card.l2Bytes = 4'194'304;
        card.memoryBytes = 200'000'000;
        QCOMPARE(outputOf("describe", "-", card),
            "Warpdesk CPU emulator, as Small card|20|7.5|4194304|200000000|cudaErrorMemoryAllocation|Small card");
    }

    void withNoCardNothingIsModelled()
    {
        const QString text = runPatiently({program(), {"describe", "-"}}).text;
        VERIFY_CONTAINS(text, "Warpdesk CPU emulator|4|");
        VERIFY_CONTAINS(text, "|none");
    }

    void copiesOverlapOnlyWhereCudaLetsThem_data()
    {
        QTest::addColumn<double>("onGpu");
        QTest::addColumn<double>("onHost");
        const double pinned = arrayBytes / m_card.pinnedBytesPerSecond;
        const double pageable = arrayBytes / m_card.pageableBytesPerSecond;
        QTest::newRow("apart") << pinned << pinned;
        for (const char* how : {"same-way", "default", "event", "thread"})
            QTest::newRow(how) << 2 * pinned << 2 * pinned;
        QTest::newRow("pageable") << pageable << pageable + pinned; // the call holds the download back
    }

    void copiesOverlapOnlyWhereCudaLetsThem()
    {
        QFETCH(double, onGpu);
        QFETCH(double, onHost);
        const QString text = outputOf("copies", QTest::currentDataTag(), m_card);
        QList<double> numbers;
        for (const QString& word : text.split(' '))
            numbers << word.toDouble();
        QVERIFY2(numbers.size() == 4, qPrintable(text));
        QVERIFY2(numbers[0] > onGpu && numbers[0] < 1.1 * onGpu, qPrintable(text));
        QVERIFY2(numbers[1] > std::max(onHost, numbers[0]) && numbers[1] < 1.1 * onHost, qPrintable(text));
        QVERIFY2(numbers[2] < 1 && numbers[3] > 1, qPrintable(text));
    }

    void onlySmallKernelsOverlap()
    {
        const auto slowdownOfTwo = [&](const char* how) { return outputOf("kernels", how, m_card).toDouble(); };
        QVERIFY(std::abs(slowdownOfTwo("small") - 1) < 0.2);
        QVERIFY(std::abs(slowdownOfTwo("large") - 2) < 0.2);
    }

    void theLogIsTheTracers()
    {
        const Trace trace = traceOf("plain");
        QVERIFY(trace.findings.isEmpty());
        QCOMPARE(trace.gpus.first().multiprocessors, m_card.multiprocessors);
        QCOMPARE(namesOfAll(trace, ActivityKind::Call),
            QStringList({"cuInit", "cudaMalloc", "create-context", "cudaMemcpy", "cudaLaunchKernel", "load-kernel",
                "cudaMemset", "cudaMemcpy", "cudaFree"}));
        QCOMPARE(trace.operationOf(all(trace, ActivityKind::Call)[6]).error, 1);
        QCOMPARE(namesOfAll(trace, ActivityKind::Range), QStringList("größe"));
        QCOMPARE(namesOfAll(trace, ActivityKind::Copy), QStringList({"to-device", "to-host"}));

        const QList<Activity> copies = all(trace, ActivityKind::Copy);
        for (const Activity& copy : copies) {
            QCOMPARE(copy.bytes, arrayBytes);
            QCOMPARE(trace.operationOf(copy).hostMemory, HostMemory::Pageable);
            QVERIFY(trace.activities[copy.cause].span.end > copy.span.end);
        }
        const Activity kernel = all(trace, ActivityKind::Kernel).first();
        QCOMPARE(kernel.gridX, 64);
        QCOMPARE(trace.operationOf(kernel).block.x, 128);
        QCOMPARE(trace.operationOf(kernel).sharedBytes, 512);
        QVERIFY(trace.estimateOf(kernel) != nullptr);
        QVERIFY(trace.activities[kernel.cause].span.end < kernel.span.start);
        QVERIFY(kernel.span.end < copies.last().span.start);
    }

    void aGraphRunsAtEachLaunch()
    {
        const Trace trace = traceOf("graph");
        const QList<Activity> kernels = all(trace, ActivityKind::Kernel);
        QCOMPARE(kernels.size(), 6);
        for (Nanoseconds end{}; const Activity& kernel : kernels) {
            QVERIFY(trace.operationOf(kernel).isInGraph);
            QCOMPARE(trace.operationOf(trace.activities[kernel.cause]).name, "cudaGraphLaunch");
            QVERIFY(kernel.span.start > std::exchange(end, kernel.span.end));
        }
    }

    void managedMemoryMovesWhenTheOtherSideHasIt()
    {
        const Trace faulted = traceOf("managed");
        QCOMPARE(all(faulted, ActivityKind::PageFault).size(), 2);
        QCOMPARE(migratedBytes(faulted, CopyDirection::ToDevice, false), 2 * arrayBytes);
        QCOMPARE(migratedBytes(faulted, CopyDirection::ToHost, false), arrayBytes);

        const Trace prefetched = traceOf("managed", "prefetch");
        QCOMPARE(all(prefetched, ActivityKind::PageFault).size(), 0);
        QCOMPARE(migratedBytes(prefetched, CopyDirection::ToDevice, true), 2 * arrayBytes);
    }

    void aLibraryHasATimeOnlyIfTheCardHasItsRate()
    {
        const Trace trace = traceOf("libraries");
        const QList<Activity> kernels = all(trace, ActivityKind::Kernel);
        QCOMPARE(namesOfAll(trace, ActivityKind::Kernel), QStringList({"curandGenerateUniform", "cublasScopy"}));
        QVERIFY(trace.lacksTime(kernels.first()));
        const double roofline = 2 * arrayBytes / m_card.memoryBytesPerSecond;
        const double seconds = Seconds(kernels.last().span.length()).count();
        QVERIFY(seconds > roofline && seconds < 2 * roofline);
    }

    void aProgramThatEndsBadlyKeepsItsLog()
    {
        for (const char* how : {"problem", "crash", "kill"})
            QCOMPARE(all(traceOf("end", how), ActivityKind::Memset).size(), 1);
    }
};

WARPDESK_TEST(TimelineTest)
#include "timeline_test.moc"
