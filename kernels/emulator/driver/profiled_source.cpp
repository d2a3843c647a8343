// SPDX-License-Identifier: MIT
#include "driver/profiled_source.h"

#include <array>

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
            && !source.has({i + 5, i + 8}, {"__activemask"})) // which tells lanes apart by where they call it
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
            source.replace(use, " ::warpdesk_emu::steady(" + std::string(names[variable]));
            source.insertAfter(use + 2, ", ::" + source.textOf({use, use + 3}) + ", " + std::to_string(index) + ')');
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
        const unsigned most = height == 0 ? 32 : isAskedFor && height < 3 ? 16 : 8;
        source.insertBefore(i,
            "\n#pragma GCC unroll " + std::to_string(most) + "\n# " + std::to_string(source[i].line) + ' '
                + std::string(source.fileOf(i).quoted) + '\n');
    }
}

void prepareScope(Source& source, Range scope, bool asksForUnrolling)
{
    for (const Declaration& declaration : declarationsIn(source, scope)) {
        if (declaration.isScope())
            prepareScope(source, inside(source, declaration.open), asksForUnrolling);
        if (declaration.kind != Declaration::Kind::Function)
            continue;
        for (const Range code : deviceCodeOf(source, declaration)) {
            steadyBuiltIns(source, code);
            if (asksForUnrolling)
                askForUnrolling(source, code);
        }
        if (source.has(declaration.head(), {"__global__"})
            && source.has(inside(source, declaration.parameters), {"__restrict__", "__restrict"}))
            source.insertAfter(declaration.open, " ::warpdesk_emu::assumeNoAliasing(); ");
    }
}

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

void prepareForProfiling(Source& source, bool asksForUnrolling)
{
    keepIntrinsicsApart(source);
    for (std::size_t i = 0; i < source.size(); ++i)
        if (source[i].is("isProfiledTwin") && source[i + 1].is("=")) // see emu/profiling.h
            source.replace(i + 2, "true");
    if (source.bracketsMatch())
        prepareScope(source, source.all(), asksForUnrolling);
}

} // namespace emucc
