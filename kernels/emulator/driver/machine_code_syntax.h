// SPDX-License-Identifier: MIT
#pragma once

#include "driver/machine_code.h"

// What the decoders for the two processors share.
namespace emucc {

namespace x86 {
[[nodiscard]] const Processor& processor();
}
namespace arm {
[[nodiscard]] const Processor& processor();
}

struct Meaning {
    OperationKind kind;
    std::string_view name = {}; // of a routine that does it on a GPU, or a note
};

[[nodiscard]] bool beginsWithAny(std::string_view text, std::initializer_list<std::string_view> starts);
// Its mnemonic, and its operands up to the comment.
[[nodiscard]] std::pair<std::string_view, std::string_view> splitInstruction(
    std::string_view line, std::string_view commentSign);
// At the commas outside brackets.
[[nodiscard]] std::vector<std::string_view> splitOperands(std::string_view text);

} // namespace emucc
