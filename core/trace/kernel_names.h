#pragma once

#include <QString>

namespace warpdesk {

// Returns a kernel's name with its namespaces, and without its parameters. Template arguments stay if they are short,
// as in "reduce<256>".
[[nodiscard]] QString shortKernelName(const QString& symbol);
// Returns the name under which a source file defines the kernel, such as "reduce" for "demo::reduce<256>".
[[nodiscard]] QString definedNameOf(const QString& shortName);
// Tells by its symbol whether a kernel comes from a library, so that the user cannot choose its grid or its block.
[[nodiscard]] bool isLibraryKernel(const QString& symbol);

} // namespace warpdesk
