// Whatever happens, the user's project is either changed as planned or left as it was.

#include "core/findings/catalogue.h"
#include "core/retrofit/history.h"
#include "tests/support/user_project.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStringEncoder>

#ifndef Q_OS_WIN
#include "tests/support/no_room.h"

#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

struct Sample {
    const char* name;
    const char* buildFile;
    Action action;
};

const QList<Sample> samples{{"cmake-modern", "CMakeLists.txt", Action::AddCuda},
    {"cmake-upper-gbk", "CMakeLists.txt", Action::AddCuda}, {"cmake-strict-glob", "CMakeLists.txt", Action::AddCuda},
    {"cmake-subdirs", "CMakeLists.txt", Action::AddCuda}, {"cmake-findcuda-stale", "CMakeLists.txt", Action::AddCuda},
    {"cmake-findcuda-stale", "CMakeLists.txt", Action::Upgrade}, {"make-wildcard", "Makefile", Action::AddCuda},
    {"qmake-console", "demo.pro", Action::AddCuda}, {"vs2022-console", "demo.vcxproj", Action::AddCuda},
    {"vs2013-win32-pch", "demo.vcxproj", Action::AddCuda}, {"vs2015-cuda8-stale", "demo.vcxproj", Action::Upgrade}};

// The same project to its build tool, as someone else might have typed and saved it.
QByteArray varied(const QByteArray& original, const QString& name, quint32 seed)
{
    QRandomGenerator random(seed);
    const auto oneOf
        = [&](const QStringList& choices) { return choices.at(random.bounded(static_cast<int>(choices.size()))); };
    const bool isCmake = name == "CMakeLists.txt";
    const bool isXml = name.endsWith(".vcxproj");
    const QString mark = QString::fromLatin1("\xEF\xBB\xBF");
    const QStringList endings = oneOf({"\n", "\r\n", "\n,\r\n"}).split(',');
    QString text = isCmake || isXml ? oneOf({"", mark}) : QString();
    for (QString line : QString::fromLatin1(original).remove(mark).remove('\r').split('\n')) {
        const bool isContinued = text.endsWith("\\\n") || text.endsWith("\\\r\n");
        if (const auto call = QRegularExpression(R"(\A\s*(\w+)\s*\()").match(line); isCmake && call.hasMatch())
            line = oneOf({"", "\t", "  "}) + oneOf({call.captured(1).toUpper(), call.captured(1).toLower()})
                + oneOf({"(", " (", "( "}) + line.mid(call.capturedEnd());
        if (isCmake && line.endsWith(')'))
            line += oneOf({"", "  ", " # project(decoy)", " #[=[ -arch=sm_20 ]=]"});
        if (isXml)
            line.replace("  ", oneOf({"  ", "\t", "", "    "}))
                .replace(" />", oneOf({" />", "/>"}))
                .replace("'=='", oneOf({"'=='", "' == '"}))
                .replace("$(Platform)'", oneOf({"$(Platform)'", "$(PLATFORM)'"}))
                .replace("Cpp.targets", oneOf({"Cpp.targets", "cpp.Targets"}));
        if (text.contains('\n') && !isContinued && random.bounded(6) == 0)
            text += (isXml ? "<!-- <CudaCompile Include=\"decoy.cu\" /> compute_20,sm_20 -->"
                           : "# project(decoy) \xD6\xD0 -arch=sm_20")
                + oneOf(endings);
        text += line + oneOf(endings);
    }
    return (random.bounded(2) == 0 ? text.remove(QRegularExpression(R"([\r\n]+\z)")) : text).toLatin1();
}

QByteArrayList withoutHistory(QByteArrayList snapshot)
{
    snapshot.removeIf([](const QByteArray& entry) { return entry.startsWith(QByteArray("/") + historyName); });
    return snapshot;
}

// Under a limit on the size of a file, which stands in for a full disk. Unless it is ignored, its signal kills.
#ifndef Q_OS_WIN
// Applies the plan in a child, which is killed as it writes past `bytes` in any file.
bool isKilledWhileApplying(const ChangePlan& plan, qint64 bytes)
{
    const pid_t child = fork();
    if (child == 0) {
        const NoRoom noRoom(bytes);
        std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
        applyPlan(plan);
        std::_Exit(0);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

// Each is larger than the one before, and compresses well, so that a limit strikes part way.
void writeStaleSources(const UserProject& project)
{
    for (int index = 1; index <= 3; ++index)
        project.write(
            QString("k%1.cu").arg(index), QByteArray(index * 100'000, ' ') + "int x = cudaThreadSynchronize();\n");
}
#endif

} // namespace

class ChangeSafetyTest : public QObject {
    Q_OBJECT

private slots:
    void appliesOnceAndUndoesEveryByte_data()
    {
        QTest::addColumn<int>("index");
        QTest::addColumn<quint32>("seed");
        for (int index = 0; index < samples.size(); ++index) {
            const bool asksCmake
                = QString(samples[index].name).startsWith("cmake") && samples[index].action == Action::AddCuda;
            for (quint32 seed = 0; seed <= (asksCmake ? 3 : 25); ++seed)
                QTest::addRow("%s %s seed %u", samples[index].name, qPrintable(nameOf(samples[index].action)), seed)
                    << index << seed;
        }
    }

    // Seed 0 is the sample itself.
    void appliesOnceAndUndoesEveryByte()
    {
        QFETCH(int, index);
        QFETCH(quint32, seed);
        const Sample& sample = samples[index];
        REQUIRE_LINUX_IF(
            sample.action == Action::AddCuda && QString(sample.name).contains(QRegularExpression("^c?make")),
            "CMake or make");
        UserProject project(sample.name);
        project.request.target = "demo";
        if (seed > 0)
            project.write(
                sample.buildFile, varied(project.read(sample.buildFile), sample.buildFile, seed + 100 * index));
        const QByteArray original = project.read(sample.buildFile);
        const QByteArrayList before = project.snapshot();

        const ChangePlan plan = project.plan(sample.action);
        QVERIFY2(plan.isApplicable(), qPrintable(findingsAsText(plan.findings)));
        QCOMPARE(project.snapshot(), before);
        applyPlan(plan);
        const QByteArrayList after = project.snapshot();
        const QByteArray edited = project.read(sample.buildFile);
        QVERIFY(edited != original);
        QVERIFY(edited.count("decoy") >= original.count("decoy")); // a copy for x64 has its comments too
        QCOMPARE(edited.count("enable.cmake") + edited.count("cuda.mk") + edited.count("cuda.pri")
                + edited.count("CUDA 13.2.props"),
            QString(sample.buildFile).endsWith(".txt") && sample.action == Action::Upgrade ? 0 : 1);
        QCOMPARE(edited.count("-arch=sm_20"), original.count("-arch=sm_20"));
        if (original.count("\r\n") == original.count('\n'))
            QCOMPARE(edited.count("\r\n"), edited.count('\n'));
        if (!original.contains('\r'))
            QVERIFY(!edited.contains('\r'));

        QCOMPARE(unifiedDiff(project.apply(sample.action).changes), QByteArray());
        QCOMPARE(project.snapshot(), after);
        project.apply(Action::Undo);
        QCOMPARE(project.snapshot(), before);

        if (QStandardPaths::findExecutable("patch").isEmpty())
            QSKIP("There is no patch to try the diff with");
        const CommandOutput patched
            = runPatiently({"patch", {"-p1", "--binary", "--fuzz=0"}, project.folder, {}, unifiedDiff(plan.changes)});
        QVERIFY2(patched.result.succeeded(), qPrintable(patched.text));
        QCOMPARE(project.snapshot(), withoutHistory(after));
    }

    void keepsUtf16PermissionsAndLinks()
    {
        REQUIRE_LINUX("links");
        const UserProject project("vs2022-console");
        const auto wide = [](const QByteArray& bytes) -> QByteArray {
            return QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(
                QString::fromUtf8(bytes.mid(3)).replace("utf-8", "utf-16"));
        };
        const UserProject plain("vs2022-console");
        plain.apply(Action::AddCuda);
        project.write("real.xml", wide(project.read("demo.vcxproj.filters")));
        QVERIFY(QFile::remove(project.path("demo.vcxproj.filters"))
            && QFile::link("real.xml", project.path("demo.vcxproj.filters")));
        QVERIFY(QFile::setPermissions(
            project.path("demo.vcxproj"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        const QByteArrayList before = project.snapshot();
        project.apply(Action::AddCuda);
        QCOMPARE(project.read("real.xml"), wide(plain.read("demo.vcxproj.filters")));
        QVERIFY(QFileInfo(project.path("demo.vcxproj")).isExecutable());
        project.apply(Action::Undo);
        QCOMPARE(project.snapshot(), before);
    }

    void leavesFilesWithTheirOwner()
    {
        REQUIRE_LINUX("Linux's owners");
        const UserProject project("qmake-console");
        if (!runPatiently({"chown", {"-R", "12345", project.folder}}).result.succeeded())
            QSKIP("Only root can give a file away");
        project.apply(Action::AddCuda);
        for (const char* name : {"demo.pro", "demo_cuda", "demo_cuda/gpu_add.cu", historyName})
            QCOMPARE(QFileInfo(project.path(name)).ownerId(), 12345U);
    }

    void undoesStepByStepAndNeverDiscardsAnEdit()
    {
        UserProject project("vs2015-cuda8-stale");
        project.write("more.cu", "");
        const QByteArrayList first = project.snapshot();
        project.apply(Action::Upgrade);
        const QByteArrayList second = project.snapshot();
        project.request.sources = {"more.cu"};
        project.apply(Action::AddCuda);

        const QByteArray planned = project.read("demo.vcxproj");
        project.write("demo.vcxproj", planned + "<!-- mine -->");
        const QByteArrayList edited = project.snapshot();
        QCOMPARE(idsOf(project.apply(Action::Undo).findings), QStringList{"undo-would-discard"});
        QCOMPARE(project.snapshot(), edited);

        project.write("demo.vcxproj", planned);
        project.apply(Action::Undo, "demo.vcxproj");
        QCOMPARE(project.snapshot(), second);
        project.apply(Action::Undo);
        QCOMPARE(project.snapshot(), first);
        VERIFY_CONTAINS(errorOf([&] { return project.plan(Action::Undo); }), "nothing to undo");
    }

    void changesNothingIfOneFileIsReadOnlyOrNotAsPlanned()
    {
        const UserProject project("vs2022-console");
        const ChangePlan plan = project.plan(Action::AddCuda);
        QVERIFY(QFile::setPermissions(project.path("demo.vcxproj.filters"), QFile::ReadOwner));
        QByteArrayList before = project.snapshot();
        VERIFY_CONTAINS(errorOf([&] { applyPlan(plan); }), "demo.vcxproj.filters: it is read-only");
        QCOMPARE(project.snapshot(), before);

        project.write("demo.vcxproj", project.read("demo.vcxproj") + '\n');
        before = project.snapshot();
        VERIFY_CONTAINS(errorOf([&] { applyPlan(plan); }), "has changed since the plan was made");
        QCOMPARE(project.snapshot(), before);
    }

    void survivesAFullDiskAndAKill()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no limit on the size of files");
#else
        const UserProject project("cmake-findcuda-stale");
        writeStaleSources(project);
        const QByteArrayList before = project.snapshot();
        for (const qint64 bytes : {500, 25'000, 125'000, 250'000}) {
            const CommandResult full = withRoomFor(bytes, [&] {
                return callWarpdesk({"upgrade", "--no-build", project.folder}, {});
            });
            VERIFY_CONTAINS(full.messages, "Nothing was changed.");
            QCOMPARE(project.snapshot(), before);
        }
        QVERIFY(isKilledWhileApplying(project.plan(Action::Upgrade), 250'000));
        QVERIFY(project.snapshot() != before);
        // As if it had got one step further, into the renaming.
        QVERIFY(QFile::remove(project.path("k1.cu"))
            && QFile::rename(project.path(".k1.cu.warpdesk-new"), project.path("k1.cu")));
        QCOMPARE(idsOf(project.apply(Action::Undo).findings), QStringList{"change-interrupted"});
        QCOMPARE(project.snapshot(), before);
#endif
    }

    void readsTheFirstVersionOfItsRecords_data()
    {
        QTest::addColumn<QString>("stored");
        QTest::newRow("undo") << "undo";
        QTest::newRow("pending") << "pending";
    }

    void readsTheFirstVersionOfItsRecords()
    {
        QFETCH(QString, stored);
        const UserProject project;
        const QString name = ".warpdesk-" + stored + ".json";
        project.write("k.cu", "int x = cudaDeviceSynchronize();\n");
        project.write(name, QByteArray(sample(stored + "-v1.json")).replace("\"k.cu\"", "\"../k.cu\""));
        VERIFY_CONTAINS(errorOf([&] { return project.plan(Action::Undo); }), "in the project's own folder");
        project.write(name, sample(stored + "-v1.json"));
        project.apply(Action::Undo);
        QCOMPARE(project.read("k.cu"), "int x = cudaThreadSynchronize();\n");
        QCOMPARE(project.snapshot().size(), 1);
    }

    void namesWhatIsWrongWithAFile_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "not well-formed XML";
        QTest::newRow("merge conflict") << QByteArray("<?xml version=\"1.0\"?>\n<Project>\n<<<<<<< HEAD\n</Project>")
                                        << "at line 3";
        QTest::newRow("another root") << QByteArray("<html />") << "its root is <html>";
        QTest::newRow("deep") << QByteArray("<a>").repeated(100'000) << "levels of elements";
        QTest::newRow("huge") << QByteArray(33 << 20, ' ') << "larger than 32 MiB";
        QTest::newRow("cut UTF-16") << QByteArray("\xFF\xFE<\0P", 5) << "UTF-16 is damaged";
    }

    void namesWhatIsWrongWithAFile()
    {
        QFETCH(QByteArray, contents);
        QFETCH(QString, cause);
        const UserProject project;
        project.write("demo.vcxproj", contents);
        for (const Action action : {Action::AddCuda, Action::Upgrade})
            VERIFY_CONTAINS(errorOf([&] { return project.plan(action); }), cause);
    }

    void refusesASolutionWithAnotherRoot()
    {
        const UserProject project("vs2013-win32-pch");
        project.write("all.slnx", R"(<Project Path="demo.vcxproj" />)");
        VERIFY_CONTAINS(errorOf([&] { return project.plan(Action::AddCuda, "all.slnx"); }),
            "all.slnx is not a solution: its root is <Project>");
    }

    void findsNoProjectAtAPathLongerThanAny()
    {
        const UserProject project;
        project.write(
            "all.sln", R"(Project("kind") = "a", ")" + QByteArray("a/").repeated(15'000) + R"(a.vcxproj", "id")");
        VERIFY_CONTAINS(errorOf([&] { return project.plan(Action::Upgrade); }), "names no .vcxproj file that is there");
    }

    void refusesAnImportAmongTheItems()
    {
        const UserProject project;
        project.write("demo.vcxproj",
            R"(<Project><ItemGroup><ProjectConfiguration Include="Debug|x64" /><Import Project="Microsoft.Cpp.props" />)"
            R"(</ItemGroup><Import Project="Microsoft.Cpp.targets" /></Project>)");
        QCOMPARE(idsOf(project.plan(Action::AddCuda).findings), QStringList{"vcxproj-not-standard"});
    }
};

WARPDESK_TEST(ChangeSafetyTest)
#include "change_safety_test.moc"
