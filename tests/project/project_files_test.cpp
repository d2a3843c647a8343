// Making a project and keeping its settings current, with nothing built.

#include "core/base/files.h"
#include "core/project/new_project.h"
#include "core/project/project_settings.h"
#include "core/project/terminal.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

Machine twoToolkits()
{
    const QList<Architecture> accepted{{{7, 5}}, {{8, 6}}, {{9, 0}}};
    Machine machine;
    machine.toolkits = {{"/new cuda/bin/nvcc", QVersionNumber(13, 0, 88), accepted, {}},
        {"/old/bin/nvcc", QVersionNumber(12, 0, 76), accepted, {}}};
    return machine;
}

Project create(const QString& folder, BuildSystem system = BuildSystem::Cmake)
{
    createProject(planProject({folder, findTemplate("vector-add"), system}, twoToolkits()));
    return openProject(folder);
}

QStringList everythingIn(const QString& folder)
{
    QStringList names;
    for (const SourceFile& file : filesIn(folder))
        names << file.path;
    return names + QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

} // namespace

class ProjectFilesTest : public QObject {
    Q_OBJECT

private slots:
    void noBlankOrSectionIsLeft()
    {
        const QRegularExpression leftOver("@[a-z-]+@|^@(if|end)", QRegularExpression::MultilineOption);
        const QTemporaryDir parent;
        for (const Template& each : templates()) {
            for (const QString& system : allNames<BuildSystem>()) {
                const ProjectPlan plan = planProject({parent.filePath("p"), each, parseName<BuildSystem>(system)}, {});
                QCOMPARE(std::ranges::count(plan.files, each.firstFile, &SourceFile::path), 1);
                for (const SourceFile& file : plan.files)
                    QVERIFY2(
                        file.path == manifestName || !leftOver.match(file.contents).hasMatch(), qPrintable(file.path));
            }
        }
        QCOMPARE(everythingIn(parent.path()), QStringList());
    }

    void namesTheProgramPlainly_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("program");
        for (const auto& [name, program] : {std::pair{"My First Kernel!", "My-First-Kernel"}, {"向量", "app"},
                 {"café", "cafe"}, {"test", "test-app"}, {"-rf", "rf"}, {"@name@ %1", "name-1"}})
            QTest::newRow(name) << name << program;
    }

    void namesTheProgramPlainly()
    {
        QFETCH(QString, name);
        const QTemporaryDir parent;
        const Project project = create(parent.filePath(name));
        QTEST(project.manifest->program, "program");
        QCOMPARE(project.name(), name);
        QVERIFY(readFile(project.path + "/README.md").startsWith("# " + name.toUtf8() + '\n'));
    }

    void refusesBeforeWriting_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("reason");
        for (const auto& [name, reason] :
            {std::pair{"a$HOME/b", "“$”"}, {"say \"hi\"", "shell"}, {"a,b", "“,”"}, {"a,$b", "“$”"}, {"a;b", "“;”"},
                {"a\nb", "line break"}, {"full", "not empty"}, {"hidden", "not empty"}, {"full/notes.txt", "is a file"},
                {"full/notes.txt/x", "is a file"}, {"link/p", "“$”"}, {"dangling", "is a file"}})
            QTest::newRow(name) << name << reason;
        QTest::newRow("long") << QString(300, 'x') << "up to 100";
    }

    void refusesBeforeWriting()
    {
        QFETCH(QString, name);
        QFETCH(QString, reason);
        REQUIRE_LINUX_IF(name.contains('"') || name.startsWith("link"), "quotes in names, or links");
        const QTemporaryDir parent;
        for (const char* folder : {"full", "hidden/.git", "$x"})
            makeFolder(parent.filePath(folder));
        writeFile(parent.filePath("full/notes.txt"), "mine");
        QFile::link(parent.filePath("$x"), parent.filePath("link"));
        QFile::link(parent.filePath("nowhere"), parent.filePath("dangling"));
        const QStringList before = everythingIn(parent.path());
        VERIFY_CONTAINS(errorOf([&] { return create(parent.filePath(name)); }), reason);
        QCOMPARE(everythingIn(parent.path()), before);
    }

    void leavesNothingWhenAWriteFails()
    {
        const QTemporaryDir parent;
        ProjectPlan plan = planProject({parent.filePath("a/b"), findTemplate("benchmark")}, {});
        plan.files << SourceFile{"README.md/impossible", {}};
        QVERIFY(!errorOf([&] {
            createProject(plan);
            return 0;
        }).isEmpty());
        QCOMPARE(everythingIn(parent.path()), QStringList());
    }

    void followsTheProfileAndKeepsEdits_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("expected");
        QTest::newRow("cmake") << "cmake"
                               << "settings.cmake"
                               << "set(GPU_ARCHITECTURES 86 90)\r\n";
        QTest::newRow("make") << "make"
                              << "settings.mk"
                              << "NVCC = /old/bin/nvcc\r\n";
        QTest::newRow("vs") << "vs"
                            << "p.vcxproj"
                            << "    <Import Project=\"$(VCTargetsPath)\\BuildCustomizations\\CUDA 12.0.targets\"";
    }

    void followsTheProfileAndKeepsEdits()
    {
        QFETCH(QString, system);
        QFETCH(QString, file);
        QFETCH(QString, expected);
        const QTemporaryDir parent;
        Project project = create(parent.filePath("p"), parseName<BuildSystem>(system));
        const QString path = project.path + '/' + file;
        const QByteArray edited
            = readFile(path).replace("\r\n", "\n").replace('\n', "\r\n") + "# mine, in GBK: \xD6\xD0\xCE\xC4";
        writeFile(path, edited);

        Profiles changed;
        changed.gpu.nvcc = "/old/bin/nvcc";
        changed.gpu.targets = parseTargets("86,90");
        QCOMPARE(idsOf(updateSettings(project, changed, twoToolkits())), QStringList());
        VERIFY_CONTAINS(readFile(path), expected);
        QVERIFY(openProject(project.path).manifest->asked == changed);
        QCOMPARE(idsOf(updateSettings(project, {}, twoToolkits())), QStringList());
        QCOMPARE(readFile(path), edited);
    }

    void keepsALineThatTheUserChanged()
    {
        const QTemporaryDir parent;
        Project project = create(parent.filePath("p"));
        const QString path = project.path + "/settings.cmake";
        replaceIn(path, "GPU_ARCHITECTURES 75", "GPU_ARCHITECTURES native");
        Profiles changed;
        changed.gpu.fastMath = true;
        QCOMPARE(idsOf(updateSettings(project, changed, twoToolkits())), QStringList());
        changed.gpu.targets = parseTargets("90");
        const QList<Finding> kept = updateSettings(project, changed, twoToolkits());
        QCOMPARE(idsOf(kept), QStringList{"setting-kept"});
        VERIFY_CONTAINS(readFile(path), "set(GPU_ARCHITECTURES native)");
        VERIFY_CONTAINS(readFile(path), "set(NVCC_FLAGS --use_fast_math)");
        replaceIn(path, "set(GPU_ARCHITECTURES native)", kept.first().evidence.toUtf8());
        QCOMPARE(idsOf(updateSettings(project, changed, twoToolkits())), QStringList());
    }

    void refusesAFlagThatABuildFileWouldInterpret()
    {
        const QTemporaryDir parent;
        Project project = create(parent.filePath("p"), BuildSystem::Make);
        const QByteArray before = readFile(project.path + "/settings.mk");
        Profiles changed;
        changed.gpu.targets = parseTargets("90");
        changed.gpu.extraFlags << "-DX=$(shell date)";
        VERIFY_CONTAINS(errorOf([&] { return updateSettings(project, changed, twoToolkits()); }), "“$”");
        QCOMPARE(readFile(project.path + "/settings.mk"), before);
    }

    void opensByAnyOfItsNames()
    {
        const QTemporaryDir parent;
        const QString folder = create(parent.filePath("p")).path;
        writeFile(
            folder + "/warpdesk.json", "\xEF\xBB\xBF" + readFile(folder + "/warpdesk.json").replace('\n', "\r\n"));
        for (const char* name : {"", "/", "/CMakeLists.txt", "/vector_add.cu", "/warpdesk.json"})
            QCOMPARE(openProject(folder + name).path, folder);
        QCOMPARE(openProject(folder).mainFile(), folder + "/vector_add.cu");
        VERIFY_CONTAINS(errorOf([&] { return openProject(parent.path()); }), "has no CMakeLists.txt");
        VERIFY_CONTAINS(errorOf([&] { return openProject(folder + "/README.md"); }), "is not a .cu file");
        replaceIn(folder + "/warpdesk.json", "settings.cmake", "../settings.cmake");
        VERIFY_CONTAINS(errorOf([&] { return openProject(folder); }), "project's own folder");
    }

    void readsTheFirstVersionOfTheManifest()
    {
        const Manifest manifest = restoreManifest(sample("project-v1.json"));
        QCOMPARE(storeManifest(manifest), sample("project-v1.json"));
        QCOMPARE(manifest.asked.gpu.targets, parseTargets("86"));

        const QTemporaryDir folder;
        QByteArrayList lines;
        for (const Setting& setting : manifest.settings)
            lines << setting.line.toUtf8();
        writeFile(folder.filePath("settings.cmake"), lines.join('\n'));
        Project project{folder.path(), manifest.system, manifest};
        QCOMPARE(idsOf(updateSettings(project, {}, twoToolkits())), QStringList());
        VERIFY_CONTAINS(readFile(folder.filePath("settings.cmake")), "set(NVCC \"/new cuda/bin/nvcc\")");
        QVERIFY(!readFile(folder.filePath("settings.cmake")).contains('@'));
    }

    void warnsOfAVisualStudioThatTheToolkitRefuses()
    {
        const QTemporaryDir parent;
        NewProject wanted{parent.filePath("p"), findTemplate("hello"), BuildSystem::VisualStudio, Studio::Vs2026};
        QCOMPARE(idsOf(planProject(wanted, twoToolkits()).findings), QStringList{"studio-needs-newer-cuda"});
        wanted.studio = Studio::Vs2022;
        QCOMPARE(idsOf(planProject(wanted, twoToolkits()).findings), QStringList());
    }

    void terminalHasTheToolkitSetUp()
    {
        REQUIRE_LINUX("sh");
        const QTemporaryDir parent;
        const QString terminal = parent.filePath("terminal");
        writeFile(terminal, "#!/bin/sh\nshift\ncd /\nexec \"$@\"\n");
        QFile::setPermissions(terminal, QFile::ReadOwner | QFile::ExeOwner);
        const ScopedVariable chosen("TERMINAL", terminal);
        const QString folder = parent.filePath("it's $HOME");
        makeFolder(folder);
        Profile profile;
        profile.nvcc = "/my cuda/bin/nvcc";
        const QString shown
            = runPatiently(terminalCommand(folder, profile, {"sh", "-c", "pwd; echo \"$CUDA_HOME|$PATH\""})).text;
        VERIFY_CONTAINS(shown, "it's $HOME\n/my cuda|/my cuda/bin:");
    }
};

WARPDESK_TEST(ProjectFilesTest)
#include "project_files_test.moc"
