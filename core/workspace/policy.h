#pragma once

#include "core/workspace/place.h"
#include "core/workspace/wishes.h"

// The one place that decides where work runs, on what, and with which Profile. These functions start nothing, and the
// window and the command line both call them.
namespace warpdesk {

struct Placement {
    BuildType type = BuildType::Release;
    std::optional<int> device = {}; // none for the emulator, and for the CPU series alone
    std::optional<Finding> whyEmulated = {}; // set where the emulator stands in for a GPU unasked
};

[[nodiscard]] Placement placeLesson(const Place& place, const Wishes& wishes);
[[nodiscard]] Placement placeProject(const Place& place, const Wishes& wishes, const Project& project, Task task);

// These two throw InputError for a wish that cannot be met.
[[nodiscard]] WorkRequest lessonRequest(const Place& place, const Wishes& wishes, const Lesson& chosen);
[[nodiscard]] WorkRequest projectRequest(const Place& place, const Wishes& wishes, const Project& project, Task task);

// The card that the emulator stands for: the chosen one, or else a shipped card of the newest architecture that the
// Profiles name, or else the default.
[[nodiscard]] Card cardFor(const Wishes& wishes);

// A Trace is estimated where there is no GPU, or the emulator is chosen. A program that exists already cannot be, and
// its job says so. projectRequest() makes a project's request.
[[nodiscard]] bool estimatesTrace(const Place& place, const Wishes& wishes);
[[nodiscard]] WorkRequest traceRequest(const Place& place, const Wishes& wishes, const Lesson& lesson);
[[nodiscard]] WorkRequest traceRequest(const Place& place, const Wishes& wishes, const ExistingProgram& program);

// The work for a notebook, which always runs on a GPU, with the tools that are there. Both throw InputError.
[[nodiscard]] WorkRequest notebookRequest(const Wishes& wishes, const Lesson& lesson);
[[nodiscard]] WorkRequest notebookRequest(const Wishes& wishes, const Project& project);

// A build by the project's manifest as it is, which needs no Place: looking for tools would add a tenth to a small
// rebuild. Nothing if the project has no manifest, if its tools have gone, or if it links a library.
[[nodiscard]] std::optional<WorkRequest> rebuildRequest(const Wishes& wishes, const Project& project);

// The speed test, or with `load` the sustained load. Either is always optimised code, whatever Profile is chosen: the
// built-in, or a Release build where that cannot run. Nothing if there is no such GPU, or no way to use it.
[[nodiscard]] std::optional<WorkRequest> cardTestRequest(
    const Place& place, int device, std::optional<std::chrono::seconds> load = {});

// Throws InputError if the machine has no GPU with that number.
void requireGpu(std::optional<int> device, const Machine& machine);

} // namespace warpdesk
