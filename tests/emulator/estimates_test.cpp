#include "core/card/card.h"
#include "tests/emulator/compilers.h"

using namespace warpdesk;
using namespace warpdesk::test;

// The model of a kernel's time, on kernels whose causes are known. `warpdesk-benchmark --estimates` tests its accuracy.
class EstimatesTest : public QObject {
    Q_OBJECT

    struct Estimated {
        double seconds = 0;
        QString limiter;
        QString unknown;
    };
    using Launches = QMap<QString, Estimated>;

    [[nodiscard]] QString outputFor(const QString& compiler, const Card& card) const
    {
        return runPatiently({m_folder.filePath(compiler), {}, {}, {{cardVariableName, cardVariable(card)}}}).text;
    }

    static Launches launchesIn(const QString& output)
    {
        Launches launches;
        for (const QString& line : output.split('\n', Qt::SkipEmptyParts))
            launches[line.section(' ', 0, 0)]
                = {line.section(' ', 1, 1).toDouble(), line.section(' ', 2, 2), line.section(' ', 3, 3)};
        return launches;
    }

    // A row for each compiler that is installed.
    void addRows(const char* name, const std::function<void(QTestData&)>& fill) const
    {
        for (const QString& compiler : m_outputs.keys())
            fill(QTest::addRow("%s, %s", name, qPrintable(compiler)) << compiler);
    }

    QTemporaryDir m_folder;
    QMap<QString, QString> m_outputs; // for an H100, by compiler

private slots:
    void initTestCase()
    {
        REQUIRE_COMPILER("g++");
        for (const QString& family : {QStringLiteral("g++"), QStringLiteral("clang++")}) {
            if (findCompiler(family).isEmpty())
                continue;
            const CommandOutput built = runPatiently({emulatorCompiler(),
                {"--emu-estimate", "-ccbin", findCompiler(family), "estimates.cu", "-o", m_folder.filePath(family)},
                emulatorSource()});
            QVERIFY2(built.result.succeeded() && built.text.isEmpty(), qPrintable(built.text));
            m_outputs[family] = outputFor(family, loadCard("h100"));
        }
    }

    void sampledBlocksGiveTheSameResults()
    {
        for (const QString& output : std::as_const(m_outputs))
            VERIFY_CONTAINS(output, "\nwrong 0 ");
    }

    void namesTheLimiter_data()
    {
        QTest::addColumn<QString>("compiler");
        QTest::addColumn<QString>("launch");
        QTest::addColumn<QString>("limiter");
        const QList<std::pair<const char*, const char*>> rows{{"fours", "memory-traffic"},
            {"four-floats", "uncoalesced"}, {"conflicts", "bank-conflicts"}, {"float-atomics", "atomics"},
            {"by-lane", "divergence"}, {"interleaved", "divergence"}, {"by-warp", "arithmetic"},
            {"doubles", "double-precision"}, {"one-block", "too-little-parallel-work"}, {"tiny", "launch"}};
        for (const auto& row : rows)
            addRows(row.first, [&](QTestData& data) { data << row.first << row.second; });
    }

    void namesTheLimiter()
    {
        QFETCH(QString, compiler);
        QFETCH(QString, launch);
        QTEST(launchesIn(m_outputs[compiler])[launch].limiter, "limiter");
    }

    void aCauseCostsWhatItShould_data()
    {
        QTest::addColumn<QString>("compiler");
        QTest::addColumn<QString>("slower");
        QTest::addColumn<QString>("faster");
        QTest::addColumn<double>("least");
        QTest::addColumn<double>("most");
        const auto add = [&](const char* slower, const char* faster, double least, double most) {
            addRows(slower, [&](QTestData& data) { data << slower << faster << least << most; });
        };
        add("four-floats", "fours", 1.3, 3);
        add("cold", "warm", 1.3, 4);
        add("conflicts", "no-conflicts", 6, 16);
        add("float-atomics", "integer-atomics", 32, 100); // nvcc makes one integer atomic for each warp
        add("swaps", "few-atomics", 50, 300); // each success makes the others try again
        add("by-lane", "by-warp", 1.6, 2.1);
        add("one-block-longer", "one-block", 12, 40); // only the first turns of its loop are kept
        add("in-memory", "restricted", 2, 20);
    }

    void aCauseCostsWhatItShould()
    {
        QFETCH(QString, compiler);
        QFETCH(QString, slower);
        QFETCH(QString, faster);
        QFETCH(double, least);
        QFETCH(double, most);
        const Launches launches = launchesIn(m_outputs[compiler]);
        const double ratio = launches[slower].seconds / launches[faster].seconds;
        QVERIFY2(ratio > least && ratio < most, qPrintable(m_outputs[compiler]));
    }

    void timesFollowTheCard()
    {
        Card card = loadCard("h100");
        const Launches before = launchesIn(m_outputs["g++"]);
        const double copySeconds = 2.0 * (64 << 20) / card.memoryBytesPerSecond;
        QVERIFY(before["fours"].seconds > copySeconds && before["fours"].seconds < 1.3 * copySeconds);

        card.memoryBytesPerSecond /= 10;
        card.doubleLanes = 2;
        const Launches after = launchesIn(outputFor("g++", card));
        QVERIFY(after["fours"].seconds > 8 * before["fours"].seconds);
        QVERIFY(after["doubles"].seconds > 20 * before["doubles"].seconds);
        QVERIFY(after["by-warp"].seconds < 1.1 * before["by-warp"].seconds);
    }

    void saysWhatItHasNoRateFor() { QCOMPARE(launchesIn(m_outputs["g++"])["greet"].unknown, "printf"); }

    void everyRunIsTheSame() { QCOMPARE(outputFor("g++", loadCard("h100")), m_outputs["g++"]); }
};

WARPDESK_TEST(EstimatesTest)
#include "estimates_test.moc"
