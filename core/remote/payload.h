#pragma once

#include <QStringList>

// What another machine needs of Warpdesk: libexec/warpdesk/, and the libraries of the programs in it. The Windows
// build brings that ready packed, from a Linux build.
namespace warpdesk {

// Changes whenever one of those programs does.
[[nodiscard]] QString payloadId();
// As a .tar.gz. Blocks, and throws InputError.
[[nodiscard]] QByteArray packPayload();

// Their paths, without the C and C++ libraries and the driver, which the other machine has. Blocks.
[[nodiscard]] QStringList librariesOf(const QStringList& programs);
// In the agent: the loader that starts programs with our own C and C++ libraries, where the machine's are too old.
// Otherwise empty.
[[nodiscard]] QString borrowedLoader();

} // namespace warpdesk
