// SPDX-License-Identifier: MIT
#include "ocean.h"

#include "harness/peer_library.h"

#include <map>

namespace ocean {
namespace {

using Plan = void*;

const bench::PeerLibrary& fftw()
{
    // The part for OpenMP brings the rest with it. On Windows one library holds both.
    static const bench::PeerLibrary library("FFTW", {"libfftw3f_omp.so.3", "libfftw3f.dll", "libfftw3f-3.dll"});
    return library;
}

// FFTW tries several ways on the real arrays, and keeps the fastest.
Plan planFor(Task task, bench::Engine engine, bench::Seconds patience)
{
    static std::map<std::pair<unsigned, bench::Engine>, Plan> plans;
    Plan& plan = plans[{task.side, engine}];
    if (plan == nullptr) {
        constexpr int inverse = 1;
        constexpr unsigned byMeasuring = 0;
        const auto side = static_cast<int>(task.side);
        fftw().find<int()>("fftwf_init_threads")();
        fftw().find<void(int)>("fftwf_plan_with_nthreads")(
            engine == bench::Engine::OneThread ? 1 : static_cast<int>(bench::usableCores()));
        fftw().find<void(double)>("fftwf_set_timelimit")(patience.count());
        plan = fftw().find<Plan(int, int, Complex*, Complex*, int, unsigned)>("fftwf_plan_dft_2d")(
            side, side, task.scratch, task.out, inverse, byMeasuring);
    }
    return plan;
}

} // namespace

void planWithFftw(Task task, bench::Engine engine, bench::Seconds patience)
{
    planFor(task, engine, patience);
}

void transformWithFftw(Task task, bench::Engine engine)
{
    static auto* const execute = fftw().find<void(Plan, const Complex*, Complex*)>("fftwf_execute_dft");
    execute(planFor(task, engine, std::chrono::seconds(20)), task.in, task.out);
}

} // namespace ocean
