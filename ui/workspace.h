#pragma once

#include "core/base/background.h"
#include "core/doctor/checkup.h"
#include "core/findings/catalogue.h"
#include "core/machine/system.h"
#include "core/profile/profile.h"
#include "core/project/project.h"
#include "core/remote/remote.h"
#include "core/run/bench_program.h"
#include "core/run/progress.h"

namespace warpdesk {

class Connection;
class RemoteCheckupJob;

// What every page shares: what was found, and what was chosen. Pages show it and ask it to change.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(
        const QString& builtInProgram, std::shared_ptr<const System> system = std::make_shared<LocalSystem>());

    [[nodiscard]] const System& system() const { return *m_system; }
    [[nodiscard]] bool isScanning() const { return m_place->scanning; }
    // Of the machine where the work runs, like the Profile and the device.
    [[nodiscard]] const Machine& machine() const { return m_place->machine; }
    [[nodiscard]] const Machine& localMachine() const { return m_home.machine; }
    // None for this computer.
    [[nodiscard]] const std::optional<Remote>& remote() const { return m_remote; }
    // That one has not answered, and findings() says why.
    [[nodiscard]] bool isUnreached() const { return m_remote && !m_away.scanning && !m_away.hasScanned; }
    [[nodiscard]] const Checkup& remoteCheckup() const { return m_remoteCheckup; }
    // For one job. Null for this computer.
    [[nodiscard]] std::shared_ptr<Connection> newConnection() const;
    [[nodiscard]] const BenchProgram& builtIn() const { return m_programs.gpu; }
    // The same as the machine where the work runs has it.
    [[nodiscard]] BenchProgram builtInThere() const;
    // A lesson of builtIn() as the program for this type has it: the emulator's have smaller default sizes.
    [[nodiscard]] const Lesson& lessonFor(BuildType type, const Lesson& lesson) const;
    void lessonFor(BuildType type, Lesson&& temporary) const = delete;
    // The emulator's or the GPU's, whichever is in use. Each is kept while the other is.
    [[nodiscard]] const Profile& profile() const
    {
        return usesEmulator() ? m_place->emulatorProfile : m_place->gpuProfile;
    }
    // The same for the user's own code, which has a type of its own on the emulator: it is checked unless they say
    // otherwise, whereas the lessons are known to be right.
    [[nodiscard]] Profile ownCodeProfile() const;
    [[nodiscard]] const Profile& gpuProfile() const { return m_place->gpuProfile; }
    [[nodiscard]] bool usesEmulator() const { return m_place->choice == Choice::Emulator || whyEmulated(); }
    // Nothing unless the emulator stands in for a GPU unasked.
    [[nodiscard]] std::optional<Finding> whyEmulated() const;
    // For a GPU, Built-in has no options, so changing one starts afresh with the best toolkit.
    [[nodiscard]] Profile editableProfile() const;
    // None for the CPU series alone, and for the emulator.
    [[nodiscard]] std::optional<int> device() const { return usesEmulator() ? std::nullopt : m_place->device; }
    // About the machine, the installation and the remembered choices.
    [[nodiscard]] QList<Finding> findings() const;
    [[nodiscard]] const QList<Finding>& notices() const { return m_place->notices; } // the last kind alone
    [[nodiscard]] DeviceCode deviceCodeOf(const Profile& profile) const;
    // What the bar means for a project that has `stored`, of which it keeps what the bar cannot show.
    [[nodiscard]] Profiles profilesFor(const Profiles& stored) const { return m_place->profilesFor(stored); }
    // The same with this computer's tools, for what is written into a project.
    [[nodiscard]] Profiles localProfilesFor(const Profiles& stored) const { return m_home.profilesFor(stored); }

    void scan();
    // Also remembers it among the user's machines, and scans it.
    void useRemote(const std::optional<Remote>& remote);
    void cancelRemoteScan();
    // Among the Results, if it has any point.
    void keep(const Run& run);
    // The same for one whose job is about to be destroyed.
    void keepCancelled(Run run);
    // Shows those of the project in `folder`. The build type, and where the work runs, stay. Until they are
    // released, changes are the project's and are not remembered.
    void adoptProfiles(Profiles profiles, const QString& folder);
    void releaseProfiles();
    [[nodiscard]] bool showsProjectProfiles() const { return m_ownProfiles.has_value(); }
    // Its type decides between the emulator and the hardware.
    void setProfile(const Profile& profile);
    // Takes a changed editableProfile(). An unchanged one leaves Built-in as it is.
    void applyEdit(const Profile& edited);
    void setBuildType(BuildType type);
    void setOwnCodeType(BuildType type);
    void setDevice(std::optional<int> device);
    void chooseEmulator();
    // Inspects the folder, then switches to it or emits refused.
    void addToolkit(const QString& folder);
    // For builds for a GPU. With no GPU, the emulator stays in use. An empty compiler leaves the choice open.
    void usePair(const QString& nvcc, const QString& hostCompiler = {});
    // Passes over the pairs that failed, and leaves Built-in for one that ran on a GPU which that cannot use.
    void learnFrom(const Checkup& checkup);
    // One that Warpdesk installed. Emits refused if it cannot.
    void removeToolkit(const Toolkit& toolkit);
    // The Finding's one-click fix.
    void apply(const Finding& finding);

signals:
    void machineChanged();
    // During a scan, before the driver has answered.
    void toolsFound(const warpdesk::Machine& machine);
    void lessonsFound();
    void choiceChanged();
    void refused(const QString& reason);
    void installRequested();
    void remoteScanProgressed(const warpdesk::Progress& progress);
    void remoteScanEnded(const QString& summary);

private:
    enum class Choice { Automatic, Emulator, Hardware };

    struct Programs {
        BenchProgram gpu;
        BenchProgram emuRelease;
        BenchProgram emuDebug;
    };

    // A machine, and what was chosen for it.
    struct Place {
        bool scanning = false;
        bool hasScanned = false;
        Machine machine;
        Choice choice = Choice::Automatic;
        Profile gpuProfile;
        Profile emulatorProfile = Profile::ofType(BuildType::EmuRelease);
        std::optional<int> device;
        QList<Finding> notices;
        std::optional<Program> builtIn; // on another machine
        QList<Lesson> emuDebugLessons;

        void adopt(const Machine& found);
        [[nodiscard]] Profiles profilesFor(const Profiles& stored) const;
    };

    void scanHome();
    void scanAway();
    void endRemoteScan();
    void dropRemoteScan();
    void carryProfilesAway();
    [[nodiscard]] bool refusesAway();
    void restore(Profile& profile, const QByteArray& stored);
    void adopt(const Machine& machine);
    void keepGpuProfile(const Profile& profile, Choice choice);
    void rememberEmulatorProfile() const;
    void setChoice(Choice choice);
    [[nodiscard]] Profile editableGpuProfile() const;

    std::shared_ptr<const System> m_system;
    bool m_scanIsStale = false;
    Programs m_programs;
    Place m_home;
    Place m_away; // what is chosen for it is never stored, since its tools are not this machine's
    Place* m_place = &m_home;
    BuildType m_ownEmulatedType = BuildType::EmuChecked; // not stored, so that each start has the checks on
    std::optional<Remote> m_remote;
    RemoteCheckupJob* m_survey = nullptr;
    Checkup m_remoteCheckup;
    std::optional<Profiles> m_ownProfiles; // set aside while a project's are shown
    Background m_background;
};

} // namespace warpdesk
