"""Tunes product.cuh with Kernel Tuner, over the same settings, and prints the number of the best."""
import itertools
import pathlib

import cupy
import kernel_tuner
import numpy

SIDE = 4096
LISTS = {"BM": [32, 64, 128], "BN": [32, 64, 128], "BK": [8, 16, 32], "TM": [4, 8], "TN": [4, 8]}
CODE = pathlib.Path(__file__).with_name("product.cuh").read_text() + """
extern "C" __global__ void __launch_bounds__(block_size_x) multiply(float* a, float* b, float* c, int side)
{
    multiplyTile<BM, BN, BK, TM, TN>(a, b, c, side);
}
"""

a, b = numpy.random.default_rng(1).uniform(-1, 1, (2, SIDE, SIDE)).astype(numpy.float32)
expected = (cupy.asarray(a) @ cupy.asarray(b)).get()
results, _ = kernel_tuner.tune_kernel(
    "multiply", CODE, (SIDE, SIDE), [a, b, numpy.zeros_like(a), numpy.int32(SIDE)],
    {**LISTS, "block_size_x": [16 << i for i in range(7)]}, restrictions=["block_size_x * TM * TN == BM * BN"],
    grid_div_x=["BN"], grid_div_y=["BM"], answer=[None, None, expected, None], atol=4e-3, lang="cupy", quiet=True)
best = min(results, key=lambda result: result["time"])
assert len(results) == 108
print(list(itertools.product(*LISTS.values())).index(tuple(best[name] for name in LISTS)))
