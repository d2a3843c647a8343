// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "config.h"

#include <stddef.h>
#include <type_traits>

// What the driver adds to the source for the checks alone.
namespace warpdesk_emu {

// The thread has run to its kernel's closing brace, with no `return`.
void reachKernelEnd();
// It is about to `return;` from a __device__ function that has a barrier.
void returnEarly();

// What an assignment stores, as far as the source shows.
enum class Store : unsigned char {
    Unknown,
    Mark, // a constant, or the next level of a search, which many threads may store at once
    Sum, // arithmetic on the old value, which stays the same only by luck
    Ticket, // an atomic count whose old value the thread keeps, such as the next task of a queue
};

// Before such an assignment, and with Unknown after it.
void noteStore(Store store);
constexpr WARPDESK_EMU_INLINE void stores(Store store)
{
    if (!__builtin_is_constant_evaluated())
        noteStore(store);
}

template <typename Value>
WARPDESK_EMU_INLINE Value tookTicket(Value ticket)
{
    noteStore(Store::Unknown);
    return ticket;
}

// See driver/value_arguments.h. A type that converts itself, such as half, is read again when it does.
template <typename Argument>
constexpr WARPDESK_EMU_INLINE Argument&& passedByValue(Argument&& argument)
{
#ifndef __clang__
    using Type = std::remove_reference_t<Argument>;
    constexpr bool isObject = std::is_lvalue_reference_v<Argument> && !std::is_volatile_v<Type>;
    constexpr bool isPlainStruct = std::is_class_v<Type> && std::is_trivially_constructible_v<Type, Argument>;
    if constexpr (isObject && isPlainStruct && !std::is_convertible_v<Argument, float>) {
        [[maybe_unused]] const Type copy(argument);
    }
#endif
    return static_cast<Argument&&>(argument);
}

// Lives as long as a local variable that was declared with no value.
struct UnsetLocal {
    UnsetLocal(const volatile void* variable, size_t bytes, const char* name);
    UnsetLocal(const UnsetLocal&) = delete;
    ~UnsetLocal();
    explicit operator bool() const { return false; }

    const volatile void* address;
};

// Lives for one call that copies to or from a variable, whose size only the compiler knows.
struct CopiedVariable {
    CopiedVariable(const volatile void* start, size_t size, const char* variableName);
    CopiedVariable(const CopiedVariable&) = delete;
    ~CopiedVariable();

    const volatile void* address;
    size_t bytes; // 0 where it is unknown
    const char* name;
    const CopiedVariable* outer;
};

} // namespace warpdesk_emu
