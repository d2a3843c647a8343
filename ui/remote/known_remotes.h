#pragma once

#include "core/remote/remote.h"

// The other machines that the user has worked on, the latest first.
namespace warpdesk {

[[nodiscard]] QList<Remote> knownRemotes();
// Those, and on Windows WSL.
[[nodiscard]] QList<Remote> offeredRemotes();
// In place of any with the same title.
void rememberRemote(const Remote& remote);
void forgetRemote(const Remote& remote);

} // namespace warpdesk
