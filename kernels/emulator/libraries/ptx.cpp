// SPDX-License-Identifier: MIT
#include "emu/ptx.h"

#include "emu/narrow_formats.h"
#include "runtime/block_runner.h"
#include "runtime/checks.h"
#include "runtime/in_runtime.h"
#include "runtime/properties.h"

#include <algorithm>

// The PTX instructions that are too long to be inline.
namespace warpdesk_emu::ptx {
namespace {

Bits lowBits(unsigned count)
{
    return count < 64 ? (Bits{1} << count) - 1 : ~Bits{0};
}

template <typename Format>
Bits narrowTo(double value, Rounding rounding)
{
    if (rounding == Rounding::Nearest)
        return Format::narrow(oddFloat(value));
    return narrowDirected<Format>(oddFloat(value), rounding == Rounding::Up, rounding == Rounding::Down);
}

// A float without its last 13 bits.
Bits toTf32(float value, Rounding rounding)
{
    constexpr unsigned dropped = 0x1FFF;
    const auto word = static_cast<unsigned>(rounding == Rounding::NearestAway ? bits(value) : result(value));
    const unsigned toHalfway = dropped / 2 + (rounding == Rounding::NearestAway ? 1 : word >> 13U & 1U);
    return (value != value || rounding == Rounding::TowardZero ? word : word + toHalfway) & ~dropped;
}

Bits toFloat(double value, Rounding rounding)
{
    const auto nearest = static_cast<float>(value);
    if (rounding == Rounding::Nearest || value != value)
        return result(nearest);
    const bool grows = rounding == (value < 0 ? Rounding::Down : Rounding::Up);
    const double excess = __builtin_fabs(nearest) - __builtin_fabs(value);
    return grows ? bits(nearest) + (excess < 0 ? 1 : 0) : bits(nearest) - (excess > 0 ? 1 : 0);
}

// Lanes stay in step, and a thread that waits for a flag lets the others run.
void beginVolatile(Span span, checks::Use use, Site site)
{
    runner().pause(use == checks::Use::VolatileRead ? Pause::ToRead : Pause::ToWrite, site);
    checks::access(span, use, site);
}

} // namespace

Bits loadVolatile(const void* address, size_t bytes)
{
    beginVolatile({addressOf(address), bytes}, checks::Use::VolatileRead, WARPDESK_EMU_CALLER);
    const auto load = [&](auto word) -> Bits {
        return __atomic_load_n(static_cast<const decltype(word)*>(address), __ATOMIC_ACQUIRE);
    };
    return bytes == 1 ? load(std::uint8_t{})
        : bytes == 2  ? load(std::uint16_t{})
        : bytes == 4  ? load(std::uint32_t{})
                      : load(Bits{});
}

void storeVolatile(void* address, size_t bytes, Bits value)
{
    beginVolatile({addressOf(address), bytes}, checks::Use::VolatileWrite, WARPDESK_EMU_CALLER);
    const auto store
        = [&](auto word) { __atomic_store_n(static_cast<decltype(word)*>(address), word, __ATOMIC_RELEASE); };
    if (bytes == 1)
        store(static_cast<std::uint8_t>(value));
    else if (bytes == 2)
        store(static_cast<std::uint16_t>(value));
    else if (bytes == 4)
        store(static_cast<std::uint32_t>(value));
    else
        store(value);
}

Bits extractField(Bits value, unsigned char start, unsigned char length, unsigned width, bool isSigned)
{
    if (length == 0)
        return 0;
    const unsigned kept = start < width ? std::min<unsigned>(length, width - start) : 0;
    const bool isNegative = isSigned && (value >> (std::min<unsigned>(start + length, width) - 1) & 1U) != 0;
    return (kept > 0 ? value >> start & lowBits(kept) : 0) | (isNegative ? ~lowBits(kept) : 0);
}

Bits insertField(Bits field, Bits value, unsigned char start, unsigned char length)
{
    return start < 64 ? (value & ~(lowBits(length) << start)) | (field & lowBits(length)) << start : value;
}

// A selector's top bit asks for the byte's sign in place of the byte.
Bits permuteBytes(unsigned low, unsigned high, unsigned selectors)
{
    Bits permuted = 0;
    for (unsigned place = 0; place < 4; ++place, selectors >>= 4U) {
        const Bits byte = (Bits{high} << 32U | low) >> 8 * (selectors & 7U) & 0xFFU;
        permuted |= ((selectors & 8U) != 0 ? (byte >> 7U) * 0xFF : byte) << 8 * place;
    }
    return permuted;
}

Bits dotOfBytes(unsigned a, bool isASigned, unsigned b, bool isBSigned)
{
    const auto lowByte = [](unsigned word, bool isSigned) {
        return static_cast<int>(word & 0xFFU) - (isSigned && (word & 0x80U) != 0 ? 0x100 : 0);
    };
    int sum = 0;
    for (unsigned shift = 0; shift < 32; shift += 8)
        sum += lowByte(a >> shift, isASigned) * lowByte(b >> shift, isBSigned);
    return bits(sum);
}

double decode(Element format, Bits bits)
{
    const auto word = static_cast<unsigned short>(bits);
    return format == Element::F16 ? Binary16::widen(word) : Bfloat16::widen(word);
}

Bits encode(Element format, double value, Rounding rounding)
{
    if (format == Element::F16)
        return narrowTo<Binary16>(value, rounding);
    if (format == Element::Bf16)
        return narrowTo<Bfloat16>(value, rounding);
    return format == Element::Tf32 ? toTf32(static_cast<float>(value), rounding) : toFloat(value, rounding);
}

double fuse(double a, double b, double c)
{
    return oddMultiplyAdd(a, b, c);
}

// `bounds` has the last lane of a group, and above it a mask of the bits that number the groups.
int shuffleSource(ShuffleMode mode, unsigned lane, unsigned bounds)
{
    const unsigned own = laneIndex();
    const unsigned groupMask = bounds >> 8U & 31U;
    const auto limit = static_cast<int>((own & groupMask) | (bounds & 31U & ~groupMask));
    lane &= 31U;
    const auto source = static_cast<int>(mode == ShuffleMode::Up ? own - lane
            : mode == ShuffleMode::Down                          ? own + lane
            : mode == ShuffleMode::Butterfly                     ? own ^ lane
                                                                 : (own & groupMask) | (lane & ~groupMask));
    return (mode == ShuffleMode::Up ? source >= limit : source <= limit) ? source : -1;
}

unsigned processorCount()
{
    const InRuntime inRuntime;
    static const auto count = static_cast<unsigned>(describeDevice().multiProcessorCount);
    return count;
}

unsigned processorIndex()
{
    return static_cast<unsigned>(runner().block() % processorCount());
}

unsigned dynamicSharedBytes()
{
    return static_cast<unsigned>(runner().launch().sharedBytes);
}

} // namespace warpdesk_emu::ptx
