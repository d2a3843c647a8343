// SPDX-License-Identifier: MIT
#include "runtime/platform.h"

#include "emu/launch.h"
#include "runtime/device_library.h"
#include "runtime/failures.h"
#include "runtime/in_runtime.h"
#include "runtime/trace.h"

#include <backtrace.h>
#include <link.h>
#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>
#include <unwind.h>

#include <array>
#include <csignal>
#include <cstdio>

namespace warpdesk_emu::platform {
namespace {

constexpr int unbacked = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;

bool (*trapHandler)(Trap, Address) = nullptr;
std::array<struct sigaction, NSIG> earlierActions;

void onSignal(int number, siginfo_t* details, void* /*context*/)
{
    const bool isMisaligned = number == SIGBUS && details->si_code == BUS_ADRALN;
    const Trap trap = number == SIGFPE ? Trap::Division : isMisaligned ? Trap::Misaligned : Trap::BadAccess;
    if (!trapHandler(trap, addressOf(details->si_addr))) {
        sigaction(number, &earlierActions[number], nullptr);
        std::raise(number);
    }
}

struct SignalStack {
    SignalStack()
    {
        protect(pages, Pages::Open);
        const stack_t stack{pointerTo(pages.begin), 0, pages.bytes};
        sigaltstack(&stack, nullptr);
    }
    SignalStack(const SignalStack&) = delete;
    SignalStack& operator=(const SignalStack&) = delete;
    ~SignalStack()
    {
        const stack_t none{nullptr, SS_DISABLE, 0};
        sigaltstack(&none, nullptr);
        munmap(pointerTo(pages.begin), pages.bytes);
    }

    Span pages = reserve(1 << 20); // reading debug information takes room
};

} // namespace

unsigned usableCores()
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

std::size_t physicalMemoryBytes()
{
    return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
}

std::size_t largestReservation()
{
    return std::size_t{16} << 40U;
}

Span reserve(std::size_t bytes)
{
    void* pages = mmap(nullptr, bytes, PROT_NONE, unbacked, -1, 0);
    return pages == MAP_FAILED ? Span{} : Span{addressOf(pages), bytes};
}

bool protect(Span pages, Pages state)
{
    return mprotect(pointerTo(pages.begin), pages.bytes, state == Pages::Open ? PROT_READ | PROT_WRITE : PROT_NONE)
        == 0;
}

bool openStack(Span pages)
{
    return protect(pages, Pages::Open);
}

void preferHugePages(Span pages)
{
    madvise(pointerTo(pages.begin), pages.bytes, MADV_HUGEPAGE);
}

void discard(Span pages)
{
    if (mmap(pointerTo(pages.begin), pages.bytes, PROT_NONE, unbacked | MAP_FIXED, -1, 0) == MAP_FAILED)
        madvise(pointerTo(pages.begin), pages.bytes, MADV_DONTNEED); // the system's count of mappings is spent
}

void catchTraps(bool (*handler)(Trap, Address))
{
    trapHandler = handler;
    struct sigaction action { };
    action.sa_sigaction = onSignal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER; // the handler may never return
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE})
        sigaction(number, &action, &earlierActions[number]);
}

void prepareThreadForTraps()
{
    static thread_local const SignalStack stack;
}

void breakIntoDebugger()
{
    std::signal(SIGTRAP, SIG_IGN); // a debugger sees even the signals that are ignored
    std::raise(SIGTRAP);
}

bool unlockCode(Address code)
{
    const auto bytes = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    return mprotect(pointerTo(code - code % bytes), bytes, PROT_READ | PROT_WRITE | PROT_EXEC) == 0;
}

std::vector<Span> readOnlyParts()
{
    std::vector<Span> parts;
    dl_iterate_phdr(
        [](dl_phdr_info* module, std::size_t, void* found) {
            for (const auto* part = module->dlpi_phdr; part != module->dlpi_phdr + module->dlpi_phnum; ++part)
                if (part->p_type == PT_GNU_RELRO || (part->p_type == PT_LOAD && (part->p_flags & PF_W) == 0))
                    static_cast<std::vector<Span>*>(found)->push_back(
                        {module->dlpi_addr + part->p_vaddr, part->p_memsz});
            return 0;
        },
        &parts);
    return parts;
}

Span threadLocalPart()
{
    Span variables;
    dl_iterate_phdr(
        [](dl_phdr_info* program, std::size_t, void* found) {
            for (const auto* part = program->dlpi_phdr; part != program->dlpi_phdr + program->dlpi_phnum; ++part)
                if (part->p_type == PT_TLS)
                    *static_cast<Span*>(found) = {addressOf(program->dlpi_tls_data), part->p_memsz};
            return 1;
        },
        &variables);
    return variables;
}

Address functionAround(Address code)
{
    return addressOf(_Unwind_FindEnclosingFunction(pointerTo(code)));
}

} // namespace warpdesk_emu::platform

namespace warpdesk_emu {
namespace {

void ignoreError(void* /*data*/, const char* /*message*/, int /*code*/) { }

backtrace_state* symbols()
{
    static backtrace_state* const state = backtrace_create_state(nullptr, 1, ignoreError, nullptr);
    return state;
}

} // namespace

Trace Trace::here()
{
    struct Walk {
        Trace trace;
        std::size_t depth = 0;
    } walk;
    backtrace_simple(
        symbols(), 0,
        [](void* data, Address code) {
            auto& [trace, depth] = *static_cast<Walk*>(data);
            if (!hasLibraryCode || isOwn(static_cast<Site>(code)))
                trace.sites[depth++] = static_cast<Site>(code);
            return depth == trace.sites.size() ? 1 : 0;
        },
        ignoreError, &walk);
    return walk.trace;
}

const char* platform::symbolAround(Address code)
{
    const char* symbol = nullptr;
    backtrace_syminfo(
        symbols(), code,
        [](void* found, Address, const char* name, Address, Address) { *static_cast<const char**>(found) = name; },
        ignoreError, static_cast<void*>(&symbol));
    return symbol != nullptr ? symbol : "";
}

std::vector<Line> linesAt(Site site)
{
    std::vector<Line> lines;
    backtrace_pcinfo(
        symbols(), static_cast<Address>(site),
        [](void* found, Address, const char* file, int number, const char*) {
            if (file != nullptr && number > 0)
                static_cast<std::vector<Line>*>(found)->push_back({file, number});
            return 0;
        },
        ignoreError, &lines);
    return lines;
}

} // namespace warpdesk_emu

using namespace warpdesk_emu;

// The linker sends the program's calls here.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

[[noreturn]] void __real___assert_fail(const char* condition, const char* file, unsigned line, const char* function);

int __wrap_printf(const char* format, ...)
{
    std::va_list arguments;
    va_start(arguments, format);
    const int result = isOnDevice ? printInKernel(format, arguments) : std::vprintf(format, arguments);
    va_end(arguments);
    return result;
}

[[noreturn]] void __wrap___assert_fail(const char* condition, const char* file, unsigned line, const char* function)
{
    if (isOnDevice)
        failAssertionInKernel(condition, file, line, function);
    const InRuntime inRuntime;
    showUnnoticedFailure(); // which is the likely cause
    __real___assert_fail(condition, file, line, function);
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)
