// SPDX-License-Identifier: MIT
#include "runtime/context.h"

#include "runtime/platform.h"

#include <array>

// As in x86_64.cpp, with the further registers that Windows keeps across a call. The thread's information block, at gs,
// must also say where the stack is, or Windows would neither grow it nor deliver an exception on it.
asm(R"(
    .text
    .globl warpdesk_emu_switch_context
    .p2align 6
warpdesk_emu_switch_context:
    push %rbp
    push %rbx
    push %rsi
    push %rdi
    push %r12
    push %r13
    push %r14
    push %r15
    pushq %gs:0x8
    pushq %gs:0x10
    pushq %gs:0x1478
    sub $160, %rsp
    .irp number, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    movups %xmm\number, 16 * (\number - 6)(%rsp)
    .endr
    mov %rsp, (%rcx)
    mov (%rdx), %rsp
    .irp number, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    movups 16 * (\number - 6)(%rsp), %xmm\number
    .endr
    add $160, %rsp
    popq %gs:0x1478
    popq %gs:0x10
    popq %gs:0x8
    pop %r15
    pop %r14
    pop %r13
    pop %r12
    pop %rdi
    pop %rsi
    pop %rbx
    pop %rbp
    pop %rax
    jmp *%rax
)");

namespace warpdesk_emu {
namespace {

// What the switch pops, and what the body then finds above it.
struct FirstFrame {
    std::array<Address, 20> vectorRegisters;
    Address stackBottom;
    Address stackOpenFrom;
    Address stackTop;
    std::array<Address, 8> registers;
    void (*body)();
    Address returnAddress;
    std::array<Address, 4> roomForArguments;
};

static_assert((sizeof(FirstFrame) - offsetof(FirstFrame, returnAddress)) % 16 == 8, "as a call leaves the stack");

} // namespace

Context makeContext(unsigned char* stack, std::size_t stackBytes, void (*body)())
{
    const Address top = addressOf(stack) + stackBytes;
    auto* const frame = pointerTo<FirstFrame>(top - sizeof(FirstFrame));
    frame->stackBottom = addressOf(stack);
    frame->stackTop = roundUp(top, 4096);
    frame->stackOpenFrom = frame->stackTop - platform::firstStackBytes;
    frame->body = body;
    frame->returnAddress = 0; // where a backtrace ends
    return frame;
}

} // namespace warpdesk_emu
