#include "core/doctor/diagnose.h"
#include "core/profile/compatibility.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

class ProfileTest : public QObject {
    Q_OBJECT

    static Gpu gpuOf(int number)
    {
        Gpu gpu;
        gpu.capability = {number / 10, number % 10};
        return gpu;
    }

    static QString spelled(const QList<Target>& targets)
    {
        return json::read<QStringList>(json::write(targets)).join(' ');
    }

private slots:
    void everySpellingMeansTheSame()
    {
        for (const char* text : {"86", "8.6", "sm_86", "compute_86,sm_86", " SM_86 ", "sm86", "8.6+PTX", "-arch=sm_86",
                 "arch=compute_86,code=sm_86", "86;86-real", "８６，"})
            QCOMPARE(spelled(parseTargets(text)), "86");
        QCOMPARE(spelled(parseTargets("12.0, 90a-real compute_80;100f")), "80-virtual 90a-real 100f 120");
        for (const char* text : {"8", "ampere", "86x", "sm_", "8.60", "86 $(id)", "1000"})
            VERIFY_CONTAINS(errorOf([text] { return parseTargets(text); }), "is not an architecture");
    }

    void theStoredSampleBecomesItsFlags()
    {
        const Profile profile = restoreProfile(sample("profile-v1.json"));
        QCOMPARE(nvccFlags(profile).join(' '),
            "-ccbin /usr/bin/g++-12 -std=c++20 -O3 -lineinfo -gencode=arch=compute_80,code=compute_80 "
            "-gencode=arch=compute_86,code=sm_86 -gencode=arch=compute_86,code=compute_86 "
            "-gencode=arch=compute_90a,code=sm_90a --use_fast_math -rdc=true -maxrregcount=64 -cudart=shared -Xptxas "
            "-v");
        QCOMPARE(targetsInFlags(nvccFlags(profile)), profile.targets);
        QCOMPARE(restoreProfile(storeProfile(profile)), profile);
    }

    void onlyDebugTurnsOptimisationOff()
    {
        Profile profile;
        QCOMPARE(nvccFlags(profile).join(' '), "-std=c++17 -O3");
        profile.type = BuildType::Debug;
        QCOMPARE(nvccFlags(profile).join(' '), "-std=c++17 -G -g");
    }

    void theEmulatorKeepsOnlyWhatMeansSomethingOnACpu()
    {
        REQUIRE_EMULATOR_COMPILER();
        Profile profile = restoreProfile(sample("profile-v1.json"));
        profile.type = BuildType::EmuDebug;
        QCOMPARE(nvccFlags(resolveProfile(profile, {})).join(' '),
            "-ccbin /usr/bin/g++-12 -std=c++20 --emu-debug -gencode=arch=compute_90a,code=sm_90a -rdc=true -Xptxas -v");
        Profile withOwnCard = profile;
        withOwnCard.extraFlags = QStringList{"-arch=sm_75"};
        QVERIFY(resolveProfile(withOwnCard, {}).targets.isEmpty());
        QVERIFY(compilerOf(profile).endsWith("/warpdesk-emucc"));
        QVERIFY(!profile.isBuiltIn());
        profile.hostCompiler.clear();
        profile.standard = CppStandard::Cpp17;
        profile.relocatableDeviceCode = false;
        profile.extraFlags.clear();
        QVERIFY(profile.isBuiltIn());
        profile.targets.clear(); // the card is kept, though the built-in lessons ignore it
        QCOMPARE(resolveProfile(profile, {}), Profile::ofType(BuildType::EmuDebug));
    }

    void aGpuThatCannotRunTheBuiltInCodeIsNotUsable()
    {
        Machine machine;
        const auto cause = [&machine](const DeviceCode& code) {
            return diagnoseBuiltInCode(code, machine).value_or(Finding{}).id.toString();
        };
        const DeviceCode cuda13{{13, 0}, parseTargets("75")};
        QCOMPARE(cause(cuda13), "driver-missing");
        machine.driver = {DriverState::Ready, {}, {12, 4}, {}};
        machine.gpus = {gpuOf(61)};
        QCOMPARE(cause(cuda13), "driver-missing-or-too-old");
        QCOMPARE(cause({}), "built-without-cuda");
        machine.driver.newestCuda = {13, 0};
        QCOMPARE(cause(cuda13), "no-kernel-image");
        machine.gpus << gpuOf(86);
        QCOMPARE(cause(cuda13), "");
    }

    void architecturesFollowTheGpus()
    {
        Machine machine;
        machine.toolkits
            = {{"nvcc", {12, 0}, {{{5, 0}}, {{7, 5}}, {{8, 6}}, {{9, 0}}, {{9, 0}, Architecture::Scope::Exact}}, {}}};
        Profile profile;
        profile.nvcc = "nvcc";
        QCOMPARE(spelled(resolveProfile(profile, machine).targets), "75");
        machine.gpus = {gpuOf(120), gpuOf(86), gpuOf(86)};
        QCOMPARE(spelled(resolveProfile(profile, machine).targets), "86 90");
    }

    void saysWhatRunsWhere()
    {
        struct Case {
            const char* targets;
            int gpu;
            Fit fit;
            QVersionNumber toolkit{13, 0, 88};
        };
        const QList<Case> cases{{"90", 90, Fit::Native}, {"80-real", 86, Fit::Native},
            {"86", 80, Fit::BuiltForNewerGpus}, {"80", 90, Fit::CompiledByDriver},
            {"90-virtual", 90, Fit::CompiledByDriver}, {"80-real", 90, Fit::NoPtx},
            {"100-virtual", 90, Fit::BuiltForNewerGpus}, {"90a", 90, Fit::Native}, {"90a", 100, Fit::BuiltForOneChip},
            {"100a", 103, Fit::BuiltForOneChip}, {"100f", 103, Fit::Native}, {"100f", 120, Fit::BuiltForOneChip},
            {"90", 90, Fit::Native, {13, 2}}, {"80", 90, Fit::PtxNewerThanDriver, {13, 2}},
            {"90", 90, Fit::DriverTooOld, {14, 0}}, {"", 90, Fit::NoDeviceCode, {}}};
        const Driver driver{DriverState::Ready, {}, {13, 0}, {}};
        for (const Case& each : cases) {
            const DeviceCode code{each.toolkit, parseTargets(each.targets)};
            QVERIFY2(fitOf(code, gpuOf(each.gpu), driver) == each.fit, each.targets);
            QCOMPARE(describeFit(code, gpuOf(each.gpu), driver).startsWith("will not run, because"), !runs(each.fit));
        }
    }

    void warnsOfTargetsThatWillCauseTrouble()
    {
        const QList<Architecture> accepted{{{6, 1}}, {{10, 0}}, {{10, 0}, Architecture::Scope::Family}};
        const QList<Target> targets = parseTargets("61 99 100 100f");
        QCOMPARE(targetErrors(targets, accepted),
            (QStringList{"This nvcc does not accept sm_99.", "nvcc refuses sm_100 and sm_100f together: keep one."}));
        QCOMPARE(deprecationWarnings(targets), QStringList{"sm_61 is deprecated: CUDA 13 cannot build for it."});
    }
};

WARPDESK_TEST(ProfileTest)
#include "profile_test.moc"
