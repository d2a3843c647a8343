// SPDX-License-Identifier: MIT
#include "runtime/context.h"

#include <cstdint>

// A barrier is little else. Boost's switch spends most of its time on the floating-point control
// words, which kernels cannot change. This one ends in a jump, since a return would be predicted for the wrong fiber.
asm(R"(
    .pushsection .text
    .globl warpdesk_emu_switch_context
    .type warpdesk_emu_switch_context, @function
    .p2align 6
warpdesk_emu_switch_context:
    push %rbp
    push %rbx
    push %r12
    push %r13
    push %r14
    push %r15
    mov %rsp, (%rdi)
    mov (%rsi), %rsp
    pop %r15
    pop %r14
    pop %r13
    pop %r12
    pop %rbx
    pop %rbp
    pop %rax
    jmp *%rax
    .size warpdesk_emu_switch_context, . - warpdesk_emu_switch_context
    .popsection
)");

namespace warpdesk_emu {

Context makeContext(unsigned char* stack, std::size_t stackBytes, void (*body)())
{
    constexpr int savedRegisters = 6;
    auto* const top = reinterpret_cast<std::uintptr_t*>(stack + stackBytes);
    top[-1] = 0; // the body's return address, where a backtrace ends
    top[-2] = reinterpret_cast<std::uintptr_t>(body);
    return top - 2 - savedRegisters;
}

} // namespace warpdesk_emu
