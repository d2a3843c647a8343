#pragma once

#include "core/doctor/checkup.h"
#include "core/machine/anonymiser.h"

namespace warpdesk {

[[nodiscard]] QString checkupAsText(const Checkup& checkup);
[[nodiscard]] QJsonObject checkupAsJson(const Checkup& checkup);
// For a forum or a teacher.
[[nodiscard]] QString checkupAsMarkdown(const Checkup& checkup, const Anonymiser& anonymise);

} // namespace warpdesk
