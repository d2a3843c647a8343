// Stands in for libcuda and NVML. FAKE_DRIVER picks what it does: ready (an H100 and a chip from the future), stub,
// no-device, mismatched, broken, hang or crash.

#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <thread>

namespace {

bool modeIs(const std::string& mode)
{
    const char* chosen = std::getenv("FAKE_DRIVER");
    return chosen != nullptr && mode == chosen;
}

template <typename T, typename Value>
int answer(T* place, Value value)
{
    *place = static_cast<T>(value);
    return 0;
}

int answerText(char* place, std::size_t length, const char* text)
{
    std::snprintf(place, length, "%s", text);
    return 0;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): NVIDIA's names
extern "C" {

int cuInit(unsigned /*flags*/)
{
    if (modeIs("hang"))
        std::this_thread::sleep_for(std::chrono::minutes(5));
    if (modeIs("crash"))
        std::abort();
    const std::map<std::string, int> errors{{"stub", 34}, {"no-device", 100}, {"mismatched", 803}, {"broken", 999}};
    for (const auto& [mode, error] : errors)
        if (modeIs(mode))
            return error;
    return 0;
}

int cuDeviceGetAttribute(int* value, int attribute, int device)
{
    const std::map<int, int> known{{1, 1024}, {2, 1024}, {3, 1024}, {4, 64}, {10, 32}, {13, 1'980'000}, {16, 132},
        {36, 2'619'000}, {37, 5120}, {38, 50 << 20}, {75, device == 0 ? 9 : 42}, {76, 0}};
    return known.contains(attribute) ? answer(value, known.at(attribute)) : 1;
}

// clang-format off
int cuDriverGetVersion(int* version) { return answer(version, 13'000); }
int cuDeviceGetCount(int* count) { return answer(count, 2); }
int cuDeviceGet(int* device, int index) { return answer(device, index); }
int cuDeviceGetName(char* name, int length, int device) { return answerText(name, length, device == 0 ? "Fake H100" : "<b>Future</b>"); }
int cuDeviceGetPCIBusId(char* id, int length, int device) { return answerText(id, length, device == 0 ? "0000:01:00.0" : "0000:02:00.0"); }
int cuDeviceTotalMem_v2(std::size_t* bytes, int /*device*/) { return answer(bytes, 80ULL << 30U); }
int cuDeviceCanAccessPeer(int* can, int /*device*/, int /*peer*/) { return answer(can, 1); }

int nvmlInit_v2() { return 0; }
int nvmlSystemGetDriverVersion(char* version, unsigned length) { return answerText(version, length, "580.65.06"); }
int nvmlDeviceGetHandleByPciBusId_v2(const char* id, void** /*device*/) { return std::string(id) == "0000:01:00.0" ? 0 : 6; }
int nvmlDeviceGetMaxPcieLinkGeneration(void* /*device*/, unsigned* generation) { return answer(generation, 5); }
int nvmlDeviceGetMaxPcieLinkWidth(void* /*device*/, unsigned* lanes) { return answer(lanes, 16); }
int nvmlDeviceGetTemperature(void* /*device*/, int /*sensor*/, unsigned* celsius) { return answer(celsius, 41); }
int nvmlDeviceGetPowerUsage(void* /*device*/, unsigned* /*milliwatts*/) { return 3; }
// clang-format on
}
// NOLINTEND(readability-identifier-naming)
