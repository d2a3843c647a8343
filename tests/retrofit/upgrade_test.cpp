#include "core/project/project_tools.h"
#include "tests/support/user_project.h"

#include <QRegularExpression>

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

// An empty `after` means that it stays as it is.
void row(const char* file, QByteArray before, QByteArray after = {}, const QString& architectures = "86")
{
    after.replace("GENCODE86", "arch=compute_86,code=[sm_86,compute_86]");
    if (QString(file).endsWith(".props"))
        for (QByteArray* text : {&before, &after})
            *text = text->isEmpty() ? *text : "<Project>" + *text + "</Project>";
    QTest::addRow("%s: %s for %s", file, before.simplified().left(100).constData(), qPrintable(architectures))
        << file << before << (after.isEmpty() ? before : after) << architectures;
}

void addMakeRows()
{
    const char* make = "Makefile";
    row(make,
        "F = -gencode arch=compute_20,code=sm_20 \\\n  -gencode=arch=compute_35,code=\\\"sm_35,compute_35\\\" -O2\n",
        "F = -gencode GENCODE86 -O2\n");
    row(make, "F = -gencode arch=compute_50,code=sm_50 -gencode arch=compute_86,code=sm_86\n",
        "F = -gencode arch=compute_86,code=sm_86\n");
    row(make, "F = --generate-code \"arch=compute_30,code=[sm_30,sm_35]\"\n",
        "F = --generate-code \"arch=compute_80,code=[sm_80,sm_90,compute_80]\"\n", "80,90");
    row(make, "a:\n\tnvcc -arch sm_13 a.cu # was sm_10\r\n", "a:\n\tnvcc -arch sm_86 a.cu # was sm_10\r\n");
    row(make, "F = --gpu-architecture=compute_52 -code=sm_52\n", "F = --gpu-architecture=compute_86 -code=sm_86\n");
    row(make, "SMS ?= 20 30 75 80\n", "SMS ?= 86 75 80\n");
    row(make, "WASM_ARCH = 20\nGPU_ARCH = 64\nNVCC_ARCH = 32\nNUM_SMS = 30\nCUDA_ARCH_MIN = 35\n");
    row(make, "CARD := 35\nJOBS := 35\nF = -arch=sm_$(CARD)\n", "CARD := 80\nJOBS := 35\nF = -arch=sm_$(CARD)\n",
        "80,90");
    row(make, "L = 50 60\nF = $(foreach a,$(L),-gencode arch=compute_$(a),code=sm_$(a))\n",
        "L = 80 90\nF = $(foreach a,$(L),-gencode arch=compute_$(a),code=sm_$(a))\n", "80,90");
    row(make,
        "ifeq ($(A),sm_20)\n$(info no sm_20)\nendif\nsm_30: k.sm_30.cubin sm_20_intrinsics.h\nF = -arch=sm_90a "
        "-arch=sm_120\n");
    row(make, "H ?= \"/usr/local/cuda-7.5\"\nL = -L/opt/cuda/8.0.61/lib64 -I../cuda-8.0/x -I/usr/local/cuda/include\n",
        "H ?= \"/cuda\"\nL = -L/cuda/lib64 -I../cuda-8.0/x -I/usr/local/cuda/include\n");
    row(make, "V = 9.0\nH = /usr/local/cuda-$(V)\n", "V = 13.2\nH = /usr/local/cuda-$(V)\n");
    row(make, "NVCCFLAGS = -O2 \\\n -m32 -deviceemu -g\nCFLAGS = -m32\n",
        "NVCCFLAGS = -O2 \\\n -m64 -g\nCFLAGS = -m64\n");
    row(make, "CFLAGS = -m32 -std=c++11\nNVCCFLAGS = -std=c++11\n");
    row(make,
        "all: sm_35 sm_50\nclean:\n\trm -rf /usr/local/cuda-10.1\nI = /opt/cudnn/cuda-10.2 "
        "-I/opt/torch/cuda12.8/include D:\\cudnn\\cuda\\v7.1\n");
    row(make, "CUDA_HOME = /sw/cuda/9.0\nN = /apps/cuda-8.0/bin/nvcc\n", "CUDA_HOME = /cuda\nN = /cuda/bin/nvcc\n");
    row(make, "F = -m32\na:\n\t$(NVCC) $(F) a.cu\n\tgcc -m32 tool.c\n",
        "F = -m64\na:\n\t$(NVCC) $(F) a.cu\n\tgcc -m32 tool.c\n");
    row("setup.sh",
        "sudo rm -rf /usr/local/cuda-10.1\nsh cuda.run --installpath=/opt/cuda-11.8\nconda install cuda=11.8\n"
        "case $a in\n sm_35) make old ;;\n sm_60) ;;\nesac\n");
    row("env.sh", "export CUDA_HOME=/usr/local/cuda-10.1\ncmake .. \\\n -DCMAKE_CUDA_ARCHITECTURES=35\n",
        "export CUDA_HOME=/cuda\ncmake .. \\\n -DCMAKE_CUDA_ARCHITECTURES=86\n");
    row("common.mk", "EMU=--device-emulation\nF = -deviceemu\n", "EMU=\nF =\n");
    row("build.sh", "nvcc --machine 32 -arch=sm_30 a.cu\n", "nvcc --machine 64 -arch=sm_86 a.cu\n");
    row("app.pro",
        "CUDA_ARCH = sm_21 # sm_21\nCUDA_DIR = \"C:/Program Files/NVIDIA GPU Computing Toolkit/CUDA/v7.5\"\n",
        "CUDA_ARCH = sm_86 # sm_21\nCUDA_DIR = \"C:/Program Files/NVIDIA GPU Computing Toolkit/CUDA/v13.2\"\n");
}

void addCmakeAndMsbuildRows()
{
    const char* cmake = "CMakeLists.txt";
    row(cmake, "set(CMAKE_CUDA_ARCHITECTURES 52)\n", "set(CMAKE_CUDA_ARCHITECTURES 80;90)\n", "80,90");
    row(cmake, "SET_PROPERTY(TARGET a PROPERTY CUDA_ARCHITECTURES \"35-real;86;70-virtual\")",
        "SET_PROPERTY(TARGET a PROPERTY CUDA_ARCHITECTURES \"86\")");
    row(cmake, "set(CMAKE_CUDA_ARCHITECTURES\n  60 # Pascal\n  70 # Volta\n)\n",
        "set(CMAKE_CUDA_ARCHITECTURES\n  86 # Pascal\n   # Volta\n)\n");
    row(cmake, "set(CUDA_ARCH_BIN \"3.0 5.2+PTX\" CACHE STRING \"\")", "set(CUDA_ARCH_BIN \"8.6\" CACHE STRING \"\")");
    row(cmake, "list(APPEND F \"-gencode\" \"arch=compute_30,code=sm_30\" \"-gencode\" \"arch=compute_35,code=sm_35\")",
        "list(APPEND F \"-gencode\" \"GENCODE86\")");
    row(cmake, "set(L 30 35)\nforeach(a IN LISTS L)\n f(sm_${a})\nendforeach()",
        "set(L 86)\nforeach(a IN LISTS L)\n f(sm_${a})\nendforeach()");
    row(cmake,
        "#[[ -arch=sm_20 ]]\nif(A STREQUAL sm_20)\nmessage(\"sm_20\")\nendif()\nlist(REMOVE_ITEM CUDA_ARCHS 20)\n");
    row(cmake, "find_package(CUDA 8.0 EXACT)\nfind_package(CUDA 7.5)\nset(CUDA_NVCC_FLAGS -O2;-deviceemu;-m32)",
        "find_package(CUDA 13.2 EXACT)\nfind_package(CUDA 7.5)\nset(CUDA_NVCC_FLAGS -O2;-m64)");
    row(cmake, "set(L 35 52)\nset_target_properties(a PROPERTIES CUDA_ARCHITECTURES \"${L}\")",
        "set(L 86)\nset_target_properties(a PROPERTIES CUDA_ARCHITECTURES \"${L}\")");
    row(cmake,
        "if(CUDA_VERSION VERSION_LESS 13.0)\nf(sm_50)\nelse()\nf(sm_60)\nendif()\nstring(REPLACE sm_30 sm_80 F ${F})",
        "if(CUDA_VERSION VERSION_LESS 13.0)\nf(sm_50)\nelse()\nf(sm_86)\nendif()\nstring(REPLACE sm_30 sm_80 F ${F})");
    row("old.cu",
        "#if CUDART_VERSION >= 4000\nf(cudaThreadExit);\n#else\ncudaThreadSynchronize();\n#endif\n#if "
        "0\ncudaThreadExit();\n#endif\n",
        "#if CUDART_VERSION >= 4000\nf(cudaDeviceReset);\n#else\ncudaThreadSynchronize();\n#endif\n#if "
        "0\ncudaThreadExit();\n#endif\n");
    row("shim.h",
        "inline cudaError_t cudaThreadSynchronize() { return cudaDeviceSynchronize(); }\nint x = "
        "cudaThreadSynchronize();\n");
    row("cmake/FindCUDA.cmake", "set(F -arch=sm_20)");
    row("CMakePresets.json", R"({"CMAKE_CUDA_ARCHITECTURES": "52;61", "toolset": "cuda=11.2"})",
        R"({"CMAKE_CUDA_ARCHITECTURES": "86", "toolset": "cuda=13.2"})");

    const char* sheet = "cuda.props";
    row(sheet, "<C>compute_35,sm_35;compute_75,sm_75;%(CodeGeneration)</C><!-- compute_20,sm_20 -->",
        "<C>compute_86,sm_86;compute_75,sm_75;%(CodeGeneration)</C><!-- compute_20,sm_20 -->");
    row(sheet,
        R"(<O>-gencode=arch=compute_20,code=\"sm_20,compute_20\" -deviceemu</O><TargetMachinePlatform>32</TargetMachinePlatform>)",
        "<O>-gencode=GENCODE86</O><TargetMachinePlatform>64</TargetMachinePlatform>");
    row(sheet, "\n <Import Project='$(P)\\CUDA 9.1.props' />\n <Import Project='$(P)\\CUDA 10.0.props' />\n",
        "\n <Import Project='$(P)\\CUDA 13.2.props' />\n");
    row(sheet, "<V Condition=\"'$(V)'==''\">10.1</V><Import Project='CUDA $(V).props' /><C>copy cufft64_10.dll</C>",
        "<V Condition=\"'$(V)'==''\">13.2</V><Import Project='CUDA $(V).props' /><C>copy cufft64_*.dll</C>");
}

} // namespace

class UpgradeTest : public QObject {
    Q_OBJECT

private slots:
    void mendsABuildFile_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("architectures");
        addMakeRows();
        addCmakeAndMsbuildRows();
    }

    void mendsABuildFile()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, architectures);
        UserProject project;
        if (file.endsWith(".json"))
            project.write("CMakeLists.txt", "");
        project.write(file, before);
        project.write("k.cu", "");
        project.request.profiles.gpu.targets = parseTargets(architectures);
        project.apply(Action::Upgrade);
        QCOMPARE(QString(project.read(file)), QString(after));
        QVERIFY(project.plan(Action::Upgrade).changes.isEmpty());
    }

    void followsIncludesAndLinks()
    {
        REQUIRE_LINUX("links");
        const UserProject project;
        project.write("common.mk", "F = -arch=sm_35\n");
        project.write("app/Makefile.linux", "include ../common.mk\nG = -arch=sm_30\n");
        QVERIFY(QFile::link("Makefile.linux", project.path("app/Makefile")));
        const QByteArrayList before = project.snapshot();
        project.apply(Action::Upgrade, "app");
        QCOMPARE(project.read("common.mk") + project.read("app/Makefile"),
            "F = -arch=sm_75\ninclude ../common.mk\nG = -arch=sm_75\n");
        project.apply(Action::Undo, "app");
        QCOMPARE(project.snapshot(), before);
    }

    void buildsWithoutTouchingWhatLiesAroundTheProject()
    {
        REQUIRE_TOOLKIT();
        const UserProject project;
        for (const char* name : {"bin/other", "elsewhere/kept", "shared lib/needed.txt"})
            project.write(name, "mine");
        project.write("a/app/Makefile",
            "F = -arch=sm_20\nall:\n\trm ../../bin/* linked/kept\n\tcat \"../../shared lib/needed.txt\"\n");
        QVERIFY(QFile::link(project.path("elsewhere"), project.path("a/app/linked")));
        const QByteArrayList before = project.snapshot();
        const CommandResult upgraded = callWarpdesk({"upgrade", project.path("a/app")}, {});
        VERIFY_CONTAINS(upgraded.output + upgraded.messages, "A copy of the project builds.");
        project.apply(Action::Undo, "a/app");
        QCOMPARE(project.snapshot(), before);
    }

    void goesByTheToolsThatAreHere()
    {
        UserProject project;
        project.write("k.cu", "#include <thrust/sort.h>\n");
        project.write("Makefile", "NVCCFLAGS = -std=c++11 -ccbin /usr/bin/g++-4.8 -arch=sm_35 -code=sm_52\n");
        project.write("old.cmake", "cmake_minimum_required(VERSION 2.8)\n");
        Toolkit& toolkit = project.request.machine.toolkits.first();
        toolkit.version = QVersionNumber(12, 9);
        toolkit.architectures.prepend({{5, 0}});
        toolkit.defaultCompiler = "/usr/bin/g++";
        project.request.machine.cmake = {"cmake", QVersionNumber(4, 0)};
        project.apply(Action::Upgrade);
        QCOMPARE(project.read("Makefile"), "NVCCFLAGS = -std=c++11 -ccbin /usr/bin/g++ -arch=sm_75 -code=sm_52\n");
        QCOMPARE(project.read("old.cmake"), "cmake_minimum_required(VERSION 2.8...3.5)\n");

        project.request.machine.toolkits.clear();
        QVERIFY(project.apply(Action::Upgrade).has(FindingId::PlannedWithoutToolkit));
        QCOMPARE(project.read("Makefile"), "NVCCFLAGS = -std=c++17 -ccbin /usr/bin/g++ -arch=sm_75 -code=sm_75\n");
    }

    void listsRemovedApisAndRenamesOnlyThePureOnes()
    {
        const UserProject project;
        const QByteArray source
            = "texture<float, 2> table; // cudaThreadSynchronize \xD6\xD0\r\n"
              "int v = __shfl_down(v, 1) + __shfl_down_sync(~0u, v, 1) + my__any(1);\r\n"
              "cudaDeviceProp p; int rate = p.clockRate; puts(\"cudaThreadExit()\"); int clockRate = 1'000;\r\n"
              "/* \" */ CHECK(cudaThreadSynchronize ()); char c = '\"'; ::cudaThreadExit();\r\n"
              "auto s = R\"(\" cudaThreadExit)\"; cudaThreadSetLimit(a, b);\r\n"
              "asm(\"vote.ballot.b32 a, p; vote.sync.any.pred; vote.any.pred\");\r\n";
        project.write("src/k.cu", source);
        project.write("hip.h", "#define cudaThreadSetLimit hipDeviceSetLimit\n");
        project.write("clock.cpp", "int rate = cpu.clockRate;\n");
        const ChangePlan plan = project.apply(Action::Upgrade);
        QStringList listed;
        for (const RemovedUse& use : plan.removedUses)
            listed << QString("%1:%2 %3 %4")
                          .arg(use.file)
                          .arg(use.line)
                          .arg(use.name, use.replacement.section(QRegularExpression("[ (]"), 0, 0));
        QCOMPARE(listed,
            (QStringList{"src/k.cu:1 texture a", "src/k.cu:2 __shfl_down __shfl_down_sync",
                "src/k.cu:3 clockRate cudaDeviceGetAttribute", "src/k.cu:4 cudaThreadSynchronize cudaDeviceSynchronize",
                "src/k.cu:4 cudaThreadExit cudaDeviceReset", "src/k.cu:6 vote vote.sync"}));
        QCOMPARE(project.read("src/k.cu"),
            QByteArray(source)
                .replace("cudaThreadSynchronize (", "cudaDeviceSynchronize (")
                .replace("::cudaThreadExit", "::cudaDeviceReset"));
        QCOMPARE(plan.findings.first().arguments, QStringList{"4"});
    }

    void theStaleSampleBuildsAfterwards()
    {
        REQUIRE_TOOLKIT();
        const UserProject project("cmake-findcuda-stale");
        project.write("fill.cu", project.read("fill.cu") + "int wait_for_gpu() { return cudaThreadSynchronize(); }\n");
        const Command build{"sh", {"-c", "cmake -S . -B ../out -DRIPPLE_GPU=ON && cmake --build ../out && ../out/demo"},
            project.folder,
            toolkitVariablesFor({.nvcc = thisMachine().toolkits.first().nvcc,
                .hostCompiler = {},
                .targets = {},
                .registerCap = {},
                .extraFlags = {},
                .libraries = {}})};
        QVERIFY(!runPatiently(build).result.succeeded());
        const CommandResult upgraded = callWarpdesk({"upgrade", project.folder, "-D", "RIPPLE_GPU=ON"}, {});
        QVERIFY2(upgraded.exitCode == 0, qPrintable(upgraded.messages));
        VERIFY_CONTAINS(upgraded.messages, "fill.cu.o");
        VERIFY_CONTAINS(upgraded.output, "Upgraded. A copy of the project builds.");
        const CommandOutput built = runPatiently(build);
        VERIFY_CONTAINS(built.text, "demo ok");
    }

    void saysSoWhenTheCopyDoesNotBuild()
    {
        REQUIRE_TOOLKIT();
        const UserProject project;
        project.write("Makefile", "k.o: k.cu\n\tnvcc -arch=sm_20 -c $(CURDIR)/k.cu\n");
        project.write("k.cu", "texture<float> table;\n");
        const CommandResult upgraded = callWarpdesk({"upgrade", project.folder}, {});
        QCOMPARE(upgraded.exitCode, 1);
        VERIFY_CONTAINS(upgraded.messages, project.path("k.cu(1)"));
        VERIFY_CONTAINS(upgraded.output, "k.cu:1: texture is gone from CUDA 12.0. Use a cudaTextureObject_t");
        QVERIFY(!project.read("Makefile").contains("sm_20"));
    }
};

WARPDESK_TEST(UpgradeTest)
#include "upgrade_test.moc"
