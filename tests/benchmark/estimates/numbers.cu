// Loops whose lengths differ from thread to thread: primes, greatest common divisors and a Julia set.

#include "measure.h"

__global__ void trialDivision(char* isPrime, int first, int step)
{
    int id = blockIdx.x * blockDim.x + threadIdx.x;
    int number = first + id * step;
    bool prime = true;
    for (int divisor = 2; divisor * divisor <= number; ++divisor)
        if (number % divisor == 0) {
            prime = false;
            break;
        }
    isPrime[id] = prime;
}

__global__ void euclid(const unsigned* a, const unsigned* b, unsigned* divisors)
{
    int id = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned x = a[id], y = b[id];
    while (y != 0) {
        unsigned rest = x % y;
        x = y;
        y = rest;
    }
    divisors[id] = x;
}

struct Complex {
    float re, im;
    __device__ Complex operator*(Complex o) const { return {re * o.re - im * o.im, re * o.im + im * o.re}; }
    __device__ Complex operator+(Complex o) const { return {re + o.re, im + o.im}; }
};

__global__ void julia(uchar4* picture, int side)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    Complex z{3.0f * x / side - 1.5f, 3.0f * y / side - 1.5f};
    int steps = 0;
    for (; steps < 255; ++steps) {
        z = z * z + Complex{-0.8f, 0.156f};
        if (z.re * z.re + z.im * z.im > 1000)
            break;
    }
    picture[y * side + x] = make_uchar4(steps, steps / 2, 0, 255);
}

int main()
{
    const int n = 1 << 20;
    char* isPrime = allocate<char>(n);
    measure("primes", "every-number", [&] { trialDivision<<<2048, 256>>>(isPrime, 2, 1); });
    measure("primes", "odd-numbers", [&] { trialDivision<<<1024, 256>>>(isPrime, 3, 2); });
    unsigned* a = upload<unsigned>(2 * n, [](size_t) { return randomBits(); });
    unsigned* out = allocate<unsigned>(n);
    measure("gcd", "euclid", [&] { euclid<<<n / 256, 256>>>(a, a + n, out); });
    measure("julia", "blocks-of-256", [&] { julia<<<dim3(64, 64), dim3(16, 16)>>>((uchar4*)out, 1024); });
    measure("julia", "blocks-of-8", [&] { julia<<<dim3(128, 1024), 8>>>((uchar4*)out, 1024); });
}
