#pragma once

#include "core/workspace/workspace.h"

#include <QIcon>

namespace warpdesk {

struct ProfileVerdict {
    std::optional<Severity> severity; // none where all is well
    QString text;

    [[nodiscard]] QIcon icon() const;
};

// A line for each of `gpus` on whether the Profile's code runs there, and any warnings, the gravest first.
[[nodiscard]] QList<ProfileVerdict> judgeProfile(const Workspace& workspace, const Profile& profile,
    const QList<Gpu>& gpus, const std::optional<Finding>& whyEmulated = {});
// The GPU code that the lessons have when they are built with this Profile.
[[nodiscard]] DeviceCode deviceCodeOf(const Workspace& workspace, const Profile& profile);
// How this Profile compiles a file. For a GPU's Built-in, how the lessons were compiled.
[[nodiscard]] QString exampleCommand(const Workspace& workspace, const Profile& profile);

} // namespace warpdesk
