#include "core/run/view_choice.h"

#include "core/base/input_error.h"
#include "core/run/occupancy.h"

namespace warpdesk {
namespace {

QString whyProgramLacks(View view, const Lesson& lesson)
{
    if (view == View::Ladder && lesson.has(Role::Kernel))
        return Tr::tr("A ladder compares kernels, and this program has only one. Add another with "
                      "comparison.kernel(…), or a library with comparison.peer(…).");
    if (view == View::Roofline && lesson.lacksOperations)
        return Tr::tr("A roofline needs the number of operations, and this program does not state it. Add "
                      "comparison.operations(…).");
    const QList<Series> kernels = occupancySteps(lesson);
    if (view == View::Occupancy && kernels.value(0).lacksOccupancy)
        return howToGetOccupancy(kernels.first());
    QStringList names;
    for (const View other : viewsOf(lesson))
        names << nameOf(other);
    return Tr::tr("%1 has no %2 view. It has: %3.").arg(lesson.id, nameOf(view), names.join(", "));
}

QString chosenStep(const QString& typed, const Lesson& lesson)
{
    const QList<Series> steps = occupancySteps(lesson);
    QStringList ids;
    for (const Series& step : steps)
        ids << step.id;
    // Two of the user's names may differ only in case.
    const Series& step = steps[ids.contains(typed) ? ids.indexOf(typed) : indexOfChoice(typed, ids)];
    if (step.lacksOccupancy)
        throw InputError(howToGetOccupancy(step));
    return step.id;
}

} // namespace

QString whyNotDrawn(View view, const Measuring& measuring)
{
    const auto naming = [view](const QString& sentence) { return sentence.arg(nameOf(view)); };
    const bool needsRealGpu = view == View::SpeedUp || view == View::Occupancy
        || (!measuring.estimates && (view == View::Ladder || view == View::Roofline));
    if (measuring.options.verifyOnly)
        return naming(Tr::tr("The %1 view needs times, and --verify-only takes none. Leave one of them out."));
    if (isEmulated(measuring.type) && needsRealGpu)
        return naming(Tr::tr("The %1 view needs a real GPU, and these kernels would run on the CPU emulator. Run them "
                             "on a GPU, here or with --on HOST."));
    if (!isEmulated(measuring.type) && !measuring.usesGpu && view != View::Time && view != View::Throughput)
        return naming(Tr::tr("The %1 view needs a real GPU, and only the CPU series would run. Use a GPU, here or with "
                             "--on HOST, and without --cpu-only."));
    if (view == View::SpeedUp && measuring.options.gpuOnly)
        return Tr::tr("A speed-up is over the CPU series, which --gpu-only leaves out. Run without it.");
    if (view == View::Roofline && measuring.type == BuildType::Debug)
        return Tr::tr("A Debug build cannot measure the card's ceilings. Choose Release.");
    return {};
}

QList<View> drawableViews(const Run& run)
{
    QList<View> views = viewsOf(run.lesson);
    const Measuring measuring{run.profile.type, run.device.has_value(), {}, run.estimatedFor.has_value()};
    views.removeIf([&](View view) { return !whyNotDrawn(view, measuring).isEmpty(); });
    return views;
}

ChartOptions chartOptionsFor(const ViewChoice& choice, const Lesson& lesson)
{
    const QList<View> views = viewsOf(lesson);
    ChartOptions options{choice.view.value_or(views.first())};
    if (!views.contains(options.view))
        throw InputError(whyProgramLacks(options.view, lesson));
    if (!choice.step.isEmpty())
        options.step = chosenStep(choice.step, lesson);
    return options;
}

} // namespace warpdesk
