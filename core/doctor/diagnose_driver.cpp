// Why the driver offers no GPU. CUDA gives one error for many causes, which the system's own files tell apart.

#include "core/doctor/diagnose.h"
#include "core/findings/catalogue.h"
#include "core/machine/releases.h"

namespace warpdesk {
namespace {

std::optional<Finding> diagnoseWsl(const Host& host)
{
    const DriverFiles& files = host.driverFiles;
    if (host.platform == Platform::Wsl1)
        return makeFinding(FindingId::Wsl1);
    if (host.isContainer) // of Docker Desktop, which mounts the driver elsewhere
        return std::nullopt;
    if (!files.wslHasLibrary)
        return makeFinding(FindingId::WslWithoutDriver);
    if (!files.libraryVersion.isEmpty())
        return makeFinding(FindingId::WslLinuxDriver, {files.libraryVersion});
    return makeFinding(FindingId::WslGpuBlocked);
}

Finding whyNotLoaded(const Host& host)
{
    const DriverFiles& files = host.driverFiles;
    const PciCard card = host.mainCard();
    if (card.isReserved())
        return makeFinding(FindingId::CardKeptForVm);
    if (const auto last = familyOf(card).lastDriver; last && files.libraryVersion.section('.', 0, 0).toInt() > *last)
        return makeFinding(FindingId::CardDroppedByDriver, {files.libraryVersion, QString::number(*last)});
    if (files.moduleIsInstalled && !files.moduleIsBuilt)
        return makeFinding(FindingId::DriverModuleNotLoaded);
    if (card.kernelDriver == "nouveau" || card.kernelDriver.startsWith("nova", Qt::CaseInsensitive))
        return makeFinding(FindingId::NouveauInUse, {card.kernelDriver});
    if (files.moduleIsBuilt && files.secureBoot)
        return makeFinding(FindingId::SecureBootBlocksModule, {"nvidia"});
    return makeFinding(files.moduleIsBuilt ? FindingId::DriverModuleNotLoaded : FindingId::CardWithoutDriver);
}

std::optional<Finding> diagnoseCard(const Host& host, const Driver& driver)
{
    const DriverFiles& files = host.driverFiles;
    const bool isMissing = driver.state == DriverState::Missing;
    if (host.isWindows() || host.isContainer) {
        const FindingId id = host.isContainer ? FindingId::ContainerWithoutGpu : FindingId::CardWithoutDriver;
        return isMissing ? std::optional(makeFinding(id)) : std::nullopt;
    }
    if (files.loadedModuleVersion.isEmpty())
        return whyNotLoaded(host);
    if (isMissing)
        return makeFinding(FindingId::DriverWithoutCuda, {files.loadedModuleVersion});
    if (!files.libraryVersion.isEmpty() && files.libraryVersion != files.loadedModuleVersion)
        return makeFinding(
            FindingId::DriverLibraryMismatch, {files.loadedModuleVersion, files.libraryVersion}, driver.detail);
    if (!files.loadedModuleIsOpen && familyOf(host.mainCard()).needsOpenModule())
        return makeFinding(FindingId::OpenKernelModuleRequired);
    return std::nullopt;
}

std::optional<Finding> diagnoseState(const Driver& driver)
{
    switch (driver.state) {
    case DriverState::Ready:
    case DriverState::Unasked:
        break;
    case DriverState::Missing:
        return makeFinding(FindingId::DriverMissing);
    case DriverState::Stub:
        return makeFinding(FindingId::StubDriverLoaded, {}, driver.detail);
    case DriverState::NoDevice:
        return makeFinding(FindingId::NoDeviceVisible, {}, driver.detail);
    case DriverState::DeviceHidden:
        return makeFinding(FindingId::GpuHidden, {driver.detail});
    case DriverState::Mismatched:
        return makeFinding(FindingId::DriverLibraryMismatch, {}, driver.detail);
    case DriverState::Hung:
        return makeFinding(FindingId::DriverHung);
    case DriverState::Failed:
        return makeFinding(FindingId::DriverStateBroken, {}, driver.detail);
    }
    return std::nullopt;
}

} // namespace

std::optional<Finding> diagnoseDriver(const Machine& machine)
{
    const Driver& driver = machine.driver;
    const std::optional<Finding> symptom = diagnoseState(driver);
    if (!symptom || driver.state == DriverState::Stub || driver.state == DriverState::Hung)
        return symptom;
    std::optional<Finding> cause;
    if (machine.host.isWsl() && driver.state != DriverState::DeviceHidden)
        cause = diagnoseWsl(machine.host);
    else if (!machine.host.cards.isEmpty())
        cause = diagnoseCard(machine.host, driver);
    return cause ? cause : symptom;
}

} // namespace warpdesk
