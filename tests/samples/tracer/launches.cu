// Prints the seconds for each of many launches. Its arguments are their number, and each kernel's length in µs.
#include <chrono>
#include <cstdio>
#include <cstdlib>

__global__ void wait(long long cycles)
{
    for (const long long start = clock64(); clock64() - start < cycles;) { }
}

int main(int, char** argv)
{
    const int launches = std::atoi(argv[1]);
    int kilohertz = 0;
    cudaDeviceGetAttribute(&kilohertz, cudaDevAttrClockRate, 0);
    const long long cycles = std::atoll(argv[2]) * kilohertz / 1000;
    wait<<<1, 32>>>(cycles);
    cudaDeviceSynchronize();
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < launches; ++i)
        wait<<<1, 32>>>(cycles);
    cudaDeviceSynchronize();
    std::printf("%g\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / launches);
}
