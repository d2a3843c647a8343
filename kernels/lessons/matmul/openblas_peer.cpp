// SPDX-License-Identifier: MIT
#include "matmul.h"

#include "harness/peer_library.h"

namespace matmul {

// What a CPU can really do: a library with hand-written code for each processor.
void multiplyWithOpenBlas(Task task)
{
    using Sgemm = void(int, int, int, int, int, int, float, const float*, int, const float*, int, float, float*, int);
    static Sgemm* const sgemm = [] {
        const bench::PeerLibrary library("OpenBLAS", {"libopenblas.so.0", "libopenblas.dll", "openblas.dll"});
        library.find<void(int)>("openblas_set_num_threads")(static_cast<int>(bench::usableCores()));
        return library.find<Sgemm>("cblas_sgemm");
    }();
    constexpr int rowByRow = 101;
    constexpr int asItIs = 111;
    const auto side = static_cast<int>(task.side);
    sgemm(rowByRow, asItIs, asItIs, side, side, side, 1, task.a, side, task.b, side, 0, task.c, side);
}

} // namespace matmul
