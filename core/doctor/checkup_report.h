#pragma once

#include "core/doctor/checkup.h"
#include "core/machine/anonymiser.h"

namespace warpdesk {

[[nodiscard]] QString checkupAsText(const Checkup& checkup);
[[nodiscard]] QJsonObject checkupAsJson(const Checkup& checkup);
// Formats a Checkup for a forum or a teacher, without the user's names.
[[nodiscard]] QString checkupAsMarkdown(const Checkup& checkup, const Anonymiser& anonymise);

} // namespace warpdesk
