// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/operation.h"

#include <string>
#include <string_view>
#include <vector>

// What an instruction of the host's processor would be on a GPU.
namespace emucc {

using warpdesk_emu::estimates::OperationKind;
using warpdesk_emu::estimates::Register;

struct Operation {
    OperationKind kind;
    Register target = warpdesk_emu::estimates::noRegister;
    std::vector<Register> sources = {};
    std::string_view name = {};
};

struct MachineInstruction {
    enum class Flow { Onwards, Leaves, Calls }; // a jump, a branch and a return all leave

    Flow flow = Flow::Onwards;
    std::string_view callee; // empty for a call through a pointer
    std::vector<Operation> operations;
    std::string_view label = {}; // that it jumps or branches to
};

struct CallingConvention {
    std::vector<Register> arguments; // the first is where a hook gets its address
    Register integerResult;
    Register realResult;
};

// For one line of x86-64 assembly, in AT&T's syntax.
[[nodiscard]] MachineInstruction decodeInstruction(std::string_view line);
[[nodiscard]] const CallingConvention& callingConvention();
// A no-op, from which the runtime finds that label.
[[nodiscard]] std::string pointerInCode(const std::string& label);

} // namespace emucc
