// What an instantiated graph lets a program change in its copies and memsets.
#include "check.h"

constexpr size_t pitch = 32;

cudaMemcpy3DParms copyOf(int* to, int* from, size_t width, size_t rows)
{
    cudaMemcpy3DParms copy = {};
    copy.srcPtr = make_cudaPitchedPtr(from, pitch, pitch, 8);
    copy.dstPtr = make_cudaPitchedPtr(to, pitch, pitch, 8);
    copy.extent = make_cudaExtent(width, rows, 1);
    copy.kind = cudaMemcpyDeviceToDevice;
    return copy;
}

cudaMemsetParams fillOf(int* to, unsigned value, size_t width, size_t rows, size_t rowPitch = pitch)
{
    cudaMemsetParams fill = {};
    fill.dst = to;
    fill.pitch = rowPitch;
    fill.elementSize = sizeof(int);
    fill.value = value;
    fill.width = width;
    fill.height = rows;
    return fill;
}

// Changes the only node, first by itself and then through its graph, and shows what a launch writes each time.
template <typename Parameters, typename Add, typename Set, typename SetInExecutable>
void change(const char* name, int* out, Parameters before, Parameters after, Add add, Set set, SetInExecutable setIn)
{
    printf("%s:", name);
    for (const bool isWhole : {false, true}) {
        cudaGraph_t graph;
        cudaGraphNode_t node;
        cudaGraphExec_t executable;
        CHECK(cudaGraphCreate(&graph, 0));
        CHECK(add(&node, graph, nullptr, 0, &before));
        CHECK(cudaGraphInstantiate(&executable, graph, 0));
        CHECK(set(node, &after));
        cudaGraphExecUpdateResultInfo info = {};
        const cudaError_t status
            = isWhole ? cudaGraphExecUpdate(executable, graph, &info) : setIn(executable, node, &after);
        cudaGetLastError();
        int values[64], sum = 0;
        CHECK(cudaMemset(out, 0, sizeof values));
        CHECK(cudaGraphLaunch(executable, nullptr));
        CHECK(cudaMemcpy(values, out, sizeof values, cudaMemcpyDeviceToHost));
        for (int i = 0; i < 64; ++i)
            sum += values[i] * (i + 1);
        printf(" %s, result %d, sum %d;", cudaGetErrorName(status), info.result, sum);
    }
    printf("\n");
}

int main()
{
    DeviceArray<int> source(64), target(64);
    int *in = source, *out = target, values[64];
    for (int i = 0; i < 64; ++i)
        values[i] = i + 1;
    CHECK(cudaMemcpy(in, values, sizeof values, cudaMemcpyHostToDevice));
    const auto copy = [=](const char* name, cudaMemcpy3DParms before, cudaMemcpy3DParms after) {
        change(name, out, before, after, cudaGraphAddMemcpyNode, cudaGraphMemcpyNodeSetParams,
            cudaGraphExecMemcpyNodeSetParams);
    };
    const auto fill = [=](const char* name, cudaMemsetParams before, cudaMemsetParams after) {
        change(name, out, before, after, cudaGraphAddMemsetNode, cudaGraphMemsetNodeSetParams,
            cudaGraphExecMemsetNodeSetParams);
    };
    copy("a row, from elsewhere and longer", copyOf(out, in, 8, 1), copyOf(out, in + 16, 16, 1));
    copy("a row to rows", copyOf(out, in, 8, 1), copyOf(out, in, 8, 2));
    copy("rows to a row", copyOf(out, in, 8, 2), copyOf(out, in, 8, 1));
    copy("rows, unchanged", copyOf(out, in, 8, 2), copyOf(out, in, 8, 2));
    copy("rows, from elsewhere", copyOf(out, in, 8, 2), copyOf(out, in + 16, 8, 2));
    copy("rows, wider", copyOf(out, in, 8, 2), copyOf(out, in, 16, 2));
    fill("a row, another value and longer", fillOf(out, 7, 2, 1), fillOf(out, 8, 4, 1));
    fill("a row to rows", fillOf(out, 7, 2, 1), fillOf(out, 7, 2, 2));
    fill("rows to a row", fillOf(out, 7, 2, 2), fillOf(out, 7, 2, 1));
    fill("rows, another value and place", fillOf(out, 7, 2, 2), fillOf(out + 8, 8, 2, 2));
    fill("rows, more", fillOf(out, 7, 2, 2), fillOf(out, 7, 2, 3));
    fill("rows, wider", fillOf(out, 7, 2, 2), fillOf(out, 7, 4, 2));
    fill("rows, further apart", fillOf(out, 7, 2, 2), fillOf(out, 7, 2, 2, 2 * pitch));
}
