#include "claims.h"

__global__ void print(int number)
{
    printf("%d %5u|%-5x|%05d %c %%\n", -number, number, 255, number, 'A');
    printf("%lld %llu %ld %hd\n", -(1ll << 40), ~0ull, 7l, short(-3));
    printf("%f %.2f %e %g %8.3f\n", 1.5f, 3.14159, 12345.678, 0.0001, -2.5);
    printf("%s|%8s|%.3s\n", "text", "right", "cut short");
    // Unlike the host's, it gives the number of arguments.
    CLAIM(printf("no arguments\n") == 0);
    CLAIM(printf("%d %s\n", number, "arguments") == 2);
}

__global__ void printInTurn()
{
    for (int turn = 0; turn < blockDim.x; turn += 32) {
        if (threadIdx.x == blockDim.x - 1 - turn)
            printf("thread %d\n", threadIdx.x);
        __syncthreads();
    }
}

int main()
{
    print<<<1, 1>>>(42);
    expectClaimsHeld("return values");
    printInTurn<<<1, 96>>>();
    finishKernels();
}
