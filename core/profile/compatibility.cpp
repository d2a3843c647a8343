#include "core/profile/compatibility.h"

#include "core/base/tr.h"

namespace warpdesk {
namespace {

using Scope = Architecture::Scope;

bool machineCodeRuns(Architecture built, ComputeCapability gpu)
{
    if (built.scope == Scope::Exact)
        return built.capability == gpu;
    return built.capability.major == gpu.major && built.capability.minor <= gpu.minor;
}

bool ptxCompiles(Architecture built, ComputeCapability gpu)
{
    return built.scope == Scope::Portable ? built.capability <= gpu : machineCodeRuns(built, gpu);
}

QString releaseOf(const QVersionNumber& version)
{
    return QString("%1.%2").arg(version.majorVersion()).arg(version.minorVersion());
}

} // namespace

Fit fitOf(const DeviceCode& code, const Gpu& gpu, const Driver& driver)
{
    const auto anyTarget = [&code](auto test) { return std::ranges::any_of(code.targets, test); };
    const QVersionNumber release(code.toolkitVersion.majorVersion(), code.toolkitVersion.minorVersion());
    if (code.toolkitVersion.isNull())
        return Fit::NoDeviceCode;
    // Within one major version an older driver runs machine code, but cannot read newer PTX.
    if (release.majorVersion() > driver.newestCuda.majorVersion())
        return Fit::DriverTooOld;
    if (anyTarget([&](const Target& target) {
            return target.machineCode && machineCodeRuns(target.architecture, gpu.capability);
        }))
        return Fit::Native;
    if (anyTarget([&](const Target& target) { return target.ptx && ptxCompiles(target.architecture, gpu.capability); }))
        return release > driver.newestCuda ? Fit::PtxNewerThanDriver : Fit::CompiledByDriver;
    if (anyTarget([&](const Target& target) { return ptxCompiles(target.architecture, gpu.capability); }))
        return Fit::NoPtx;
    if (anyTarget([&](const Target& target) { return target.architecture.capability <= gpu.capability; }))
        return Fit::BuiltForOneChip;
    return Fit::BuiltForNewerGpus;
}

QString describeFit(const DeviceCode& code, const Gpu& gpu, const Driver& driver)
{
    const QString toolkit = releaseOf(code.toolkitVersion);
    const QString own = "sm_" + QString::number(gpu.capability.number());
    switch (fitOf(code, gpu, driver)) {
    case Fit::Native:
        return Tr::tr("runs natively");
    case Fit::CompiledByDriver:
        return Tr::tr("compiled by the driver at start");
    case Fit::NoDeviceCode:
        return Tr::tr("will not run, because this Warpdesk was built without a CUDA toolkit");
    case Fit::DriverTooOld:
        return Tr::tr("will not run, because CUDA %1 needs a newer driver than this one, which stops at CUDA %2")
            .arg(toolkit, driver.newestCuda.toString());
    case Fit::PtxNewerThanDriver:
        return Tr::tr(
            "will not run, because there is no machine code for %1, and this driver cannot read CUDA %2's PTX")
            .arg(own, toolkit);
    case Fit::BuiltForNewerGpus:
        return Tr::tr("will not run, because every target is newer than this GPU's %1").arg(own);
    case Fit::BuiltForOneChip:
        return Tr::tr("will not run, because “a” and “f” targets run only on their own chip or family, and this is %1")
            .arg(own);
    case Fit::NoPtx:
        return Tr::tr("will not run, because the machine code is for an older generation than %1, and there is no PTX")
            .arg(own);
    }
    return {};
}

QStringList targetErrors(const QList<Target>& targets, const QList<Architecture>& accepted)
{
    QStringList errors;
    for (const Target& target : targets) {
        const Architecture architecture = target.architecture;
        const auto isPlainTwin = [&](const Target& other) {
            return other.machineCode && other.architecture == Architecture{architecture.capability};
        };
        if (!accepted.contains(architecture))
            errors << Tr::tr("This nvcc does not accept sm_%1.").arg(architecture.toString());

        else if (architecture.scope == Scope::Family && target.machineCode && std::ranges::any_of(targets, isPlainTwin))
            errors << Tr::tr("nvcc refuses sm_%1 and sm_%1f together: keep one.").arg(architecture.capability.number());
    }
    return errors;
}

QStringList deprecationWarnings(const QList<Target>& targets)
{
    QStringList warnings;
    for (const Target& target : targets)
        if (target.architecture.capability < oldestCurrentCapability)
            warnings << Tr::tr("sm_%1 is deprecated: CUDA 13 cannot build for it.").arg(target.architecture.toString());
    return warnings;
}

} // namespace warpdesk
