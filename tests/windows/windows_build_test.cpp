#include "core/doctor/full_check.h"
#include "core/machine/discovery.h"
#include "core/project/terminal.h"
#include "core/remote/parcel.h"
#include "tests/support/project_window.h"
#include "tests/support/windows_pc.h"
#include "ui/demo/demo_view.h"

#include <QComboBox>

using namespace warpdesk;
using namespace warpdesk::test;

// Discovery and the exact commands, against test doubles.
class WindowsBuildTest : public QObject {
    Q_OBJECT

    static QStringList flagsFor(const QString& cl, const QStringList& rest)
    {
        return QStringList{"-ccbin", cl, "--use-local-env", "-Xcompiler=/utf-8,/Zc:preprocessor", "-std=c++17"} + rest;
    }

    static QStringList idsIn(const CommandResult& result)
    {
        QStringList ids;
        for (const auto finding : json::parseObject(result.output)["findings"].toArray())
            ids << finding.toObject()["id"].toString();
        return ids;
    }

private slots:
    void initTestCase() { REQUIRE_WINDOWS(); }
    void init() { forgetSettings(); }

    void theDriverTheToolkitAndVisualStudioAreFound()
    {
        const WindowsPc pc;
        const FakeDriver driver("ready");
        const Machine machine = discoverMachine(LocalSystem());
        QCOMPARE(machine.gpus.value(0).name, "Fake H100");
        QCOMPARE(machine.driver.version, "580.65.06");
        QVERIFY(machine.cpu.name != QSysInfo::currentCpuArchitecture());
        QCOMPARE(machine.toolkits.size(), 1);
        QCOMPARE(machine.toolkits.first().nvcc, pc.nvcc());
        QCOMPARE(machine.toolkits.first().missingParts, QStringList());
        QCOMPARE(machine.hostCompilers.size(), 1);
        QCOMPARE(machine.hostCompilers.first().path, pc.cl());
        QCOMPARE(titleOf(machine.hostCompilers.first()), "msvc 19.44");
        QCOMPARE(machine.hostCompilers.first().cudaIntegration, QList{QVersionNumber(13, 0)});
        QCOMPARE(machine.cmake.value().path, pc.studio + '/' + pc.cmakeTools + "/CMake/bin/cmake.exe");
        QCOMPARE(pc.callsOf("vswhere").value(0).arguments,
            QStringList({"-products", "*", "-prerelease", "-utf8", "-property", "installationPath"}));
    }

    void theDoctorBuildsWithTheToolsetThatTheToolkitAccepts()
    {
        const WindowsPc pc;
        pc.addToolset("14.50.35717");
        const FakeDriver driver("ready");
        const Checkup checkup = checkFully(LocalSystem(), discoverMachine(LocalSystem()), {});
        QCOMPARE(checkup[Link::TestBuild].health, Health::Good);
        QCOMPARE(checkup[Link::TestRun].health, Health::Good);
        const ToolCall nvcc = pc.callsOf("nvcc").value(0);
        QCOMPARE(nvcc.arguments,
            flagsFor(pc.cl(),
                {"-O3", "-gencode=arch=compute_90,code=sm_90", "-gencode=arch=compute_90,code=compute_90",
                    "-cudart=static", "test.cu", "-o", "test.exe"}));
        QVERIFY(pc.callsOf("cl").value(0).variable("INCLUDE").endsWith(R"(\14.44.35207\include)"));
        QCOMPARE(nvcc.variable("TEMP"), ".");
        QCOMPARE(checkup[Link::TestBuild].commands.first(),
            "call \"" + QDir::toNativeSeparators(pc.vcvars()) + "\" -vcvars_ver=14.44.35207");
    }

    void theDoctorNamesWhatIsAmiss()
    {
        const WindowsPc pc;
        const auto doctor = [&] { return idsIn(callWarpdesk({"doctor", "--json"}, pc.drive.path())); };
        QVERIFY(doctor().contains("not-tested-on-emulator") && !doctor().contains("vs-integration-missing"));
        QDir(pc.studio + "/MSBuild/Microsoft").removeRecursively();
        QVERIFY(doctor().contains("vs-integration-missing"));
        {
            makeFolder(pc.drive.filePath("张三/Temp"));
            const ScopedVariable temp("TEMP", QDir::toNativeSeparators(pc.drive.filePath("张三/Temp")));
            QVERIFY(doctor().contains("temp-folder-misread"));
        }
        QDir(pc.studio + "/VC/Tools/MSVC/14.44.35207/include").removeRecursively();
        QCOMPARE(doctor().first(), "vs-environment-failed");
        pc.addToolset("14.50.35717");
        QDir(pc.studio + "/VC/Tools/MSVC/14.44.35207").removeRecursively();
        QVERIFY(doctor().contains("host-compiler-too-new"));
    }

    void aLessonIsBuiltOnFirstUse()
    {
        const WindowsPc pc;
        const FakeDriver driver("ready");
        const ScopedVariable program("FAKE_PROGRAM", builtInLessonsProgram());
        const ScopedVariable libraries("PATH", installedPath({}) + ';' + qEnvironmentVariable("PATH"));
        App app;
        QVERIFY(!app.workspace.profile().isEmulated());
        QCOMPARE(app.find<QComboBox>("toolkit")->currentText(), "Automatic");
        app.screenshot("windows-gpus");
        app.openLesson("Vector add");
        app.setText("sizes", "1k");
        const Run run = app.run();
        QCOMPARE(run.profile.nvcc, pc.nvcc());
        QVERIFY(!run.points.isEmpty());

        const QString optimised = QString("-Xcompiler=/O2,/EHsc,/fp:precise,/openmp")
            + (platform::mayCompileForAvx2() ? ",/arch:AVX2" : "");
        const QList<ToolCall> calls = pc.callsOf("nvcc");
        const auto compiles = [&](const QStringList& rest) {
            const QStringList flags{"-O3", "-gencode=arch=compute_90,code=sm_90",
                "-gencode=arch=compute_90,code=compute_90", "-cudart=static"};
            return std::ranges::count(calls, flagsFor(pc.cl(), flags + rest), &ToolCall::arguments);
        };
        QCOMPARE(compiles({"-I.", "-c", "lessons/vector-add/tuned.cu", "-o", "lessons/vector-add/tuned.cu.obj"}), 1);
        QCOMPARE(compiles({"-O3", optimised, "-I.", "-c", "harness/all.cpp", "-o", "harness/all.cpp.obj"}), 1);
        QVERIFY(calls.last().arguments.contains("harness/all.cpp.obj"));
        QCOMPARE(calls.last().arguments.last(2), QStringList({"-o", "vector-add.exe"}));
        QVERIFY2(pc.setUps() <= QThread::idealThreadCount(), "the environment is remembered");
        QVERIFY(!app.run().points.isEmpty());
        QCOMPARE(pc.callsOf("nvcc").size(), calls.size());

        app.openLesson("Mandelbrot set");
        VERIFY_CONTAINS(app.textIn("demoView"), "while the demo is built for the GPU");
        waitUntil([&] { return app.find<DemoView>()->demoShow().hasGpu(); });
        QCOMPARE(pc.callsOf("nvcc").last().arguments.last(), "mandelbrot.exe");
    }

    void aFileBuildsFromAnyPath()
    {
        const WindowsPc pc;
        makeFolder(pc.drive.filePath("作业 1"));
        writeFile(pc.drive.filePath("作业 1/add.cu"), "int main() {}\n");
        const CommandResult built = callWarpdesk(
            {"build", "add.cu", "--arch", "86", "--runtime", "shared", "--toolkit",
                QDir::toNativeSeparators(pc.toolkit), "--host-compiler", QDir::toNativeSeparators(pc.cl())},
            pc.drive.filePath("作业 1"));
        QVERIFY2(built.exitCode == 0, qPrintable(built.messages));
        QVERIFY(QFile::exists(pc.drive.filePath("作业 1/add.exe")));
        const QStringList arguments = pc.callsOf("nvcc").value(0).arguments;
        QCOMPARE(arguments.first(arguments.size() - 3),
            flagsFor(pc.cl(),
                {"-O3", "-gencode=arch=compute_86,code=sm_86", "-gencode=arch=compute_86,code=compute_86",
                    "-cudart=shared"}));
        QVERIFY2(!arguments.last(3).join(' ').contains("作业"), "nvcc is kept from letters that it may lose");
    }

    void aSolutionIsTheDefaultAndBuildsRunsAndOpens()
    {
        const WindowsPc pc;
        const FakeDriver driver("ready");
        ProjectApp app;
        app.create("newProjectButton");
        const WorkResult result = app.press("runProject");
        QCOMPARE(result.outcome, Outcome::Completed);
        VERIFY_CONTAINS(result.output, "256 of 256");
        app.screenshot("windows-project");
        const ToolCall msbuild = pc.callsOf("msbuild").value(0);
        QCOMPARE(msbuild.arguments,
            QStringList({"-m", "-nologo", "-nodeReuse:false", "-v:minimal", "-p:Platform=x64",
                "-p:Configuration=Release", "my-vector-add.sln"}));
        QCOMPARE(msbuild.variable("VSCMD_ARG_TGT_ARCH"), "x64");
        VERIFY_CONTAINS(readFile(msbuild.folder + "/my-vector-add.vcxproj"), QDir::toNativeSeparators(pc.toolkit));

        QFile ide(pc.studio + "/Common7/IDE/devenv.exe");
        QVERIFY(ide.rename(pc.drive.filePath("gone.exe")));
        app.click("studio");
        QVERIFY(app.takeError().contains("Build Tools"));
        QVERIFY(ide.rename(pc.studio + "/Common7/IDE/devenv.exe"));
        app.click("studio");
        waitUntil([&] { return !pc.callsOf("devenv").isEmpty(); });
        QCOMPARE(pc.callsOf("devenv").first().arguments,
            QStringList{QDir::toNativeSeparators(msbuild.folder + "/my-vector-add.sln")});
        QCOMPARE(terminalCommand(msbuild.folder, result.profile).arguments,
            QStringList({"/k", "call", QDir::toNativeSeparators(pc.vcvars()), "-vcvars_ver=14.44.35207"}));
    }

    void cmakeIsVisualStudiosOwnAndUsesNinja()
    {
        const WindowsPc pc;
        const QString project = makeProject(pc.drive, "race");
        VERIFY_CONTAINS(readFile(project + "/settings.cmake"), "set(HOST_COMPILER \"" + pc.cl() + "\")");
        QCOMPARE(callWarpdesk({"build", "race"}, pc.drive.path()).exitCode, 0);
        QCOMPARE(pc.callsOf("cmake").value(0).arguments,
            QStringList({"--preset", "release", "-DCMAKE_CXX_COMPILER=" + pc.cl()}));
        QCOMPARE(pc.callsOf("cmake").value(0).variable("CMAKE_GENERATOR"), "Ninja");
        QCOMPARE(pc.callsOf("cmake").value(1).arguments.mid(0, 3), QStringList({"--build", "--preset", "release"}));
        QVERIFY(QFile::remove(pc.studio + '/' + pc.cmakeTools + "/Ninja/ninja.exe"));
        QCOMPARE(callWarpdesk({"build", "race"}, pc.drive.path()).exitCode, 0);
        QCOMPARE(pc.callsOf("cmake").last().variable("CMAKE_GENERATOR"), "NMake Makefiles");
    }

    void msbuildIsPinnedOnlyToAToolsetOfTheProjectsFamily()
    {
        const WindowsPc pc;
        for (const auto& [year, pinned] : {std::pair("2022", "14.44.35207"), {"2019", ""}}) {
            QCOMPARE(
                callWarpdesk({"build", makeProject(pc.drive, QString("for") + year, {"--vs", year})}, {}).exitCode, 0);
            QCOMPARE(pc.callsOf("msbuild").last().variable("VCToolsVersion"), pinned);
        }
    }

    void someoneElsesCmakeProjectGetsMsvcsFlagsAndAPlainTemp()
    {
        const WindowsPc pc;
        makeFolder(pc.drive.filePath("John Smith"));
        const ScopedVariable temp("TMP", QDir::toNativeSeparators(pc.drive.filePath("John Smith")));
        writeFile(pc.drive.filePath("CMakeLists.txt"), "project(theirs CUDA)\n");
        std::ignore = callWarpdesk({"build", "."}, pc.drive.path());
        const ToolCall cmake = pc.callsOf("cmake").value(0);
        QCOMPARE(cmake.arguments.filter("_FLAGS"),
            QStringList{"-DCMAKE_CUDA_FLAGS=-O3 -cudart=static --use-local-env -Xcompiler=/utf-8,/Zc:preprocessor "
                        "-Xcompiler=/EHsc"});
        QVERIFY2(
            cmake.variable("TEMP").startsWith(qEnvironmentVariable("ProgramData")), qPrintable(cmake.variable("TEMP")));
    }

    void onlyWhatMsvcBuiltIsLeftOutOfACopy()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("teapot.obj"), "v 0 0 0\n");
        writeFile(folder.filePath("main.obj"), QByteArray("\x64\x86\x03\0", 4));
        const QList<FilePart> parts = packProject({folder.path(), BuildSystem::Cmake});
        QCOMPARE(parts.size(), 1);
        QCOMPARE(parts.first().path, folder.filePath("teapot.obj"));
    }

    void anErrorOfMsvcLeadsToItsLine()
    {
        const WindowsPc pc;
        writeFile(pc.drive.filePath("bad.cu"), "int main() {\n    undeclared;\n}\n");
        const CommandResult ran = callWarpdesk({"run", "bad.cu", "--type", "release", "--json"}, pc.drive.path());
        QCOMPARE(ran.exitCode, 1);
        const QJsonValue first = json::parseObject(ran.output)["diagnostics"].toArray().first();
        QCOMPARE(first["file"].toString(), pc.drive.filePath("bad.cu"));
        QCOMPARE(first["line"].toInt(), 2);
    }

    void whatIsUnavailableSaysWhy()
    {
        const QTemporaryDir folder;
        const auto cause = [&](const QStringList& arguments) {
            const CommandResult result = callWarpdesk(arguments + QStringList{"--json"}, folder.path());
            return result.exitCode == 1 ? idsIn(result).value(0) : QString::number(result.exitCode);
        };
        const QString project = makeProject(folder, "mine");
        const QString makefile = makeProject(folder, "other", {"--system", "make"});
        writeFile(folder.filePath("x.cu"), "int main() {}\n");
        QCOMPARE(cause({"run", "vector-add", "--type", "emu-debug"}), "emulator-needs-wsl");
        QCOMPARE(cause({"run", "vector-add", "--count-accesses"}), "emulator-needs-wsl");
        QCOMPARE(cause({"run", project}), "emulator-needs-wsl");
        QCOMPARE(cause({"build", "x.cu", "--type", "emu-release"}), "emulator-needs-wsl");
        QCOMPARE(cause({"build", "x.cu"}), "nvcc-not-found");
        QCOMPARE(cause({"build", project}), "nvcc-not-found");
        QCOMPARE(cause({"build", makefile}), "makefile-needs-wsl");
        QCOMPARE(cause({"doctor"}), "0");
        const FakeDriver driver("ready");
        QVERIFY(idsIn(callWarpdesk({"run", "vector-add", "--sizes", "1k", "--json"}, folder.path()))
                    .contains("lessons-need-toolchain"));
    }
};

WARPDESK_TEST(WindowsBuildTest)
#include "windows_build_test.moc"
