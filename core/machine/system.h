#pragma once

#include "core/base/process.h"

namespace warpdesk {

// The seam through which discovery sees a machine, so that tests can describe one. Several threads use it at once.
class System {
public:
    System() = default;
    Q_DISABLE_COPY_MOVE(System)
    virtual ~System() = default;

    [[nodiscard]] virtual bool isWindows() const = 0;
    [[nodiscard]] const OsTraits& traits() const { return isWindows() ? windowsTraits : linuxTraits; }
    [[nodiscard]] virtual QStringList variableNames() const = 0;
    [[nodiscard]] virtual std::optional<QString> variable(const QString& name) const = 0;
    // Returns the path with its links resolved, or nothing unless it is a file.
    [[nodiscard]] virtual QString realFile(const QString& path) const = 0;
    // The names in a folder, sorted.
    [[nodiscard]] virtual QStringList entries(const QString& folder) const = 0;
    [[nodiscard]] virtual bool canWriteIn(const QString& folder) const = 0;
    // Returns a file's text, which is empty if the file cannot be read.
    [[nodiscard]] virtual QString readText(const QString& path) const = 0;
    [[nodiscard]] virtual CommandOutput run(const Command& command, std::chrono::milliseconds limit) const = 0;
};

class LocalSystem : public System {
public:
    [[nodiscard]] bool isWindows() const override { return platform::isWindows; }
    [[nodiscard]] QStringList variableNames() const override;
    [[nodiscard]] std::optional<QString> variable(const QString& name) const override;
    [[nodiscard]] QString realFile(const QString& path) const override;
    [[nodiscard]] QStringList entries(const QString& folder) const override;
    [[nodiscard]] bool canWriteIn(const QString& folder) const override;
    [[nodiscard]] QString readText(const QString& path) const override;
    [[nodiscard]] CommandOutput run(const Command& command, std::chrono::milliseconds limit) const override;
};

} // namespace warpdesk
