// SPDX-License-Identifier: MIT
#pragma once

#include <string>
#include <string_view>

// What a GPU does for one of CUDA's own functions.
namespace warpdesk_emu::estimates {

struct Routine {
    enum class Effect : unsigned char { None, Barrier, Fence, Atomic, Fetch, Tensor, NoAliasing, Vectors };

    // Instructions, by the unit that runs them
    float floats = 0;
    float integers = 0;
    float doubles = 0;
    float specials = 0;
    float shuffles = 0;
    Effect effect = Effect::None;
    float reciprocal = 0; // more for integers, unless one divisor serves many divisions
    std::string unknown = {}; // its name, if the model has no rate for it

    // Most longer ones check for a rare case, and the compiler moves nothing past that branch.
    [[nodiscard]] bool hasBranch() const { return integers >= 5 && (floats > 0 || doubles > 0); }
    [[nodiscard]] float instructions() const { return floats + integers + doubles + specials + shuffles; }
};

// By its mangled name, which is empty for a call through a pointer. An intrinsic that is not listed is one instruction.
[[nodiscard]] Routine routineNamed(std::string_view symbol, bool isIntrinsic);

} // namespace warpdesk_emu::estimates
