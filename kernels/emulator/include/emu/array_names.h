// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "config.h"

#include <stddef.h>
#include <type_traits>

// What the driver adds so that a recording can call arrays what the source calls them.
namespace warpdesk_emu {

enum class NumberKind : unsigned char { Unknown, Real, Signed, Unsigned };

struct ArrayType {
    NumberKind kind;
    size_t elementBytes; // 0 unless the elements are numbers
    size_t rowBytes; // 0 unless it has rows
};

void noteArrayName(const volatile void* start, const char* name, NumberKind kind, size_t elementBytes, size_t rowBytes);

template <typename Type>
constexpr size_t rowBytesOf()
{
    if constexpr (std::rank_v < Type >> 1)
        return rowBytesOf<std::remove_extent_t<Type>>();
    else if constexpr (std::extent_v<Type> > 0)
        return sizeof(Type);
    else
        return 0;
}

// For a kernel's pointer parameter, and for the address of a __shared__ variable.
template <typename Type>
WARPDESK_EMU_INLINE Type* namedArray(Type* start, const char* name)
{
    using Element = std::remove_all_extents_t<Type>;
    constexpr NumberKind kind = std::is_floating_point_v<Element> ? NumberKind::Real
        : std::is_signed_v<Element>                               ? NumberKind::Signed
                                                                  : NumberKind::Unsigned;
    constexpr size_t rowBytes = rowBytesOf<Type>();
    if constexpr (std::is_arithmetic_v<Element>)
        noteArrayName(start, name, kind, sizeof(Element), rowBytes);
    else if constexpr (!std::is_function_v<Type>)
        noteArrayName(start, name, NumberKind::Unknown, 0, rowBytes);
    return start;
}

// The driver does not know types, and may take something else for a pointer, such as a pointer to a member.
template <typename Type>
WARPDESK_EMU_INLINE void namedArray(const Type&, const char*)
{
}

} // namespace warpdesk_emu
