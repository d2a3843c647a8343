// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "../device_launch_parameters.h"
#include "config.h"
#include "waiting.h"

#include <new>
#include <stddef.h>
#include <type_traits>

// How a kernel runs once the driver has split it at its barriers. See driver/barrier_splitting.h.
namespace warpdesk_emu {

// Set once a thread of this block has had to wait. Until then its threads are a plain loop.
inline thread_local bool threadsAreScheduled = false;

// In each phase of a block, every thread goes as far as its next barrier.
struct Phase {
    bool mayEndAtBarrier = false; // not in a block that is scheduled from its start, whose threads really wait
    bool isFirst = true;
    bool hasNext = false;
};
inline thread_local Phase phase;

inline constexpr size_t mostThreadsInPhase = 1024;
inline constexpr size_t mostArgumentBytes = 1 << 10;
inline constexpr size_t mostFrameBytes = 16 << 10;
inline constexpr size_t frameAlignment = 32;

// What a worker keeps between phases, for each thread of its block.
struct KeptThreads {
    KeptThreads() { } // so that only the pages that a kernel uses take up memory

    unsigned short barriers[mostThreadsInPhase];
    alignas(frameAlignment) unsigned char arguments[mostThreadsInPhase * mostArgumentBytes];
    alignas(frameAlignment) unsigned char variables[mostThreadsInPhase * mostFrameBytes];
};
KeptThreads& keptThreads();

// Each kernel has a Tag. Before main(), every variable that it keeps makes room for itself here.
template <typename Tag>
inline size_t frameBytes = 0;
template <typename Tag, size_t bytes>
inline const size_t countedFrame = frameBytes<Tag> = frameBytes<Tag> < bytes ? bytes : frameBytes<Tag>;

// An aggregate with a reference may keep a temporary alive, and a closure may refer to the stack. Neither can be
// assigned.
template <typename Type>
constexpr bool mayBeKept()
{
    const bool isPlainData = std::is_empty_v<Type> || std::is_trivially_copy_assignable_v<Type>;
    const bool isValueClass = std::is_copy_assignable_v<Type> && !std::is_aggregate_v<Type>;
    return std::is_trivially_destructible_v<Type> && (isPlainData || isValueClass);
}

// A variable's place in its thread's frame.
template <typename Tag, typename Type, size_t earliest>
struct Slot {
    // Programs cast a local array to float4, so it is as aligned as it would be on the stack.
    static constexpr size_t alignment = sizeof(Type) >= 16 && alignof(Type) < 16 ? 16 : alignof(Type);
    static constexpr size_t begin = (earliest + alignment - 1) / alignment * alignment;
    static constexpr size_t end = begin + sizeof(Type);
    static_assert(mayBeKept<std::remove_cv_t<std::remove_all_extents_t<Type>>>());
    static_assert(alignment <= frameAlignment && end <= mostFrameBytes);

    WARPDESK_EMU_UNCHECKED static WARPDESK_EMU_INLINE Type& in(unsigned char* variables)
    {
        static_cast<void>(&countedFrame<Tag, (end + frameAlignment - 1) / frameAlignment * frameAlignment>);
        return *reinterpret_cast<Type*>(variables + begin);
    }
};

// One thread's part in a phase. Barriers are counted from 1.
struct Resumption {
    static constexpr unsigned start = 0;
    static constexpr unsigned end = 0xFFFF;

    unsigned char* variables;
    unsigned resumesAt;
    unsigned stopsAt;
};

// Gives a variable a value as "Type variable = value" would, even if it is an array.
template <typename Type>
struct Initialised {
    Type value;
};

// Runs a block's threads, from threadIdx on, each to its next barrier.
template <typename Tag, typename Body>
class PhaseRunner {
    static_assert(sizeof(Body) <= mostArgumentBytes && alignof(Body) <= frameAlignment);

public:
    WARPDESK_EMU_UNCHECKED WARPDESK_EMU_INLINE PhaseRunner() { }

    WARPDESK_EMU_UNCHECKED WARPDESK_EMU_INLINE void run(const void* arguments)
    {
        if (phase.isFirst)
            start(arguments, threadsAreScheduled ? m_thread + 1 : m_width * blockDim.y * blockDim.z);
        for (;;) {
            resume<0>(m_kept.barriers[m_thread]);
            if (__builtin_expect(threadsAreScheduled, false)) {
                if (m_mayEndAtBarrier || m_kept.barriers[m_thread] == Resumption::end)
                    return leaveFiberIfDone();
                waitAtBarrier();
            } else if (m_x == m_width && !beginRow()) {
                return;
            }
        }
    }

private:
    // Each copy of the body costs time to compile.
    static constexpr unsigned specialisedBarriers = Tag::barriers <= 3 ? Tag::barriers + 1 : 0;

    WARPDESK_EMU_UNCHECKED WARPDESK_EMU_INLINE void start(const void* arguments, size_t end)
    {
        for (size_t thread = m_thread; thread < end; ++thread) {
            m_kept.barriers[thread] = Resumption::start;
            __builtin_memcpy(static_cast<void*>(m_bodies + thread), arguments, sizeof(Body));
        }
    }

    WARPDESK_EMU_UNCHECKED WARPDESK_EMU_INLINE bool beginRow()
    {
        m_x = 0;
        if (++threadIdx.y < blockDim.y)
            return true;
        threadIdx.y = 0;
        return ++threadIdx.z < blockDim.z;
    }

    // Where the barrier is a constant, the compiler keeps only the code that follows it.
    template <unsigned candidate>
    WARPDESK_EMU_UNCHECKED WARPDESK_EMU_INLINE void resume(unsigned barrier)
    {
        if constexpr (candidate == specialisedBarriers)
            resumeNeighbours(candidate == 0 ? barrier : Resumption::end);
        else if (barrier == candidate)
            resumeNeighbours(candidate);
        else
            resume<candidate + 1>(barrier);
    }

    // Goes along the row while its threads are at this barrier, and none has to wait.
    WARPDESK_EMU_UNCHECKED WARPDESK_EMU_INLINE void resumeNeighbours(unsigned barrier)
    {
        do {
            threadIdx.x = m_x;
            Resumption resumption{m_kept.variables + m_thread * m_stride, barrier, Resumption::end};
            m_kept.barriers[m_thread] = Resumption::end; // in case it never comes back
            if (barrier != Resumption::end)
                m_bodies[m_thread](resumption);
            m_kept.barriers[m_thread] = static_cast<unsigned short>(resumption.stopsAt);
            if (resumption.stopsAt != Resumption::end)
                phase.hasNext = m_mayEndAtBarrier;
            if (__builtin_expect(threadsAreScheduled, false))
                return;
            ++m_thread;
        } while (++m_x < m_width && m_kept.barriers[m_thread] == barrier);
    }

    KeptThreads& m_kept = keptThreads();
    Body* const m_bodies = reinterpret_cast<Body*>(m_kept.arguments);
    const size_t m_stride = frameBytes<Tag> != 0 ? frameBytes<Tag> : mostFrameBytes; // a launch may precede main()
    const unsigned m_width = blockDim.x;
    unsigned m_x = threadIdx.x;
    size_t m_thread = m_x + m_width * (threadIdx.y + blockDim.y * threadIdx.z);
    const bool m_mayEndAtBarrier = phase.mayEndAtBarrier;
};

} // namespace warpdesk_emu
