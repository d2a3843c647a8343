// Microsoft's own MSBuild evaluates each edited project, in every configuration.

#include "tests/support/msbuild.h"
#include "tests/support/user_project.h"

using namespace warpdesk;
using namespace warpdesk::test;

class EditedVcxprojTest : public QObject {
    Q_OBJECT

    Msbuild m_msbuild{"13.2"};

private slots:
    void init() { REQUIRE_MSBUILD(); }

    void addsCudaToEveryX64Configuration_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("configuration");
        for (const char* name : {"vs2022-console", "vs2013-win32-pch"})
            for (const char* configuration : {"Debug|x64", "Release|x64", "Debug|Win32", "Release|Win32"})
                QTest::addRow("%s %s", name, configuration) << name << configuration;
    }

    void addsCudaToEveryX64Configuration()
    {
        QFETCH(QString, name);
        QFETCH(QString, configuration);
        UserProject project(name);
        project.request.profiles.gpu.targets = parseTargets("86,90");
        project.apply(Action::AddCuda);
        m_msbuild.evaluate(project.path("demo.vcxproj"), configuration);
        const bool isOld = name.contains("2013");
        const bool isDebug = configuration.startsWith("Debug");
        const bool isX64 = configuration.endsWith("x64");
        QCOMPARE(m_msbuild.files("CudaCompile"), QStringList{"gpu_add.cu"});
        QVERIFY(m_msbuild.files("ClInclude").contains("gpu_add.h"));
        QCOMPARE(m_msbuild.property("CudaTargets"), "imported");
        QCOMPARE(m_msbuild.property("PlatformToolset"), isOld && !isX64 ? "v120" : "v143");
        QCOMPARE(m_msbuild.first("CudaCompile", "ExcludedFromBuild"), isX64 ? "" : "true");
        QCOMPARE(m_msbuild.first("Link", "AdditionalDependencies"),
            QString(isX64 ? "cudart_static.lib;" : "") + (isOld ? "kernel32.lib;winmm.lib" : ""));
        QCOMPARE(m_msbuild.first("Link", "SubSystem"), "Console");
        QCOMPARE(m_msbuild.first("ClCompile", "TreatWarningAsError"), isOld ? "true" : "");
        QCOMPARE(m_msbuild.first("ClCompile", "PrecompiledHeader"), isOld ? "Use" : "");
        QCOMPARE(m_msbuild.of("ClCompile", 1, "PrecompiledHeader"), isOld ? "Create" : "");
        if (!isX64)
            return;
        QCOMPARE(m_msbuild.first("CudaCompile", "CodeGeneration"), "compute_86,sm_86;compute_90,sm_90");
        QCOMPARE(m_msbuild.first("CudaCompile", "TargetMachinePlatform"), "64");
        QCOMPARE(m_msbuild.first("CudaCompile", "GPUDebugInfo"), isDebug ? "true" : "false");
        QCOMPARE(m_msbuild.first("CudaCompile", "Runtime"), QString(isOld ? "MT" : "MD") + (isDebug ? "d" : ""));
    }

    void upgradesEveryConfiguration()
    {
        const UserProject project("vs2015-cuda8-stale");
        project.apply(Action::Upgrade);
        for (const char* configuration : {"Debug|x64", "Release|x64"}) {
            m_msbuild.evaluate(project.path("demo.vcxproj"), configuration);
            QCOMPARE(m_msbuild.property("CudaTargets"), "imported");
            QCOMPARE(m_msbuild.property("PlatformToolset"), "v143");
            QCOMPARE(m_msbuild.property("WindowsTargetPlatformVersion"), "10.0");
            QCOMPARE(m_msbuild.first("CudaCompile", "CodeGeneration").remove(';'), "compute_75,sm_75");
            QVERIFY(m_msbuild.first("ClCompile", "AdditionalIncludeDirectories").startsWith("TOOLKIT"));
            VERIFY_CONTAINS(m_msbuild.first("Link", "AdditionalLibraryDirectories"), "v13.2");
            VERIFY_CONTAINS(
                m_msbuild.first("PostBuildEvent", "Command").replace('/', '\\'), R"(bin\x64\cudart64_13.dll)");
        }
    }

    void givesAWholeSolutionX64_data()
    {
        QTest::addColumn<QString>("solution");
        QTest::addColumn<QByteArray>("contents");
        QByteArray text = "\xEF\xBB\xBF\nMicrosoft Visual Studio Solution File, Format Version 12.00\n";
        QByteArray mapping;
        for (const QByteArray name : {"app", "lib"}) {
            const QByteArray guid
                = "{00000000-0000-0000-0000-00000000000" + QByteArray::number(name == "app" ? 1 : 2) + '}';
            text += "Project(\"{8BC9CEB8-8B4A-11D0-8D11-00A0C91BC942}\") = \"" + name + "\", \"" + name + '\\' + name
                + ".vcxproj\", \"" + guid + "\"\nEndProject\n";
            mapping += "\t\t" + guid + ".Debug|x86.ActiveCfg = Debug|Win32\n\t\t" + guid
                + ".Debug|x86.Build.0 = Debug|Win32\n";
        }
        const auto finished = [&](const QByteArray& platform, const QByteArray& more) -> QByteArray {
            return text
                + "Global\n\tGlobalSection(SolutionConfigurationPlatforms) = preSolution\n\t\tDebug|x86 = Debug|x86\n"
                + platform + "\tEndGlobalSection\n\tGlobalSection(ProjectConfigurationPlatforms) = postSolution\n"
                + mapping + more + "\tEndGlobalSection\nEndGlobal\n";
        };
        QTest::newRow("sln") << "all.sln" << finished({}, {});
        QTest::newRow("sln whose x64 means Win32")
            << "all.sln"
            << finished("\t\tDebug|x64 = Debug|x64\n",
                   "\t\t{00000000-0000-0000-0000-000000000001}.Debug|x64.ActiveCfg = Debug|Win32\n");
        QTest::newRow("slnx")
            << "all.slnx"
            << QByteArray(
                   R"(<Solution><Configurations><Platform Name="x86" /></Configurations>)"
                   R"(<Project Path="app/app.vcxproj"><Platform Project="Win32" /></Project><Project Path="lib/lib.vcxproj" /></Solution>)");
    }

    void givesAWholeSolutionX64()
    {
        QFETCH(QString, solution);
        QFETCH(QByteArray, contents);
        UserProject project;
        const QByteArray win32 = UserProject("vs2013-win32-pch").read("demo.vcxproj");
        project.write("app/app.vcxproj", win32);
        project.write(
            "lib/lib.vcxproj", QByteArray(win32).replace("Application", "StaticLibrary").replace("{1C1E", "{2C1E"));
        project.write(solution, contents);
        const QByteArrayList before = project.snapshot();
        QCOMPARE(project.plan(Action::AddCuda, solution).targets, (QStringList{"app", "lib"}));
        project.apply(Action::AddCuda, "lib");
        QCOMPARE(m_msbuild.run(project.path(solution), "Debug|x64").count("built Debug|x64"), 2);
        QCOMPARE(m_msbuild.run(project.path(solution), "Debug|x86").count("built Debug|Win32"), 2);
        m_msbuild.evaluate(project.path("lib/lib.vcxproj"), "Release|x64");
        QCOMPARE(m_msbuild.first("Lib", "AdditionalDependencies"), "cudart_static.lib;");
        project.apply(Action::Undo, solution);
        QCOMPARE(project.snapshot(), before);
    }

    void readsSheetsAndLooseForms()
    {
        UserProject project;
        project.write("Common.props",
            R"(<Project><ItemDefinitionGroup Condition="'$(Platform)'=='Win32'"><ClCompile>)"
            R"(<RuntimeLibrary Condition=" '$(Configuration)' != 'Fast' ">MultiThreadedDebug</RuntimeLibrary></ClCompile>)"
            R"(<Link><TargetMachine>MachineX86</TargetMachine></Link></ItemDefinitionGroup></Project>)");
        project.write("a&b 100%.cu", "");
        project.write("核.cu", "");
        project.write("demo.vcxproj",
            R"(<?xml version="1.0" encoding="gb2312"?><Project ToolsVersion="4.0"><ItemGroup>)"
            R"(<ProjectConfiguration Include="Debug|Win32"/><None Include="a&amp;b 100%25.cu"/></ItemGroup>)"
            R"(<Import Project="$(VCTargetsPath)\Microsoft.Cpp.props"/><ImportGroup Label="ExtensionSettings"/>)"
            R"(<Import Project="$(MSBuildThisFileDirectory)Common.props"/><Import Project="$(VCTargetsPath)\Microsoft.Cpp.targets"/></Project>)");
        project.request.sources = {"a&b 100%.cu", "核.cu"};
        project.apply(Action::AddCuda);
        m_msbuild.evaluate(project.path("demo.vcxproj"), "Debug|x64");
        QCOMPARE(m_msbuild.files("CudaCompile"), project.request.sources);
        QCOMPARE(m_msbuild.files("None"), QStringList());
        QCOMPARE(m_msbuild.first("CudaCompile", "Runtime"), "MTd");
        QCOMPARE(m_msbuild.first("CudaCompile", "CodeGeneration"), "compute_75,sm_75");
        QCOMPARE(m_msbuild.first("Link", "TargetMachine"), "MachineX64");
        QCOMPARE(m_msbuild.property("PlatformToolset"), "v143");
        QCOMPARE(m_msbuild.property("CudaTargets"), "imported");
        QVERIFY(project.plan(Action::AddCuda).changes.isEmpty());
    }
};

WARPDESK_TEST(EditedVcxprojTest)
#include "edited_vcxproj_test.moc"
