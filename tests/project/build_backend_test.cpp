// Each build system is asked which program it made, wherever that is and whatever else is newer.

#include "core/base/files.h"
#include "core/project/build_backend.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

class BuildBackendTest : public QObject {
    Q_OBJECT

private slots:
    void theProgramIsTheOneThatTheSystemNames_data()
    {
        QTest::addColumn<QString>("buildFile");
        QTest::addColumn<QByteArray>("contents");
        QTest::newRow("cmake") << "CMakeLists.txt"
                               << QByteArray("cmake_minimum_required(VERSION 3.21)\nproject(demo CXX)\n"
                                             "set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_SOURCE_DIR}/bin)\n"
                                             "add_executable(demo main.cpp)\n"
                                             "add_custom_command(TARGET demo POST_BUILD COMMAND cp /bin/sh decoy)\n");
        QTest::newRow("qmake") << "demo.pro"
                               << QByteArray("CONFIG -= qt\nSOURCES = main.cpp\nDESTDIR = $$PWD/bin\n"
                                             "QMAKE_POST_LINK = cp /bin/sh decoy\n");
    }

    void theProgramIsTheOneThatTheSystemNames()
    {
        REQUIRE_LINUX("sh");
        REQUIRE_TOOLKIT();
        QFETCH(QString, buildFile);
        QFETCH(QByteArray, contents);
        const QTemporaryDir folder;
        writeFile(folder.filePath(buildFile), contents);
        writeFile(folder.filePath("main.cpp"), "int main() { }\n");
        const Project project = openProject(folder.path());
        if (backendOf(project.system.value()).findTool({}).isEmpty())
            QSKIP("This machine lacks the build tool");
        const CommandResult built = callWarpdesk({"build", folder.path(), "--json"}, {});
        QVERIFY2(built.exitCode == 0, qPrintable(built.messages));
        QCOMPARE(json::parseObject(built.output).value("program").toString(), project.path + "/bin/demo");
    }

    void msbuildNamesItInItsOutput()
    {
        const QTemporaryDir folder;
        for (const char* name : {"demo.exe", "decoy.exe"}) {
            writeFile(folder.filePath(name), "MZ");
            QFile::setPermissions(folder.filePath(name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        }
        for (const QString name : {"demo.exe", "decoy.exe"}) {
            const QString output = "  demo.vcxproj -> " + QDir::toNativeSeparators(folder.filePath(name)) + "\r\n";
            QCOMPARE(visualStudioBackend().findProgram({{folder.path()}, {}}, output), folder.filePath(name));
        }
    }

    void aFolderStandsForItsSolution()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.vcxproj"), {});
        QCOMPARE(visualStudioBackend().mainBuildFile(folder.path()), "a.vcxproj");
        writeFile(folder.filePath("z.slnx"), {});
        QCOMPARE(visualStudioBackend().mainBuildFile(folder.path()), "z.slnx");
    }
};

WARPDESK_TEST(BuildBackendTest)
#include "build_backend_test.moc"
