#pragma once

#include "ui/replay/replay_panel.h"

namespace warpdesk {

class CodeDesk;

// The replay of the code on a desk, which it saves first. `latest` is the result of the project's latest job, whose
// build it uses again where it can. All the arguments must outlive it.
[[nodiscard]] ReplayPanel* makeProjectReplay(
    Workspace& workspace, const Project& project, CodeDesk& desk, const WorkResult& latest);

} // namespace warpdesk
