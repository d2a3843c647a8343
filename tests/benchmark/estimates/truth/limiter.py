"""Reads a kernel's limiter from Nsight Compute's metrics. The rule was fixed before any estimate was seen."""

PEAK = '.avg.pct_of_peak_sustained_elapsed'
UNITS = {
    'dram': 'dram__throughput' + PEAK,
    'l2': 'lts__throughput' + PEAK,
    'l1': 'l1tex__throughput' + PEAK,
    # Few addresses load few slices of the L2 cache, so the average would hide them.
    'atomicUnit': 'lts__d_atomic_input_cycles_active.max.pct_of_peak_sustained_elapsed',
    'loadStore': 'sm__inst_executed_pipe_lsu' + PEAK,
    'issue': 'sm__issue_active' + PEAK,
    'alu': 'sm__pipe_alu_cycles_active' + PEAK,
    'fma': 'sm__pipe_fma_cycles_active' + PEAK,
    'fmaHeavy': 'sm__pipe_fmaheavy_cycles_active' + PEAK,
    'special': 'sm__inst_executed_pipe_xu' + PEAK,
    'fp64': 'sm__pipe_fp64_cycles_active' + PEAK,
}
METRICS = {
    **UNITS,
    'nanoseconds': 'gpu__time_duration.sum',
    'occupancy': 'sm__warps_active' + PEAK,
    'lanes': 'smsp__thread_inst_executed_pred_on_per_inst_executed.ratio',
    'sectors': 'memory_l2_theoretical_sectors_global',
    'idealSectors': 'memory_l2_theoretical_sectors_global_ideal',
    'sharedPasses': 'memory_l1_wavefronts_shared',
    'idealSharedPasses': 'memory_l1_wavefronts_shared_ideal',
    'l1Wavefronts': 'l1tex__data_pipe_lsu_wavefronts.sum',
    'sharedWavefronts': 'l1tex__data_pipe_lsu_wavefronts_mem_shared.sum',
    'sharedAtomicWavefronts': 'l1tex__data_pipe_lsu_wavefronts_mem_shared_op_atom.sum',
    'l2Sectors': 'lts__t_sectors_srcunit_tex.sum',
    'l2AtomicSectors': 'lts__t_sectors_srcunit_tex_op_atom.sum',
    'l2ReductionSectors': 'lts__t_sectors_srcunit_tex_op_red.sum',
    'dramReadSectors': 'dram__sectors_read.sum',
    'dramWriteSectors': 'dram__sectors_write.sum',
    'instructions': 'smsp__inst_executed.sum',
    'registers': 'launch__registers_per_thread',
}
PIPES = ['alu', 'fma', 'fmaHeavy', 'special', 'fp64']
EXCESS = 1.5


def busy_shares(kernel, empty):
    """Nsight Compute adds a little to each launch, so its shares are scaled to the kernel's own length."""
    counts = kernel['counts']
    scale = counts['nanoseconds'] * 1e-9 / kernel['seconds'] / 100
    shares = {unit: counts[unit] * scale for unit in [*UNITS, 'occupancy']}
    shares['blocks'] = kernel['blocks'] * empty['blockSeconds'] / kernel['seconds']
    return shares


def memory_limiter(unit, counts):
    if unit in ('l1', 'loadStore') and counts['sharedWavefronts'] > counts['l1Wavefronts'] / 2:
        if counts['sharedAtomicWavefronts'] > counts['sharedWavefronts'] / 3:
            return 'atomics'
        return 'bank-conflicts' if counts['sharedPasses'] > EXCESS * counts['idealSharedPasses'] else 'memory-traffic'
    if unit != 'dram' and counts['l2AtomicSectors'] + counts['l2ReductionSectors'] > counts['l2Sectors'] / 2:
        return 'atomics'
    return 'uncoalesced' if counts['sectors'] > EXCESS * counts['idealSectors'] else 'memory-traffic'


def limiter(kernel, empty):
    if kernel['seconds'] <= 2.5 * empty['seconds']:
        return 'launch'
    counts, shares = kernel['counts'], busy_shares(kernel, empty)
    occupancy = shares.pop('occupancy')
    unit = max(shares, key=shares.get)
    if unit == 'blocks':
        return 'launch'
    if shares[unit] < 0.5 and occupancy < 0.25 and unit != 'atomicUnit':
        return 'too-little-parallel-work'
    if unit == 'atomicUnit':
        return 'atomics'
    if unit in ('dram', 'l2', 'l1', 'loadStore'):
        return memory_limiter(unit, counts)
    if max(PIPES, key=shares.get) == 'fp64':
        return 'double-precision'
    return 'divergence' if counts['lanes'] < 32 / EXCESS else 'arithmetic'
