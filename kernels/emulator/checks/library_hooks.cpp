// SPDX-License-Identifier: MIT
#include "checks/replay.h"
#include "runtime/checks.h"
#include "runtime/findings.h"
#include "runtime/in_runtime.h"
#include "runtime/lasting.h"

#include <cstdio>
#include <set>

// The accesses that -fsanitize=thread does not see: the C library's, and those that stay inside an array of arrays.

using namespace warpdesk_emu;
using checks::Use;

namespace {

// As compilers describe them to UBSan's library, which is not linked.
struct SourceLocation {
    const char* file;
    std::uint32_t line;
    std::uint32_t column;
};

struct TypeDescriptor {
    std::uint16_t kind;
    std::uint16_t info; // for an integer, twice the logarithm of its width, plus one if it is signed

    // From 'name', or 'alias' (aka 'name').
    [[nodiscard]] std::string name() const
    {
        std::string text = reinterpret_cast<const char*>(this + 1);
        text.erase(text.rfind('\''));
        return text.substr(text.rfind('\'') + 1);
    }

    [[nodiscard]] std::string format(std::uint64_t value) const
    {
        const unsigned unused = 64 - std::min(1U << (info >> 1U), 64U);
        const std::int64_t asSigned = static_cast<std::int64_t>(value << unused) >> unused;
        if ((info & 1U) != 0)
            return std::to_string(asSigned);
        // Such as threadIdx.x - 1, which is unsigned.
        return std::to_string(value)
            + (asSigned < 0 && unused <= 32 ? " (" + std::to_string(asSigned) + " wrapped round)" : "");
    }
};

struct OutOfBounds {
    SourceLocation location;
    const TypeDescriptor* array;
    const TypeDescriptor* index;
};

struct TypeMismatch {
    SourceLocation location;
    const TypeDescriptor* type;
    unsigned char alignmentShift;
};

struct CastOverflow {
    SourceLocation location;
    const TypeDescriptor* from;
    const TypeDescriptor* to;
};

void touch(const void* pointer, std::size_t bytes, Use use, Site site)
{
    if (bytes > 0)
        checks::access({addressOf(pointer), bytes}, use, site);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the linker's and the compilers' names
extern "C" {

void* __real_memmove(void* to, const void* from, std::size_t bytes);
void* __real_memset(void* to, int byte, std::size_t bytes);
int __real_memcmp(const void* first, const void* second, std::size_t bytes);
std::size_t __real_fread(void* to, std::size_t bytes, std::size_t count, std::FILE* file);
std::size_t __real_fwrite(const void* from, std::size_t bytes, std::size_t count, std::FILE* file);

void* __wrap_memmove(void* to, const void* from, std::size_t bytes)
{
    touch(from, bytes, Use::Read, WARPDESK_EMU_CALLER);
    touch(to, bytes, Use::Write, WARPDESK_EMU_CALLER);
    return __real_memmove(to, from, bytes);
}

void* __wrap_memset(void* to, int byte, std::size_t bytes)
{
    touch(to, bytes, Use::Write, WARPDESK_EMU_CALLER);
    return __real_memset(to, byte, bytes);
}

__attribute__((alias("__wrap_memmove"))) void* __wrap_memcpy(void* to, const void* from, std::size_t bytes);
__attribute__((alias("__wrap_memmove"))) void* __tsan_memcpy(void* to, const void* from, std::size_t bytes);
__attribute__((alias("__wrap_memmove"))) void* __tsan_memmove(void* to, const void* from, std::size_t bytes);
__attribute__((alias("__wrap_memset"))) void* __tsan_memset(void* to, int byte, std::size_t bytes);

int __wrap_memcmp(const void* first, const void* second, std::size_t bytes)
{
    touch(first, bytes, Use::Read, WARPDESK_EMU_CALLER);
    touch(second, bytes, Use::Read, WARPDESK_EMU_CALLER);
    return __real_memcmp(first, second, bytes);
}

std::size_t __wrap_fread(void* to, std::size_t bytes, std::size_t count, std::FILE* file)
{
    touch(to, bytes * count, Use::Write, WARPDESK_EMU_CALLER);
    return __real_fread(to, bytes, count, file);
}

std::size_t __wrap_fwrite(const void* from, std::size_t bytes, std::size_t count, std::FILE* file)
{
    touch(from, bytes * count, Use::Read, WARPDESK_EMU_CALLER);
    return __real_fwrite(from, bytes, count, file);
}

void __ubsan_handle_out_of_bounds(const OutOfBounds* fault, std::uint64_t index)
{
    const InRuntime inRuntime;
    if (checks::isChecking && !isIgnored("index-out-of-bounds"))
        stop(inKernel("index-out-of-bounds", {fault->index->format(index), fault->array->name()}));
}

// A GPU keeps a thread's own variables in registers where it can, and aligns them as it needs.
void __ubsan_handle_type_mismatch_v1(const TypeMismatch* fault, Address address)
{
    const InRuntime inRuntime;
    if (checks::isChecking && memory().arena().contains(address) && !isIgnored("misaligned"))
        stop(inKernel("misaligned", {fault->type->name(), std::to_string(1U << fault->alignmentShift)}));
}

void __ubsan_handle_float_cast_overflow(const CastOverflow* fault, std::uint64_t /*value*/)
{
    const InRuntime inRuntime;
    if (checks::isChecking && !checks::isReplaying && lasting<std::set<const CastOverflow*>>().insert(fault).second)
        warn(inKernel("cast-out-of-range", {fault->to->name()}));
}

// clang++ checks a hint such as __builtin_assume_aligned too, but only an access can do harm.
void __ubsan_handle_alignment_assumption() { }

} // extern "C"
// NOLINTEND(readability-identifier-naming)
