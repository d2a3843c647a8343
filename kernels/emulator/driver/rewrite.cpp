// SPDX-License-Identifier: MIT
#include "driver/rewrite.h"

#include "driver/debug_notes.h"
#include "driver/discarded_results.h"
#include "driver/inline_ptx.h"
#include "driver/launches.h"
#include "driver/library_code.h"
#include "driver/refusals.h"
#include "driver/value_arguments.h"
#include "driver/variables.h"

#include <set>

namespace emucc {
namespace {

bool isForNvccAlone(std::string_view pragma)
{
    pragma.remove_prefix(std::min(pragma.find_first_not_of(" \t", std::string_view("#pragma").size()), pragma.size()));
    return startsWith(pragma, "unroll") || startsWith(pragma, "nv_") || startsWith(pragma, "hd_")
        || startsWith(pragma, "diag_");
}

// A compiler inlines no function that has hooks into one that has none. So the fast twin's device code goes without
// them only if it calls little else. Checked blocks reach it too through function pointers and virtual calls.
bool mayGoWithoutHooks(const Source& source, const std::vector<Range>& deviceCode)
{
    if (usesTemplateLibrary(source))
        return false;
    std::set<std::string_view> functions;
    for (const Range code : deviceCode)
        if (const auto open = source.find(code, {"("}); open && source.has({code.begin, *open}, {"__device__"}))
            functions.insert(source[*open - 1].text);
    for (std::size_t i = 1; i < source.size(); ++i)
        if (source[i + 1].isAnyOf({",", ";", ")", "}", ":"}) && source[i].isName() && !source.fileOf(i).isSystem
            && functions.count(source[i].text) > 0)
            return false;
    return std::none_of(deviceCode.begin(), deviceCode.end(), [&](Range code) {
        if (source[code.begin - 1].isAnyOf({"]", "__host__"})) // a host function's lambda
            return true;
        for (std::size_t i = code.begin; i < code.end; ++i) {
            const bool callsLibrary = source[i].is("std") && source[i + 3].isAnyOf({"(", "<"});
            const bool opensLambda = source[i].is("[") && source[i - 1].isAnyOf({"=", "(", ","});
            if (callsLibrary || opensLambda
                || source[i].isAnyOf({"__host__", "virtual", "override", "volatile", "this_thread_block"}))
                return true;
        }
        return false;
    });
}

void removeQualifiers(Source& source)
{
    for (std::size_t i = 0; i < source.size(); ++i) {
        const Token& token = source[i];
        if (token.is("__global__")) // the runtime knows a kernel by its address
            source.replace(i, "__attribute__((noinline, noclone))");
        else if (token.is("__noinline__") && !source[i - 1].isAnyOf({"(", ",", "[", "::"}))
            source.replace(i, "__attribute__((noinline))");
        else if (token.is("__launch_bounds__"))
            source.erase({i, source.after(i + 1)});
        else if (token.isAnyOf({"__device__", "__host__", "__constant__", "__managed__"})
            || token.kind == Token::Kind::Include || (token.kind == Token::Kind::Pragma && isForNvccAlone(token.text)))
            source.erase({i, i + 1});
    }
}

class Rewriter {
public:
    Rewriter(Source& source, BuildType type)
        : m_source(source)
        , m_type(type)
    {
    }

    void visit(Range scope)
    {
        for (const Declaration& declaration : declarationsIn(m_source, scope)) {
            if (declaration.isScope())
                visit(inside(m_source, declaration.open));
            if (declaration.kind == Declaration::Kind::Function)
                visitFunction(declaration);
            else if (declaration.kind == Declaration::Kind::Class || declaration.kind == Declaration::Kind::Other)
                visitVariables(declaration);
        }
    }

    // Once all the device code has been seen.
    void finish(Compiler compiler)
    {
        const bool dropsHooks
            = m_type == BuildType::Checked && !m_sawVolatile && mayGoWithoutHooks(m_source, m_deviceCode);
        const std::string attribute = dropsHooks ? "__attribute__((no_sanitize(\"thread\")))" : "";
        beginLibraryKernels(m_source, m_kernels);
        if (m_type == BuildType::Debug)
            noteValueArguments(m_source, m_deviceCode);
        wrapKernelBodies(m_source, m_kernels, {m_type, compiler, attribute, m_sawVolatile, m_launchesChildren});
        endLibraryKernels(m_source, m_kernels);
        for (const Range code : m_deviceCode)
            if (const auto qualifier = m_source.find(code, {"__global__", "__device__"});
                dropsHooks && m_source[*qualifier].is("__device__"))
                m_source.replace(*qualifier, attribute);
    }

    [[nodiscard]] bool sawVolatile() const { return m_sawVolatile; }

private:
    void visitFunction(const Declaration& function)
    {
        for (const Range code : deviceCodeOf(m_source, function))
            visitDeviceCode(code);
        if (hasChecks(m_type))
            addHostNotes(m_source, function);
        if (m_type == BuildType::Debug)
            addDeviceNotes(m_source, function);
        const bool isKernel = m_source.has(function.head(), {"__global__"});
        const Range body = inside(m_source, function.open);
        if (isKernel) {
            m_kernels.push_back(function);
            countSharedVariables(m_source, body);
        } else if (!m_source.has(function.head(), {"__device__"}) || m_source.has(function.head(), {"__host__"})) {
            return;
        }
        for (const std::size_t word : m_source.findAll(body, {"static"})) {
            const Range statement = statementAround(m_source, word);
            const Declaration local = declarationsIn(m_source, statement).front();
            if (local.kind == Declaration::Kind::Other && !m_source.has(statement, {"constexpr", "const"}))
                registerDeviceVariables(m_source, statement, VariableScope::Function);
        }
    }

    void visitDeviceCode(Range code)
    {
        m_deviceCode.push_back(code);
        noticeVolatile(code);
        for (std::size_t i = code.begin; i < code.end; ++i) {
            if (m_source[i].is("__host__") && m_source[i + 1].is("{")) // see mergePasses
                i = m_source[i + 1].partner;
            m_launchesChildren |= opensLaunch(m_source, i);
            if (isAssembly(m_source[i]))
                rewriteInlinePtx(m_source, {i, code.end});
        }
    }

    void visitVariables(const Declaration& declaration)
    {
        noticeVolatile(declaration.head());
        const auto value = m_source.find(declaration.head(), {"="});
        const Range type{declaration.whole.begin, value.value_or(declaration.head().end)};
        if (!m_source.has(type, {"__device__", "__constant__", "__managed__"}))
            return;
        if (m_source[type.begin].is("template") && !m_source.has(type, {"(", "const", "constexpr"}))
            throw refusalAt(m_source, type.begin, "variable templates in device memory");
        registerDeviceVariables(m_source, declaration.whole, VariableScope::Namespace);
    }

    void noticeVolatile(Range range)
    {
        for (const std::size_t word : m_source.findAll(range, {"volatile", "__volatile__"}))
            m_sawVolatile |= !m_source.fileOf(word).isSystem && !isAssembly(m_source[word - 1]);
    }

    Source& m_source;
    BuildType m_type;
    std::vector<Declaration> m_kernels;
    std::vector<Range> m_deviceCode;
    bool m_sawVolatile = false;
    bool m_launchesChildren = false;
};

} // namespace

bool hasDeviceCode(const Source& source)
{
    return source.has(source.all(), {"__global__", "__device__"});
}

Rewritten rewrite(Source& source, BuildType type, Compiler compiler)
{
    removeQualifiers(source);
    rewriteSharedVariables(source, type);
    Rewriter rewriter(source, type);
    if (source.bracketsMatch()) // or else the compiler will say where they do not
        rewriter.visit(source.all());
    rewriter.finish(compiler);
    rewriteLaunches(source);
    noteDiscardedResults(source);
    noteLibraryCode(source);
    return {source.edited(), rewriter.sawVolatile()};
}

Rewritten rewriteHostCode(Source& source)
{
    for (std::size_t i = 0; i < source.size(); ++i) {
        if (opensLaunch(source, i))
            throw source.errorAt(i, "a kernel can be launched only from a .cu file: rename this one, or pass -x cu");
        if (source[i].kind == Token::Kind::Include)
            source.erase({i, i + 1});
    }
    noteDiscardedResults(source);
    return {source.edited()};
}

} // namespace emucc
