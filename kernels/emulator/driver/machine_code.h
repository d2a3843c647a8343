// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/operation.h"

#include <map>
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
    std::vector<Register> temporaries = {}; // arguments that are seldom meant for a call once they have been read
};

// What a function's earlier lines left in a register. Arm takes several instructions for what a GPU has in one operand.
struct KnownValue {
    // A step is a constant that is too large for an operand, and is kept across calls.
    enum class Kind { Unknown, Constant, Step, Quotient, StackAddress, LocalElement };

    Kind kind = Kind::Unknown;
    long offset = 0; // on the stack
};
using KnownValues = std::map<Register, KnownValue>;

struct Processor {
    MachineInstruction (*decode)(std::string_view line, KnownValues& known);
    // A no-op, from which the runtime finds that label. See recordOf in estimates/code_sites.h.
    std::string (*pointerInCode)(const std::string& label);
    // The same line, in a form that still reaches its label once those no-ops lie between.
    std::string (*withLongReach)(std::string_view line);
    std::string_view call; // before a function's name
    CallingConvention convention;
};

[[nodiscard]] const Processor& hostProcessor();

} // namespace emucc
