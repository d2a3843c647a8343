#pragma once

#include "core/profile/compatibility.h"
#include "core/profile/profile.h"

// Which toolkit goes with which host compiler, as far as can be told without building.
namespace warpdesk {

enum class Acceptance { Accepted, Unknown, TooNew, TooOld, NotForWindows, Not64Bit, NoCompiler };

// A toolkit with a host compiler. Both point into a Machine.
struct Pair {
    const Toolkit* toolkit = nullptr;
    const HostCompiler* compiler = nullptr; // null if there is none

    [[nodiscard]] FailedPair asFailed() const
    {
        return {toolkit->nvcc, toolkit->version, compiler->path, compiler->version};
    }
    bool operator==(const Pair&) const = default;
};

[[nodiscard]] Profile withPair(Profile profile, Pair pair);

[[nodiscard]] Acceptance acceptanceOf(Pair pair, const Host& host);
// Tells whether the toolkit accepts the compiler, or at least is not known to refuse it.
[[nodiscard]] bool isAllowed(Pair pair, const Host& host);
[[nodiscard]] std::optional<CompilerLimit> limitFor(Pair pair);
// How the toolkit's code for that GPU, or for the nearest that it knows, would fare on it.
[[nodiscard]] Fit fitOf(const Toolkit& toolkit, const Gpu& gpu, const Driver& driver);
// Tells whether the system's glibc headers may contradict the toolkit's. With conda's compilers they never do, since
// those bring an older glibc's headers.
[[nodiscard]] bool mayClashWithGlibc(Pair pair, const Host& host);
// Tells whether nothing is known against a pair: it should build, and run on one of the GPUs if there are any.
[[nodiscard]] bool isPromising(Pair pair, const Machine& machine);

// Lists the pairs that have the tools that `asked` names, best first: those that work, then the toolkit on PATH or in
// CUDA_HOME, then the newest.
[[nodiscard]] QList<Pair> rankPairs(const Machine& machine, const Profile& asked = {});
// Chooses the emulator's host compiler: the first g++, or failing that any compiler but MSVC.
[[nodiscard]] std::optional<HostCompiler> compilerForEmulator(const Machine& machine);
// Returns the nvcc of the best pair for `asked`, or nothing if there is no toolkit.
[[nodiscard]] QString defaultToolkit(const Machine& machine, const Profile& asked = {});

} // namespace warpdesk
