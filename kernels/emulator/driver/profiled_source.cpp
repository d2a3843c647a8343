// SPDX-License-Identifier: MIT
#include "driver/profiled_source.h"

#include <array>
#include <set>

namespace emucc {
namespace {

void keepIntrinsicsApart(Source& source)
{
    std::vector<bool> isIntrinsic;
    isIntrinsic.reserve(source.files().size());
    for (const SourceFile& file : source.files())
        isIntrinsic.push_back(isIntrinsicHeader(file.path));
    for (std::size_t i = 0; i < source.size(); ++i)
        if (source[i].is("always_inline") && isIntrinsic[source[i].file]
            && !source.has({i + 5, i + 8}, {"__activemask"}) // which tells lanes apart by where they call it
            && !source[i + 8].is("__gnu_inline__")) // which has no body of its own
            source.replace(i, "noinline");
}

void steadyBuiltIns(Source& source, Range code)
{
    constexpr std::array<std::string_view, 4> names{"threadIdx", "blockIdx", "blockDim", "gridDim"};
    for (std::size_t variable = 0; variable < names.size(); ++variable) {
        std::vector<std::size_t> uses;
        for (std::size_t i = code.begin; i < code.end; ++i)
            if (source[i].is(names[variable]) && !source[i - 1].isAnyOf({".", "->", "::"}))
                uses.push_back(i);
        const auto readsMember = [&](std::size_t i) {
            return source[i + 1].is(".") && source[i + 2].isAnyOf({"x", "y", "z"});
        };
        if (!std::all_of(uses.begin(), uses.end(), readsMember)) // it may be declared here, and assigned
            continue;
        for (const std::size_t use : uses) {
            const std::size_t index = 3 * variable + static_cast<std::size_t>(source[use + 2].text[0] - 'x');
            const std::string member = source.textOf({use, use + 3});
            source.erase({use, use + 3});
            std::string call = " ::warpdesk_emu::steady(" + member;
            source.replace(use, call.append(", ::").append(member).append(", ").append(std::to_string(index)) + ')');
        }
    }
}

std::size_t endOfLoop(const Source& source, std::size_t loop, Range code)
{
    std::size_t i = source.after(loop + 1);
    while (i < code.end && !source[i].isAnyOf({";", "{"}))
        i = source.after(i);
    return source.after(i);
}

// How deep the loops and calls within it nest. A function that is called may have loops of its own.
unsigned heightOfLoop(const Source& source, std::size_t loop, Range code)
{
    unsigned height = 0;
    const std::size_t end = endOfLoop(source, loop, code);
    for (std::size_t i = source.after(loop + 1); i < end; ++i) {
        if (source[i].isAnyOf({"for", "while"})) {
            height = std::max(height, 1 + heightOfLoop(source, i, code));
            i = endOfLoop(source, i, code) - 1;
        } else if (source[i].isName() && source[i + 1].is("(") && !source[i].isAnyOf({"if", "min", "max", "fmaf"})) {
            height = std::max(height, 1U);
        }
    }
    return height;
}

// g++ refuses to be asked about a loop that has no condition.
bool lacksCondition(const Source& source, std::size_t loop)
{
    const std::size_t end = source.after(loop + 1);
    for (std::size_t i = loop + 2; i < end; ++i)
        if (source[i].is(";") && source[i + 1].is(";"))
            return true;
    return false;
}

// It takes effect only for a loop whose count is a constant, and no greater.
void askForUnrolling(Source& source, Range code)
{
    for (std::size_t i = code.begin; i < code.end; ++i) {
        if (!source[i].is("for") || source.fileOf(i).isSystem || lacksCondition(source, i))
            continue;
        const std::string_view pragma = source[i - 1].kind == Token::Kind::Pragma ? source[i - 1].text : "";
        const std::size_t word = pragma.find(" unroll");
        const bool isAskedFor
            = word != std::string_view::npos && pragma.find_first_not_of(' ', word + 7) > pragma.size();
        const unsigned height = heightOfLoop(source, i, code);
        if ((!pragma.empty() && !isAskedFor) || height > (isAskedFor ? 3 : 2))
            continue;
        const unsigned most = height == 0 ? 32 : height < 3 ? 16 : 8;
        source.insertBefore(i,
            "\n#pragma GCC unroll " + std::to_string(most) + "\n# " + std::to_string(source[i].line) + ' '
                + std::string(source.fileOf(i).quoted) + '\n');
    }
}

// Such as float4 or uchar2. Those of three elements are no better aligned than one.
bool isVectorType(std::string_view name)
{
    constexpr std::array<std::string_view, 8> elements{
        "char", "short", "int", "long", "longlong", "float", "double", "half"};
    name.remove_prefix(startsWith(name, "u") ? 1 : 0);
    return name.size() > 3 && (name.back() == '2' || name.back() == '4')
        && std::count(elements.begin(), elements.end(), name.substr(0, name.size() - 1)) > 0;
}

class Preparer {
public:
    Preparer(Source& source, Likeness likeness)
        : m_source(source)
        , m_likeness(likeness)
    {
    }

    void prepare(Range scope)
    {
        for (const Declaration& declaration : declarationsIn(m_source, scope)) {
            if (declaration.kind == Declaration::Kind::Function)
                prepareFunction(declaration);
            else if (declaration.kind != Declaration::Kind::Namespace)
                noticeType(declaration);
            if (declaration.isScope())
                prepare(inside(m_source, declaration.open));
        }
    }

private:
    [[nodiscard]] bool mentionsVectors(Range range) const
    {
        for (std::size_t i = range.begin; i < range.end; ++i)
            if (const Token& token = m_source[i]; token.isName()
                && (isVectorType(token.text) || token.isAnyOf({"aligned", "alignas"})
                    || m_vectorNames.count(token.text) > 0))
                return true;
        return false;
    }

    [[nodiscard]] bool ownCodeMentionsVectors() const
    {
        for (std::size_t i = 0; i < m_source.size(); ++i)
            if (!m_source.fileOf(i).isSystem && isVectorType(m_source[i].text))
                return true;
        return false;
    }

    void noticeType(const Declaration& declaration)
    {
        const Range whole = declaration.whole;
        if (m_source.fileOf(whole.begin).isSystem || !mentionsVectors(whole))
            return;
        if (m_source[whole.begin].is("typedef"))
            m_vectorNames.insert(m_source[whole.end - 2].text);
        else if (m_source[whole.begin].is("using"))
            m_vectorNames.insert(m_source[whole.begin + 1].text);
        else if (declaration.kind == Declaration::Kind::Class)
            m_vectorNames.insert(m_source[declaration.open - 1].text);
    }

    void prepareFunction(const Declaration& function)
    {
        for (const Range code : deviceCodeOf(m_source, function)) {
            steadyBuiltIns(m_source, code);
            if (m_likeness == Likeness::Unrolled)
                askForUnrolling(m_source, code);
        }
        const bool usesVectors = !m_source.fileOf(function.open).isSystem && mentionsVectors(function.whole);
        if (usesVectors && m_source[function.parameters - 1].isName())
            m_vectorNames.insert(m_source[function.parameters - 1].text);
        if (!m_source.has(function.head(), {"__global__"}))
            return;
        if (m_source.has(inside(m_source, function.parameters), {"__restrict__", "__restrict"}))
            m_source.insertAfter(function.open, " ::warpdesk_emu::assumeNoAliasing(); ");
        // A template may be given one.
        if (usesVectors || (m_source.has(function.head(), {"template"}) && ownCodeMentionsVectors()))
            m_source.insertAfter(function.open, " ::warpdesk_emu::assumeVectors(); ");
    }

    Source& m_source;
    Likeness m_likeness;
    std::set<std::string_view> m_vectorNames; // the program's own types and functions that use them
};

} // namespace

bool isIntrinsicHeader(std::string_view path)
{
    constexpr std::string_view folder = "/emulator/include/";
    const std::size_t at = path.rfind(folder);
    if (at == std::string_view::npos)
        return false;
    const std::string_view name = path.substr(path.rfind('/') + 1);
    constexpr std::array<std::string_view, 11> names{"device_math.h", "rounding.h", "special_functions.h",
        "conversions.h", "integer_intrinsics.h", "packed_simd.h", "warp.h", "cuda_fp16.h", "cuda_bf16.h", "cuda_fp8.h",
        "texture_fetches.h"};
    return startsWith(name, "narrow_") || std::find(names.begin(), names.end(), name) != names.end();
}

void prepareForProfiling(Source& source, Likeness likeness)
{
    keepIntrinsicsApart(source);
    for (std::size_t i = 0; i < source.size(); ++i)
        if (source[i].is("isProfiledTwin") && source[i + 1].is("=")) // see emu/profiling.h
            source.replace(i + 2, "true");
    if (source.bracketsMatch() && likeness != Likeness::Rough)
        Preparer(source, likeness).prepare(source.all());
}

} // namespace emucc
