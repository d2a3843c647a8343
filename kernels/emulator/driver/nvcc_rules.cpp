// SPDX-License-Identifier: MIT
#include "driver/nvcc_rules.h"

#include "driver/body_rules.h"
#include "driver/memory_limits.h"
#include "driver/missing_returns.h"

#include <sstream>

namespace emucc {
namespace {

constexpr int oldestArchitecture = 75; // that CUDA 13 builds for

// What the program's own files do with __CUDA_ARCH__.
class ArchitectureTests {
public:
    explicit ArchitectureTests(const Source& source)
        : m_source(source)
    {
        for (const SourceFile& file : source.files())
            if (const std::string text = file.isSystem ? "" : readFile(file.path);
                text.find(macro) != std::string::npos)
                m_guardedLines[file.path] = guardedLinesOf(text);
    }

    [[nodiscard]] bool exist() const { return !m_guardedLines.empty(); }

    // If so, only one of nvcc's passes may see this token.
    [[nodiscard]] bool guard(std::size_t index) const
    {
        const auto lines = m_guardedLines.find(m_source.fileOf(index).path);
        return lines != m_guardedLines.end() && lines->second.count(m_source[index].line) > 0;
    }

private:
    static constexpr std::string_view macro = "__CUDA_ARCH__";

    static std::set<int> guardedLinesOf(const std::string& text)
    {
        std::set<int> guarded;
        std::vector<bool> conditions{false};
        std::istringstream lines(text);
        int number = 0;
        bool continuesCondition = false;
        for (std::string line; std::getline(lines, line);) {
            const std::size_t start = std::min(line.find_first_not_of(" \t#"), line.size());
            const std::string_view directive = line.find('#') < start ? std::string_view(line).substr(start) : "";
            if (startsWith(directive, "if"))
                conditions.push_back(conditions.back());
            else if (startsWith(directive, "endif") && conditions.size() > 1)
                conditions.pop_back();
            const bool isCondition = continuesCondition || startsWith(directive, "if") || startsWith(directive, "elif");
            if (isCondition && line.find(macro) != std::string::npos)
                conditions.back() = true;
            continuesCondition = isCondition && line.find('\\') != std::string::npos;
            ++number;
            if (conditions.back())
                guarded.insert(number);
        }
        return guarded;
    }

    const Source& m_source;
    std::map<std::string, std::set<int>> m_guardedLines;
};

bool mayMeanAnotherStd(const Source& source)
{
    for (std::size_t i = 0; i < source.size(); ++i)
        if (source[i].is("namespace") && !source.fileOf(i).isSystem
            && (source.has({i + 1, i + 3}, {"cuda"}) || (source[i + 1].is("std") && source[i + 2].is("="))))
            return true;
    return false;
}

void checkKernelHead(const Source& source, const Function& kernel)
{
    const Range head{kernel.declaration.whole.begin, *kernel.name};
    if (kernel.isInClass && !source.has(head, {"friend"}))
        throw source.errorAt(head.end,
            "a __global__ function cannot be a member function: define the kernel outside the class, and pass it what "
            "it needs");
    const Token& type = source[head.end - (source[head.end - 1].is("__global__") ? 2 : 1)];
    if (isIntegerType(type) || type.isAnyOf({"float", "double", "bool", "*"}))
        throw source.errorAt(head.end,
            "a __global__ function must have a void return type: let the kernel store its result through a pointer");
}

// nvcc leaves out templates and inline functions that nothing uses, and says nothing of their mistakes.
std::string checkFunctions(const Source& source, const Outline& outline, const Options& options)
{
    const ArchitectureTests tests(source);
    const RuleContext context{source, outline, options, tests.exist(), mayMeanAnotherStd(source)};
    const std::vector<Function>& functions = outline.functions();
    std::vector<std::size_t> compiled;
    std::set<std::size_t> seen;
    const auto compile = [&](std::size_t index) {
        if (!tests.guard(functions[index].declaration.open) && seen.insert(index).second)
            compiled.push_back(index);
    };
    for (std::size_t index = 0; index < functions.size(); ++index) {
        const Function& function = functions[index];
        if (function.isTemplate || tests.guard(function.declaration.parameters))
            continue;
        if (function.space == Space::Kernel)
            checkKernelHead(source, function);
        if (!function.isDefined())
            continue;
        if (!function.isOptional || function.space == Space::Kernel)
            compile(index);
        else
            BodyRules(context, function).checkAsRead();
    }
    std::string warnings;
    for (std::size_t next = 0; next < compiled.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
        const BodyRules rules(context, functions[compiled[next]]);
        rules.checkAsRead();
        warnings += rules.checkAsCompiled();
        for (const std::size_t callee : rules.callees())
            compile(callee);
    }
    return warnings;
}

} // namespace

std::string applyNvccRules(Source& source, Language language, const Options& options)
{
    if (language == Language::C || !source.bracketsMatch())
        return {};
    const Outline outline(source);
    std::string warnings = completeReferenceResults(source, outline);
    if (language == Language::Cuda) {
        warnings += checkFunctions(source, outline, options);
        if (!options.isRelocatable) // or else the linker drops what is not used
            limitConstantMemory(source, outline);
        limitSharedMemory(source, outline);
        if (options.emulatedArchitecture() < oldestArchitecture)
            warnings += "warpdesk-emucc: warning: CUDA 13 has removed sm_" + std::to_string(options.architecture)
                + ": build for sm_75 or later, or keep an older toolkit for that card\n";
    }
    return options.hidesWarnings ? std::string() : warnings;
}

} // namespace emucc
