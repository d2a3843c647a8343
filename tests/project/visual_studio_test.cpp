// Microsoft's own MSBuild evaluates each solution, with stand-ins for the files that only Windows has.

#include "core/base/files.h"
#include "core/project/new_project.h"
#include "tests/support/support.h"

#include <QJsonDocument>

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

enum class Integration { Installed, Missing };

class Solution {
public:
    Solution(const QString& id, Studio studio, const Profile& profile, Integration integration)
    {
        m_machine.toolkits
            = {{"/cuda/bin/nvcc", QVersionNumber(13, 2, 51), {{{7, 5}}, {{8, 6}}, {{8, 9}}, {{9, 0}}}, {}}};
        createProject(planProject(
            {m_parent.filePath("demo"), findTemplate(id), BuildSystem::VisualStudio, studio, {profile}}, m_machine));
        makeFolder(m_parent.filePath("vc/BuildCustomizations"));
        const auto standIn = [this](const QString& name, const QByteArray& body) {
            writeFile(m_parent.filePath("vc/" + name), "<Project>" + body + "</Project>");
        };
        standIn("Microsoft.Cpp.Default.props", "");
        standIn("Microsoft.Cpp.props", "");
        standIn("Microsoft.Cpp.targets",
            "<ItemGroup><Link Include='probe' /><PreLinkEvent Include='probe' /></ItemGroup>"
            "<Target Name='Build'><Message Importance='high' Text='built $(Configuration)|$(Platform)' />"
            "<Message Importance='high' Text='%(CustomBuild.Command)' /></Target>");
        if (integration == Integration::Missing)
            return;
        standIn("BuildCustomizations/CUDA 13.2.props",
            "<ItemDefinitionGroup><CudaCompile><CodeGeneration>unset</CodeGeneration></CudaCompile></"
            "ItemDefinitionGroup>");
        standIn("BuildCustomizations/CUDA 13.2.targets",
            "<PropertyGroup><CudaTargets>imported</CudaTargets></PropertyGroup>");
    }

    [[nodiscard]] QString msbuild(const QString& file, const QString& configuration, const QStringList& more = {}) const
    {
        const QString dotnet = qEnvironmentVariable("WARPDESK_DOTNET");
        return runPatiently(
            {dotnet,
                QStringList{"msbuild", file, "-nodeReuse:false", "-p:VCTargetsPath=" + m_parent.filePath("vc/"),
                    "-p:Configuration=" + configuration, "-p:Platform=x64"}
                    + more,
                m_parent.filePath("demo"),
                {{"DOTNET_ROOT", QFileInfo(dotnet).path()}, {"DOTNET_CLI_HOME", m_parent.path()},
                    {"DOTNET_CLI_TELEMETRY_OPTOUT", "1"}, {"DOTNET_NOLOGO", "1"},
                    {"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"}, {"CUDA_PATH_V13_2", "TOOLKIT"}}})
            .text;
    }

    void evaluate(const QString& configuration)
    {
        const QString text = msbuild("demo.vcxproj", configuration,
            {"-getItem:CudaCompile,CustomBuild,ClCompile,Link,PreLinkEvent",
                "-getProperty:PlatformToolset,CudaTargets"});
        m_evaluated = QJsonDocument::fromJson(text.toUtf8()).object();
        QVERIFY2(!m_evaluated.isEmpty(), qPrintable(text));
    }

    [[nodiscard]] QString property(const char* name) const { return m_evaluated["Properties"][name].toString(); }
    [[nodiscard]] QString first(const char* type, const char* name) const
    {
        return m_evaluated["Items"][type][0][name].toString();
    }
    // Those that are on the disk.
    [[nodiscard]] QStringList files(const char* type) const
    {
        QStringList names;
        for (const auto& item : m_evaluated["Items"][type].toArray())
            if (QFile::exists(item.toObject().value("FullPath").toString()))
                names << QFileInfo(item.toObject().value("FullPath").toString()).fileName();
        names.sort();
        return names;
    }

private:
    QTemporaryDir m_parent;
    Machine m_machine;
    QJsonObject m_evaluated;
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
    void init()
    {
        if (qEnvironmentVariableIsEmpty("WARPDESK_DOTNET"))
            QSKIP("WARPDESK_DOTNET does not name a dotnet program");
    }

    void evaluatesToTheChosenSettings_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("year");
        QTest::addColumn<QString>("toolset");
        for (const Template& each : templates())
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
        const QString built = solution.msbuild("demo.sln", "Release");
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
            "-std=c++20 -Xcompiler=/utf-8 -gencode=arch=compute_86,code=sm_86 --use_fast_math \"-DLESS=1<2&3\"");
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
        const QString built = solution.msbuild("demo.sln", "Debug").replace('\\', '/');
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

WARPDESK_TEST_MAIN(VisualStudioTest)
#include "visual_studio_test.moc"
