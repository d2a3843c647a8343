#pragma once

#include "core/remote/remote.h"

// The other machines that the user has worked on, the latest first.
namespace warpdesk {

[[nodiscard]] QList<Remote> knownRemotes();
// In place of any with the same title.
void rememberRemote(const Remote& remote);
void forgetRemote(const Remote& remote);

} // namespace warpdesk
