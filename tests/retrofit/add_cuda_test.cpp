// After add-cuda, each project is built by its own usual commands, with the call that was shown.

#include "core/findings/catalogue.h"
#include "tests/support/user_project.h"

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

const QByteArray plainMain = "#include <stdio.h>\nint main(void)\n{\n    puts(\"demo ok\");\n    return 0;\n}\n";
const QString byCmake = "cmake -S . -B out && cmake --build out -v";

CommandOutput shell(const UserProject& project, const QString& line)
{
    return runPatiently({"sh", {"-c", line}, project.folder, {{"MAKEFLAGS", {}}}});
}

void addShownCall(const UserProject& project, const ExampleCall& example)
{
    QByteArray source = project.read(example.file);
    source.insert(source.indexOf('{', source.indexOf("main(")) + 1, ' ' + example.call.toUtf8());
    project.write(example.file, example.include.toUtf8() + '\n' + source);
}

// With no GPU, the call must get as far as the driver and say so.
void verifyRun(const UserProject& project, const QString& program)
{
    const CommandOutput ran = shell(project, program);
    VERIFY_CONTAINS(ran.text, "demo ok");
    VERIFY_CONTAINS(ran.text, thisMachine().gpus.isEmpty() ? "cudaMalloc" : "All 100003 sums from the GPU match");
}

} // namespace

class AddCudaTest : public QObject {
    Q_OBJECT

private slots:
    void sampleBuildsAndRuns_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("build");
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("flags");
        QTest::newRow("cmake-modern") << "cmake-modern"
                                      << "cmake -S . -B out -DCMAKE_BUILD_TYPE=Debug && cmake --build out -v"
                                      << "out/demo"
                                      << "-G -g";
        for (const char* name : {"cmake-cxx20", "cmake-upper-gbk", "cmake-strict-glob", "cmake-findcuda-stale"})
            QTest::newRow(name) << name << byCmake << "out/demo"
                                << "-std=c++17";
        QTest::newRow("cmake-subdirs") << "cmake-subdirs" << byCmake << "out/bin/demo"
                                       << "-std=c++17";
        QTest::newRow("make-wildcard") << "make-wildcard"
                                       << "make"
                                       << "./demo"
                                       << "-O3";
        QTest::newRow("make-wildcard, debug") << "make-wildcard"
                                              << "make -j2 DEBUG=1"
                                              << "./demo"
                                              << "-G -g";
        QTest::newRow("qmake-console") << "qmake-console"
                                       << "qmake6 && make"
                                       << "./demo"
                                       << "-O3";
    }

    void sampleBuildsAndRuns()
    {
        QFETCH(QString, name);
        QFETCH(QString, build);
        QFETCH(QString, program);
        QFETCH(QString, flags);
        REQUIRE_TOOLKIT();
        if (name.startsWith("qmake") && QStandardPaths::findExecutable("qmake6").isEmpty())
            QSKIP("This machine has no qmake");
        const UserProject project(name, "my 项目");
        const CommandResult added
            = callWarpdesk({"add-cuda", project.folder, "--target", "demo", "--no-build", "--json"}, {});
        QVERIFY2(added.exitCode == 0, added.output);
        addShownCall(project, json::read<ExampleCall>(json::parseObject(added.output)["example"]));
        const CommandOutput built = shell(project, build);
        QVERIFY2(built.result.succeeded() && !built.text.contains("warning:"), qPrintable(built.text));
        const QString compile = built.text.split('\n').filter("nvcc").filter("gpu_add.cu").value(0);
        VERIFY_CONTAINS(compile, flags);
        QVERIFY2(!compile.contains("-Wall"), qPrintable(compile));
        verifyRun(project, program);
    }

    void otherShapeBuildsAndRuns_data()
    {
        QTest::addColumn<QByteArray>("cmake");
        QTest::newRow("C, with flags among its definitions")
            << QByteArray("project(p C)\nadd_definitions(-Werror -Os -DWORD=1)\nset(CMAKE_C_FLAGS "
                          "--coverage)\nfunction(program name)\n  "
                          "add_executable(${name} main.c)\n"
                          "endfunction()\nprogram(demo)\n"
                          "target_compile_definitions(demo PRIVATE "
                          "LIST=1,2)\nadd_compile_definitions(MORE=3,4)\nif(EXISTS "
                          "${CMAKE_SOURCE_DIR}/demo_cuda)\nadd_subdirectory(demo_cuda)\nendif()\nreturn()\n");
        QTest::newRow("an exported library with a precompiled header, which globs") << QByteArray(
            "if(TRUE)\n  project(p\n    C CXX) #[[ over\ntwo lines ]]\nendif()\nfile(GLOB_RECURSE all *_cuda/*.cu)\n"
            "add_library(demo STATIC main.c ${all})\ntarget_precompile_headers(demo PUBLIC <stdio.h>)\n"
            "target_compile_options(demo PUBLIC -Werror=return-type)\nadd_executable(user "
            "empty.cpp)\ntarget_link_libraries(user demo)\n"
            "set_target_properties(user PROPERTIES OUTPUT_NAME demo)\ninstall(TARGETS demo EXPORT e)\ninstall(EXPORT e "
            "DESTINATION lib)\n");
        QTest::newRow("a C library under strict settings, for a C program with flags of its own") << QByteArray(
            "set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)\nset(CMAKE_COMPILE_WARNING_AS_ERROR ON)\nproject(p C CXX)\n"
            "set(CMAKE_CXX_STANDARD 23)\nset(CMAKE_CXX_STANDARD_REQUIRED ON)\nset(CMAKE_C_FLAGS --coverage)\n"
            "add_library(rules INTERFACE)\ntarget_compile_features(rules INTERFACE cxx_std_23)\n"
            "target_compile_options(rules INTERFACE -Wall -Werror)\ntarget_compile_definitions(rules INTERFACE T=9)\n"
            "add_library(demo STATIC main.c)\ntarget_link_libraries(demo PUBLIC rules)\n"
            "file(WRITE ${CMAKE_BINARY_DIR}/none.c \"\")\nadd_executable(user ${CMAKE_BINARY_DIR}/none.c)\n"
            "target_link_libraries(user demo)\nset_target_properties(user PROPERTIES OUTPUT_NAME demo)\n");
    }

    void otherShapeBuildsAndRuns()
    {
        QFETCH(QByteArray, cmake);
        REQUIRE_TOOLKIT();
        UserProject project;
        project.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.16)\n" + cmake);
        project.write("main.c", plainMain);
        project.write("empty.cpp", "");
        project.request = {.project = {}, .target = "demo", .machine = thisMachine()};
        addShownCall(project, project.apply(Action::AddCuda).example.value());
        QCOMPARE(idsOf(project.plan(Action::AddCuda).findings), QStringList{"cuda-already-there"});
        const CommandOutput built = shell(project, byCmake);
        QVERIFY2(built.result.succeeded(), qPrintable(built.text));
        verifyRun(project, "out/demo");
    }

    void takesOwnFilesAndEveryOption_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("contents");
        QTest::newRow("cmake") << "CMakeLists.txt"
                               << QByteArray("cmake_minimum_required(VERSION 3.10)\nproject(p CXX)\n"
                                             "set(CMAKE_CXX_STANDARD 20)\nset(CMAKE_CXX_STANDARD_REQUIRED ON)\n"
                                             "set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)\n"
                                             "add_executable(demo main.cpp a.cu)\ntarget_include_directories(demo "
                                             "PRIVATE inc)\nadd_definitions(-DOWN=3)\n");
        QTest::newRow("make")
            << "Makefile"
            << QByteArray("demo: main.cpp\n\tg++ -I inc -DOWN=3 -DT=9 -std=c++23 -Werror -o $@ -x c++ main.cpp\n");
        QTest::newRow("qmake") << "demo.pro"
                               << QByteArray("QT =\nSOURCES = main.cpp\nINCLUDEPATH += inc\nDEFINES += OWN=3 T=9\n"
                                             "CONFIG += c++2b ltcg\nQMAKE_CXXFLAGS += -Werror\n");
    }

    void takesOwnFilesAndEveryOption()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, contents);
        REQUIRE_TOOLKIT();
        if (file == "demo.pro" && QStandardPaths::findExecutable("qmake6").isEmpty())
            QSKIP("This machine has no qmake");
        const UserProject project;
        project.write(file, contents);
        project.write(
            "inc/own.h", "static_assert(OWN == 3 && EXTRA == 4 && __cplusplus > 201703L);\n__device__ int seven();\n");
        project.write("a.cu",
            "#include \"own.h\"\n__managed__ int value;\n__global__ void set() { value = seven(); }\n"
            "int run() { set<<<1, 1>>>(); cudaDeviceSynchronize(); return value; }\n");
        project.write("gpu/extra.h", "#define EXTRA 4\n");
        project.write("gpu/b.cu", "__device__ int seven() { return 7; }\n");
        project.write("main.cpp", "int run();\nint main() { return run(); }\n");
        const QStringList options{"--rdc", "--std", "20", "--runtime", "shared", "--flags",
            file == "demo.pro" ? "-DEXTRA=4 -lm" : "-include gpu/extra.h -lm", "--json"};
        QCOMPARE(callWarpdesk(QStringList{"add-cuda", ".", "--no-build", "--source", "a.cu"} + options, project.folder)
                     .exitCode,
            0);
        const CommandResult second
            = callWarpdesk(QStringList{"add-cuda", ".", "--source", "gpu/b.cu"} + options, project.folder);
        const QJsonObject answer = json::parseObject(second.output);
        QVERIFY2(answer["build"]["outcome"] == "built", second.output);
        QCOMPARE(answer["files"].toArray().size(), 1);
        QVERIFY(answer["example"].isNull() && !QFile::exists(project.path("demo_cuda/gpu_add.cu")));
        QVERIFY(!QFile::exists(project.path("build")) && !QFile::exists(project.path("demo")));
        if (!thisMachine().gpus.isEmpty())
            QCOMPARE(
                json::parseObject(callWarpdesk({"run", ".", "--json"}, project.folder).output)["exitCode"].toInt(), 7);
    }

    void findsTheLinkOfAMakefile_data()
    {
        QTest::addColumn<QByteArray>("makefile");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("arguments");
        const auto row = [](const char* name, const QByteArray& makefile, const QString& target = "demo",
                             const QString& arguments = {}) { QTest::newRow(name) << makefile << target << arguments; };
        row("one command", "all:\n\tgcc main.c -o demo # quick\n");
        row("no name", "all:\n\t@echo linking\n\t@gcc main.c && echo done", "a.out");
        row("make's own rule", "main: main.o\n", "main");
        row("all prerequisites", "demo: main.o\n\t$(CC) -o $@ $^ $(LDLIBS)\n", "demo", "LDLIBS=-lm");
        row("continued, and redirected",
            "demo: main.o\r\n\tcc -o $@ \\\r\n\t  $(shell echo main.o | cat) 2> log; true\r\n");
        row("on the rule's line", "demo: main.o ; cc -o $@ $<\n");
        row("a shared recipe", "all: demo other\ndemo other: %: main.o\n\tcc -o $@ $<\n");
        row("in a variable folder", "OUT = one\n$(OUT)/demo: main.o\n\tmkdir -p $(OUT) && cc -o $@ main.o\n",
            "one/demo", "OUT=two");
        row("not the default", "help:\n\t@echo gcc main.c\ndemo: main.o\n\tcc -o $@ $^\n", "demo", "demo");
        row("recursive", "all:\n\t$(MAKE) -C inner\n", "inner/demo");
    }

    void findsTheLinkOfAMakefile()
    {
        REQUIRE_LINUX("make");
        QFETCH(QByteArray, makefile);
        QFETCH(QString, target);
        QFETCH(QString, arguments);
        UserProject project;
        project.write("makefile", makefile);
        project.write("main.c", plainMain);
        project.write("inner/Makefile", "demo: ../main.c\n\tcc -o $@ ../main.c\n");
        project.request.target = target;
        const ChangePlan plan = project.apply(Action::AddCuda);
        QVERIFY2(plan.isApplicable(), qPrintable(findingsAsText(plan.findings)));
        QCOMPARE(plan.example->file, "main.c");
        const QString commands = shell(project, "make -n " + arguments).text.replace("\\\n", " ");
        const QStringList links = commands.split('\n').filter("-lcudart_static");
        QVERIFY2(links.size() == 1 && links.first().count("gpu_add_cu.o") == 1 && commands.contains("gpu_add.cu"),
            qPrintable(commands));
        QCOMPARE(idsOf(project.plan(Action::AddCuda).findings), QStringList{"cuda-already-there"});
    }

    void refusesWithTheLinesToAdd_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("finding");
        QTest::addColumn<QString>("line");
        const auto row = [](const char* finding, const char* file, const QByteArray& contents, const char* line) {
            QTest::newRow(finding) << file << contents << finding << line;
        };
        row("link-not-editable", "Makefile", "demo:: main.c\n\tcc -o $@ main.c\n", "-lcudart_static");
        row("target-is-32-bit", "Makefile", "demo: main.c\n\tcc -m32 -o $@ main.c\n", "code=sm_75");
        row("make-not-traced", "Makefile", "demo:\n    cc main.c\n", "nvcc");
        row("makefile-is-generated", "Makefile", "# Makefile.in generated by automake 1.16\n", "nvcc");
        row("no-target", "Makefile", "lib.a: main.o\n\tar rc $@ $^\n", "nvcc");
        row("cmake-not-configured", "CMakeLists.txt", "project(p NONE)\nfind_package(Missing REQUIRED)\n",
            "enable_language(CUDA)");
        row("vcxproj-not-standard", "demo.vcxproj", "<Project><Import Project='all.props' /></Project>",
            "CUDA 13.2.targets");
        row("vcproj-too-old", "demo.vcproj", "<VisualStudioProject Version=\"9.00\" />", "");
    }

    void refusesWithTheLinesToAdd()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, contents);
        QFETCH(QString, finding);
        QFETCH(QString, line);
        REQUIRE_LINUX_IF(file.contains("make", Qt::CaseInsensitive), "CMake or make");
        const UserProject project;
        project.write(file, contents);
        project.write("main.c", plainMain);
        const QByteArrayList before = project.snapshot();
        const ChangePlan plan = project.apply(Action::AddCuda);
        QCOMPARE(idsOf(plan.findings), QStringList{finding});
        VERIFY_CONTAINS(line.isEmpty() ? adviceFor(plan.findings.first()).remedy : plan.byHand,
            line.isEmpty() ? "driver-api" : line);
        QCOMPARE(callWarpdesk({"add-cuda", project.path(file)}, {}).exitCode, 1);
        QCOMPARE(project.snapshot(), before);
    }

    void asksForTheTargetAndPrintsOnlyTheDiff()
    {
        REQUIRE_LINUX("CMake");
        const UserProject project("cmake-subdirs");
        // Configuring this would write among the sources.
        project.write("core/CMakeLists.txt",
            project.read("core/CMakeLists.txt") + "file(WRITE ${CMAKE_SOURCE_DIR}/made.h \"\")\n");
        const QByteArrayList before = project.snapshot();
        const CommandResult unchosen = callWarpdesk({"add-cuda", project.folder}, {});
        QCOMPARE(unchosen.exitCode, 2);
        VERIFY_CONTAINS(unchosen.messages, "demo, orchard_core");
        VERIFY_CONTAINS(callWarpdesk({"add-cuda", project.folder, "--target", "x"}, {}).messages, "no target “x”");
        const CommandResult dry = callWarpdesk({"add-cuda", project.path("app"), "--target", "DEMO", "--dry-run"}, {});
        QCOMPARE(dry.exitCode, 0);
        QVERIFY(dry.output.startsWith("--- /dev/null\n+++ b/demo_cuda/"));
        VERIFY_CONTAINS(dry.output, " project(Orchard)\n+include(demo_cuda/enable.cmake)");
        VERIFY_CONTAINS(dry.messages, "app/main.cpp");
        QCOMPARE(project.snapshot(), before);
    }

    void picksAmongQmakeSubprojects()
    {
        UserProject project;
        project.write("all.pro", "TEMPLATE = subdirs\nSUBDIRS = app lib\n");
        project.write("app/app.pro", "# TARGET = decoy\nTARGET = ../bin/viewer\n");
        project.write("lib/lib.pro", "TEMPLATE = lib\nCONFIG += staticlib\nTARGET = $$qtLibraryTarget(x)");
        QCOMPARE(project.plan(Action::AddCuda).targets, (QStringList{"viewer", "lib"}));
        project.request.target = "lib";
        QVERIFY(project.apply(Action::AddCuda).has(FindingId::StaticLibraryNeedsRuntime));
        QVERIFY(project.read("lib/lib.pro").endsWith("\ninclude(lib_cuda/cuda.pri)\n"));
    }
};

WARPDESK_TEST(AddCudaTest)
#include "add_cuda_test.moc"
