// SPDX-License-Identifier: MIT
#include "runtime/checks.h"

// The other half of driver/light_hooks.h. The address comes in rdi, the caller in r11, and twice the size in rax, plus
// one for a write. It leaves rcx, rdx, rsi, r8, r9 and xmm0 to xmm7 as they were.
#ifdef __x86_64__
asm(R"(
    .pushsection .text
    .globl warpdesk_emu_light_hook
    .type warpdesk_emu_light_hook, @function
    .p2align 6
warpdesk_emu_light_hook:
    .cfi_startproc
    push %rbp
    .cfi_def_cfa_offset 16
    .cfi_offset %rbp, -16
    mov %rsp, %rbp
    .cfi_def_cfa_register %rbp
    .irp name, rcx, rdx, rsi, r8, r9
    push %\name
    .endr
    sub $128, %rsp
    and $-16, %rsp
    .irp number, 0, 1, 2, 3, 4, 5, 6, 7
    movaps %xmm\number, 16 * \number(%rsp)
    .endr
    mov %rax, %rsi
    mov %r11, %rdx
    call warpdesk_emu_light_access
    .irp number, 0, 1, 2, 3, 4, 5, 6, 7
    movaps 16 * \number(%rsp), %xmm\number
    .endr
    lea -40(%rbp), %rsp
    .irp name, r9, r8, rsi, rdx, rcx, rbp
    pop %\name
    .endr
    .cfi_def_cfa %rsp, 8
    ret
    .cfi_endproc
    .size warpdesk_emu_light_hook, . - warpdesk_emu_light_hook
    .popsection
)");

namespace warpdesk_emu::checks {

void lightAccess(Address address, std::size_t kind, Address caller) asm("warpdesk_emu_light_access");

void lightAccess(Address address, std::size_t kind, Address caller)
{
    hookedAccess({address, kind / 2}, kind % 2 == 0 ? Use::Read : Use::Write, static_cast<Site>(caller - 1));
}

} // namespace warpdesk_emu::checks
#endif
