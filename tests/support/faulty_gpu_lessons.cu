// Lessons that misbehave on a GPU, or on its emulator.

#include "harness/gpu/device_check.cuh"
#include "harness/gpu/gpu_timers.cuh"
#include "harness/trial.h"

namespace {

using namespace bench;
using Launch = void (*)(float* output, unsigned count);

__global__ void clear(float* output)
{
    output[threadIdx.x] = 0;
}

__global__ void countInOneBin(float* bins)
{
    bins[0]++;
}

// Right, but every thread of a warp uses the same bank.
__global__ void clearThroughAColumn(float* output)
{
    __shared__ float tile[128][32];
    tile[threadIdx.x][0] = 0;
    __syncthreads();
    output[threadIdx.x] = tile[blockDim.x - 1 - threadIdx.x][0];
}

void addLesson(const char* id, Launch launch)
{
    Lesson lesson;
    lesson.id = id;
    lesson.series = {{"kernel", Role::Kernel}};
    lesson.defaultSizes = {100};
    lesson.measure = [launch](Trial& trial) {
        DeviceArray<float> output(trial.size());
        HostArray<float> staging(trial.size()), zeros(trial.size());
        output.upload(zeros); // right already, so only the poison can reveal an unwritten element
        KernelTimer timer;
        DeviceCheck<float> check(output, staging, zeros);
        trial.measure(
            {{"kernel", timer, check, {[&] { launch(output.data(), static_cast<unsigned>(trial.size())); }}}});
    };
    registeredLessons().push_back(lesson);
}

const bool registered = [] {
    addLesson("gpu-misses-last", [](float* output, unsigned count) { clear<<<1, count - 1>>>(output); });
    addLesson("gpu-illegal-access", [](float*, unsigned count) { clear<<<1, count>>>(nullptr); });
    addLesson("gpu-races", [](float* output, unsigned count) { countInOneBin<<<1, count>>>(output); });
    addLesson("gpu-bank-conflicts", [](float* output, unsigned count) { clearThroughAColumn<<<1, count>>>(output); });
    addLesson("gpu-out-of-memory", [](float*, unsigned) { const DeviceArray<char> huge(std::size_t{1} << 44U); });
    addLesson("gpu-synchronises", [](float* output, unsigned count) {
        clear<<<1, count>>>(output);
        finishGpuWork();
    });
    return true;
}();

} // namespace
