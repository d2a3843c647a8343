#pragma once

#include <QString>

namespace warpdesk {

// Makes a full diff: every line of both texts, each behind "-", "+" or a space. Its memory is linear in their length.
[[nodiscard]] QString markChanges(const QString& before, const QString& after);

} // namespace warpdesk
