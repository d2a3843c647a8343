#pragma once

#include "core/profile/compatibility.h"
#include "core/profile/profile.h"

// Which toolkit goes with which host compiler, as far as can be told without building.
namespace warpdesk {

enum class Acceptance { Accepted, Unknown, TooNew, TooOld, NotForWindows, Not64Bit, NoCompiler };

// Points into a Machine.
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
// Accepted, or not known to be refused.
[[nodiscard]] bool isAllowed(Pair pair, const Host& host);
[[nodiscard]] std::optional<CompilerLimit> limitFor(Pair pair);
// How the toolkit's code for that GPU, or for the nearest that it knows, would fare on it.
[[nodiscard]] Fit fitOf(const Toolkit& toolkit, const Gpu& gpu, const Driver& driver);
// conda's compilers never do, since they bring an older glibc's headers.
[[nodiscard]] bool mayClashWithGlibc(Pair pair, const Host& host);
// Nothing is known against it: it should build, and run on one of the GPUs if there are any.
[[nodiscard]] bool isPromising(Pair pair, const Machine& machine);

// The pairs that keep what `asked` names, best first: those that work, then the toolkit on PATH or in CUDA_HOME, then
// the newest.
[[nodiscard]] QList<Pair> rankPairs(const Machine& machine, const Profile& asked = {});
// The g++ that comes first, or failing that any compiler but MSVC.
[[nodiscard]] std::optional<HostCompiler> compilerForEmulator(const Machine& machine);
// Empty if there is no toolkit.
[[nodiscard]] QString defaultToolkit(const Machine& machine, const Profile& asked = {});

} // namespace warpdesk
