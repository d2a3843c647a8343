#include "tests/support/described_system.h"

#include "core/base/event_line.h"
#include "core/base/locations.h"
#include "core/machine/search.h"

#include <QRegularExpression>

namespace warpdesk::test {
namespace {

struct Release {
    QString release;
    QString architectures;
    int newestGcc;
    int firstRefusedMsvc;
};

Release releaseNamed(const QString& name)
{
    const QList<Release> releases{{"10.2", "30 35 50 61 70 75", 8, 1930}, {"11.5", "35 50 61 70 75 80 86", 11, 1940},
        {"12.0", "50 61 70 75 80 86 87 89 90", 12, 1940}, {"12.9", "50 61 70 75 80 86 87 89 90 100 120", 14, 1950},
        {"13.0", "75 80 86 87 89 90 100 110 103 120", 15, 1950}, {"99.0", "90 420", 0, 0}};
    return *std::ranges::find(releases, name, &Release::release);
}

QString hostConfigOf(const Release& release)
{
    if (release.newestGcc == 0)
        return "#if !__nv_host_is_supported()\n#error in a way that nobody has seen yet\n#endif\n";
    return QString("#if __GNUC__ > %1\n\n#error -- unsupported GNU version!\n#endif\n"
                   "#if (__clang_major__ >= 99) || (__clang_major__ < 3)\n#error -- unsupported HOS clang version!\n"
                   "#if (__clang_major__ >= %2) || (__clang_major__ < 3)\n#error -- unsupported clang version!\n"
                   "#if _MSC_VER < 1910 || _MSC_VER >= %3\n\n#error -- unsupported Microsoft Visual Studio version!\n")
        .arg(release.newestGcc)
        .arg(release.newestGcc + 3)
        .arg(release.firstRefusedMsvc);
}

CommandOutput failure(const QString& text)
{
    return {{ProcessResult::Ending::Exited, 1}, text};
}

} // namespace

std::shared_ptr<DescribedSystem> DescribedSystem::linuxPc(const QString& release)
{
    auto system = std::make_shared<DescribedSystem>();
    system->set("HOME", "/home/ada").set("USER", "ada").set("PATH", "/usr/local/bin:/usr/bin");
    system->file("/etc/os-release", "NAME=\"Some Linux\"\nID=" + release + '\n');
    system->file("/proc/sys/kernel/osrelease", "6.8.0-52-generic\n");
    system->file("/sys/bus/pci/devices/0000:00:02.0/uevent", "DRIVER=i915\nPCI_CLASS=30000\nPCI_ID=8086:46A6\n");
    system->program("/usr/bin/cmake", "cmake version 3.28.3\n\nCMake suite maintained and supported by Kitware\n");
    return system;
}

std::shared_ptr<DescribedSystem> DescribedSystem::wsl()
{
    auto system = linuxPc();
    system->file("/proc/sys/kernel/osrelease", "5.15.167.4-microsoft-standard-WSL2\n");
    return system;
}

std::shared_ptr<DescribedSystem> DescribedSystem::windowsPc()
{
    auto system = std::make_shared<DescribedSystem>();
    system->m_isWindows = true;
    system->set("USERPROFILE", R"(C:\Users\Ada Byron)").set("USERNAME", "Ada Byron");
    system->set("ProgramFiles", R"(C:\Program Files)").set("ProgramFiles(x86)", R"(C:\Program Files (x86))");
    system->set("PATH", R"(C:\Windows\system32;"C:\Program Files\CMake\bin\";)");
    system->program("C:/Program Files/CMake/bin/cmake.exe", "cmake version 4.0.2\n");
    return system;
}

DescribedSystem& DescribedSystem::set(const QString& variable, const QString& value)
{
    m_variables[variable] = value;
    return *this;
}

DescribedSystem& DescribedSystem::putOnPath(const QString& folder)
{
    return set("PATH", (m_isWindows ? QString(folder).replace('/', '\\') + ';' : folder + ':') + m_variables["PATH"]);
}

DescribedSystem& DescribedSystem::file(const QString& path, const QString& contents)
{
    m_files[path] = contents;
    return *this;
}

DescribedSystem& DescribedSystem::remove(const QString& path)
{
    m_files.erase(path);
    return *this;
}

DescribedSystem& DescribedSystem::link(const QString& path, const QString& target)
{
    m_links[path] = target;
    return file(path);
}

DescribedSystem& DescribedSystem::program(const QString& path, const Answer& answer)
{
    m_programs[path] = answer;
    return file(path);
}

DescribedSystem& DescribedSystem::program(const QString& path, const QString& answer)
{
    return program(path, [answer](const Command&) { return CommandOutput{{}, answer}; });
}

DescribedSystem& DescribedSystem::hangs(const QString& path)
{
    return program(path, [](const Command&) { return CommandOutput{{ProcessResult::Ending::TimedOut}, {}}; });
}

DescribedSystem& DescribedSystem::card(const QString& id, const QString& kernelDriver)
{
    if (m_isWindows)
        return program("pnputil", R"(Instanz-ID:  PCI\VEN_10DE&DEV_)" + id + "&SUBSYS_40BF1458&REV_A1\n");
    file("/sys/bus/pci/devices/0000:01:00.1/uevent", "DRIVER=snd_hda_intel\nPCI_CLASS=40300\nPCI_ID=10DE:22BA\n");
    return file("/sys/bus/pci/devices/0000:01:00.0/uevent",
        (kernelDriver.isEmpty() ? "" : "DRIVER=" + kernelDriver + '\n') + "PCI_CLASS=30200\nPCI_ID=10DE:" + id + '\n');
}

DescribedSystem& DescribedSystem::driverPackage(const QString& version)
{
    const QString library = "/usr/lib/x86_64-linux-gnu/libcuda.so.";
    file(library + version).link(library + '1', library + version).driverSays(DriverState::NoDevice);
    file("/usr/src/nvidia-" + version + "/dkms.conf");
    return file("/lib/modules/6.8.0-52-generic/modules.dep", "updates/dkms/nvidia.ko.zst:\n");
}

DescribedSystem& DescribedSystem::loadedModule(const QString& version)
{
    return file("/proc/driver/nvidia/version",
        "NVRM version: NVIDIA UNIX x86_64 Kernel Module  " + version + "  Tue Jul  8 2025\nGCC version:  gcc 13.3.0\n");
}

DescribedSystem& DescribedSystem::driverSays(DriverState state)
{
    m_survey.driver.state = state;
    return *this;
}

DescribedSystem& DescribedSystem::gpu(
    const QString& name, const QString& capability, const QString& driver, const QString& cuda)
{
    m_survey.driver = {DriverState::Ready, driver, QVersionNumber::fromString(cuda), {}};
    Gpu added;
    added.index = static_cast<int>(m_survey.gpus.size());
    added.name = name;
    added.capability = ComputeCapability::parse(capability);
    added.memoryBytes = qint64{8} << 30;
    m_survey.gpus << added;
    return *this;
}

DescribedSystem& DescribedSystem::toolkit(const QString& folder, const QString& release)
{
    const Release facts = releaseNamed(release);
    const QString suffix = m_isWindows ? ".exe" : "";
    for (const char* tool : {"/bin/ptxas", "/bin/cudafe++", "/bin/fatbinary", "/nvvm/bin/cicc"})
        file(folder + tool + suffix);
    file(folder + "/bin/nvcc.profile").file(folder + (m_isWindows ? "/lib/x64/cudart.lib" : "/lib64/libcudart.so"));
    file(folder + "/extras/CUPTI/lib64/libcupti.so."
        + QString::number(std::clamp(release.section('.', 0, 0).toInt(), 12, 13)));
    file(folder + "/include/cuda_runtime.h").file(folder + "/include/crt/host_config.h", hostConfigOf(facts));
    file(folder + "/include/crt/math_functions.h", release.startsWith("12") ? "extern double cospi(double x);" : "");
    return program(folder + "/bin/nvcc" + suffix, [=, this](const Command& command) -> CommandOutput {
        const QString codes = "sm_" + facts.architectures.split(' ').join(" sm_");
        if (command.arguments.contains("--version"))
            return {{}, QString("Cuda compilation tools, release %1, V%1.88\n").arg(release)};
        if (command.arguments.contains("--list-gpu-code"))
            return release == "10.2" ? failure("nvcc fatal   : Unknown option '--list-gpu-code'")
                                     : CommandOutput{{}, codes};
        if (command.arguments.contains("--help"))
            return {
                {}, "Allowed values: '" + codes.split(' ').join("','") + "','sm_103a',\n'sm_103f','sm_90a','sm_999a'."};
        if (command.arguments.contains("--dryrun"))
            return {{}, "#$ _SPACE_= \n#$ _HERE_=" + folder + "/bin\n"};
        if (!hasFile(*this, folder + "/nvvm/bin/cicc" + suffix))
            return failure("sh: 1: cicc: not found");
        return compile(command, facts.newestGcc, facts.firstRefusedMsvc - 1);
    });
}

CommandOutput DescribedSystem::compile(const Command& command, int newestGcc, int newestMsvc) const
{
    const qsizetype named = command.arguments.indexOf("-ccbin");
    const QString compiler = named >= 0 ? command.arguments[named + 1]
                                        : findProgram(*this, foldersIn(*this, "PATH"), m_isWindows ? "cl" : "gcc");
    for (const auto& [part, output] : m_buildFailures)
        if (command.program.contains(part) || QString(compiler).replace("/gcc", "/g++").contains(part))
            return failure(output);
    if (compiler.isEmpty())
        return failure("gcc: No such file or directory\nnvcc fatal   : Failed to preprocess host compiler properties.");
    if (m_isWindows && !compiler.endsWith("cl.exe"))
        return failure("nvcc fatal   : Host compiler targets unsupported OS.");
    if (m_isWindows && 1900 + compiler.section("MSVC/14.", 1).left(2).toInt() > newestMsvc)
        return failure("fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version!");
    const int gcc = run({compiler}, {}).text.section(") ", 1).section('.', 0, 0).toInt();
    if (!m_isWindows && gcc < 7)
        return failure("test.cu(26): error: expected a \")\"");
    return newestGcc > 0 && gcc > newestGcc ? failure("error: #error -- unsupported GNU version!") : CommandOutput{};
}

DescribedSystem& DescribedSystem::gcc(const QString& path, int version)
{
    const QString banner = QString("g++ (Some Linux %1.2.0-4) %1.2.0\nCopyright (C) 2024\n").arg(version);
    if (path.endsWith("/g++"))
        program(folderOf(path) + "/gcc", banner);
    return program(path, banner);
}

DescribedSystem& DescribedSystem::visualStudio(const QString& toolset, const QStringList& cudaIntegration)
{
    const QString folder = "C:/Program Files/Microsoft Visual Studio/2022/Community";
    for (const QString& release : cudaIntegration)
        file(folder + "/MSBuild/Microsoft/VC/v170/BuildCustomizations/CUDA " + release + ".props");
    for (const char* tools : {"Hostx64/x64", "Hostx86/x86"})
        file(folder + "/VC/Tools/MSVC/" + toolset + "/bin/" + tools + "/cl.exe");
    return program("C:/Program Files (x86)/Microsoft Visual Studio/Installer/vswhere.exe",
        QString(folder).replace('/', '\\') + '\n');
}

DescribedSystem& DescribedSystem::buildsFail(const QString& tool, const QString& output)
{
    m_buildFailures[tool] = output;
    return *this;
}

DescribedSystem& DescribedSystem::testKernel(const CommandOutput& output)
{
    m_testKernel = output;
    return *this;
}

QStringList DescribedSystem::variableNames() const
{
    QStringList names;
    for (const auto& [name, value] : m_variables)
        names << name;
    return names;
}

std::optional<QString> DescribedSystem::variable(const QString& name) const
{
    return m_variables.contains(name) ? std::optional(m_variables.at(name)) : std::nullopt;
}

QString DescribedSystem::resolve(QString path) const
{
    for (const auto& [from, to] : m_links)
        if (path == from || isInside(path, from))
            return resolve(path.replace(0, from.size(), to));
    return path;
}

QString DescribedSystem::realFile(const QString& path) const
{
    return m_files.contains(resolve(path)) ? resolve(path) : QString();
}

QStringList DescribedSystem::entries(const QString& folder) const
{
    const QString real = resolve(folder);
    QStringList names;
    for (const auto& [path, contents] : m_files)
        if (isInside(path, real))
            names << path.mid(real.size() + 1).section('/', 0, 0);
    names.removeDuplicates();
    return names;
}

QString DescribedSystem::readText(const QString& path) const
{
    return hasFile(*this, path) ? m_files.at(resolve(path)) : QString();
}

CommandOutput DescribedSystem::run(const Command& command, std::chrono::milliseconds /*limit*/) const
{
    if (command.program == probeProgram() && m_survey.driver.state == DriverState::Hung)
        return {{ProcessResult::Ending::TimedOut}, {}};
    if (command.program == probeProgram())
        return {{}, formatEventLine("survey", json::write(m_survey).toObject())};
    if (command.program == emulatorCompiler())
        return command.arguments.contains("-ccbin") ? CommandOutput{}
                                                    : failure("the CPU emulator needs g++ or clang++");
    if (command.program.endsWith(programFile("/test")))
        return m_testKernel;
    const auto answer = m_programs.find(resolve(command.program));
    return answer != m_programs.end() ? answer->second(command)
                                      : CommandOutput{{ProcessResult::Ending::FailedToStart}, {}};
}

} // namespace warpdesk::test
