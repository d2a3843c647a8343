#pragma once

#include "core/base/files.h"
#include "tests/support/support.h"

#include <QJsonDocument>

namespace warpdesk::test {

// Microsoft's own MSBuild, with stand-ins for the files that only Windows has.
class Msbuild {
public:
    // An empty `cudaRelease` leaves out the toolkit's build customisation.
    explicit Msbuild(const QString& cudaRelease)
    {
        makeFolder(m_home.filePath("vc/BuildCustomizations"));
        const auto standIn = [this](const QString& name, const QByteArray& body) {
            writeFile(m_home.filePath("vc/" + name), "<Project>" + body + "</Project>");
        };
        standIn("Microsoft.Cpp.Default.props", "");
        standIn("Microsoft.Cpp.props", "");
        standIn("Microsoft.Cpp.targets",
            "<ItemGroup><Link Include='probe' /><Lib Include='probe' /><PreLinkEvent Include='probe' />"
            "<PostBuildEvent Include='probe' /></ItemGroup>"
            "<Target Name='Build'><Message Importance='high' Text='built $(Configuration)|$(Platform)' />"
            "<Message Importance='high' Text='%(CustomBuild.Command)' /></Target>");
        if (cudaRelease.isEmpty())
            return;
        standIn("BuildCustomizations/CUDA " + cudaRelease + ".props",
            "<ItemDefinitionGroup><CudaCompile><CodeGeneration>unset</CodeGeneration></CudaCompile></"
            "ItemDefinitionGroup>");
        standIn("BuildCustomizations/CUDA " + cudaRelease + ".targets",
            "<PropertyGroup><CudaTargets>imported</CudaTargets></PropertyGroup>");
    }

    // `configuration` is such as "Debug|x64".
    [[nodiscard]] QString run(const QString& file, const QString& configuration, const QStringList& more = {}) const
    {
        const QString dotnet = qEnvironmentVariable("WARPDESK_DOTNET");
        return runPatiently({dotnet,
                                QStringList{"msbuild", QFileInfo(file).fileName(), "-nodeReuse:false",
                                    "-p:VCTargetsPath=" + m_home.filePath("vc/"),
                                    "-p:Configuration=" + configuration.section('|', 0, 0),
                                    "-p:Platform=" + configuration.section('|', 1)}
                                    + more,
                                QFileInfo(file).path(),
                                {{"DOTNET_ROOT", QFileInfo(dotnet).path()}, {"DOTNET_CLI_HOME", m_home.path()},
                                    {"DOTNET_CLI_TELEMETRY_OPTOUT", "1"}, {"DOTNET_NOLOGO", "1"},
                                    {"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"}, {"CUDA_PATH_V13_2", "TOOLKIT"}}})
            .text;
    }

    void evaluate(const QString& file, const QString& configuration)
    {
        const QString text = run(file, configuration,
            {"-getItem:CudaCompile,CustomBuild,ClCompile,ClInclude,None,Link,Lib,PreLinkEvent,PostBuildEvent",
                "-getProperty:PlatformToolset,CudaTargets,WindowsTargetPlatformVersion"});
        m_evaluated = QJsonDocument::fromJson(text.toUtf8()).object();
        QVERIFY2(!m_evaluated.isEmpty(), qPrintable(text));
    }

    [[nodiscard]] QString property(const char* name) const { return m_evaluated["Properties"][name].toString(); }
    [[nodiscard]] QString first(const char* type, const char* name) const { return of(type, 0, name); }
    [[nodiscard]] QString of(const char* type, int index, const char* name) const
    {
        return m_evaluated["Items"][type][index][name].toString();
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
    QTemporaryDir m_home;
    QJsonObject m_evaluated;
};

} // namespace warpdesk::test

#define REQUIRE_MSBUILD()                               \
    if (qEnvironmentVariableIsEmpty("WARPDESK_DOTNET")) \
    QSKIP("WARPDESK_DOTNET does not name a dotnet program")
