// Why the driver offers no GPU. CUDA gives one error for many causes, which the system's own files tell apart.

#include "core/doctor/catalogue.h"
#include "core/doctor/diagnose.h"
#include "core/machine/releases.h"

namespace warpdesk {
namespace {

std::optional<Finding> diagnoseWsl(const Host& host)
{
    const DriverFiles& files = host.driverFiles;
    if (host.platform == Platform::Wsl1)
        return makeFinding("wsl-1");
    if (host.isContainer) // of Docker Desktop, which mounts the driver elsewhere
        return std::nullopt;
    if (!files.wslHasLibrary)
        return makeFinding("wsl-without-driver");
    if (!files.libraryVersion.isEmpty())
        return makeFinding("wsl-linux-driver", {files.libraryVersion});
    return makeFinding("wsl-gpu-blocked");
}

Finding whyNotLoaded(const Host& host)
{
    const DriverFiles& files = host.driverFiles;
    const PciCard card = host.mainCard();
    if (card.isReserved())
        return makeFinding("card-kept-for-vm");
    if (const auto last = familyOf(card).lastDriver; last && files.libraryVersion.section('.', 0, 0).toInt() > *last)
        return makeFinding("card-dropped-by-driver", {files.libraryVersion, QString::number(*last)});
    if (files.moduleIsInstalled && !files.moduleIsBuilt)
        return makeFinding("driver-module-not-loaded");
    if (card.kernelDriver == "nouveau" || card.kernelDriver.startsWith("nova", Qt::CaseInsensitive))
        return makeFinding("nouveau-in-use", {card.kernelDriver});
    if (files.moduleIsBuilt && files.secureBoot)
        return makeFinding("secure-boot-blocks-module", {"nvidia"});
    return makeFinding(files.moduleIsBuilt ? "driver-module-not-loaded" : "card-without-driver");
}

std::optional<Finding> diagnoseCard(const Host& host, const Driver& driver)
{
    const DriverFiles& files = host.driverFiles;
    const bool isMissing = driver.state == DriverState::Missing;
    if (host.isWindows() || host.isContainer) {
        const char* id = host.isContainer ? "container-without-gpu" : "card-without-driver";
        return isMissing ? std::optional(makeFinding(id)) : std::nullopt;
    }
    if (files.loadedModuleVersion.isEmpty())
        return whyNotLoaded(host);
    if (isMissing)
        return makeFinding("driver-without-cuda", {files.loadedModuleVersion});
    if (!files.libraryVersion.isEmpty() && files.libraryVersion != files.loadedModuleVersion)
        return makeFinding("driver-library-mismatch", {files.loadedModuleVersion, files.libraryVersion}, driver.detail);
    if (!files.loadedModuleIsOpen && familyOf(host.mainCard()).needsOpenModule())
        return makeFinding("open-kernel-module-required");
    return std::nullopt;
}

std::optional<Finding> diagnoseState(const Driver& driver)
{
    switch (driver.state) {
    case DriverState::Ready:
    case DriverState::Unasked:
        break;
    case DriverState::Missing:
        return makeFinding("driver-missing");
    case DriverState::Stub:
        return makeFinding("stub-driver-loaded", {}, driver.detail);
    case DriverState::NoDevice:
        return makeFinding("no-device-visible", {}, driver.detail);
    case DriverState::DeviceHidden:
        return makeFinding("gpu-hidden", {driver.detail});
    case DriverState::Mismatched:
        return makeFinding("driver-library-mismatch", {}, driver.detail);
    case DriverState::Hung:
        return makeFinding("driver-hung");
    case DriverState::Failed:
        return makeFinding("driver-state-broken", {}, driver.detail);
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
