#include "core/base/locations.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

class DoctorTest : public QObject {
    Q_OBJECT

private slots:
    void logsGiveTheirKindFirst_data()
    {
        QTest::addColumn<QString>("name");
        const QStringList names = QDir(installedPath("tests/samples/logs")).entryList({"*.log"});
        QVERIFY(names.size() > 20);
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << name;
    }

    void logsGiveTheirKindFirst()
    {
        QFETCH(QString, name);
        QCOMPARE(
            idsOf(explainLog(QString::fromUtf8(sample("logs/" + name)))).value(0, "none"), name.section("--", 0, 0));
    }

    void argumentsStayText()
    {
        QCOMPARE(adviceFor(makeFinding("wrong-result", {"{2} %1", "1000000", "7", "1", "nan"})).seen,
            "“{2} %1” gave a wrong result at size 1M: element 7 is nan, and should be 1.");
        QCOMPARE(adviceFor(makeFinding("from-the-future", {"x"})).seen, "from-the-future x");
    }

    void everyEntryHasWordsAndItsOwnId()
    {
        QStringList ids = knownFindingIds();
        QCOMPARE(ids.removeDuplicates(), 0);
        for (const QString& id : std::as_const(ids)) {
            const Advice advice = adviceFor(makeFinding(id));
            QVERIFY2(
                advice.seen.endsWith('.') && !(advice.seen + advice.why + advice.remedy).contains('{'), qPrintable(id));
        }
    }
};

WARPDESK_TEST_MAIN(DoctorTest)
#include "doctor_test.moc"
