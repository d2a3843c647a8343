#include "core/base/locations.h"
#include "core/doctor/checkup_report.h"
#include "core/doctor/checkup_words.h"
#include "core/doctor/diagnose.h"
#include "core/doctor/full_check.h"
#include "core/install/conda.h"
#include "core/machine/discovery.h"
#include "core/machine/failed_pairs.h"
#include "core/machine/releases.h"
#include "core/workspace/build_setup.h"
#include "tests/support/described_system.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

using Pc = std::shared_ptr<DescribedSystem>;
using Ending = ProcessResult::Ending;

const QString nvidiaFolder = "C:/Program Files/NVIDIA GPU Computing Toolkit/CUDA/";
const QString secureBoot = "/sys/firmware/efi/efivars/SecureBoot-8be4df61-93ca-11d2-aa0d-00e098032b8c";

Pc withTools(const Pc& pc, const QString& release = "13.0", int gcc = 13)
{
    pc->toolkit("/usr/local/cuda-" + release, release).link("/usr/local/cuda", "/usr/local/cuda-" + release);
    pc->putOnPath("/usr/local/cuda/bin").gcc("/usr/bin/g++", gcc);
    return pc;
}

Pc ubuntu(const QString& release = "13.0", int gcc = 13)
{
    return withTools(DescribedSystem::linuxPc(), release, gcc);
}

Pc withRtx(const Pc& pc, const QString& driver = "580.65.06", const QString& cuda = "13.0")
{
    pc->gpu("RTX 4060", "8.9", driver, cuda);
    return pc;
}

// With the cross-built archive. Its GPU is not on the PCI bus.
Pc jetson()
{
    const Pc pc = DescribedSystem::linuxPc();
    pc->file("/etc/nv_tegra_release").file(helperProgram("cross-built")).gcc("/usr/bin/g++", 11);
    pc->file("/proc/cpuinfo", "model name\t: ARMv8 Processor rev 1 (v8l)\nCPU implementer\t: 0x41\n");
    return pc;
}

Pc withOrin(const Pc& pc)
{
    pc->gpu("Orin", "8.7", "540.4.0", "12.6");
    return pc;
}

Pc windows(const QString& release, const QString& toolset, const QStringList& integration)
{
    const Pc pc = withRtx(DescribedSystem::windowsPc());
    pc->toolkit(nvidiaFolder + 'v' + release, release).putOnPath(nvidiaFolder + 'v' + release + "/bin");
    if (!toolset.isEmpty())
        pc->visualStudio(toolset, integration);
    return pc;
}

Checkup checkupOf(const Pc& pc, const Profile& asked = {})
{
    return checkFully(*pc, discoverMachine(*pc), asked);
}

// Green, amber, red, and a dash for not tried.
QString coloursOf(const Checkup& checkup)
{
    QString colours;
    for (const LinkState& link : checkup.links)
        colours += QStringView(u"?-gar")[static_cast<int>(link.health)];
    return colours;
}

QString rangeFor(const Pc& pc)
{
    const std::optional<ReleaseRange> range = suitableReleases(discoverMachine(*pc));
    return range ? range->oldest.toString() + ".." + range->below.value_or(QVersionNumber()).toString() : "none";
}

// `advice` is part of what the first Finding says to do.
void expect(const char* name, const Pc& pc, const QString& colours, const QString& ids, const QString& advice = {})
{
    QTest::newRow(name) << pc << colours << ids << advice;
}

void describeHardware()
{
    Pc pc = withRtx(ubuntu());
    expect("all well", pc, "gggggg", "");
    pc = DescribedSystem::linuxPc();
    pc->gcc("/usr/bin/g++", 13);
    expect("laptop with no card and no toolkit", pc, "aaagga",
        "no-gpu driver-missing nvcc-not-found tested-on-emulator", "emulator");
    expect("not even a compiler", DescribedSystem::linuxPc("fedora"), "aaarr-",
        "emu-no-compiler no-gpu driver-missing nvcc-not-found", "sudo dnf install gcc-c++");
    (pc = ubuntu())->card("2882").driverPackage("580.65.06").remove("/usr/src/nvidia-580.65.06/dkms.conf");
    pc->remove("/lib/modules/6.8.0-52-generic/modules.dep");
    expect("libcuda but no module", pc, "grggga", "card-without-driver tested-on-emulator", "ubuntu-drivers");
    (pc = ubuntu())
        ->card("128B")
        .file("/sys/bus/pci/devices/0000:02:00.0/uevent", "PCI_CLASS=30000\nPCI_ID=10DE:2684\n");
    expect(
        "old display card before a new one", pc, "grggga", "card-without-driver tested-on-emulator", "ubuntu-drivers");
    (pc = ubuntu())->card("2882");
    expect(
        "card with no driver", pc, "grggga", "card-without-driver tested-on-emulator", "sudo ubuntu-drivers install");
    (pc = withTools(DescribedSystem::linuxPc("arch"), "12.9"))->card("1B80", "nouveau");
    expect("old card under nouveau", pc, "grggga", "nouveau-in-use tested-on-emulator", "driver branch 580");
    (pc = withTools(DescribedSystem::linuxPc("debian")))->card("2882", "nouveau").driverPackage("580.65.06");
    expect("nouveau beside the driver", pc, "grggga", "nouveau-in-use tested-on-emulator", "blacklist nouveau");
    (pc = ubuntu())->card("2882").driverPackage("580.65.06").file(secureBoot, QString("\x06\1\1\1\1"));
    expect("Secure Boot", pc, "grggga", "secure-boot-blocks-module tested-on-emulator", "mokutil --import");
    (pc = ubuntu())->card("2882").driverPackage("580.65.06").file(secureBoot, QString("\x06\1\1\1\1"));
    pc->remove("/lib/modules/6.8.0-52-generic/modules.dep");
    expect(
        "new kernel with no module", pc, "grggga", "driver-module-not-loaded tested-on-emulator", "dkms autoinstall");
    (pc = ubuntu())
        ->card("2882", "nvidia")
        .driverPackage("580.95.05")
        .loadedModule("580.65.06")
        .driverSays(DriverState::Mismatched);
    expect("updated and not restarted", pc, "grggga", "driver-library-mismatch tested-on-emulator", "Restart");
    (pc = ubuntu())->card("2B85", "nvidia").driverPackage("580.65.06").loadedModule("580.65.06");
    expect("RTX 5090 with the closed module", pc, "grggga", "open-kernel-module-required tested-on-emulator",
        "nvidia-driver-580-open");
    (pc = ubuntu("12.9"))->card("1B80").driverPackage("590.44.01");
    expect("GTX 1080 with driver 590", pc, "grggga", "card-dropped-by-driver tested-on-emulator", "branch 580");
    (pc = withTools(DescribedSystem::linuxPc("debian")))->card("2882", "nvidia").loadedModule("550.163.01");
    expect("display driver only", pc, "grggga", "driver-without-cuda tested-on-emulator", "sudo apt install libcuda1");
    (pc = ubuntu())
        ->card("2882", "nvidia")
        .driverPackage("580.65.06")
        .loadedModule("580.65.06")
        .set("CUDA_VISIBLE_DEVICES", "");
    expect("GPU hidden", pc, "agggga", "gpu-hidden tested-on-emulator", "unset CUDA_VISIBLE_DEVICES");
    (pc = withRtx(ubuntu()))->set("CUDA_VISIBLE_DEVICES", "1");
    expect("GPUs filtered", pc, "gggggg", "gpus-filtered");
    (pc = ubuntu())->driverSays(DriverState::Hung);
    expect("driver hangs", pc, "arggga", "driver-hung tested-on-emulator");
    (pc = ubuntu())->file("/usr/bin/srun");
    expect("cluster's login node", pc, "aaggga", "no-gpu driver-missing tested-on-emulator", "srun --gres=gpu:1");
    (pc = ubuntu())->file("/.dockerenv").card("2330", "nvidia").loadedModule("580.65.06");
    expect("container without --gpus", pc, "gaggga", "container-without-gpu tested-on-emulator", "--gpus all");
    expect("Jetson", withOrin(withTools(jetson(), "12.0", 11)), "gggggg", "versions-differ");
    expect("Jetson with no toolkit", withOrin(jetson()), "ggrgga", "nvcc-not-found tested-on-emulator",
        "apt install nvidia-jetpack");
    (pc = withTools(jetson(), "12.0", 11))->driverSays(DriverState::Failed);
    expect("Jetson, not in the group video", pc, "grggga", "driver-state-broken tested-on-emulator", "usermod");
}

void describeWslAndWindows()
{
    Pc pc = withRtx(withTools(DescribedSystem::wsl()));
    expect("WSL, all well", pc, "gggggg", "");
    expect("WSL with no Windows driver", withTools(DescribedSystem::wsl()), "aaggga",
        "no-gpu wsl-without-driver tested-on-emulator");
    (pc = withTools(DescribedSystem::wsl()))->file("/usr/lib/wsl/lib/libcuda.so.1").driverPackage("535.183.01");
    expect("WSL with a Linux driver", pc, "arggga", "wsl-linux-driver tested-on-emulator", "apt purge");
    (pc = withTools(DescribedSystem::wsl()))->file("/usr/lib/wsl/lib/libcuda.so.1").driverSays(DriverState::Failed);
    expect("WSL with the GPU blocked", pc, "arggga", "wsl-gpu-blocked tested-on-emulator", "wsl --update");
    (pc = ubuntu())->file("/proc/sys/kernel/osrelease", "4.4.0-19041-Microsoft\n");
    expect("WSL 1", pc, "aaggga", "no-gpu wsl-1 tested-on-emulator");

    expect("Windows, all well", windows("13.0", "14.44.35207", {"13.0"}), "gggggg", "msvc-not-on-path",
        R"(-ccbin "C:\Program Files\Microsoft Visual Studio\2022\Community\VC\Tools\MSVC\14.44.35207\bin\Hostx64\x64\cl.exe")");
    expect("Visual Studio installed after CUDA", windows("13.0", "14.44.35207", {"12.0"}), "gggagg",
        "vs-integration-missing msvc-not-on-path", "Visual Studio Integration");
    expect("Visual Studio 17.10 with CUDA 12.0", windows("12.0", "14.40.33807", {"12.0"}), "gggrr-",
        "host-compiler-too-new versions-differ msvc-not-on-path", "older MSVC toolset");
    (pc = windows("13.0", {}, {}))->gcc("C:/Qt/Tools/mingw/bin/g++.exe", 13).putOnPath("C:/Qt/Tools/mingw/bin");
    expect("MinGW only", pc, "gggrr-", "mingw-host-compiler", "winget install");
    (pc = windows("13.0", "14.44.35207", {"13.0"}))
        ->putOnPath(
            "C:/Program Files/Microsoft Visual Studio/2022/Community/VC/Tools/MSVC/14.44.35207/bin/Hostx86/x86");
    expect("32-bit developer prompt", pc, "gggagg", "msvc-32bit-tools", "Hostx64");
    (pc = windows("13.0", "14.44.35207", {"13.0"}))->toolkit(nvidiaFolder + "v12.9", "12.9");
    pc->set("CUDA_PATH_V12_9", R"(C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v12.9)");
    pc->set("CUDA_LIB_PATH", R"(C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v12.9\lib\x64\)")
        .set("CUDA_BIN_PATH", R"(C:\CUDA\bin)");
    expect("Windows with legacy variables", pc, "ggaggg", "variable-without-toolkit toolkits-disagree msvc-not-on-path",
        "Correct CUDA_BIN_PATH");
    (pc = DescribedSystem::windowsPc())->card("2882").visualStudio("14.44.35207", {});
    expect("Windows with no driver or toolkit", pc, "grrg--",
        "card-without-driver nvcc-not-found not-tested-on-emulator", "nvidia.com/drivers");
}

void describeVersions()
{
    const CommandOutput noImage{{Ending::Exited, 1}, "no kernel image is available for execution on the device"};
    Pc pc = ubuntu();
    pc->gpu("GTX 1080", "6.1", "580.65.06", "13.0").testKernel(noImage).file("/home/ada/.local/bin/micromamba");
    expect("GTX 1080 with CUDA 13", pc, "ggrggr", "card-too-old-for-toolkit", "warpdesk doctor --install");
    (pc = ubuntu())->gpu("GTX 1080", "6.1", "580.65.06", "13.0").toolkit("/opt/cuda-12.9", "12.9");
    expect("GTX 1080 with CUDA 12 too", pc, "ggaggg", "card-too-old-for-toolkit versions-differ",
        "builds with CUDA 12.9.88");
    (pc = ubuntu("12.0", 12))->gpu("GTX 680", "3.0", "470.256.02", "11.4").testKernel(noImage);
    expect("Kepler card", pc, "grrggr", "driver-too-old card-too-old-for-toolkit");
    (pc = ubuntu("10.2", 8))->gpu("GTX 680", "3.0", "470.256.02", "11.4");
    expect("Kepler card with its own toolkit", pc, "ggaggg", "toolkit-too-old versions-differ");
    (pc = ubuntu("12.0", 12))->gpu("RTX 5090", "12.0", "580.65.06", "13.0");
    expect("RTX 5090 with CUDA 12.0", pc, "ggaggg", "card-newer-than-toolkit versions-differ");
    (pc = withRtx(ubuntu(), "550.54.14", "12.4"))
        ->testKernel({{Ending::Exited, 1}, "CUDA driver version is insufficient"});
    expect("CUDA 13 on driver 550", pc, "grgggr", "driver-too-old", "micro.mamba.pm");
    expect("CUDA 12.9 on driver 550", withRtx(ubuntu("12.9"), "550.54.14", "12.4"), "gagggg",
        "toolkit-newer-than-driver", "-arch=native");
    (pc = ubuntu("99.0", 31))->gpu("Future", "42.0", "990.10", "99.0");
    expect("newer than every table", pc, "gggggg", "");
    expect("gcc too new", withRtx(ubuntu("12.0", 14)), "gggrr-", "host-compiler-too-new versions-differ",
        "sudo apt install g++-12");
    (pc = withRtx(ubuntu("12.0", 14)))->gcc("/usr/bin/g++-11", 11).gcc("/usr/bin/g++-12", 12);
    expect("gcc too new, with older ones", pc, "gggagg", "host-compiler-too-new versions-differ",
        "-ccbin /usr/bin/g++-12 ");
    expect("gcc too old", withRtx(ubuntu("13.0", 4)), "gggrr-", "host-compiler-too-old");
    (pc = withRtx(ubuntu("11.5", 11)))->gcc("/usr/bin/g++-10", 10);
    pc->buildsFail("/usr/bin/g++",
        "/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with '...':");
    expect("Ubuntu 22.04's own toolkit", pc, "ggagr-", "host-headers-break-nvcc toolkit-too-old versions-differ");
}

void describeInstallations()
{
    const QString environment = "/home/ada/miniforge3/envs/gpu";
    const QString condasGcc = environment + "/bin/x86_64-conda-linux-gnu-g++";
    Pc pc = withRtx(DescribedSystem::linuxPc());
    pc->toolkit(environment, "13.0").gcc(condasGcc, 15);
    expect("conda, not activated", pc, "gggggg", "nvcc-not-on-path", "export PATH=" + environment + "/bin:$PATH");
    (pc = withRtx(ubuntu()))->toolkit(environment, "12.9").gcc(condasGcc, 14);
    pc->set("CONDA_PREFIX", environment).set("NVCC_PREPEND_FLAGS", " -ccbin=" + condasGcc);
    expect("conda's flags reach another toolkit", pc, "ggaggg", "nvcc-flags-leaked", "unset NVCC_PREPEND_FLAGS");
    (pc = withRtx(DescribedSystem::linuxPc()))->gcc("/usr/bin/g++", 13).file("/usr/bin/conda");
    pc->file("/home/ada/.local/lib/python3.12/site-packages/nvidia/cuda_runtime/lib/libcudart.so.12");
    expect("PyTorch's wheels only", pc, "ggrgga", "nvcc-not-found tested-on-emulator runtime-without-nvcc",
        "warpdesk doctor --install");
    (pc = withRtx(ubuntu()))->remove("/usr/local/cuda-13.0/extras/CUPTI/lib64/libcupti.so.13");
    expect("no CUPTI", pc, "gggggg", "cupti-missing", "the package is cuda-cupti");
    (pc = withRtx(ubuntu()))->remove("/usr/local/cuda-13.0/extras/CUPTI/lib64/libcupti.so.13").file("/usr/bin/conda");
    expect("no CUPTI, with conda", pc, "gggggg", "cupti-missing", "warpdesk doctor --install");
    (pc = withRtx(ubuntu()))->toolkit("/srv/cuda", "12.9").set("CUDA_HOME", "/srv/cuda/");
    expect("CUDA_HOME and PATH disagree", pc, "ggaggg", "toolkits-disagree", "export CUDA_HOME=/usr/local/cuda-13.0");
    (pc = withRtx(ubuntu()))->set("CUDA_HOME", "/usr/local/cuda/bin");
    expect(
        "CUDA_HOME is the bin folder", pc, "ggaggg", "variable-not-a-toolkit", "export CUDA_HOME=/usr/local/cuda-13.0");
    (pc = withRtx(ubuntu()))->toolkit("/srv/cuda", "12.9").set("CUDA_INC_PATH", "/srv/cuda/include");
    expect("CUDA_INC_PATH disagrees", pc, "ggaggg", "toolkits-disagree", "=/usr/local/cuda-13.0/include");
    (pc = withRtx(ubuntu()))->toolkit("/srv/cuda", "12.9").set("CUDA_HOME", "/srv/cuda").set("PATH", "/usr/bin");
    expect("CUDA_HOME alone", pc, "gggggg", "versions-differ nvcc-not-on-path");
    (pc = withRtx(ubuntu()))->gcc("/home/ada/bin/gcc", 16).putOnPath("/home/ada/bin");
    expect("gcc newer than g++", pc, "gggagg", "host-compiler-too-new", "-ccbin /usr/bin/g++ ");
    (pc = withRtx(ubuntu()))->link("/home/ada/bin/nvcc", "/usr/local/cuda/bin/nvcc").putOnPath("/home/ada/bin");
    expect("nvcc behind a link", pc, "ggaggg", "nvcc-symlinked", "export PATH=/usr/local/cuda-13.0/bin:$PATH");
    (pc = withRtx(ubuntu()))->remove("/usr/local/cuda-13.0/nvvm/bin/cicc");
    expect("partial toolkit", pc, "ggrgr-", "toolkit-incomplete");
    (pc = withRtx(ubuntu()))->hangs("/net/cuda/bin/nvcc").putOnPath("/net/cuda/bin").hangs("/usr/bin/clang++");
    expect("tools that hang", pc, "ggaagg", "probe-hung probe-hung");
    (pc = withRtx(ubuntu()))->set("TMPDIR", "/scratch/gone");
    expect("TMPDIR missing", pc, "ggggag", "temp-folder-unusable", "unset TMPDIR");
    (pc = withRtx(ubuntu()))->set("TMPDIR", "/tmp/a,b").file("/tmp/a,b/x");
    expect("TMPDIR with a comma", pc, "ggggag", "temp-folder-misread");
    (pc = withRtx(ubuntu()))->testKernel({{Ending::TimedOut}, {}});
    expect("kernel hangs", pc, "gggggr", "test-run-hung");
    (pc = withRtx(ubuntu()))->testKernel({{}, "2 of 256 results are right"});
    expect("kernel is wrong", pc, "gggggr", "test-run-wrong");
}

} // namespace

class DescribedMachinesTest : public QObject {
    Q_OBJECT

private slots:
    void eachGetsItsChainAndItsRemedy_data()
    {
        QTest::addColumn<Pc>("pc");
        QTest::addColumn<QString>("colours");
        QTest::addColumn<QString>("ids");
        QTest::addColumn<QString>("advice");
        describeHardware();
        describeWslAndWindows();
        describeVersions();
        describeInstallations();
    }

    void eachGetsItsChainAndItsRemedy()
    {
        QFETCH(Pc, pc);
        QFETCH(QString, colours);
        QFETCH(QString, ids);
        QFETCH(QString, advice);
        const Checkup checkup = checkupOf(pc);
        QCOMPARE(coloursOf(checkup) + ' ' + idsOf(checkup.findings()).join(' '), colours + ' ' + ids);
        const Advice first = adviceFor(checkup.findings().value(0));
        VERIFY_CONTAINS(first.remedy + ' ' + first.command, advice);
        const QString report = checkupAsMarkdown(checkup, Anonymiser(checkup.machine, {}, *pc));
        QVERIFY2(!report.contains(QRegularExpression(R"(\bada\b|Byron|\{\w+\})")), qPrintable(report));
        QCOMPARE(json::write(json::read<Machine>(json::write(checkup.machine))), json::write(checkup.machine));
    }

    void aJetsonBuildsTheLessonsWithItsOwnToolkit()
    {
        const Machine bare = discoverMachine(*withOrin(jetson()));
        QCOMPARE(diagnoseBuiltInCode({}, bare).value().id.toString(), "lessons-need-toolkit");
        QVERIFY(planCommand(bare, {}).arguments.contains("arm-variant=*=tegra"));

        const Machine machine = discoverMachine(*withOrin(withTools(jetson(), "12.0", 11)));
        QVERIFY(!diagnoseBuiltInCode({}, machine));
        const Profile profile = resolveProfile({}, machine);
        QCOMPARE(profile.nvcc, "/usr/local/cuda-12.0/bin/nvcc");
        VERIFY_CONTAINS(nvccFlags(profile).join(' '), "sm_87");
    }

    void anArmCpuIsNamed_data()
    {
        QTest::addColumn<QString>("lscpu");
        QTest::newRow("ARM Cortex-A78AE") << "Vendor ID:     ARM\nModel name:    Cortex-A78AE\nModel:         1\n";
        QTest::newRow("ARM Cortex-X925 + Cortex-A725") << "Vendor ID:     ARM\n  Model name:  Cortex-X925\n    BIOS "
                                                          "Model name: GB10\n  Model name:  Cortex-A725\n";
        QTest::newRow("Apple") << "Vendor ID:     Apple\nModel name:    -\n";
    }

    void anArmCpuIsNamed()
    {
        QFETCH(QString, lscpu);
        QCOMPARE(discoverTools(jetson()->program("/usr/bin/lscpu", lscpu)).cpu.name, QTest::currentDataTag());
    }

    void aToolkitForTwoCpusGivesThisOnesLibraries()
    {
        const auto librariesOn = [](const Pc& pc) {
            for (const QString target : {"sbsa-linux", "x86_64-linux"})
                pc->file("/usr/local/cuda-13.0/targets/" + target + "/lib/libcudart.so");
            return discoverTools(*withTools(pc)).toolkits.first().libraryFolder;
        };
        QCOMPARE(librariesOn(jetson()), "/usr/local/cuda-13.0/targets/sbsa-linux/lib");
        QCOMPARE(librariesOn(DescribedSystem::linuxPc()), "/usr/local/cuda-13.0/targets/x86_64-linux/lib");
    }

    void aPairThatOnlyABuildShowsToBeBadIsPassedOver()
    {
        const Pc pc = withRtx(ubuntu("12.9", 14));
        pc->gcc("/opt/conda/bin/x86_64-conda-linux-gnu-g++", 13);
        pc->buildsFail(
            "/usr/bin/g++", R"(error: exception specification is incompatible with that of previous function "cospi")");
        const Checkup checkup = checkupOf(pc);
        QCOMPARE(coloursOf(checkup), "ggggag");
        QCOMPARE(checkup.findings().first().id.toString(), "glibc-math-conflict");
        QCOMPARE(checkup.profile.hostCompiler, "/opt/conda/bin/x86_64-conda-linux-gnu-g++");

        const auto laterBuildUses = [&] { return setUpBuild(*pc, {}, TypeChoice::Default).profile.hostCompiler; };
        QCOMPARE(laterBuildUses(), "");
        QCOMPARE(storeFailedPairs(checkup.machine.failedPairs), sample("failed-pairs-v1.json"));
        pc->file(failedPairsFile(), sample("failed-pairs-v1.json"));
        QCOMPARE(laterBuildUses(), checkup.profile.hostCompiler);
        pc->remove(failedPairsFile()).file("/usr/include/features.h", "#define\t__GLIBC_MINOR__\t41\n");
        QCOMPARE(laterBuildUses(), checkup.profile.hostCompiler);
        QCOMPARE(coloursOf(checkupOf(pc)), "gggagg");
        pc->file("/usr/local/cuda-12.9/include/crt/math_functions.h", "extern double cospi(double x) __NV_SPECIFIER;");
        QCOMPARE(laterBuildUses(), "");
    }

    void aBrokenToolkitIsPassedOverWithEveryCompiler()
    {
        const Pc pc = withRtx(ubuntu());
        pc->toolkit("/opt/cuda-12.9", "12.9")
            .gcc("/usr/bin/g++-10", 10)
            .gcc("/usr/bin/g++-11", 11)
            .gcc("/usr/bin/g++-12", 12);
        pc->buildsFail("cuda-13.0", "ptxas died due to signal 11");
        pc->file(failedPairsFile(), storeFailedPairs(checkupOf(pc).machine.failedPairs));
        QCOMPARE(setUpBuild(*pc, {}, TypeChoice::Default).profile.nvcc, "/opt/cuda-12.9/bin/nvcc");
    }

    void aPairThatHasBeenMendedIsForgiven()
    {
        const Pc pc = withRtx(ubuntu("12.9", 14));
        pc->file(failedPairsFile(), sample("failed-pairs-v1.json"));
        QCOMPARE(discoverMachine(*pc).failedPairs.size(), 1);
        QCOMPARE(checkupOf(pc).machine.failedPairs.size(), 0);
    }

    void theEmulatorFindsACompilerThatIsNotOnPath()
    {
        const Pc pc = DescribedSystem::linuxPc();
        const QString compiler = "/opt/conda/bin/x86_64-conda-linux-gnu-g++";
        pc->gcc(compiler, 15);
        QCOMPARE(coloursOf(checkupOf(pc)), "aaagga");
        QCOMPARE(
            setUpBuild(*pc, Profile::ofType(BuildType::EmuDebug), TypeChoice::Explicit).profile.hostCompiler, compiler);
    }

    void aToolkitThatHasGoneIsNamed()
    {
        Profile asked;
        asked.nvcc = "/gone/bin/nvcc";
        QCOMPARE(idsOf(checkupOf(withRtx(ubuntu()), asked)[Link::Toolkit].findings), QStringList{"toolkit-gone"});
    }

    void aNamedPairIsJudgedAsItIsAndOffersAProvedOne()
    {
        const Pc pc = withRtx(ubuntu("12.0", 14));
        pc->gcc("/usr/bin/g++-12", 12).gcc("/usr/bin/g++-11", 11).buildsFail("g++-12", "cc1plus: Segmentation fault");
        Profile asked;
        asked.hostCompiler = "/usr/bin/g++";
        const Checkup checkup = checkupOf(pc, asked);
        QCOMPARE(coloursOf(checkup), "gggrr-");
        const Finding first = checkup.findings().first();
        QCOMPARE(adviceFor(first).seen, "gcc 14.2.0 is too new for CUDA 12.0.88, which takes up to gcc 12.");
        QCOMPARE(adviceFor(first).fix, Fix::UsePair);
        QCOMPARE(first.fact(Fact::CompilerPath), "/usr/bin/g++-11");
    }

    void aBuildThatWorksOutweighsTheHeader()
    {
        const Pc pc = withRtx(ubuntu());
        pc->file("/usr/local/cuda-13.0/include/crt/host_config.h", "#if 0\n#if __GNUC__ > 9\n");
        QCOMPARE(coloursOf(checkupOf(pc)), "gggggg");
    }

    void theToolkitToInstallSuitsTheCardAndTheDriver()
    {
        const auto with = [](const char* capability, const char* cuda) {
            const Pc pc = DescribedSystem::linuxPc();
            pc->gpu("GPU", capability, "1", cuda);
            return rangeFor(pc);
        };
        QCOMPARE(rangeFor(DescribedSystem::linuxPc()), "12.0..");
        QCOMPARE(with("9.0", "13.0"), "12.0..13.1");
        QCOMPARE(with("8.6", "12.2"), "12.0..12.3");
        QCOMPARE(with("6.1", "13.0"), "12.0..13.0");
        QCOMPARE(with("12.0", "13.2"), "12.8..13.3");
        QCOMPARE(with("7.5", "14.1"), "12.0..14.0");
        QCOMPARE(with("42.0", "99.0"), "12.0..99.1");
        QCOMPARE(with("3.5", "11.4"), "none");
        QCOMPARE(with("8.6", "11.8"), "none");
        const Pc pascalWithNoDriver = DescribedSystem::linuxPc();
        pascalWithNoDriver->card("1B80");
        QCOMPARE(rangeFor(pascalWithNoDriver), "12.0..13.0");
    }

    void theReportNamesNeitherUserNorHost()
    {
        const Anonymiser anonymise(QList{accountOf(*DescribedSystem::linuxPc(), "lab-7.cs.example.edu")});
        QCOMPARE(anonymise("/home/ada/cuda /scratch/Ada/x ada@lab-7:~$ lab-7.cs.example.edu canada /home/adam/y"),
            "~/cuda /scratch/USER/x USER@HOST:~$ HOST canada /home/USER/y");
        QCOMPARE(anonymise(R"(/mnt/c/Users/Grace Hopper/x C:\Users\张伟\y)"), R"(/mnt/c/Users/USER/x C:\Users\USER\y)");

        const Pc pc = withRtx(ubuntu());
        pc->set("NVCC_APPEND_FLAGS", "<img src=x> | `a` -I/home/ada");
        VERIFY_CONTAINS(checkupAsMarkdown(checkupOf(pc), anonymise), R"(“\<img src=x\> \| \`a\` -I)");
    }

    // As conda-forge lays out CUDA 12 there. Its nvcc looks only in lib/x64.
    void condasToolkitOnWindowsIsToldWhereItsLibrariesAre()
    {
        const QString library = "C:/Users/me/miniforge3/envs/cuda/Library";
        const Pc pc = withRtx(DescribedSystem::windowsPc());
        pc->toolkit(library, "12.9").putOnPath(library + "/bin").visualStudio("14.44.35207", {});
        pc->remove(library + "/lib/x64/cudart.lib").file(library + "/lib/cudart.lib");
        const Machine machine = discoverMachine(*pc);
        QCOMPARE(machine.toolkits.value(0).missingParts, QStringList());
        QCOMPARE(runtimePathFlags({}, machine.toolkits.value(0)), QStringList{"-L" + library + "/lib"});
    }
};

WARPDESK_TEST(DescribedMachinesTest)
#include "described_machines_test.moc"
