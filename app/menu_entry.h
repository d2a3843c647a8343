#pragma once

#include <QString>

namespace warpdesk {

// Lists this very copy of Warpdesk among the user's applications. Gives the entry's path, or throws InputError.
[[nodiscard]] QString addToMenu();

} // namespace warpdesk
