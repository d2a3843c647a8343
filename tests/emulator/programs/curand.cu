// SPDX-License-Identifier: MIT
// Integers and uniform numbers are exact. A GPU's normal floats use fast sines, so few of their digits are printed.
#include <cstdio>
#include <curand.h>
#include <curand_kernel.h>
#include <vector>

template <typename State>
__global__ void setUp(State* states, unsigned long long seed)
{
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    // MRG32k3a has 2^51 subsequences.
    curand_init(seed, i < 100 ? i : i * 0x123456789ABCDEFULL >> 13, i % 3 * 1000000007ULL * i, states + i);
}

template <typename State>
__global__ void checksum(State* states, unsigned* sum)
{
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    State state = states[i];
    for (unsigned turn = 1; turn < 7; ++turn)
        atomicAdd(sum, (curand(&state) ^ __float_as_uint(curand_uniform(&state)) * 3) * (i + turn));
    states[i] = state;
}

template <typename State>
__global__ void draw(State* state)
{
    skipahead(123456789012345, state);
    skipahead_sequence(~0ULL, state);
    printf("%u", curand(state));
    printf(" %.17g", curand_uniform_double(state));
    for (int i = 0; i < 3; ++i) {
        printf(" %.3f", curand_normal(state));
        printf(" %.10f", curand_normal_double(state));
    }
    printf(" %.3f", curand_log_normal(state, 0.5F, 0.25F));
    printf(" %.10f", curand_log_normal_double(state, 0.5, 0.25));
    printf(" %.3f", curand_normal2(state).y);
    printf(" %.10f", curand_log_normal2_double(state, 0, 1).y);
    for (double lambda : {0.5, 20.0, 5000.0})
        printf(" %u", curand_poisson(state, lambda));
    if constexpr (sizeof(State) == 64) {
        printf(" %u", curand4(state).z);
        printf(" %.9g", curand_uniform4(state).w);
        printf(" %.3f", curand_normal4(state).z);
        printf(" %.17g", curand_uniform2_double(state).y);
        printf(" %u", curand_poisson4(state, 9).w);
    }
    // For this mean the numbers differ from a GPU's, and their distribution does not.
    double sum = 0, squares = 0;
    for (int i = 0; i < 4000; ++i) {
        const double error = curand_poisson(state, 100) - 100.0;
        sum += error;
        squares += error * error;
    }
    printf(" %d\n", fabs(sum / 4000) < 0.8 && fabs(squares / 4000 - 100) < 12);
}

template <typename State>
void onDevice()
{
    State* states;
    unsigned* sum;
    cudaMalloc(&states, 128 * sizeof(State));
    cudaMallocManaged(&sum, sizeof *sum);
    for (unsigned long long seed : {0ULL, 0xFEDCBA9876543210ULL}) {
        *sum = 0;
        setUp<<<2, 64>>>(states, seed);
        checksum<<<2, 64>>>(states, sum);
        draw<<<1, 1>>>(states + 5);
        cudaDeviceSynchronize();
        printf("%zu bytes: %u\n", sizeof(State), *sum);
    }
    cudaFree(states);
    cudaFree(sum);
}

struct Generator {
    template <typename Value, typename... Shape>
    void print(const char* format, curandStatus_t (*generate)(curandGenerator_t, Value*, size_t, Shape...),
        size_t count, Shape... shape)
    {
        std::vector<Value> values(count);
        Value* output = values.data();
        if (!isOnHost)
            cudaMalloc(&output, count * sizeof(Value));
        const curandStatus_t status = generate(handle, output, count, shape...);
        if (!isOnHost) {
            cudaMemcpy(values.data(), output, count * sizeof(Value), cudaMemcpyDeviceToHost);
            cudaFree(output);
        }
        if (status != CURAND_STATUS_SUCCESS)
            printf(" error %d", status);
        for (size_t i = 0; status == CURAND_STATUS_SUCCESS && i < count; i += count - 1)
            printf(format, values[i]);
    }

    bool isOnHost;
    curandGenerator_t handle = nullptr;
};

void fromHost(curandRngType_t type, bool isOnHost)
{
    Generator generator{isOnHost};
    (isOnHost ? curandCreateGeneratorHost : curandCreateGenerator)(&generator.handle, type);
    const auto next = [&](const char* what, int status) {
        printf("\n%s %d:", what, status);
        generator.print(" %u", curandGenerate, 5);
    };
    next("new", type);
    next("seed", curandSetPseudoRandomGeneratorSeed(generator.handle, 1234));
    generator.print(" %.9g", curandGenerateUniform, 300001);
    generator.print(" %.17g", curandGenerateUniformDouble, 5001);
    generator.print(" %.3f", curandGenerateNormal, 9000, 1.0F, 2.0F);
    generator.print(" %.10f", curandGenerateNormalDouble, 10, 1.0, 2.0);
    generator.print(" %.3f", curandGenerateLogNormal, 6, 0.0F, 0.5F);
    generator.print(" %.3f", curandGenerateNormal, 3, 0.0F, 1.0F);
    next("same seed", curandSetPseudoRandomGeneratorSeed(generator.handle, 1234));
    next("other seed", curandSetPseudoRandomGeneratorSeed(generator.handle, 5));
    next("no offset", curandSetGeneratorOffset(generator.handle, 0));
    next("offset", curandSetGeneratorOffset(generator.handle, 1000001));
    next("same offset", curandSetGeneratorOffset(generator.handle, 1000001));
    next("other seed", curandSetPseudoRandomGeneratorSeed(generator.handle, 99));
    next("legacy", curandSetGeneratorOrdering(generator.handle, CURAND_ORDERING_PSEUDO_LEGACY));
    next("quasi", curandSetGeneratorOrdering(generator.handle, CURAND_ORDERING_QUASI_DEFAULT));
    next("dimensions", curandSetQuasiRandomGeneratorDimensions(generator.handle, 2));
    generator.print(" %u", curandGeneratePoisson, 2, -1.0);
    curandDestroyGenerator(generator.handle);
}

int main()
{
    onDevice<curandState>();
    onDevice<curandStateMRG32k3a>();
    onDevice<curandStatePhilox4_32_10_t>();
    for (curandRngType_t type :
        {CURAND_RNG_PSEUDO_DEFAULT, CURAND_RNG_PSEUDO_MRG32K3A, CURAND_RNG_PSEUDO_PHILOX4_32_10})
        for (bool isOnHost : {false, true})
            fromHost(type, isOnHost);
    printf("\n%d\n", curandGenerateSeeds(nullptr));
}
