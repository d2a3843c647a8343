// SPDX-License-Identifier: MIT
#include "driver/body_rules.h"

#include "driver/launches.h"
#include "driver/library_names.h"

namespace emucc {
namespace {

std::string quoted(const Token& token)
{
    return '"' + std::string(token.text) + '"';
}

// As opposed to a class, which may be empty and need no memory, or a name that hides a `const`.
bool hasBuiltInType(const Source& source, const Variable& variable)
{
    const Token& before = source[variable.name - 1];
    std::size_t type = declaredNames(source, variable.statement).front() - 1;
    while (source[type].is("*"))
        --type;
    return before.is("*") || isIntegerType(source[type]) || source[type].isAnyOf({"float", "double", "bool"});
}

} // namespace

BodyRules::BodyRules(const RuleContext& context, const Function& function)
    : m_context(context)
    , m_source(context.source)
    , m_function(function)
    , m_body(context.source, function.declaration)
{
}

void BodyRules::checkAsRead() const
{
    if (!m_context.options.allowsExtendedLambdas && !m_body.lambdaQualifiers().empty())
        throw m_source.errorAt(m_body.lambdaQualifiers().front(),
            "__host__ or __device__ annotation on lambda requires --extended-lambda: add that option, as nvcc needs it "
            "too");
    for (const std::size_t i : m_body.evaluatedNames()) {
        if (runsOnDeviceOnly() || m_function.space == Space::Both)
            checkArchitecture(i);
        if (runsOnDeviceOnly() && m_source[i].isAnyOf({"throw", "try"}))
            throw m_source.errorAt(
                i, "device code does not support exception handling: use assert, or set a flag that the host reads");
    }
    if (runsOnDeviceOnly())
        checkArrayBounds();
}

std::string BodyRules::checkAsCompiled() const
{
    std::string warnings;
    const bool runsOnHostOnly = m_function.space == Space::Host && !m_function.isConstexpr;
    for (const std::size_t i : m_body.evaluatedNames()) {
        if (runsOnHostOnly || runsOnDeviceOnly())
            checkOwnCall(i);
        if (runsOnHostOnly && !m_context.hasTwoPasses)
            checkCudaOnHost(i);
        if (!runsOnDeviceOnly())
            continue;
        checkDeviceRuntime(i);
        checkLibraryOnDevice(i);
        if (const Variable* variable = variableAt(i)) {
            checkHostVariable(i, *variable);
            warnings += checkConstantWrite(i, *variable);
        }
    }
    return warnings;
}

// What a __host__ __device__ function calls is compiled for whichever side uses it, which is not known here.
std::vector<std::size_t> BodyRules::callees() const
{
    std::vector<std::size_t> called;
    if (!runsOnDeviceOnly() && (m_function.space != Space::Host || m_function.isConstexpr))
        return called;
    for (const std::size_t i : m_body.evaluatedNames()) {
        const Entity* callee = calleeAt(i);
        if (callee == nullptr || callee->functions.size() > 2)
            continue;
        const std::vector<Function>& all = m_context.outline.functions();
        const Function& first = all[callee->functions.front()];
        const Function& last = all[callee->functions.back()];
        const auto parametersOf = [&](const Function& function) {
            return m_source.textOf(inside(m_source, function.declaration.parameters));
        };
        const bool isOneFunction = &first == &last || (!first.isDefined() && parametersOf(first) == parametersOf(last));
        if (isOneFunction && last.isDefined()
            && (runsOnDeviceOnly() || last.space == Space::Host || last.space == Space::Kernel))
            called.push_back(callee->functions.back());
    }
    return called;
}

bool BodyRules::runsOnDeviceOnly() const
{
    const bool mayRunOnHost = m_function.isConstexpr && m_context.options.relaxesConstexpr;
    return m_function.space == Space::Kernel || (m_function.space == Space::Device && !mayRunOnHost);
}

bool BodyRules::isUnqualified(std::size_t index) const
{
    return !m_source[index - 1].isAnyOf({".", "->", "::", "template", "goto"}) && !m_source[index + 1].is("::")
        && !m_body.mayDeclare(m_source[index].text);
}

// A member function may inherit any name from a library's class.
bool BodyRules::isLibraryName(std::size_t index) const
{
    return isUnqualified(index) && !m_function.isMember && m_context.outline.find(m_source[index].text) == nullptr;
}

bool BodyRules::isInStd(std::size_t index) const
{
    return m_source[index - 1].is("::") && m_source[index - 2].is("std") && !m_source[index - 3].is("::")
        && m_context.outline.find(m_source[index].text) == nullptr;
}

// Steps over a name and its template arguments, if it has any.
std::size_t BodyRules::afterArguments(std::size_t name) const
{
    if (!m_source[name + 1].is("<") || m_source[name + 2].is("<"))
        return name + 1;
    int depth = 0;
    for (std::size_t i = name + 1; i < m_function.declaration.whole.end && !m_source[i].isAnyOf({";", ")"});
         i = m_source.after(i)) {
        depth += m_source[i].is("<") ? 1 : 0;
        if (m_source[i].is(">") && --depth == 0)
            return i + 1;
    }
    return name + 1;
}

// Null unless the token calls or launches one of the program's own functions of that name.
const Entity* BodyRules::calleeAt(std::size_t index) const
{
    const Entity* entity = m_context.outline.find(m_source[index].text);
    if (entity == nullptr || entity->functions.empty() || !entity->variables.empty() || entity->isSomethingElse
        || entity->isFunctionInSystemHeader)
        return nullptr;
    const std::size_t next = afterArguments(index);
    if (!m_source[next].is("(") && !(m_source[next].is("<") && m_source[next + 1].is("<")))
        return nullptr;
    const bool isOfObject = m_source[index - 1].isAnyOf({".", "->"});
    const bool suits = std::all_of(entity->functions.begin(), entity->functions.end(),
        [&](std::size_t each) { return !isOfObject || m_context.outline.functions()[each].isMember; });
    const bool mayBeInherited = isOfObject || m_source[index - 1].isAnyOf({"::", "template"}) || m_function.isMember;
    return suits && !m_body.mayDeclare(m_source[index].text) && !(mayBeInherited && entity->isInSystemHeader) ? entity
                                                                                                              : nullptr;
}

const Variable* BodyRules::variableAt(std::size_t index) const
{
    const Entity* entity = m_context.outline.find(m_source[index].text);
    if (entity == nullptr || entity->variables.size() != 1 || !entity->functions.empty() || entity->isSomethingElse)
        return nullptr;
    const Variable& variable = entity->variables.front();
    const bool mayBeLibrarys = entity->isInSystemHeader && (variable.isInNamespace || m_function.isMember);
    const bool isLabel = m_source[index + 1].is(":") && m_source[index - 1].isAnyOf({";", "{", "}"});
    return isUnqualified(index) && !mayBeLibrarys && !isLabel && variable.name < index
            && hasBuiltInType(m_source, variable)
        ? &variable
        : nullptr;
}

std::string BodyRules::fromHere() const
{
    const char* space = m_function.space == Space::Kernel ? "__global__"
        : runsOnDeviceOnly()                              ? "__device__"
                                                          : "__host__";
    return std::string(" from a ") + space + " function(" + quoted(m_source[*m_function.name]) + ") is not allowed: ";
}

void BodyRules::checkArchitecture(std::size_t index) const
{
    const int needed = architectureNeededBy(m_source[index]);
    const int named = m_context.options.emulatedArchitecture();
    const bool isOfWmma = m_source[index - 1].is("::") && m_source[index - 2].is("wmma");
    if (needed > named && m_source[index + 1].is("(")
        && (isOfWmma || (isUnqualified(index) && m_context.outline.find(m_source[index].text) == nullptr)))
        throw m_source.errorAt(index,
            std::string(m_source[index].text) + " requires .target sm_" + std::to_string(needed)
                + " or higher, and this is built for sm_" + std::to_string(named)
                + ": raise -arch, if your card has it");
}

// Only a bound made of names, numbers and arithmetic is judged: a call or a template might be constant after all.
void BodyRules::checkArrayBounds() const
{
    const std::vector<std::size_t>& evaluated = m_body.evaluatedNames();
    for (const auto& [name, local] : m_body.locals()) {
        if (!std::binary_search(evaluated.begin(), evaluated.end(), local.name)
            || m_source[local.name - 1].isAnyOf({"*", "&"}))
            continue;
        if (m_source.has(statementAround(m_source, local.name), {"__shared__"})) // the compiler refuses that itself
            continue;
        for (std::size_t open = local.name + 1; m_source[open].is("["); open = m_source.after(open)) {
            const Range bound = inside(m_source, open);
            if (m_source.has(bound, {"sizeof", "decltype", "alignof", "?", "<", "&", "|"}))
                continue;
            for (std::size_t i = bound.begin; i < bound.end && !(m_source[i].isName() && m_source[i + 1].is("(")); ++i)
                if (m_source[i].isName() && m_body.isRuntimeInteger(i))
                    throw m_source.errorAt(i,
                        "expression must have a constant value: in device code the size of the array "
                            + quoted(m_source[local.name]) + " cannot depend on " + quoted(m_source[i])
                            + ". Use a constant, or extern __shared__ with the size given at the launch");
        }
    }
}

void BodyRules::checkOwnCall(std::size_t index) const
{
    const Entity* callee = calleeAt(index);
    if (callee == nullptr || !m_source[afterArguments(index)].is("("))
        return;
    const auto any = [&](auto&& holds) {
        return std::any_of(callee->functions.begin(), callee->functions.end(),
            [&](std::size_t each) { return holds(m_context.outline.functions()[each]); });
    };
    const Space space = m_context.outline.spaceOf(*callee);
    const std::string name = quoted(m_source[index]);
    if (space == Space::Kernel)
        throw m_source.errorAt(index,
            "a __global__ function call must be configured: launch the kernel, as in "
                + std::string(m_source[index].text) + "<<<blocks, threads>>>(arguments)");
    if (any([](const Function& each) { return each.isConstexpr; })) {
        if (space == Space::Host && runsOnDeviceOnly())
            checkConstexprCall(index, name, "mark it __host__ __device__");
        return;
    }
    if (space == Space::Host && runsOnDeviceOnly())
        throw m_source.errorAt(index,
            "calling a __host__ function(" + name + ')' + fromHere()
                + "mark it __device__, or __host__ __device__ if the host calls it too");
    if (space == Space::Device && !runsOnDeviceOnly() && !m_context.hasTwoPasses
        && any([](const Function& each) { return each.isDefined(); }))
        throw m_source.errorAt(index,
            "calling a __device__ function(" + name + ')' + fromHere()
                + "call it from a kernel, or mark it __host__ __device__");
}

void BodyRules::checkDeviceRuntime(std::size_t index) const
{
    const Token& name = m_source[index];
    if (!m_context.options.isRelocatable && opensLaunch(m_source, afterArguments(index)))
        throw m_source.errorAt(index,
            "kernel launch from __device__ or __global__ functions requires separate compilation mode: add -rdc=true, "
            "as nvcc needs it too");
    if (!isHostFunctionOfCuda(name) || !m_source[index + 1].is("(") || !isLibraryName(index))
        return;
    throw m_source.errorAt(index,
        "calling a __host__ function(" + quoted(name) + ')' + fromHere()
            + (name.is("cudaDeviceSynchronize")
                    ? "CUDA 12 removed it from device code. Move what needs the children's results to another kernel, "
                      "and launch that with <<<blocks, threads, 0, cudaStreamTailLaunch>>>"
                    : "device code cannot wait, and has only cudaMalloc, cudaMemcpyAsync, cudaMemsetAsync and the "
                      "WithFlags ways to create a stream or an event"));
}

void BodyRules::checkLibraryOnDevice(std::size_t index) const
{
    const Token& name = m_source[index];
    const bool isStd = isInStd(index);
    if (m_context.hasOtherStd || (!isStd && !isLibraryName(index)))
        return;
    const std::size_t next = afterArguments(index);
    const std::string full = std::string(isStd ? "\"std::" : "\"") + std::string(name.text) + '"';
    const auto reject = [&](const std::string& cure) {
        return m_source.errorAt(index, "calling a __host__ function(" + full + ')' + fromHere() + cure);
    };
    if (isStream(name) && m_source[next].isAnyOf({"<", ">", "."}))
        throw reject("print with printf");
    if (isHostFunctionOfC(name) && m_source[index + 1].is("("))
        throw reject(name.isAnyOf({"rand", "srand", "random", "drand48"})
                ? "use cuRAND, or make the numbers on the host"
                : "a GPU has printf, malloc, free, memcpy, memset and maths, but not the rest of the C library");
    if (!isStd)
        return;
    if (isContainer(name) && m_source[next].isName() && !m_source[next].is("const")
        && m_source[index - 3].isAnyOf({";", "{", "}"}))
        throw reject("use an array of a fixed size, or a pointer to device memory");
    const std::optional<int> since = constexprSince(name);
    const bool isCalled
        = name.is("numeric_limits") ? m_source[next].is("::") && m_source[next + 2].is("(") : m_source[next].is("(");
    if (!since || !isCalled)
        return;
    if (*since > std::stoi(m_context.options.standard))
        throw reject("write the loop yourself, or use cuda::std");
    checkConstexprCall(index, full, name.isAnyOf({"min", "max"}) ? "leave out the std::" : "use cuda::std");
}

// Where a constant may be wanted, nvcc might work the call out as it compiles.
void BodyRules::checkConstexprCall(std::size_t index, const std::string& name, const std::string& cure) const
{
    const Range before{statementAround(m_source, index).begin, index};
    if (!m_context.options.relaxesConstexpr && !m_source.has(before, {"constexpr", "const", "__shared__", "<", "case"}))
        throw m_source.errorAt(index,
            "calling a constexpr __host__ function(" + name + ')' + fromHere() + cure
                + ", or build with --expt-relaxed-constexpr");
}

void BodyRules::checkCudaOnHost(std::size_t index) const
{
    const Token& name = m_source[index];
    if (isDeviceFunctionOfCuda(name) && m_source[index + 1].is("(") && isLibraryName(index))
        throw m_source.errorAt(index,
            "calling a __device__ function(" + quoted(name) + ')' + fromHere()
                + "mark the caller __global__ or __device__");
    if (isThreadIndex(name) && m_source[index + 1].is(".") && isLibraryName(index))
        throw m_source.errorAt(index,
            std::string(name.text) + " exists only in device code, and " + quoted(m_source[*m_function.name])
                + " is a host function: mark it __global__ or __device__");
}

void BodyRules::checkHostVariable(std::size_t index, const Variable& variable) const
{
    const Range type{variable.statement.begin, variable.name};
    const bool hasNoEffect = m_source[index + 1].is(";") && m_source[index - 1].isAnyOf({";", "{", "}", ")"});
    const bool mayBeTemplateArgument
        = m_source[index - 1].isAnyOf({"<", ",", "&"}) && m_source[index + 1].isAnyOf({">", ","});
    if (hasNoEffect || mayBeTemplateArgument
        || m_source.has(variable.statement, {"__device__", "__constant__", "__managed__", "__shared__"}))
        return;
    // nvcc copies the value of a constant, and of an element at a constant index.
    const bool isConstant
        = m_source.has(type, {"constexpr"}) || (m_source.has(type, {"const"}) && !m_source[variable.name - 1].is("*"));
    if (isConstant && !(m_source[index + 1].is("[") && m_body.isRuntimeInteger(index + 2)))
        return;
    throw m_source.errorAt(index,
        "identifier " + quoted(m_source[index])
            + " is undefined in device code: it is a host variable. Pass it to the kernel, or mark it "
            + (isConstant ? "__constant__" : "__device__"));
}

std::string BodyRules::checkConstantWrite(std::size_t index, const Variable& variable) const
{
    if (!m_source.has(variable.statement, {"__constant__"})
        || !m_source[index - 1].isAnyOf({";", "{", "}", ")", "else"}))
        return {};
    std::size_t end = index + 1;
    while (m_source[end].is("["))
        end = m_source.after(end);
    const bool isWritten = m_source[end].is("=")
        || (m_source[end].isAnyOf({"+", "-", "*", "/"}) && m_source[end + 1].is("="))
        || (m_source[end].isAnyOf({"+", "-"}) && m_source[end + 1].is(m_source[end].text) && m_source[end + 2].is(";"));
    if (!isWritten || (end > index + 1 && m_source.has(variable.statement, {"*"})))
        return {};
    const std::string words = "device code cannot write to the __constant__ variable " + quoted(m_source[index])
        + ": set it from the host with cudaMemcpyToSymbol, or mark it __device__";
    if (end == index + 1)
        throw m_source.errorAt(index, words);
    // nvcc builds a store to an element, which then fails on the GPU.
    return m_source.fileOf(index).path + ':' + std::to_string(m_source[index].line) + ": warning: " + words + '\n';
}

} // namespace emucc
