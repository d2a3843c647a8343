// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "../device_launch_parameters.h"
#include "../driver_types.h"
#include "config.h"
#include "phases.h"
#include "profiling.h"

#include <stddef.h>
#include <type_traits>
#include <utility>

// What the driver's rewritten source calls.
namespace warpdesk_emu {

// kernel<<<grid, block>>>(arguments) becomes (Launch(grid, block), kernel(arguments)), so that the arguments convert
// as in any call.
struct Launch {
    Launch(dim3 gridSize, dim3 blockSize, size_t dynamicSharedBytes = 0, cudaStream_t onStream = nullptr);
    Launch(const Launch&) = delete;
    ~Launch();

    // For cudaLaunchKernel, which returns it to the program.
    cudaError_t result() const;

    dim3 grid;
    dim3 block;
    size_t sharedBytes;
    cudaStream_t stream;
    bool isCooperative = false; // all its blocks are live at once, so they may wait for each other
    const Launch* outer; // an argument may itself launch a kernel
    mutable bool taken = false;
    mutable cudaError_t status = cudaSuccess;
};

using RunThreads = void (*)(const void* arguments);

struct Kernel {
    RunThreads runThreads;
    RunThreads runCheckedThreads; // null if it was built as EmuRelease
    const void* arguments;
    size_t argumentBytes;
    unsigned mostThreads;
    size_t staticSharedBytes;
};

// Runs the kernel as the innermost Launch says. It reads these variables itself, since to the checks a parent kernel
// that did so would be reading the host's memory.
void launch(const volatile RunThreads& fast, const volatile RunThreads* checked, const void* arguments,
    size_t argumentBytes, unsigned mostThreads, const size_t& sharedBytes);

// Stops a kernel that passes its child a pointer to local or shared memory.
void checkChildPointer(const volatile void* pointer, const char* name);

template <typename Type>
WARPDESK_EMU_INLINE void checkChildArgument(Type* pointer, const char* name)
{
    if constexpr (!std::is_function_v<Type>)
        checkChildPointer(pointer, name);
}

// How many launches, memsets and copies within the device have been made so far.
unsigned long long deviceWorkCount();

inline thread_local bool isOnDevice = false;

// Picks between the two bodies of a __host__ __device__ function that tests __CUDA_ARCH__.
constexpr WARPDESK_EMU_INLINE bool runsDeviceCode()
{
    return !__builtin_is_constant_evaluated() && isOnDevice;
}

// From threadIdx to the end of the block. Each thread gets a bytewise copy of the arguments, as on a GPU.
template <typename Body>
WARPDESK_EMU_UNCHECKED WARPDESK_EMU_INLINE void runWholeThreads(const void* arguments)
{
    Resumption unused;
    const unsigned width = blockDim.x;
    for (unsigned x = threadIdx.x;; x = 0) {
        do { // as a `for` loop, g++ makes two jumps for each thread
            threadIdx.x = x;
            if constexpr (isProfiledTwin) {
                runProfiledThread(*static_cast<const Body*>(arguments), unused);
            } else if constexpr (std::is_trivially_copy_constructible_v<
                                     Body> && std::is_trivially_destructible_v<Body>) {
                Body body = *static_cast<const Body*>(arguments);
                body(unused);
            } else {
                alignas(Body) char bytes[sizeof(Body)];
                __builtin_memcpy(bytes, arguments, sizeof bytes);
                (*reinterpret_cast<Body*>(bytes))(unused);
            }
            if (__builtin_expect(threadsAreScheduled, false))
                return leaveFiberIfDone();
        } while (__builtin_expect(++x < width, true));
        if (++threadIdx.y < blockDim.y)
            continue;
        threadIdx.y = 0;
        if (++threadIdx.z == blockDim.z)
            return;
    }
}

template <typename Tag, typename Body>
WARPDESK_EMU_UNCHECKED void runThreads(const void* arguments)
{
    if constexpr (Tag::barriers > 0)
        PhaseRunner<Tag, Body>().run(arguments);
    else
        runWholeThreads<Body>(arguments);
}

constexpr unsigned launchBound(unsigned mostThreads = 1024, unsigned = 0, unsigned = 0)
{
    return mostThreads;
}

// Each kernel has a Tag. Before main(), every __shared__ variable in its body adds its size here.
template <typename Tag>
inline size_t staticSharedBytes = 0;
template <typename Tag, size_t variable, size_t bytes>
inline const size_t countedShared = staticSharedBytes<Tag> += bytes;

using UntypedCall = void (*)(const void* kernel, void** arguments);

// What the runtime can learn from a kernel's address.
struct KernelInfo {
    const char* name;
    UntypedCall call;
    size_t parameterCount;
    const size_t* parameterBytes;
    unsigned mostThreads;
    const size_t& staticSharedBytes;
};

// Null if no kernel is there.
const KernelInfo* kernelAt(const void* address);
bool registerKernel(const void* address, const KernelInfo& info);

template <typename Indices, typename... Parameters>
struct Signature;

template <size_t... index, typename... Parameters>
struct Signature<std::index_sequence<index...>, Parameters...> {
    WARPDESK_EMU_UNCHECKED static void call(const void* kernel, [[maybe_unused]] void** arguments)
    {
        ((void (*)(Parameters...))kernel)(*static_cast<std::remove_reference_t<Parameters>*>(arguments[index])...);
    }
    static constexpr size_t bytes[]{sizeof(Parameters)..., 0};
};

template <typename Tag, typename... Parameters>
WARPDESK_EMU_INLINE bool describeKernel(void (*kernel)(Parameters...), const char* name, unsigned mostThreads)
{
    using Typed = Signature<std::index_sequence_for<Parameters...>, Parameters...>;
    return registerKernel((const void*)kernel,
        {name, Typed::call, sizeof...(Parameters), Typed::bytes, mostThreads, staticSharedBytes<Tag>});
}

// Naming this in a kernel's body registers the kernel before main(), even if it is a template's.
template <typename Tag>
inline const bool isRegistered = Tag::describe();

// A variable, which both twins share, so that a checked parent too launches the optimised code.
template <typename Tag, typename Body>
inline volatile RunThreads fastThreads = runThreads<Tag, Body>;

// The driver makes this the second twin's, where there is one.
template <typename Tag, typename Body>
__attribute__((used)) inline volatile RunThreads checkedThreads = runThreads<Tag, Body>;

// A kernel's body becomes the lambda given here.
template <typename Tag, typename Body>
WARPDESK_EMU_INLINE void runKernel(unsigned mostThreads, const Body& body)
{
#if defined(__WARPDESK_EMU_DEBUG__) || defined(__WARPDESK_EMU_CHECKED__) || defined(__WARPDESK_EMU_ESTIMATE__)
    const volatile RunThreads* const checked = &checkedThreads<Tag, Body>;
#else
    const volatile RunThreads* const checked = nullptr;
#endif
    launch(fastThreads<Tag, Body>, checked, &body, sizeof body, mostThreads, staticSharedBytes<Tag>);
}

enum class Access : unsigned char { ReadWrite, ReadOnly, Managed, Constant, ReadOnlyConstant };

bool registerVariable(const volatile void* address, size_t bytes, const char* name, Access access);

template <typename Variable>
WARPDESK_EMU_INLINE bool deviceVariable(Variable& variable, const char* name, Access access = Access::ReadWrite)
{
    if (std::is_const_v<Variable>)
        access = access == Access::Constant ? Access::ReadOnlyConstant : Access::ReadOnly;
    return registerVariable(__builtin_addressof(variable), sizeof variable, name, access);
}

void* dynamicSharedMemory();
// The checks move each __shared__ variable far from all others, so that an overrun cannot land in a neighbour.
void* placeSharedVariable(const volatile void* declared, size_t bytes, const char* name);

} // namespace warpdesk_emu
