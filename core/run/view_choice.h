#pragma once

#include "core/run/chart.h"
#include "core/run/run_options.h"

// Which views a Run will be able to draw, told before it is measured.
namespace warpdesk {

// The view that was asked for in advance, if any.
struct ViewChoice {
    std::optional<View> view = {};
    QString step = {}; // as typed: the kernel whose occupancy to show

    static void fields(auto& self, auto&& field)
    {
        field("view", self.view);
        field("step", self.step);
    }
};

// How a Run is measured, as far as its views depend on that.
struct Measuring {
    BuildType type = BuildType::Release;
    bool usesGpu = true;
    RunOptions options = {};
    bool estimates = false;
};

// Says why no Run that is measured in this way can draw the view, and what to do. Empty if one can.
[[nodiscard]] QString whyNotDrawn(View view, const Measuring& measuring);
// Lists the views of the Run's program that the way it was measured allows.
[[nodiscard]] QList<View> drawableViews(const Run& run);
// Returns the chosen view and step, or the program's first. Throws InputError, with the way out, if it lacks them.
[[nodiscard]] ChartOptions chartOptionsFor(const ViewChoice& choice, const Lesson& lesson);

} // namespace warpdesk
