// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/trace.h"

#include <map>
#include <memory>

namespace warpdesk_emu {

namespace checks {
struct Shadow;
}

enum class Space {
    Device,
    Managed,
    Pinned,
    Registered, // the host's own memory, pinned
    Variable, // __device__ or __constant__
    ManagedVariable,
    ConstVariable,
    Shared, // only the checks keep these two here
    DynamicShared,
};

// What cudaMemAdvise or a prefetch has said of some managed memory.
struct Hint {
    Span pages; // counted from the allocation's start
    int attribute; // a cudaMemRangeAttribute
    int value;
};

struct Allocation {
    Span span;
    Space space = Space::Device;
    const char* name = nullptr; // of a variable
    unsigned flags = 0;
    Span pages = {}; // in the arena; none for the program's own memory
    bool isFreed = false; // the checks remember those
    bool hostKnowsAddress = true; // on a GPU, &variable is not the variable's address
    Trace madeAt = {};
    Trace freedAt = {};
    std::shared_ptr<checks::Shadow> shadow = {};
    std::shared_ptr<std::size_t> usedInPool = {}; // the count that it is part of
    bool belongsToGraph = false; // then it keeps its address while it is freed
    std::vector<Hint> hints = {};
    bool isInConstantMemory = false;

    [[nodiscard]] bool isVariable() const
    {
        return space == Space::Variable || space == Space::ManagedVariable || space == Space::ConstVariable;
    }
    [[nodiscard]] bool isShared() const { return space == Space::Shared || space == Space::DynamicShared; }
    [[nodiscard]] bool isDeviceOnly() const { return space == Space::Device || space == Space::Variable || isShared(); }
    [[nodiscard]] std::string offsetOf(Address address) const
    {
        return std::to_string(static_cast<std::ptrdiff_t>(address - span.begin));
    }
    // Its name, or else where it was allocated.
    [[nodiscard]] std::string origin() const { return name != nullptr ? name : placeOf(madeAt); }
};

// All the memory that kernels may use. What the emulator allocates lies far apart in one arena of addresses, so that an
// overrun lands in nothing else.
class Memory {
public:
    Memory();

    // Null when memory is short.
    Allocation* allocate(std::size_t bytes, Space space, const char* name = nullptr);
    Allocation& adopt(Span span, Space space, const char* name = nullptr);
    void release(Allocation& allocation);
    // Allocates a graph's freed memory again. False when memory is short.
    [[nodiscard]] bool revive(Allocation& allocation);
    void releaseAll();

    // Freed ones too.
    [[nodiscard]] Allocation* find(Address address);
    [[nodiscard]] Allocation* findLive(const void* pointer);
    // A graph's own memory too, which may be named in work before a launch allocates it.
    [[nodiscard]] Allocation* findLiveOrInGraph(const void* pointer);
    // Null only when there are none.
    [[nodiscard]] Allocation* nearest(Address address);

    [[nodiscard]] Span arena() const { return m_arena; }
    // The modelled card's, if there is one.
    [[nodiscard]] std::size_t capacity() const;
    // What can be allocated on the device. The host must hold it, so that may be far less than a card has.
    [[nodiscard]] std::size_t freeBytes() const;

private:
    [[nodiscard]] Span findRoom(std::size_t bytes);
    Allocation& add(const Allocation& allocation);

    std::map<Address, Allocation> m_allocations;
    Span m_arena;
    Address m_nextSparse = 0;
    Address m_nextDense = 0;
    std::size_t m_capacity;
    std::size_t m_used = 0;
    std::size_t m_made = 0;
};

[[nodiscard]] Memory& memory();

} // namespace warpdesk_emu
