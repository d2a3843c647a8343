// Pretends to use CUDA: it loads the tracer as the driver would, and has the tests' CUPTI make up some work.
// Its arguments are the number of launches, and how to end.
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <string>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __CUDACC__
namespace demo {

template <int factor>
__global__ void scale(float* values)
{
    values[threadIdx.x] *= factor;
}

} // namespace demo
#endif

int main(int argc, char** argv)
{
    const std::string ending = argc > 2 ? argv[2] : "";
    void* tracer = dlopen(std::getenv("CUDA_INJECTION64_PATH"), RTLD_NOW);
    reinterpret_cast<int (*)()>(dlsym(tracer, "InitializeInjection"))();
    if (void* cupti = dlopen("libcupti.so.13", RTLD_NOW | RTLD_NOLOAD))
        if (void* run = dlsym(cupti, "fakeCuptiRun"))
            reinterpret_cast<void (*)(int, bool)>(run)(argc > 1 ? std::atoi(argv[1]) : 10, ending == "hang");
    std::puts("worked");
    std::fflush(stdout);

    if (ending == "fork" && fork() == 0)
        std::exit(0);
    wait(nullptr);
    if (ending == "abort")
        std::abort();
    if (ending == "hang")
        pause();
    if (ending == "vanish")
        _exit(0);
    return ending == "fail" ? 3 : 0;
}
