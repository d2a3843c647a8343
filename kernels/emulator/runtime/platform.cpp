// SPDX-License-Identifier: MIT
#include "runtime/platform.h"

#include <link.h>
#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>
#include <unwind.h>

#include <array>
#include <csignal>

namespace warpdesk_emu::platform {
namespace {

constexpr int unbacked = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;

bool (*trapHandler)(Trap, Address) = nullptr;
std::array<struct sigaction, NSIG> earlierActions;

void onSignal(int number, siginfo_t* details, void* /*context*/)
{
    if (!trapHandler(number == SIGFPE ? Trap::Division : Trap::BadAccess, addressOf(details->si_addr))) {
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
