#pragma once

#include "core/retrofit/change_plan.h"

namespace warpdesk {

inline constexpr const char* historyName = ".warpdesk-undo.json";

// Takes back the latest change to the project in that folder. Throws InputError if there is none.
[[nodiscard]] ChangePlan planUndo(const QString& projectFolder);

} // namespace warpdesk
