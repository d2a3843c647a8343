// Prices of call options, by the Black-Scholes formula and by simulated paths.

#include "measure.h"

template <typename Real>
__global__ void formula(const Real* spot, const Real* strike, const Real* years, Real* price, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n)
        return;
    const Real rate = 0.02, sigma = 0.3, half = 0.5, root = 0.70710678;
    Real spread = sigma * sqrt(years[i]);
    Real d1 = (log(spot[i] / strike[i]) + (rate + half * sigma * sigma) * years[i]) / spread;
    price[i] = half * (spot[i] * erfc(-d1 * root) - strike[i] * exp(-rate * years[i]) * erfc((spread - d1) * root));
}

__device__ float nextUniform(unsigned& state)
{
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    return ((state >> 8) + 1) * (1.0f / 16777216);
}

template <typename Real>
__global__ void simulate(float* payoff, int steps)
{
    int path = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned state = path * 747796405u + 2891336453u;
    Real price = 100;
    for (int step = 0; step < steps; ++step) {
        Real radius = sqrt(-2 * log((Real)nextUniform(state)));
        Real normal = radius * cos((Real)6.2831853 * nextUniform(state));
        price *= exp((Real)0.0001 + (Real)0.02 * normal);
    }
    payoff[path] = price > 100 ? price - 100 : 0;
}

template <typename Real>
void measureFormula(const char* variant)
{
    const int n = 2000000;
    Real* spot = uploadRandom<Real>(n, 5, 30);
    Real* strike = uploadRandom<Real>(n, 1, 100);
    Real* years = uploadRandom<Real>(n, 0.25f, 10);
    Real* price = allocate<Real>(n);
    measure("black-scholes", variant, [&] { formula<<<n / 128, 128>>>(spot, strike, years, price, n); });
}

int main()
{
    measureFormula<float>("float");
    measureFormula<double>("double");
    float* payoff = allocate<float>(1 << 18);
    measure("paths", "float", [&] { simulate<float><<<1024, 256>>>(payoff, 50); });
    measure("paths", "double", [&] { simulate<double><<<1024, 256>>>(payoff, 50); });
}
