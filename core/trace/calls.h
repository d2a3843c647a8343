#pragma once

#include <QString>

// What Warpdesk knows of CUDA's calls.
namespace warpdesk {

enum class CallRole {
    Other,
    StartUp, // CUDA starts, stops, or loads kernels
    Launch,
    GraphLaunch,
    Copy,
    AsyncCopy,
    Memset,
    Allocate,
    Free,
    Wait,
    ReadTimer,
    ReadError,
};

// The names of the parts of CUDA's start that are not calls of their own.
inline constexpr const char* startDriverName = "cuInit";
inline constexpr const char* createContextName = "create-context";
inline constexpr const char* loadKernelName = "load-kernel";
inline constexpr const char* compilePtxName = "compile-ptx";

// Returns the name that a program calls, such as cudaMemcpy for CUPTI's cudaMemcpy_ptds_v7000.
[[nodiscard]] QString plainCallName(const QString& cuptiName);
[[nodiscard]] CallRole roleOfCall(const QString& name);
// False for success, and for the codes that are answers, such as cudaErrorNotReady.
[[nodiscard]] bool isFailure(int error);
// Tells whether the code means that a kernel failed while it ran. Any later call may be the one to return it.
[[nodiscard]] bool isKernelFault(int error);
// Tells whether a launch that returns this code asked for a grid, a block or resources that the GPU does not allow.
[[nodiscard]] bool isBadLaunchShape(int error);
// Such as "cudaErrorInvalidValue (1)".
[[nodiscard]] QString errorLabel(int error);

} // namespace warpdesk
