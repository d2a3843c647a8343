// Plain C++ for any compiler. It talks to the driver (cuda.h, cu...), not to the runtime (cuda_runtime.h, cuda...).
#include <cuda.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

// CUDA reports errors only to those who ask, so wrap every call in this.
#define CU_CHECK(call) check((call), #call, __LINE__)

static void check(CUresult status, const char* call, int line)
{
    if (status == CUDA_SUCCESS)
        return;
    const char* name = "unknown error";
    cuGetErrorName(status, &name);
    std::fprintf(stderr, "%s:%d: error: %s failed: %s\n", __FILE__, line, call, name);
    std::exit(1);
}

// What the runtime does unseen: open a GPU, and load the kernel's code.
static CUfunction loadKernel(const std::string& fatbin, const char* name)
{
    CUdevice device = 0;
    CUcontext context = nullptr;
    CUmodule code = nullptr;
    CUfunction kernel = nullptr;
    CU_CHECK(cuInit(0));
    CU_CHECK(cuDeviceGet(&device, 0));
    CU_CHECK(cuDevicePrimaryCtxRetain(&context, device));
    CU_CHECK(cuCtxSetCurrent(context));
    CU_CHECK(cuModuleLoad(&code, fatbin.c_str()));
    CU_CHECK(cuModuleGetFunction(&kernel, code, name));
    return kernel;
}

int main(int /*argc*/, char** argv)
{
    const std::string program = argv[0]; // the fatbin lies beside it
    CUfunction add = loadKernel(program.substr(0, program.find_last_of("/\\") + 1) + "kernel.fatbin", "add");

    unsigned count = 100'003;
    std::vector<float> a(count), b(count), sum(count, NAN);
    for (unsigned i = 0; i < count; ++i) {
        a[i] = static_cast<float>(i);
        b[i] = static_cast<float>(2 * i + 1);
    }

    const std::size_t bytes = count * sizeof(float);
    CUdeviceptr gpuA = 0, gpuB = 0, gpuSum = 0;
    CU_CHECK(cuMemAlloc(&gpuA, bytes));
    CU_CHECK(cuMemAlloc(&gpuB, bytes));
    CU_CHECK(cuMemAlloc(&gpuSum, bytes));
    CU_CHECK(cuMemcpyHtoD(gpuA, a.data(), bytes));
    CU_CHECK(cuMemcpyHtoD(gpuB, b.data(), bytes));

    // No compiler checks these against the kernel's parameters: keep their order and types the same.
    void* arguments[] = {&gpuA, &gpuB, &gpuSum, &count};
    const unsigned threadsPerBlock = 256;
    const unsigned blocks = (count + threadsPerBlock - 1) / threadsPerBlock;
    CU_CHECK(cuLaunchKernel(add, blocks, 1, 1, threadsPerBlock, 1, 1, 0, nullptr, arguments, nullptr));
    CU_CHECK(cuCtxSynchronize());

    CU_CHECK(cuMemcpyDtoH(sum.data(), gpuSum, bytes));
    for (const CUdeviceptr memory : {gpuA, gpuB, gpuSum})
        CU_CHECK(cuMemFree(memory));

    for (unsigned i = 0; i < count; ++i) {
        if (!(sum[i] == a[i] + b[i])) { // a NaN fails too
            std::printf("Wrong: element %u is %g from the kernel, and %g from the CPU.\n", i, sum[i], a[i] + b[i]);
            return 1;
        }
    }
    std::printf("Correct: all %u elements match the CPU.\n", count);
}
