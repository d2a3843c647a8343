// Lessons that are right at size 100 and go wrong at size 200, each in its own way.

#include "harness/cpu_timer.h"
#include "harness/trial.h"

#include <cstdio>
#include <thread>

namespace {

void crash()
{
#ifdef _WIN32
    std::_Exit(static_cast<int>(0xC0000409)); // as MSVC's abort() ends, where MinGW's gives a plain exit code
#else
    std::abort();
#endif
}

using namespace bench;
using Fault = void (*)(HostArray<float>& output);

void addLesson(const char* id, Fault fault)
{
    Lesson lesson;
    lesson.id = id;
    lesson.series = {{"good", Role::CpuOneThread}, {"bad", Role::CpuAllThreads}};
    lesson.defaultSizes = {100, 200, 300};
    lesson.demand = [](std::uint64_t size) {
        return Demand{8.0 * static_cast<double>(size), 0, 4.0 * static_cast<double>(size)};
    };
    lesson.measure = [fault](Trial& trial) {
        HostArray<float> output(trial.size());
        const HostArray<float> zeros(trial.size());
        const Action fill = [&] { std::fill_n(output.data(), output.size(), 0.0F); };
        CpuTimer timer;
        HostCheck<float> check(output, zeros);
        trial.measure({{"good", timer, check, {fill}}});
        trial.measure({{"bad", timer, check, {trial.size() == 200 ? Action([&] { fault(output); }) : fill}}});
    };
    registeredLessons().push_back(lesson);
}

void endWith(HostArray<float>& output, float last)
{
    std::fill_n(output.data(), output.size(), 0.0F);
    output[output.size() - 1] = last;
}

const bool registered = [] {
    addLesson("crash", [](HostArray<float>&) { crash(); });
    addLesson("hang", [](HostArray<float>&) { std::this_thread::sleep_for(std::chrono::minutes(5)); });
    addLesson("exit", [](HostArray<float>&) { std::exit(0); });
    addLesson("throw", [](HostArray<float>&) { throw std::runtime_error("a \"quoted\"\nreason"); });
    addLesson("out-of-memory", [](HostArray<float>&) { const HostArray<float> huge(std::size_t{1} << 60U); });
    addLesson("unwritten", [](HostArray<float>&) {});
    addLesson("nan", [](HostArray<float>& output) { endWith(output, std::nanf("")); });
    addLesson("wrong-last", [](HostArray<float>& output) { endWith(output, 1); });
    addLesson("wrong-later", [](HostArray<float>& output) {
        static int calls = 0;
        endWith(output, ++calls > 2 ? 1 : 0);
    });
    addLesson("slow", [](HostArray<float>& output) {
        std::this_thread::sleep_for(std::chrono::milliseconds(120));
        endWith(output, 0);
    });
    registeredLessons().back().timeBudget = std::chrono::milliseconds(100);
    addLesson("chatty", [](HostArray<float>& output) {
        std::printf("no newline");
        endWith(output, 0);
    });
    return true;
}();

} // namespace
