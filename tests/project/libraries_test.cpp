#include "core/base/files.h"
#include "core/profile/libraries.h"
#include "core/project/new_project.h"
#include "core/project/project_settings.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

// Linking the toolkit's libraries by a tick.
class LibrariesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_parent;

    static Machine machineWithToolkitIn(const QString& folder)
    {
        Machine machine;
        machine.toolkits = {{folder + "/bin/nvcc", QVersionNumber(13, 0, 88), {{{7, 5}}}, folder + "/lib64"}};
        return machine;
    }

private slots:
    void aListIsReadInAnyCase()
    {
        QCOMPARE(parseLibraries("cuFFT, CUBLAS cufft"), (QList{CudaLibrary::Cublas, CudaLibrary::Cufft}));
        QVERIFY(parseLibraries("None").isEmpty());
        VERIFY_CONTAINS(errorOf([] { return parseLibraries("cudnn"); }), "cublas, cufft, curand, cusparse");
        VERIFY_CONTAINS(errorOf([] { return parseLibraries(","); }), "is not one of");
    }

    void eachBuildSystemGetsThem_data()
    {
        QTest::addColumn<BuildSystem>("system");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("line");
        QTest::newRow("cmake")
            << BuildSystem::Cmake << "settings.cmake"
            << "set(LINK_FLAGS \"/my cuda/lib64/libcufft.so\" \"-Wl,\\\"-rpath,/my cuda/lib64\\\"\")";
        QTest::newRow("make") << BuildSystem::Make << "settings.mk"
                              << "LINK_FLAGS = '-Xlinker=-rpath=\"/my cuda/lib64\"' -lcufft";
        QTest::newRow("vs") << BuildSystem::VisualStudio << "vs.vcxproj"
                            << "<ProfileLibraries>cudart_static.lib;cufft.lib</ProfileLibraries>";
    }

    void eachBuildSystemGetsThem()
    {
        REQUIRE_LINUX("a Linux toolkit's paths");
        QFETCH(BuildSystem, system);
        QFETCH(QString, file);
        QFETCH(QString, line);
        const Machine machine = machineWithToolkitIn("/my cuda");
        const QString folder = m_parent.filePath(nameOf(system));
        createProject(planProject({folder, findTemplate("vector-add"), system}, machine));
        const QByteArray before = readFile(folder + '/' + file);
        Project project = openProject(folder);
        Profiles ticked;
        ticked.gpu.libraries = {CudaLibrary::Cufft};
        QVERIFY(updateSettings(project, ticked, machine).isEmpty());
        VERIFY_CONTAINS(QString(readFile(folder + '/' + file)), line);
        QVERIFY(updateSettings(project, {}, machine).isEmpty());
        QCOMPARE(readFile(folder + '/' + file), before);
    }

    void aToolkitThatLacksOneIsNamed()
    {
        const Machine machine = machineWithToolkitIn(m_parent.filePath("toolkit"));
        makeFolder(machine.toolkits[0].libraryFolder);
        writeFile(libraryFile(CudaLibrary::Cublas, machine.toolkits[0], false), "library");
        Profile profile;
        profile.nvcc = machine.toolkits[0].nvcc;
        profile.libraries = {CudaLibrary::Cublas};
        QVERIFY(!missingLibrary(profile, machine));
        profile.libraries << CudaLibrary::Cusparse;
        QCOMPARE(missingLibrary(profile, machine).value().arguments, QStringList{"cuSPARSE"});
        profile.type = BuildType::EmuChecked;
        QVERIFY(!missingLibrary(profile, machine));
        QCOMPARE(nvccFlags(resolveProfile(profile, machine)).join(' '), "-std=c++17 --emu-checked");
    }

    void theEmulatorTakesThemAndRelocatableCode_data() { aProgramLinksAndStarts_data(); }

    void theEmulatorTakesThemAndRelocatableCode()
    {
        REQUIRE_EMULATOR_COMPILER();
        QFETCH(QString, system);
        const QString project = makeProject(m_parent, "blas-" + system, {"--template", "hello", "--system", system});
        writeFile(project + "/main.cu",
            "#include <cstdio>\n#include <cublas_v2.h>\n__global__ void fill(float* x) { x[threadIdx.x] = 7; }\n"
            "__global__ void parent(float* x) { fill<<<1, 6>>>(x); }\n"
            "int main() { float *x, sum; cudaMalloc(&x, 24); parent<<<1, 1>>>(x); cublasHandle_t blas;\n"
            "cublasCreate(&blas); cublasSasum(blas, 6, x, 1, &sum); std::printf(\"%g\", sum); }\n");
        VERIFY_CONTAINS(callWarpdesk({"build", project, "--type", "emu-checked"}, {}).messages, "pass --rdc");
        const CommandResult ran
            = callWarpdesk({"run", project, "--type", "emu-checked", "--rdc", "--link", "cublas"}, {});
        QVERIFY2(ran.output == "42", qPrintable(ran.messages));
    }

    void aProgramLinksAndStarts_data()
    {
        QTest::addColumn<QString>("system");
        QTest::newRow("cmake") << "cmake";
        QTest::newRow("make") << "make";
    }

    void aProgramLinksAndStarts()
    {
        REQUIRE_LINUX("make");
        REQUIRE_TOOLKIT();
        if (!QFile::exists(libraryFile(CudaLibrary::Cufft, thisMachine().toolkits[0], false)))
            QSKIP("This toolkit has no cuFFT");
        QFETCH(QString, system);
        const QString project = makeProject(m_parent, "fft-" + system, {"--template", "hello", "--system", system});
        writeFile(project + "/main.cu",
            "#include <cstdio>\n#include <cufft.h>\n"
            "int main() { int version = 0; cufftGetVersion(&version); std::printf(\"%d\", version > 0); }\n");
        const CommandResult unlinked = callWarpdesk({"build", project}, {});
        QCOMPARE(unlinked.exitCode, 1);
        VERIFY_CONTAINS(unlinked.messages, "tick cuBLAS, cuFFT");
        QCOMPARE(callWarpdesk({"build", project, "--link", "cuFFT"}, {}).exitCode, 0);
        const ScopedVariable noHelp("LD_LIBRARY_PATH", std::nullopt);
        QCOMPARE(callWarpdesk({"run", project, "--type", "release"}, {}).output, "1");
        QCOMPARE(openProject(project).manifest->asked.gpu.libraries, QList{CudaLibrary::Cufft});
    }
};

WARPDESK_TEST(LibrariesTest)
#include "libraries_test.moc"
