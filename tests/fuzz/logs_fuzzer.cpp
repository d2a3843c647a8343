// A log, as `explain` reads it, and as the output of a compiler, of compute-sanitizer and of ptxas.

#include "core/build/diagnostics.h"
#include "core/doctor/explain.h"
#include "core/findings/catalogue.h"
#include "core/project/kernel_report.h"
#include "tests/fuzz/mutators.h"

namespace warpdesk::fuzz {

QByteArrayList seeds()
{
    return filesIn("tests/samples", {"*.log"})
        << "ptxas info    : Compiling entry function '_Z3addPf' for 'sm_90'\n"
           "    8 bytes stack frame, 4 bytes spill stores, 4 bytes spill loads\n"
           "ptxas info    : Used 12 registers, used 1 barriers, 1024 bytes smem\n"
           ".visible .entry _Z3addPf(\n{\nret;\n}\n.text._Z3addPf:\nEXIT ;\n//--------\n";
}

QByteArray mutate(const QByteArray& input, QRandomGenerator& random)
{
    return mutateText(input, random);
}

void exercise(const QByteArray& input)
{
    const QString log = QString::fromUtf8(input);
    const QList<Finding> findings = explainLog(log);
    discard(findingsAsText(withoutRepeats(findings, log)));
    discard(describeUnexplainedLog(log));
    discard(firstErrorLine(log));
    discard(withFindings(parseDiagnostics(log), findings));
    discard(parseSanitizerLog(log, [](const QString& file) { return file.endsWith(".cu"); }));
    discard(parseKernels(log, log, log));
}

} // namespace warpdesk::fuzz
