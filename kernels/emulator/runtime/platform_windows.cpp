// SPDX-License-Identifier: MIT
#include "runtime/platform.h"

#include "emu/launch.h"
#include "runtime/device_library.h"
#include "runtime/in_runtime.h"
#include "runtime/trace.h"

#include <windows.h>

#include <cstdio>

namespace warpdesk_emu::platform {
namespace {

bool (*trapHandler)(Trap, Address) = nullptr;

bool handles(const EXCEPTION_RECORD& exception)
{
    switch (exception.ExceptionCode) {
    case EXCEPTION_ACCESS_VIOLATION:
        return trapHandler(Trap::BadAccess, exception.ExceptionInformation[1]);
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW:
        return trapHandler(Trap::Division, 0);
    case EXCEPTION_STACK_OVERFLOW:
        return trapHandler(Trap::StackOverflow, 0);
    default:
        return false;
    }
}

LONG CALLBACK onException(EXCEPTION_POINTERS* details)
{
    return handles(*details->ExceptionRecord) ? EXCEPTION_CONTINUE_EXECUTION : EXCEPTION_CONTINUE_SEARCH;
}

bool commit(Span pages, DWORD protection)
{
    return VirtualAlloc(pointerTo(pages.begin), pages.bytes, MEM_COMMIT, protection) != nullptr;
}

} // namespace

unsigned usableCores()
{
    DWORD_PTR own = 0;
    DWORD_PTR all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &own, &all);
    return own != 0 ? __builtin_popcountll(own) : GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

std::size_t physicalMemoryBytes()
{
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    GlobalMemoryStatusEx(&status);
    return status.ullTotalPhys;
}

// Here even bare addresses cost memory to keep track of, and only EmuDebug gains from terabytes of them.
std::size_t largestReservation()
{
    return 4 * roundUp(physicalMemoryBytes(), hugePageBytes);
}

Span reserve(std::size_t bytes)
{
    void* pages = VirtualAlloc(nullptr, bytes, MEM_RESERVE, PAGE_READWRITE); // what a growing stack inherits
    return pages == nullptr ? Span{} : Span{addressOf(pages), bytes};
}

bool protect(Span pages, Pages state)
{
    return commit(pages, state == Pages::Open ? PAGE_READWRITE : PAGE_NOACCESS);
}

// Windows opens more when the guard is touched, as it does for a thread's own stack.
bool openStack(Span pages)
{
    constexpr std::size_t guardBytes = 8 << 10;
    const Span open{pages.end() - firstStackBytes, firstStackBytes};
    return commit(open, PAGE_READWRITE) && commit({open.begin - guardBytes, guardBytes}, PAGE_READWRITE | PAGE_GUARD);
}

// They need a privilege that users lack.
void preferHugePages(Span /*pages*/) { }

void discard(Span pages)
{
    VirtualFree(pointerTo(pages.begin), pages.bytes, MEM_DECOMMIT);
}

void catchTraps(bool (*handler)(Trap, Address))
{
    trapHandler = handler;
    AddVectoredExceptionHandler(1, onException);
}

// The handler runs on the stack that overflowed, so Windows must raise the alarm while this much is left.
void prepareThreadForTraps()
{
    ULONG bytes = 64 << 10;
    [[maybe_unused]] static thread_local const BOOL isPrepared = SetThreadStackGuarantee(&bytes);
}

void breakIntoDebugger()
{
    if (IsDebuggerPresent())
        DebugBreak();
}

Address functionAround(Address code)
{
    DWORD64 module = 0;
    const RUNTIME_FUNCTION* function = RtlLookupFunctionEntry(code, &module, nullptr);
    return function != nullptr ? module + function->BeginAddress : 0;
}

} // namespace warpdesk_emu::platform

// MinGW comes with no reader of debug information, so Findings name no line.
namespace warpdesk_emu {

Trace Trace::here()
{
    return {};
}

std::vector<Line> linesAt(Site /*site*/)
{
    return {};
}

} // namespace warpdesk_emu

using namespace warpdesk_emu;

namespace {

// How libgcc describes a thread_local variable.
struct ThreadLocal {
    std::size_t bytes;
    std::size_t alignment;
    std::size_t number; // from 1, and 0 before its first use
};

constexpr std::size_t mostRememberedAddresses = 512;

// The first slots lie in the thread's information block itself.
struct ThreadSlot {
    ThreadSlot()
        : index(TlsAlloc())
        , isDirect(index < TLS_MINIMUM_AVAILABLE)
    {
    }

    [[nodiscard]] void** addresses() const
    {
        constexpr DWORD firstSlot = 0x1480;
        void** value = nullptr;
        asm volatile("mov %%gs:(%1), %0" : "=r"(value) : "r"(firstSlot + sizeof(void*) * index));
        return value;
    }

    DWORD index;
    bool isDirect; // false until it is constructed, too
};

const ThreadSlot threadSlot;

} // namespace

// The linker sends the program's calls here.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

int __real___mingw_vfprintf(std::FILE* stream, const char* format, std::va_list arguments);
extern void (*__real___imp__assert)(const char* condition, const char* file, unsigned line);
void* __real___emutls_get_address(ThreadLocal* variable);

// MinGW's printf is an inline call to this.
int __wrap___mingw_vfprintf(std::FILE* stream, const char* format, std::va_list arguments)
{
    return isOnDevice && !isInRuntime && stream == stdout ? printInKernel(format, arguments)
                                                          : __real___mingw_vfprintf(stream, format, arguments);
}

// A function from a DLL is called through a pointer.
void (*__wrap___imp__assert)(const char*, const char*, unsigned)
    = [](const char* condition, const char* file, unsigned line) {
          if (isOnDevice)
              failAssertionInKernel(condition, file, line, "kernel");
          __real___imp__assert(condition, file, line);
      };

__attribute__((noinline)) static void* findAndRemember(ThreadLocal* variable)
{
    void* const address = __real___emutls_get_address(variable);
    if (threadSlot.isDirect && variable->number < mostRememberedAddresses) {
        if (threadSlot.addresses() == nullptr)
            TlsSetValue(threadSlot.index, new void*[mostRememberedAddresses]());
        threadSlot.addresses()[variable->number] = address;
    }
    return address;
}

// MinGW calls this for each use of a thread_local variable, such as threadIdx or a __shared__ array. Its own takes a
// lock, and would be most of a kernel's time.
void* __wrap___emutls_get_address(ThreadLocal* variable)
{
    const std::size_t number = __atomic_load_n(&variable->number, __ATOMIC_RELAXED);
    if (threadSlot.isDirect && number < mostRememberedAddresses)
        if (void** const addresses = threadSlot.addresses(); addresses != nullptr && addresses[number] != nullptr)
            return addresses[number];
    return findAndRemember(variable);
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)
