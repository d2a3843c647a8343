// Finds each district's winning party; bug: the local array of votes is never cleared.
#include <cstdio>
__global__ void winners(const int* ballots, int each, int* winner)
{
    int votes[5]; // fault
    for (int k = 0; k < each; k++) votes[ballots[threadIdx.x * each + k]]++; // fault
    int best = 0;
    for (int p = 1; p < 5; p++)
        if (votes[p] > votes[best]) best = p; // fault
    winner[threadIdx.x] = best;
}
int main()
{
    int *ballots, *winner;
    cudaMallocManaged(&ballots, 32 * 21 * sizeof(int));
    cudaMallocManaged(&winner, 32 * sizeof(int));
    for (int i = 0; i < 32 * 21; i++) ballots[i] = i * i / 7 % 5;
    winners<<<1, 32>>>(ballots, 21, winner);
    cudaDeviceSynchronize();
    printf("district 3 chose party %d\n", winner[3]);
    return 0;
}
