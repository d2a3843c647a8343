#include "core/profile/profile.h"

#include "core/base/json.h"
#include "core/base/locations.h"
#include "core/base/tr.h"
#include "core/machine/compiler_command.h"
#include "core/machine/search.h"
#include "core/machine/visual_studio.h"
#include "core/profile/pairing.h"

#include <QRegularExpression>

namespace warpdesk {
namespace {

constexpr json::Format profileFormat{"warpdesk-profile", 1};

// The newest that is not too new, since its PTX still runs; failing that, the toolkit's oldest.
Architecture closestTo(ComputeCapability wanted, const Toolkit& toolkit)
{
    Architecture closest = toolkit.architectures.value(0, {wanted});
    for (const Architecture& accepted : toolkit.architectures)
        if (accepted.scope == Architecture::Scope::Portable && accepted.capability <= wanted)
            closest = accepted;
    return closest;
}

Profile withoutGpuOptions(const Profile& profile)
{
    Profile kept = Profile::ofType(profile.type);
    kept.hostCompiler = profile.hostCompiler;
    kept.standard = profile.standard;
    kept.relocatableDeviceCode = profile.relocatableDeviceCode;
    kept.extraFlags = profile.extraFlags;
    return kept;
}

// The emulator is one card: the newest that is named, unless its extra flags name one.
Profile resolveForEmulator(const Profile& profile)
{
    Profile resolved = withoutGpuOptions(profile);
    resolved.estimates = profile.estimates;
    if (!profile.targets.isEmpty() && targetsInFlags(profile.extraFlags).isEmpty())
        resolved.targets = {{std::ranges::max(profile.targets, {}, &Target::architecture).architecture, true, false}};
    return resolved;
}

} // namespace

Profile Profile::ofType(BuildType type)
{
    Profile profile;
    profile.type = type;
    return profile;
}

Profile Profile::estimating() const
{
    Profile profile = *this;
    profile.type = BuildType::EmuRelease;
    profile.estimates = true;
    return profile;
}

QString Profile::buildName() const
{
    return estimates && type == BuildType::EmuRelease ? "emu-estimate" : nameOf(type);
}

bool Profile::isBuiltIn() const
{
    if (!isEmulated())
        return nvcc.isEmpty();
    return type != BuildType::EmuChecked && withoutGpuOptions(*this) == ofType(type);
}

bool Profile::usesMsvc() const
{
    return VisualStudio::owning(hostCompiler).has_value();
}

SourceOptions SourceOptions::changedBetween(const Profile& before, const Profile& after)
{
    SourceOptions changed;
    if (after.standard != before.standard)
        changed.standard = after.standard;
    if (after.relocatableDeviceCode != before.relocatableDeviceCode)
        changed.relocatableDeviceCode = after.relocatableDeviceCode;
    if (after.extraFlags != before.extraFlags)
        changed.extraFlags = after.extraFlags;
    return changed;
}

void SourceOptions::applyTo(Profile& profile) const
{
    profile.standard = standard.value_or(profile.standard);
    profile.relocatableDeviceCode = relocatableDeviceCode.value_or(profile.relocatableDeviceCode);
    profile.extraFlags = extraFlags.value_or(profile.extraFlags);
}

QList<Target> detectedTargets(const Toolkit& toolkit, const QList<Gpu>& gpus)
{
    QList<Target> targets;
    for (const Gpu& gpu : gpus)
        if (const Target target{closestTo(gpu.capability, toolkit)}; !targets.contains(target))
            targets << target;
    if (targets.isEmpty())
        targets << Target{closestTo(oldestCurrentCapability, toolkit)};
    std::ranges::sort(targets, {}, &Target::architecture);
    return targets;
}

bool buildsLessonsOnFirstUse(const Machine& machine)
{
    return !machine.host.shipsGpuLessons() && !machine.gpus.isEmpty()
        && std::ranges::any_of(rankPairs(machine), [&](Pair pair) { return isPromising(pair, machine); });
}

Profile resolveProfile(Profile profile, const Machine& machine)
{
    if (profile.isEmulated())
        return resolveForEmulator(profile);
    if (profile.isBuiltIn() && !buildsLessonsOnFirstUse(machine))
        return {};
    if (profile.isBuiltIn())
        profile = withPair({}, rankPairs(machine).first());
    const Pair best = rankPairs(machine, profile).value(0);
    if (best.toolkit != nullptr && profile.targets.isEmpty())
        profile.targets = detectedTargets(*best.toolkit, machine.gpus);
    // MSVC is always named, since its place tells which environment to set up.
    if (best.compiler != nullptr
        && (best.compiler->path != best.toolkit->defaultCompiler
            || best.compiler->family == HostCompiler::Family::Msvc))
        profile.hostCompiler = best.compiler->path;
    return profile;
}

bool needsWsl(const Profile& profile, const Machine& machine)
{
    return !machine.host.traits().hasEmulatorCompiler && profile.isEmulated()
        && withoutGpuOptions(profile) != Profile::ofType(BuildType::EmuRelease);
}

QString compilerOf(const Profile& profile)
{
    return profile.isEmulated() ? emulatorCompiler() : profile.nvcc;
}

QStringList buildTypeFlags(BuildType type)
{
    // -O3 is for the host. Device code is always optimised, unless -G says otherwise.
    switch (type) {
    case BuildType::Release:
        return {"-O3"};
    case BuildType::Profile:
        return {"-O3", "-lineinfo"};
    case BuildType::Debug:
        return {"-G", "-g"};
    case BuildType::EmuRelease:
        return {"--emu-release"};
    case BuildType::EmuChecked:
        return {"--emu-checked"};
    case BuildType::EmuDebug:
        return {"--emu-debug"};
    }
    return {};
}

QStringList nvccFlags(const Profile& resolved)
{
    QStringList flags;
    if (!resolved.hostCompiler.isEmpty())
        flags << "-ccbin" << resolved.hostCompiler;
    if (resolved.usesMsvc())
        flags << QStringList(flagsForMsvc.begin(), flagsForMsvc.end());
    flags << "-std=c++" + nameOf(resolved.standard)
          << (resolved.isEmulated() ? QStringList{"--" + resolved.buildName()} : buildTypeFlags(resolved.type));
    return flags << targetFlags(resolved.targets) << optionFlags(resolved);
}

Command compileCommand(const Profile& resolved, const QStringList& arguments)
{
    return compilerCommand(
        spelledForNvcc(compilerOf(resolved)), nvccFlags(resolved) + arguments, resolved.hostCompiler);
}

QStringList optionFlags(const Profile& resolved)
{
    QStringList flags;
    if (resolved.fastMath)
        flags << "--use_fast_math";
    if (resolved.relocatableDeviceCode)
        flags << "-rdc=true";
    if (resolved.registerCap)
        flags << QString("-maxrregcount=%1").arg(*resolved.registerCap);
    if (resolved.runtime == RuntimeLinkage::Shared)
        flags << "-cudart=shared";
    else if (resolved.usesMsvc()) // where CUDA 13's default is a runtime that the driver loads
        flags << "-cudart=static";
    for (const CudaLibrary library : resolved.libraries) // nvcc puts them after the objects, and ignores them with -c
        flags << "-l" + nameOf(library);
    return flags << resolved.extraFlags;
}

std::optional<PathFlag> asPathFlag(const QString& flag)
{
    static const QRegularExpression withPath(R"(\A(-I|-L|-include=|-isystem=|(?!-))(.+))");
    const auto match = withPath.match(flag);
    return match.hasMatch() ? std::optional(PathFlag{match.captured(1), match.captured(2)}) : std::nullopt;
}

QStringList runtimePathFlags(const Profile& profile, const Toolkit& toolkit)
{
    QStringList flags;
    if (toolkit.needsLibraryFlag)
        flags << "-L" + spelledForNvcc(toolkit.libraryFolder);
    const bool loadsLibraries = profile.runtime == RuntimeLinkage::Shared || !profile.libraries.isEmpty();
    if (loadsLibraries && !toolkit.libraryFolder.isEmpty() && !profile.usesMsvc())
        flags << "-Xlinker"
              << "-rpath=\"" + toolkit.libraryFolder + '"';
    return flags;
}

QStringList runtimePathFlags(const Profile& profile, const Machine& machine)
{
    const Toolkit* toolkit = machine.findToolkit(profile.nvcc);
    return toolkit != nullptr ? runtimePathFlags(profile, *toolkit) : QStringList();
}

QList<EnvironmentChange> runtimeVariables(const Profile& resolved)
{
    if (platform::traits.hasRpath)
        return {};
    const auto before = [](const char* name, const QString& folders) {
        return EnvironmentChange{name, QDir::toNativeSeparators(folders) + ';' + qEnvironmentVariable(name)};
    };
    QList<EnvironmentChange> variables{before("WARPDESK_LIBRARY_FOLDER", installedPath({}))};
    // CUDA 13's installer puts the DLLs in the first folder, and pip's wheels in the second.
    if (const QString bin = folderOf(resolved.nvcc); !bin.isEmpty())
        variables << before("PATH", bin + "/x64;" + bin + "/x86_64;" + bin);
    return variables;
}

QString buildTypeLabel(BuildType type)
{
    switch (type) {
    case BuildType::Release:
        return Tr::tr("Release");
    case BuildType::Profile:
        return Tr::tr("Profile");
    case BuildType::Debug:
        return Tr::tr("Debug");
    case BuildType::EmuRelease:
        return Tr::tr("EmuRelease");
    case BuildType::EmuChecked:
        return Tr::tr("EmuChecked");
    case BuildType::EmuDebug:
        return Tr::tr("EmuDebug");
    }
    return {};
}

QByteArray storeProfile(const Profile& profile)
{
    return json::indented(json::document(json::write(profile).toObject(), profileFormat));
}

Profile restoreProfile(const QByteArray& stored)
{
    return json::read<Profile>(json::openDocument(stored, profileFormat));
}

} // namespace warpdesk
