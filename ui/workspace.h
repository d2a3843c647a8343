#pragma once

#include "core/base/background.h"
#include "core/build/profile.h"
#include "core/doctor/catalogue.h"
#include "core/run/bench_program.h"

namespace warpdesk {

// What every page shares: what was found, and what was chosen. Pages show it and ask it to change.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(const QString& builtInProgram, QObject* parent = nullptr);

    [[nodiscard]] bool isScanning() const { return m_scanning; }
    [[nodiscard]] const Machine& machine() const { return m_machine; }
    [[nodiscard]] const BenchProgram& builtIn() const { return m_builtIn; }
    [[nodiscard]] const Profile& profile() const { return m_profile; }
    // Built-in has no options, so changing one starts afresh with the first toolkit.
    [[nodiscard]] Profile editableProfile() const;
    // None for the CPU series alone.
    [[nodiscard]] std::optional<int> device() const { return m_device; }
    // About the machine, the installation and the remembered choices.
    [[nodiscard]] QList<Finding> findings() const;
    [[nodiscard]] DeviceCode deviceCodeOf(const Profile& profile) const;

    void scan();
    void setProfile(const Profile& profile);
    // Takes a changed editableProfile(). An unchanged one leaves Built-in as it is.
    void applyEdit(const Profile& edited);
    void setDevice(std::optional<int> device);
    // Inspects the folder, then switches to it or emits toolkitRejected.
    void addToolkit(const QString& folder);
    void apply(Fix fix);

signals:
    void machineChanged();
    void lessonsFound();
    void choiceChanged();
    void toolkitRejected(const QString& reason);

private:
    void adopt(const Machine& machine);

    bool m_scanning = false;
    Machine m_machine;
    BenchProgram m_builtIn;
    Profile m_profile;
    std::optional<int> m_device;
    QList<Finding> m_notices;
    Background m_background;
};

} // namespace warpdesk
