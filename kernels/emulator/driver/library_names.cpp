// SPDX-License-Identifier: MIT
#include "driver/library_names.h"

namespace emucc {
namespace {

bool isAtomic(std::string_view name)
{
    return Token{Token::Kind::Name, name, {}}.isAnyOf({"atomicAdd", "atomicSub", "atomicExch", "atomicMin", "atomicMax",
        "atomicInc", "atomicDec", "atomicAnd", "atomicOr", "atomicXor", "atomicCAS"});
}

} // namespace

bool isHostFunctionOfC(const Token& name)
{
    return name.isAnyOf({"rand", "srand", "random", "drand48", "exit", "abort", "puts", "putchar", "fprintf", "fputs",
        "fflush", "fopen", "fclose", "fread", "fwrite", "scanf", "sprintf", "snprintf", "strlen", "strcpy", "strncpy",
        "strcmp", "strncmp", "strcat", "memcmp", "memmove", "atoi", "atof", "calloc", "realloc", "qsort", "time",
        "sleep", "usleep", "toupper", "tolower", "isdigit", "isalpha", "isspace"});
}

bool isHostFunctionOfCuda(const Token& name)
{
    return name.isAnyOf({"cudaDeviceSynchronize", "cudaStreamSynchronize", "cudaEventSynchronize", "cudaStreamQuery",
        "cudaEventQuery", "cudaEventElapsedTime", "cudaStreamCreate", "cudaEventCreate", "cudaMemcpy", "cudaMemset",
        "cudaMallocManaged"});
}

bool isStream(const Token& name)
{
    return name.isAnyOf({"cout", "cerr", "clog", "cin"});
}

bool isContainer(const Token& name)
{
    return name.isAnyOf({"vector", "string", "map", "set", "unordered_map", "unordered_set", "list", "deque", "queue",
        "stack", "priority_queue"});
}

std::optional<int> constexprSince(const Token& name)
{
    if (name.isAnyOf({"min", "max", "clamp", "minmax", "min_element", "max_element", "numeric_limits"}))
        return 17;
    if (name.isAnyOf({"sort", "swap", "fill", "copy", "reverse", "find", "accumulate", "lower_bound", "upper_bound"}))
        return 20;
    return std::nullopt;
}

bool isDeviceFunctionOfCuda(const Token& name)
{
    return isAtomic(name.text)
        || name.isAnyOf({"__syncthreads", "__syncwarp", "__threadfence", "__threadfence_block", "__shfl_sync",
            "__shfl_up_sync", "__shfl_down_sync", "__shfl_xor_sync", "__ballot_sync", "__any_sync", "__all_sync",
            "__activemask", "__popc", "__popcll", "__clz", "__ffs", "__brev", "__ldg"});
}

int architectureNeededBy(const Token& name)
{
    const std::string_view text = name.text;
    if (startsWith(text, "__fadd2_r") || startsWith(text, "__fmul2_r") || startsWith(text, "__ffma2_r"))
        return 100;
    if (name.isAnyOf({"__reduce_add_sync", "__reduce_min_sync", "__reduce_max_sync", "__reduce_and_sync",
            "__reduce_or_sync", "__reduce_xor_sync"}))
        return 80;
    if (name.isAnyOf({"__match_any_sync", "__match_all_sync", "__nanosleep", "mma_sync"}))
        return 70;
    if (name.isAnyOf({"__dp4a", "__dp2a_lo", "__dp2a_hi"}))
        return 61;
    const std::size_t joint = std::min(text.find('_'), text.size());
    const bool hasScope = text.substr(joint) == "_block" || text.substr(joint) == "_system";
    return (hasScope && isAtomic(text.substr(0, joint))) || startsWith(text, "__nv_atomic_") ? 60 : 0;
}

} // namespace emucc
