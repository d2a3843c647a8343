#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/locations.h"
#include "core/base/text_table.h"
#include "tests/support/support.h"

#include <QXmlStreamReader>

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

bool hasChinese(const QString& text)
{
    return std::ranges::any_of(text, [](QChar character) { return character.script() == QChar::Script_Han; });
}

QStringList placeholdersIn(const QString& text)
{
    static const QRegularExpression placeholder(R"(%\d|\{[a-z0-9:-]+\})");
    QStringList found;
    for (const auto& match : placeholder.globalMatch(text))
        found << match.captured();
    found.sort();
    found.removeDuplicates();
    return found;
}

} // namespace

class ChineseTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] CommandResult callInChinese(const QStringList& arguments) const
    {
        const ScopedVariable language("LANGUAGE", "zh_CN");
        return callWarpdesk(arguments, m_folder.path());
    }

private slots:
    void followsTheUsersOrderOfLanguages()
    {
        QCOMPARE(preferredLanguage({"zh-Hans-CN", "en-US"}), Language::Chinese);
        QCOMPARE(preferredLanguage({"ja-JP", "zh-SG"}), Language::Chinese);
        QCOMPARE(preferredLanguage({"en-GB", "zh-CN"}), Language::English);
        QCOMPARE(preferredLanguage({"zh-TW"}), Language::English);
        QCOMPARE(preferredLanguage({"C"}), Language::English);
    }

    void everyTranslationKeepsItsPlaceholders()
    {
        QXmlStreamReader reader(readFile(installedPath("tests/warpdesk_zh_CN.ts")));
        QString source;
        int count = 0;
        while (reader.readNext() != QXmlStreamReader::Invalid) {
            if (reader.isStartElement() && reader.name() == u"source") {
                source = reader.readElementText();
            } else if (reader.isStartElement() && reader.name() == u"translation") {
                QVERIFY2(placeholdersIn(reader.readElementText()) == placeholdersIn(source), qPrintable(source));
                ++count;
            }
        }
        QVERIFY(count > 2000);
    }

    void findingsAndLessonsAreTranslated()
    {
        REQUIRE_LINUX("the variable LANGUAGE");
        writeFile(m_folder.filePath("build.log"), "nvcc fatal   : Unsupported gpu architecture 'compute_30'\n");
        const QString finding = callInChinese({"explain", "build.log"}).output;
        VERIFY_CONTAINS(finding, "架构");
        VERIFY_CONTAINS(finding, "[arch-dropped-by-toolkit]");
        VERIFY_CONTAINS(callInChinese({"lessons"}).output, "逐元素相加");
        VERIFY_CONTAINS(callInChinese({"run", "--help"}).output, "用法");
    }

    void jsonStaysInEnglish()
    {
        REQUIRE_LINUX("the variable LANGUAGE");
        const FakeDriver driver("ready");
        for (const QStringList& arguments : {QStringList{"lessons"}, {"devices"}, {"run", "no-such-lesson"}}) {
            const QString output = callInChinese(arguments + QStringList{"--json"}).output;
            QVERIFY2(output.startsWith('{') && !hasChinese(output), qPrintable(output));
        }
        const QStringList run{"run", "vector-add", "--type", "emu-release", "--sizes", "1k", "--out", "run.json"};
        QVERIFY(hasChinese(callInChinese(run).output));
        const FakeDriver causeOfAFinding("no-device");
        QVERIFY(hasChinese(callInChinese({"devices", "--out", "gpus.json"}).output));
        VERIFY_CONTAINS(QString(readFile(m_folder.filePath("gpus.json"))), "\"remedy\"");
        QCOMPARE(callInChinese({"new", "made", "--template", "exercise-scan"}).exitCode, 0);
        for (const char* name : {"run.json", "gpus.json", "made/warpdesk.json"})
            QVERIFY2(!hasChinese(readFile(m_folder.filePath(name))), name);
    }

    void columnsLineUpInATerminal()
    {
        QCOMPARE(alignColumns({{"GPU（含拷贝）", "1"}, {"CPU", "2"}}), "GPU（含拷贝）  1\nCPU            2\n");
    }
};

WARPDESK_TEST(ChineseTest)
#include "chinese_test.moc"
