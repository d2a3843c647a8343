#include "core/project/kernel_report.h"

#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/build/scratch.h"
#include "core/doctor/diagnose.h"
#include "core/findings/catalogue.h"
#include "core/machine/compiler_command.h"
#include "core/project/project_tools.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace warpdesk {
namespace {

qint64 numberBefore(const QString& words, const QString& text)
{
    return QRegularExpression("(\\d+) " + words).match(text).captured(1).toLongLong();
}

// From the line that holds `start`, up to `end`.
QString part(const QString& text, const QString& start, const QString& end)
{
    const qsizetype found = text.indexOf(start);
    if (found < 0)
        return {};
    const qsizetype first = text.lastIndexOf('\n', found) + 1;
    const qsizetype last = text.indexOf(end, found + start.size());
    return text.mid(first, last < 0 ? -1 : last - first).trimmed();
}

} // namespace

QList<KernelFacts> parseKernels(const QString& usage, const QString& ptx, const QString& sass)
{
    // ptxas info    : Compiling entry function '_Z3addPf' for 'sm_90'
    // ptxas info    : Function properties for _Z3addPf
    //     0 bytes stack frame, 0 bytes spill stores, 0 bytes spill loads
    // ptxas info    : Used 12 registers, used 1 barriers, 1024 bytes smem
    QList<KernelFacts> kernels;
    for (const QString& entry : usage.split("Compiling entry function '").mid(1)) {
        const QString symbol = entry.section('\'', 0, 0);
        const QString code = part(ptx, ".entry " + symbol + '(', "\n}\n");
        kernels.append({symbol, platform::demangle(symbol), static_cast<int>(numberBefore("registers", entry)),
            numberBefore("bytes smem", entry), numberBefore("bytes stack frame", entry),
            numberBefore("bytes spill stores", entry), numberBefore("bytes spill loads", entry), code + "\n}",
            part(sass, ".text." + symbol + ":\n", "\n//--------")});
    }
    std::ranges::sort(
        kernels, {}, [&](const KernelFacts& kernel) { return ptx.indexOf(".entry " + kernel.symbol + '('); });
    return kernels;
}

KernelReport inspectKernels(
    const QString& file, const QString& folder, Profile resolved, std::optional<ComputeCapability> gpu)
{
    KernelReport report;
    if (resolved.nvcc.isEmpty()) {
        report.findings << makeFinding(FindingId::NvccNotFound);
        return report;
    }
    for (const Target& target : std::as_const(resolved.targets))
        if (!gpu || target.architecture.capability <= *gpu || &target == &resolved.targets.first())
            report.architecture = target.architecture;
    resolved.targets = {{report.architecture, true, false}};

    const QTemporaryDir scratch(scratchTemplate());
    writeFile(scratch.filePath("kernels.cu"), includeLine(file));
    const QStringList flags{"-I.", "-cubin", "--resource-usage", "--keep"};
    report.commands << compileCommand(resolved, flags + QStringList{file, "-o", "kernels.cubin"}).shellLines();
    Command compile = compileCommand(resolved,
        flags
            + QStringList{
                "--keep-dir", scratch.path(), scratch.filePath("kernels.cu"), "-o", scratch.filePath("kernels.cubin")});
    compile.workingFolder = folder;
    keepTemporariesIn(scratch.path(), compile);
    const CommandOutput usage = runToEnd(compile, std::chrono::minutes(15));
    if (!usage.result.succeeded()) {
        report.findings = diagnoseBuild(resolved.nvcc, usage.result, usage.text);
        return report;
    }

    const QString disassembler = findToolkitProgram(resolved.nvcc, "nvdisasm");
    if (disassembler.isEmpty()) {
        report.findings << makeFinding(FindingId::DisassemblerMissing);
    } else {
        report.commands << Command{disassembler, {"--print-code", "kernels.cubin"}}.toShell();
        Command disassemble{disassembler, {"--print-code", scratch.filePath("kernels.cubin")}};
        disassemble.outputFile = scratch.filePath("kernels.sass");
        if (const CommandOutput output = runToEnd(disassemble, std::chrono::minutes(1)); !output.result.succeeded())
            report.findings << makeFinding(FindingId::DisassemblerFailed, {}, output.text.trimmed().left(400));
    }
    const auto read = [&](const char* name) {
        return QFile::exists(scratch.filePath(name)) ? QString::fromUtf8(readFile(scratch.filePath(name))).remove('\r')
                                                     : QString();
    };
    report.kernels = parseKernels(usage.text, read("kernels.ptx"), read("kernels.sass"));
    return report;
}

} // namespace warpdesk
