#!/usr/bin/env python3
"""Measures each program's kernels on this machine's GPU, and with --limiters asks Nsight Compute what limits them.

    truth/measure.py --limiters --out h100.json *.cu
"""
import argparse
import csv
import ctypes
import json
import os
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from limiter import METRICS, limiter

HERE = Path(__file__).resolve().parent


def output_of(command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=120, **options).stdout


def build(source, folder, flags=()):
    program = folder / source.stem
    output_of(['nvcc', '-O3', '-arch=sm_90', source, '-o', program, *flags])
    return program


def build_timer(cupti, folder):
    flags = ['-x=c++', '-shared', '-Xcompiler=-fPIC', '-cudart=none', f'-I{cupti}/include', f'-L{cupti}/lib64',
             '-lcupti', f'-Xlinker=-rpath={cupti}/lib64']
    return build(HERE / 'kernel_times.cu', folder, flags)


def hold_driver():
    """An open context saves each program from starting the driver afresh."""
    driver = ctypes.CDLL('libcuda.so.1')
    driver.cuInit(0)
    driver.cuDevicePrimaryCtxRetain(ctypes.byref(ctypes.c_void_p()), 0)


def run_timed(program, timer, **options):
    """Returns what the program printed, and the seconds, blocks and name of each launch in order."""
    log = Path(f'{program}.times')
    printed = output_of([program], env={**os.environ, 'CUDA_INJECTION64_PATH': str(timer), 'KERNEL_TIMES': str(log)},
                        **options)
    rows = sorted((line.split() for line in log.read_text().splitlines()), key=lambda row: int(row[0]))
    return printed, [(int(length) / 1e9, int(blocks), name) for _, length, blocks, name in rows]


def time_kernels(program, timer, rounds):
    runs = [run_timed(program, timer) for _ in range(rounds)]
    kernels = []
    for label, *launches in zip(runs[0][0].split(), *(launches[1::2] for _, launches in runs), strict=True):
        job, variant = label.split('/')
        times = [seconds for seconds, _, _ in launches]
        kernels.append({'program': program.name + '.cu', 'job': job, 'variant': variant, 'blocks': launches[0][1],
                        'seconds': statistics.median(times), 'fastest': min(times), 'slowest': max(times)})
    return kernels


def count(program, kernels):
    report = output_of(['ncu', '--cache-control=none', '--clock-control=none', '--csv', '--page=raw',
                        '--print-units=base', '--kernel-id=:::.*[02468]', '--metrics=' + ','.join(METRICS.values()),
                        program])
    rows = list(csv.DictReader(line for line in report.splitlines() if line.startswith('"')))[1:]
    for kernel, row in zip(kernels, rows, strict=True):
        kernel['counts'] = {name: float(row[metric].replace(',', '')) for name, metric in METRICS.items()}


def as_text(truth):
    """JSON with a line for each kernel."""
    return json.dumps(truth).replace('{"program"', '\n{"program"').replace(', \n', ',\n') + '\n'


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument('sources', nargs='+', type=Path)
    parser.add_argument('--out', required=True, type=Path)
    parser.add_argument('--limiters', action='store_true')
    parser.add_argument('--rounds', type=int, default=5)
    parser.add_argument('--cupti', default='/usr/local/cuda', help='the folder with its include and lib64')
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        timer = pool.submit(build_timer, args.cupti, Path(scratch))
        builds = pool.map(lambda source: build(source, Path(scratch)), [HERE / 'empty.cu', *args.sources])
        hold_driver()
        empty_program, *programs = builds
        one, many = time_kernels(empty_program, timer.result(), args.rounds)
        empty = {'seconds': one['seconds'], 'blockSeconds': (many['seconds'] - one['seconds']) / many['blocks']}
        card = output_of(['nvidia-smi', '--query-gpu=name,driver_version', '--format=csv,noheader']).strip()
        truth = {'card': card, 'empty': empty, 'kernels': []}
        for program in programs:
            kernels = time_kernels(program, timer.result(), args.rounds)
            try:
                if args.limiters:
                    count(program, kernels)
                    for kernel in kernels:
                        kernel['limiter'] = limiter(kernel, empty)
            except (subprocess.SubprocessError, KeyError, ValueError) as error:
                print(f'{program.name} has no limiters: {error!r}', getattr(error, 'output', ''), file=sys.stderr)
            truth['kernels'] += kernels
            args.out.write_text(as_text(truth))
            print(program.name, flush=True)


if __name__ == '__main__':
    main()
