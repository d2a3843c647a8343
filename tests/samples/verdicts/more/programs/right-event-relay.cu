// Passes one buffer round three non-blocking streams, each waiting on a re-recorded event.
__global__ void appendDigit(int* v, int digit)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    v[i] = v[i] * 10 + digit;
}
int main()
{
    const int n = 1024;
    int *d, *h;
    cudaMalloc(&d, n * sizeof(int));
    cudaMallocHost(&h, n * sizeof(int));
    cudaStream_t s[3];
    for (auto& one : s) cudaStreamCreateWithFlags(&one, cudaStreamNonBlocking);
    cudaEvent_t baton;
    cudaEventCreateWithFlags(&baton, cudaEventDisableTiming);
    cudaMemsetAsync(d, 0, n * sizeof(int), s[0]);
    for (int leg = 1; leg <= 6; leg++) {
        cudaEventRecord(baton, s[(leg - 1) % 3]);
        cudaStreamWaitEvent(s[leg % 3], baton, 0);
        appendDigit<<<4, 256, 0, s[leg % 3]>>>(d, leg);
    }
    cudaMemcpyAsync(h, d, n * sizeof(int), cudaMemcpyDeviceToHost, s[0]);
    cudaEventRecord(baton, s[0]);
    cudaEventSynchronize(baton);
    for (int i = 0; i < n; i++)
        if (h[i] != 123456) return 1;
    return 0;
}
