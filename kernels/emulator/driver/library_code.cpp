// SPDX-License-Identifier: MIT
#include "driver/library_code.h"

#include "driver/cccl.h"
#include "driver/platform.h"

namespace emucc {
namespace {

bool isTemplateLibrary(const SourceFile& file)
{
    static const std::string headers = installedFolder(Installed::Headers).string() + '/';
    if (isInCccl(file.path))
        return true;
    if (!startsWith(file.path, headers))
        return false;
    const std::string_view name = std::string_view(file.path).substr(headers.size());
    return startsWith(name, "cub/") || startsWith(name, "curand_kernel") || startsWith(name, "cuda_pipeline")
        || name == "mma.h";
}

} // namespace

bool usesTemplateLibrary(const Source& source)
{
    return std::any_of(source.files().begin(), source.files().end(), isTemplateLibrary);
}

void noteLibraryCode(Source& source)
{
    if (usesTemplateLibrary(source))
        source.insertBefore(source.size(),
            "\n__attribute__((constructor(101))) static void noteLibraryCode() "
            "{ ::warpdesk_emu::noteLibraryCode(R\"path("
                + ccclFolder() + (ccclFolder().empty() ? "" : "/") + ")path\"); }\n");
}

void beginLibraryKernels(Source& source, const std::vector<Declaration>& kernels)
{
    for (const Declaration& kernel : kernels)
        if (isTemplateLibrary(source.fileOf(kernel.open)))
            source.insertBefore(kernel.open, "{ const ::warpdesk_emu::LibraryLaunch libraryLaunch; ");
}

void endLibraryKernels(Source& source, const std::vector<Declaration>& kernels)
{
    for (const Declaration& kernel : kernels)
        if (isTemplateLibrary(source.fileOf(kernel.open)))
            source.insertAfter(source[kernel.open].partner, " }");
}

} // namespace emucc
