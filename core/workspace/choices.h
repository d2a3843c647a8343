#pragma once

#include "core/workspace/wishes.h"

namespace warpdesk {

// The two kinds of work, which get different defaults.
enum class Subject { Lessons, OwnCode };

// What the user has chosen in the window. The Profiles lie in layers, of which the top one is in effect and takes every
// edit: the user's own, which are remembered; an open project's; and another machine's, which start as the options
// below them without their tools.
class Choices {
public:
    // Starts from the settings. What cannot be read of them is among the notices.
    Choices();

    [[nodiscard]] const Profiles& profiles() const { return m_remote ? m_remote->profiles : localProfiles(); }
    [[nodiscard]] const Profiles& localProfiles() const { return m_project ? *m_project : m_local.profiles; }
    [[nodiscard]] bool hasProjectProfiles() const { return m_project.has_value(); }
    // What the choices mean for a project that has `stored`, of which they keep what they cannot show.
    [[nodiscard]] Profiles profilesFor(const Profiles& stored) const;
    // Like profilesFor(), but with this computer's tools, for what is written into a project.
    [[nodiscard]] Profiles localProfilesFor(const Profiles& stored) const;
    [[nodiscard]] std::optional<Side> side() const { return current().side; }
    // What setCard() was given.
    [[nodiscard]] const QString& cardSource() const { return m_cardSource; }
    [[nodiscard]] Wishes wishes(Subject subject) const;
    // Findings about the remembered choices. The next change to a Profile clears them.
    [[nodiscard]] const QList<Finding>& notices() const { return current().notices; }

    // Replaces the Profile for the GPU or for the emulator, as its type says.
    void setProfile(const Profile& profile);
    // Takes what loadCard() takes, and throws as it does. Empty leaves the choice to the policy.
    void setCard(const QString& nameOrFile);
    void setSide(std::optional<Side> side);
    // Overrides the side for the user's own code, so that a project's build type does not move the lessons.
    void setOwnSide(std::optional<Side> side) { current().ownSide = side; }
    // None means the CPU series alone.
    void setDevice(std::optional<int> device);
    // Tells Release as the user picked it from Release as a default, which gives way to a project's own default.
    void notePickedGpuType() { m_hasPickedGpuType = true; }
    void setOwnEmulatedType(BuildType type) { m_ownEmulatedType = type; }

    // Lays a project's Profiles over the user's own, or with none takes them off. The build types stay.
    void setProjectProfiles(const std::optional<Profiles>& profiles);
    void setRemote(bool isRemote);
    // Gives up a GPU or a toolkit that the machine turns out not to have.
    void fitTo(const Machine& machine, bool isRemote);
    // Gives up every tool that lies in this folder, which has been removed.
    void dropToolsIn(const QString& folder);

private:
    // What is chosen for one machine.
    struct ForMachine {
        Profiles profiles = {};
        std::optional<Side> side = {};
        std::optional<int> device = {};
        bool cpuOnly = false;
        QList<Finding> notices = {};
        std::optional<Side> ownSide = {};
    };

    [[nodiscard]] const ForMachine& current() const { return m_remote ? *m_remote : m_local; }
    [[nodiscard]] ForMachine& current() { return m_remote ? *m_remote : m_local; }
    [[nodiscard]] Profiles& layerFor(bool isRemote);
    void remember(bool withGpuProfile) const;

    ForMachine m_local;
    QString m_cardSource;
    std::optional<Card> m_card;
    bool m_hasPickedGpuType = false; // since the project was opened
    std::optional<Profiles> m_project;
    std::optional<ForMachine> m_remote; // never stored, since its tools are not this computer's
    std::optional<BuildType> m_ownEmulatedType; // never stored, so that each start has the checks on
};

} // namespace warpdesk
