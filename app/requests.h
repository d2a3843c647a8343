#pragma once

#include "app/command_line.h"
#include "core/workspace/policy.h"
#include "core/workspace/replays.h"

// Reads the options of `run`, `build` and `tune` as Wishes, and has core's policy make a request of them.
#include <variant>

namespace warpdesk {

// Looks at the Place with the tools that the Profiles name. It is called only once the options have proved sound.
using PlaceFinder = std::function<Place(const Profiles&)>;

struct PlacedRequest {
    WorkRequest request;
    Place place;
};

void addCardOption(CommandLine& line);
void addRunOptions(CommandLine& line);

// These throw InputError, and whatever `find` throws.
[[nodiscard]] PlacedRequest lessonRequestFrom(const CommandLine& line, const Lesson& lesson, const PlaceFinder& find);
[[nodiscard]] PlacedRequest projectRequestFrom(const CommandLine& line, Task task, const PlaceFinder& find);
// Gives the request for a Run that a search starts from.
[[nodiscard]] PlacedRequest tuningRequestFrom(const CommandLine& line, const Project& project, const PlaceFinder& find);
// `lesson` is null for the user's own project or file.
[[nodiscard]] WorkRequest notebookRequestFrom(const CommandLine& line, const Lesson* lesson);

// `lesson` is null for the user's own project or file.
[[nodiscard]] std::pair<ReplayRequest, Place> replayRequestFrom(
    const CommandLine& line, const Lesson* lesson, const ReplayChoice& choice, const PlaceFinder& find);

using TraceSubject = std::variant<Project, Lesson, ExistingProgram>;
[[nodiscard]] PlacedRequest traceRequestFrom(
    const CommandLine& line, const TraceSubject& subject, const PlaceFinder& find);

} // namespace warpdesk
