#pragma once

#include "core/findings/finding.h"
#include "core/profile/profile.h"

// The toolkit's libraries that a Profile can link.
namespace warpdesk {

// Returns the name as NVIDIA spells it, such as cuBLAS.
[[nodiscard]] QString libraryLabel(CudaLibrary library);
// Reads a list such as "cublas,cuFFT", or "none". Throws InputError.
[[nodiscard]] QList<CudaLibrary> parseLibraries(const QString& text);
// Returns the path of the file that a linker takes, which may not exist.
[[nodiscard]] QString libraryFile(CudaLibrary library, const Toolkit& toolkit, bool usesMsvc);
// Names the first library that the Profile links and its toolkit lacks. It looks on this computer's disk.
[[nodiscard]] std::optional<Finding> missingLibrary(const Profile& resolved, const Machine& machine);

} // namespace warpdesk
