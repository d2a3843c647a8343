// Linked into the lessons in place of cudaMemcpy. It zeroes WARPDESK_DROP bytes in the middle of each large upload, so
// that the kernels lose those elements, and the lesson's check has to notice.

#include <cstdlib>
#include <vector>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker's names
extern "C" int __real_cudaMemcpy(void* to, const void* from, std::size_t bytes, int kind);

extern "C" int __wrap_cudaMemcpy(void* to, const void* from, std::size_t bytes, int kind)
{
    constexpr int hostToDevice = 1;
    const int status = __real_cudaMemcpy(to, from, bytes, kind);
    const char* setting = std::getenv("WARPDESK_DROP");
    const std::vector<char> zeros(setting != nullptr ? std::strtoul(setting, nullptr, 10) : 0);
    if (status != 0 || kind != hostToDevice || zeros.empty() || bytes < 4 * zeros.size())
        return status;
    return __real_cudaMemcpy(static_cast<char*>(to) + bytes / 8 * 4, zeros.data(), zeros.size(), kind);
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
