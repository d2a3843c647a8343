// A kernel's output appears when the host next waits for the device.
#include "check.h"

__global__ void speak(int number)
{
    printf("kernel %d\n", number);
}

int main()
{
    DeviceArray<int> word(1);
    speak<<<1, 2>>>(1);
    puts("host, after the launch");
    finishKernels();
    puts("host, after the synchronise");

    speak<<<1, 1>>>(2);
    puts("host, before a copy");
    int copy = 0;
    CHECK(cudaMemcpy(&copy, word, sizeof copy, cudaMemcpyDeviceToHost));
    puts("host, after the copy");
}
