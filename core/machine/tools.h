#pragma once

#include "core/base/json.h"
#include "core/machine/architecture.h"

// The programs that a build needs, as discovery found them.
namespace warpdesk {

struct HostCompiler {
    enum class Family { Gcc, Clang, Msvc };

    QString path;
    Family family = Family::Gcc;
    QVersionNumber version; // 19.44 for MSVC
    QList<QVersionNumber> cudaIntegration = {}; // the CUDA releases whose build files its Visual Studio has

    // Returns the number that a toolkit's limits are compared with: the major version, or _MSC_VER.
    [[nodiscard]] int generation() const
    {
        return family == Family::Msvc ? 100 * version.majorVersion() + version.minorVersion() : version.majorVersion();
    }
    [[nodiscard]] bool isFromConda() const { return path.contains("-conda-linux-gnu-"); }
    [[nodiscard]] bool is32Bit() const { return path.endsWith("/x86/cl.exe", Qt::CaseInsensitive); }

    static void fields(auto& self, auto&& field)
    {
        field("path", self.path);
        field("family", self.family);
        field("version", self.version);
        field("cudaIntegration", self.cudaIntegration, json::WhenSet{});
    }
};
constexpr auto namesOf(HostCompiler::Family /*tag*/)
{
    using enum HostCompiler::Family;
    return enumNames<HostCompiler::Family>({{Gcc, "gcc"}, {Clang, "clang"}, {Msvc, "msvc"}});
}

// The generations of one family of compilers that a toolkit's host_config.h lets through.
struct CompilerLimit {
    HostCompiler::Family family = HostCompiler::Family::Gcc;
    int oldest = 0;
    int newest = 0;

    static void fields(auto& self, auto&& field)
    {
        field("family", self.family);
        field("oldest", self.oldest);
        field("newest", self.newest);
    }
};

struct Toolkit {
    QString nvcc; // with links and wrapper scripts resolved
    QVersionNumber version;
    QList<Architecture> architectures; // what this nvcc says it accepts, sorted
    QString libraryFolder; // of the shared runtime, if it has one
    QString includeFolder = {};
    QString defaultCompiler = {}; // the one that it finds without -ccbin, if any
    QList<CompilerLimit> compilerLimits = {};
    QStringList missingParts = {};
    std::optional<QVersionNumber> clashesFromGlibc = {}; // whose math.h, and later ones, contradict its own
    bool onPath = false; // what “nvcc” means in a terminal
    bool isCudaHome = false; // CUDA_HOME or CUDA_PATH names it
    bool needsLibraryFlag = false; // its nvcc looks for the runtime in the wrong folder, as some pip wheels' do
    bool installedByWarpdesk = false;

    [[nodiscard]] QString binFolder() const { return nvcc.section('/', 0, -2); }
    [[nodiscard]] QString folder() const { return nvcc.section('/', 0, -3); }
    // Returns the folder that the toolkit was installed into. On Windows, conda keeps the toolkit one folder further
    // down.
    [[nodiscard]] QString installedFolder() const
    {
        return folder().endsWith("/Library") ? folder().chopped(8) : folder();
    }
    // Returns the version without its patch number, such as 12.9 for 12.9.86.
    [[nodiscard]] QVersionNumber release() const { return {version.majorVersion(), version.minorVersion()}; }

    static void fields(auto& self, auto&& field)
    {
        field("nvcc", self.nvcc);
        field("version", self.version);
        field("architectures", self.architectures);
        field("libraryFolder", self.libraryFolder);
        field("includeFolder", self.includeFolder, json::WhenSet{});
        field("defaultCompiler", self.defaultCompiler, json::WhenSet{});
        field("compilerLimits", self.compilerLimits, json::WhenSet{});
        field("missingParts", self.missingParts, json::WhenSet{});
        field("clashesFromGlibc", self.clashesFromGlibc, json::WhenSet{});
        field("onPath", self.onPath, json::WhenSet{});
        field("isCudaHome", self.isCudaHome, json::WhenSet{});
        field("needsLibraryFlag", self.needsLibraryFlag, json::WhenSet{});
        field("installedByWarpdesk", self.installedByWarpdesk, json::WhenSet{});
    }
};

// A toolkit and a compiler that failed the Doctor's test build where another pair passed. An upgrade of either clears
// the record.
struct FailedPair {
    QString nvcc;
    QVersionNumber toolkitVersion;
    QString compiler;
    QVersionNumber compilerVersion;

    bool operator==(const FailedPair&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("nvcc", self.nvcc);
        field("toolkitVersion", self.toolkitVersion);
        field("compiler", self.compiler);
        field("compilerVersion", self.compilerVersion);
    }
};

struct Cmake {
    QString path;
    QVersionNumber version;

    static void fields(auto& self, auto&& field)
    {
        field("path", self.path);
        field("version", self.version);
    }
};

// A program that looked like a tool, but cannot be used.
struct FaultyTool {
    enum class Kind { Toolkit, BuildTool };
    enum class Fault { Hung, DoesNotRun, RuntimeOnly };

    QString path;
    Kind kind = Kind::Toolkit;
    Fault fault = Fault::DoesNotRun;
    QString output = {};

    static void fields(auto& self, auto&& field)
    {
        field("path", self.path);
        field("kind", self.kind);
        field("fault", self.fault);
        field("output", self.output);
    }
};
constexpr auto namesOf(FaultyTool::Kind /*tag*/)
{
    using enum FaultyTool::Kind;
    return enumNames<FaultyTool::Kind>({{Toolkit, "toolkit"}, {BuildTool, "build-tool"}});
}
constexpr auto namesOf(FaultyTool::Fault /*tag*/)
{
    using enum FaultyTool::Fault;
    return enumNames<FaultyTool::Fault>({{Hung, "hung"}, {DoesNotRun, "does-not-run"}, {RuntimeOnly, "runtime-only"}});
}

// Names a tool with its version, such as "CUDA 12.9.86" or "gcc 12.2.0".
[[nodiscard]] inline QString titleOf(const Toolkit& toolkit)
{
    return "CUDA " + toolkit.version.toString();
}
[[nodiscard]] inline QString titleOf(const HostCompiler& compiler)
{
    return nameOf(compiler.family) + ' ' + compiler.version.toString();
}
// Names a generation of compilers, such as "gcc 12" or "msvc 19.39".
[[nodiscard]] inline QString titleOf(HostCompiler::Family family, int generation)
{
    const bool isMsvc = family == HostCompiler::Family::Msvc;
    return nameOf(family) + ' ' + QString::number(isMsvc ? generation / 100.0 : generation, 'f', isMsvc ? 2 : 0);
}

} // namespace warpdesk
