// Microsoft's own MSBuild evaluates each solution.

#include "core/project/new_project.h"
#include "tests/support/msbuild.h"

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

enum class Integration { Installed, Missing };

class Solution : public Msbuild {
public:
    Solution(const QString& id, Studio studio, const Profile& profile, Integration integration)
        : Msbuild(integration == Integration::Installed ? "13.2" : "")
    {
        m_machine.toolkits
            = {{"/cuda/bin/nvcc", QVersionNumber(13, 2, 51), {{{7, 5}}, {{8, 6}}, {{8, 9}}, {{9, 0}}}, {}}};
        createProject(planProject(
            {m_parent.filePath("demo"), findTemplate(id), BuildSystem::VisualStudio, studio, {profile}}, m_machine));
    }

    [[nodiscard]] QString build(const QString& configuration) const
    {
        return run(m_parent.filePath("demo/demo.sln"), configuration + "|x64");
    }
    void evaluate(const QString& configuration)
    {
        Msbuild::evaluate(m_parent.filePath("demo/demo.vcxproj"), configuration + "|x64");
    }

private:
    QTemporaryDir m_parent;
    Machine m_machine;
};

Profile withTargets(const QString& list)
{
    Profile profile;
    profile.targets = parseTargets(list);
    return profile;
}

} // namespace

class VisualStudioTest : public QObject {
    Q_OBJECT

private slots:
    void init() { REQUIRE_MSBUILD(); }

    void evaluatesToTheChosenSettings_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("year");
        QTest::addColumn<QString>("toolset");
        QList<Template> kinds = templates();
        kinds.removeIf([](const Template& each) { return !each.lesson.isEmpty() && each.lesson != "vector-add"; });
        for (const Template& each : std::as_const(kinds))
            for (const auto& [year, toolset] : {std::pair{"2019", "v142"}, {"2022", "v143"}, {"2026", "v145"}})
                QTest::addRow("%s %s", qPrintable(each.id), year) << each.id << year << toolset;
    }

    void evaluatesToTheChosenSettings()
    {
        QFETCH(QString, id);
        QFETCH(QString, year);
        QFETCH(QString, toolset);
        const ProgramKind kind = findTemplate(id).kind;
        Solution solution(id, parseName<Studio>(year), withTargets("86,compute_90"), Integration::Installed);
        const QString built = solution.build("Release");
        VERIFY_CONTAINS(built, "built Release|x64");
        for (const bool isDebug : {true, false}) {
            solution.evaluate(isDebug ? "Debug" : "Release");
            QCOMPARE(solution.property("PlatformToolset"), toolset);
            if (id != "hello") {
                QCOMPARE(solution.first("ClCompile", "RuntimeLibrary"),
                    isDebug ? "MultiThreadedDebugDLL" : "MultiThreadedDLL");
                QCOMPARE(solution.first("ClCompile", "Optimization"),
                    isDebug && kind != ProgramKind::Bench ? "Disabled" : "MaxSpeed");
                QCOMPARE(solution.files("ClCompile").contains("all.cpp"), kind == ProgramKind::Bench);
            }
            if (kind == ProgramKind::Driver) {
                QCOMPARE(solution.files("CustomBuild"), QStringList{"kernel.cu"});
                VERIFY_CONTAINS(built, "-fatbin \"kernel.cu\"");
                VERIFY_CONTAINS(solution.first("CustomBuild", "Command"), "code=sm_86");
                QCOMPARE(solution.first("Link", "AdditionalDependencies"), "cuda.lib;");
                continue;
            }
            QVERIFY(!solution.files("CudaCompile").isEmpty());
            QCOMPARE(solution.files("CustomBuild"), QStringList());
            QCOMPARE(solution.property("CudaTargets"), "imported");
            QCOMPARE(solution.first("CudaCompile", "CodeGeneration"), "compute_86,sm_86;compute_90,compute_90");
            QCOMPARE(solution.first("CudaCompile", "TargetMachinePlatform"), "64");
            QCOMPARE(solution.first("CudaCompile", "GPUDebugInfo"), isDebug ? "true" : "false");
            QCOMPARE(solution.first("CudaCompile", "Runtime"), isDebug ? "MDd" : "MD");
            QCOMPARE(solution.first("Link", "AdditionalDependencies"), "cudart_static.lib;");
        }
    }

    void carriesEveryOption()
    {
        Profile profile = withTargets("86-real,89");
        profile.standard = CppStandard::Cpp20;
        profile.fastMath = profile.relocatableDeviceCode = true;
        profile.runtime = RuntimeLinkage::Shared;
        profile.extraFlags = QStringList{"-DLESS=1<2&3", "-lcublas"};
        Solution solution("vector-add", Studio::Vs2022, profile, Integration::Installed);
        solution.evaluate("Release");
        QCOMPARE(solution.first("CudaCompile", "CodeGeneration"), "compute_89,sm_89");
        QCOMPARE(solution.first("CudaCompile", "AdditionalOptions").simplified(),
            "-std=c++20 -Xcompiler=/utf-8,/Zc:preprocessor -gencode=arch=compute_86,code=sm_86 --use_fast_math "
            "\"-DLESS=1<2&3\"");
        QCOMPARE(solution.first("CudaCompile", "CudaRuntime"), "Shared");
        QCOMPARE(solution.first("CudaCompile", "GenerateRelocatableDeviceCode"), "true");
        QCOMPARE(solution.first("ClCompile", "LanguageStandard"), "stdcpp20");
        QCOMPARE(solution.first("Link", "AdditionalDependencies"), "cudart.lib;cudadevrt.lib;cublas.lib;");
    }

    void callsNvccItselfWithoutTheIntegration()
    {
        Profile profile = withTargets("86");
        profile.relocatableDeviceCode = true;
        Solution solution("benchmark", Studio::Vs2026, profile, Integration::Missing);
        const QString built = solution.build("Debug").replace('\\', '/');
        VERIFY_CONTAINS(built, "built Debug|x64");
        solution.evaluate("Debug");
        QCOMPARE(solution.files("CudaCompile"), QStringList());
        QCOMPARE(solution.files("CustomBuild"), (QStringList{"all.cu", "kernel.cu"}));
        for (const char* part : {"\"TOOLKIT/bin/nvcc.exe\"", " -G -g -Xcompiler=/MDd", "code=sm_86", "-rdc=true",
                 "-c \"kernel.cu\"", "kernel.cu.obj"})
            VERIFY_CONTAINS(built, part);
        VERIFY_CONTAINS(solution.first("PreLinkEvent", "Command"), "-dlink");
        VERIFY_CONTAINS(solution.first("Link", "AdditionalDependencies"), "device-link.obj");
    }
};

WARPDESK_TEST(VisualStudioTest)
#include "visual_studio_test.moc"
