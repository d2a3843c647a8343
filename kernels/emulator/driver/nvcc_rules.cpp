// SPDX-License-Identifier: MIT
#include "driver/nvcc_rules.h"

#include "driver/body_rules.h"

#include <sstream>
#include <utility>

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

// Only the compiler knows sizes. This goes before the next token, so as to follow what is added to the statement.
void assertTotal(Source& source, Range statement, const std::string& sum, int kib, const std::string& message)
{
    std::size_t next = statement.end;
    while (source[next].isDirective())
        ++next;
    source.insertBefore(
        next, "static_assert(" + sum + " <= " + std::to_string(kib) + " * 1024, \"" + message + "\"); ");
}

void limitConstantMemory(Source& source, const Outline& outline)
{
    std::string sum = "0";
    for (const Variable& variable : outline.variables()) {
        const Range type{variable.statement.begin, variable.name};
        if (!source.has(type, {"__constant__"}) || source.has(type, {"extern", "const", "constexpr", "inline"})
            || variable.isInNamespace || source[variable.name - 1].is("::"))
            continue;
        sum += " + sizeof(::" + std::string(source[variable.name].text) + ')';
        if (source[variable.name + 1].is("["))
            source.insertAfter(variable.statement.end - 1,
                " static_assert(" + sum
                    + " <= 64 * 1024, \"this file uses too much global constant data: a GPU has 64 KiB of __constant__ "
                      "memory, so keep larger tables in __device__ memory\");");
    }
}

// nvcc drops an array that is not both written and read.
void limitSharedMemory(Source& source, const Function& kernel)
{
    const Range body = inside(source, kernel.declaration.open);
    std::string sum;
    Range last;
    int count = 0;
    for (std::size_t i = body.begin; i < body.end; i = source.after(i)) {
        if (!source[i].is("__shared__"))
            continue;
        const Range statement = statementAround(source, i);
        for (const std::size_t name : declaredNames(source, statement)) {
            if (source.has(statement, {"extern", "if", "for", "while", "else"})
                || source.findAll(body, {source[name].text}).size() < 3)
                continue;
            sum += (count++ > 0 ? " + sizeof " : "sizeof ") + std::string(source[name].text);
            last = statement;
        }
    }
    if (count > 1)
        assertTotal(source, last, sum, 48,
            "this kernel uses too much shared data: static shared memory is limited to 48 KiB in all, and more needs "
            "extern __shared__ and cudaFuncSetAttribute");
}

// A compiler flag makes a missing return harmless, but with clang++ not where the result is a reference.
void completeReferenceResults(Source& source, const Outline& outline)
{
    bool isDeclared = false;
    for (const Function& function : outline.functions()) {
        const Declaration& declaration = function.declaration;
        if (!function.isDefined() || function.isConstexpr
            || source.has(declaration.whole, {"return", "throw", "co_return"}))
            continue;
        const Range head{declaration.whole.begin, declaration.parameters};
        std::size_t name = source.find(head, {"operator"}).value_or(head.end - 1);
        while (source[name - 1].is("::") && source[name - 2].isName())
            name -= 2;
        if (!source[name - 1].is("&") || source[name - 2].is("&")
            || source.has(head, {"auto", "noreturn", "__noreturn__"}))
            continue;
        if (!std::exchange(isDeclared, true)) {
            std::size_t first = 0;
            for (const Declaration& outermost : declarationsIn(source, source.all()))
                if (outermost.whole.begin <= head.begin)
                    first = outermost.whole.begin;
            source.insertBefore(first,
                "namespace warpdesk_emu { struct NoResult { template <typename Result> __attribute__((noinline, "
                "warning(\"this function ends with no return statement\"))) operator Result&() const { alignas(64) "
                "static char nowhere[4096]; return *reinterpret_cast<Result*>(nowhere); } }; } ");
        }
        source.insertBefore(source[declaration.open].partner, "return ::warpdesk_emu::NoResult{}; ");
    }
}

} // namespace

std::string applyNvccRules(Source& source, Language language, const Options& options)
{
    if (language == Language::C || !source.bracketsMatch())
        return {};
    const Outline outline(source);
    completeReferenceResults(source, outline);
    if (language != Language::Cuda)
        return {};
    std::string warnings = checkFunctions(source, outline, options);
    if (!options.isRelocatable) // or else the linker drops what is not used
        limitConstantMemory(source, outline);
    for (const Function& function : outline.functions())
        if (function.space == Space::Kernel && function.isDefined())
            limitSharedMemory(source, function);
    if (options.architecture > 0 && options.architecture < oldestArchitecture)
        warnings += "warpdesk-emucc: warning: CUDA 13 has removed sm_" + std::to_string(options.architecture)
            + ": build for sm_75 or later, or keep an older toolkit for that card\n";
    return options.hidesWarnings ? std::string() : warnings;
}

} // namespace emucc
