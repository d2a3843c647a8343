#include "core/tune/tune_request.h"

#include "core/base/tr.h"
#include "core/project/harness_copy.h"
#include "core/tune/code_values.h"
#include "core/work/data_files.h"

namespace warpdesk {

void requireTunable(const Project& project, const TuneOptions& options)
{
    if (project.kind() != ProgramKind::Bench)
        throw InputError(Tr::tr("Only a benchmark can be tuned, since each setting must be checked. “warpdesk new DIR "
                                "--template variants” makes one."));
    if (keepsEarlierHarness(project))
        throw InputError(Tr::tr("This project keeps an earlier harness, which cannot tune. If you edited harness/, "
                                "“warpdesk upgrade PROJECT” updates it. For a copy of a lesson, make a new copy."));
    const qsizetype sizes = parseShapes(options.size).size();
    if ((sizes > 0 ? sizes : parseCounts(options.size, largestTypedSize).size()) > 1)
        throw InputError(Tr::tr("The settings are timed at one size. Give just one."));
    CodeValues(project, options.space).requireAllUsed();
    requireFittingDataFiles(project);
}

} // namespace warpdesk
