// SPDX-License-Identifier: MIT
#include "harness/events.h"
#include "harness/live.h"
#include "harness/platform.h"
#include "harness/shapes.h"
#include "harness/sweep.h"

#include <algorithm>
#include <cstdio>

namespace {

using namespace bench;

Lesson& chooseLesson(const Options& options)
{
    std::vector<Lesson>& lessons = registeredLessons();
    const auto lesson = std::find_if(lessons.begin(), lessons.end(), [&](const Lesson& candidate) {
        return candidate.id == options.lesson || (options.lesson.empty() && lessons.size() == 1);
    });
    if (lesson == lessons.end())
        throw std::invalid_argument("--lesson must name one of the lessons that --describe lists");
    for (const std::uint64_t size : options.sizes)
        if (!lesson->takesSize(size))
            throw std::invalid_argument(lesson->id + " takes "
                + (lesson->smallestPowerOfTwo != 0 ? "powers of two from " + std::to_string(lesson->smallestPowerOfTwo)
                                                   : "sizes")
                + " up to " + std::to_string(lesson->maximumSize));
    for (const unsigned blockSize : options.blockSizes)
        if (blockSize % lesson->blockSizeStep != 0)
            throw std::invalid_argument(
                lesson->id + " takes block sizes that are multiples of " + std::to_string(lesson->blockSizeStep));
    return *lesson;
}

void limitDefaultSizes(Lesson& lesson, Emulation emulation)
{
    const std::uint64_t limit
        = emulation == Emulation::Debug ? lesson.emulatedLimits.debug : lesson.emulatedLimits.release;
    std::vector<std::uint64_t>& sizes = lesson.defaultSizes;
    if (sizes.empty())
        return;
    const double largestKept = std::max(static_cast<double>(limit), bulkOf(lesson, cheapestSizeOf(lesson)));
    const auto firstOmitted = std::stable_partition(
        sizes.begin(), sizes.end(), [&](std::uint64_t size) { return bulkOf(lesson, size) <= largestKept; });
    lesson.omittedSizes.assign(firstOmitted, sizes.end());
    sizes.erase(firstOmitted, sizes.end());
}

bool describeLessons()
{
    try {
        for (Lesson& lesson : registeredLessons())
            describe(lesson);
        return true;
    } catch (const Failure& failure) {
        reportProblem(failure.problem());
        return false;
    }
}

bool run(const Options& options)
{
    CudaBuild build;
    if constexpr (builtWithCuda)
        build = cudaBuild();
    reportProgram(build);
    for (Lesson& lesson : registeredLessons()) {
        if (options.lesson.empty() || options.lesson == lesson.id)
            settleShapes(lesson, options);
        // Shapes that were asked for are described whole, since all of them are to run.
        if (build.emulation != Emulation::None && (options.shapes.empty() || !options.describe))
            limitDefaultSizes(lesson, build.emulation);
    }
    if (options.describe)
        return describeLessons();
    Lesson& lesson = chooseLesson(options);
    if (options.pictureFile.empty())
        return sweep(lesson, options);
    reportLesson(lesson);
    return playLive(lesson, options);
}

} // namespace

int main(int argc, char** argv)
{
    keepLineEndings();
    try {
        return run(parseOptions(programArguments(argc, argv))) ? 0 : 1;
    } catch (const std::invalid_argument& error) {
        std::fprintf(stderr, "%s\n%s", error.what(), usage().c_str());
        return 2;
    }
}
