// SPDX-License-Identifier: MIT
#pragma once

// How the driver describes the profiled twin's code to the runtime.
//
// Each call of a hook is followed by a no-op whose operand leads to a record: four bytes for the runtime's own use, the
// number of records in the function, and a text. The text has a line for each instruction that runs with that call, as
// "KIND LINE TARGET SOURCE SOURCE SOURCE [NAME]". A line "KIND PATH" names the source file of those after it.
namespace warpdesk_emu::estimates {

enum class OperationKind : char {
    File = '#',
    Move = 'm', // costs a GPU nothing: it has registers to spare, and operands that negate and add an offset
    Integer = 'i',
    IntegerMultiply = 'I',
    IntegerAdd = 'a',
    Increment = 's',
    Compare = 'c',
    Branch = 'b',
    Float = 'o',
    FloatMultiply = 'F',
    FloatAdd = 'f',
    Double = 'e',
    DoubleMultiply = 'D',
    DoubleAdd = 'd',
    Access = 'x', // the hook itself, whose source is the address
    RuntimeAccess = 'r', // alone in its record: a call that may make accesses for the thread, as an atomic does
    Store = 'w', // where the value to be stored is needed
    Local = 'l', // an element of a thread's own array, by a variable index
    Intrinsic = 'n', // one of CUDA's built-in functions, by its mangled name
    Call = 'C',
};

// In place of a NAME
inline constexpr const char* wideNote = "wide"; // an integer operation on 64 bits
inline constexpr const char* storeNote = "store"; // to a local array
inline constexpr const char* shortNote = "short"; // a branch round so little that a GPU would use a predicate
inline constexpr const char* irregularNote = "irregular"; // an access whose address is not a sum of multiples

// Targets and sources are registers, and then places on the stack.
using Register = unsigned short;
inline constexpr Register noRegister = 0;
inline constexpr Register flagsRegister = 1;
inline constexpr Register loadedRegister = 2; // what the latest Access read
inline constexpr Register firstMachineRegister = 3;
inline constexpr Register firstStackRegister = 72;
inline constexpr Register registerCount = 1024;

} // namespace warpdesk_emu::estimates
