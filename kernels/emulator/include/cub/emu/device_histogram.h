// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "device_call.h"
#include "thread.h"

namespace cub {
namespace detail {

// Each of these gives a sample's bin, or -1.
template <typename Sample, typename Level>
struct EvenBins {
    using Number = std::common_type_t<Sample, Level>;

    WARPDESK_EMU_INLINE int operator()(Sample sample) const
    {
        const auto value = static_cast<Number>(sample);
        if (!(value >= lower && value < upper))
            return -1;
        if constexpr (std::is_integral_v<Number>)
            return static_cast<int>(distanceTo(value) * count / distanceTo(upper));
        else // rounding may reach the bin after the last
            return lesser(
                static_cast<int>((value - lower) * (static_cast<Number>(count) / (upper - lower))), count - 1);
    }
    bool isValid() const
    {
        if constexpr (std::is_integral_v<Number>)
            return count > 0 && distanceTo(upper) <= ~std::uint64_t{0} / count;
        return count > 0;
    }
    WARPDESK_EMU_INLINE std::uint64_t distanceTo(Number value) const
    {
        return static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(lower);
    }

    int count;
    Number lower;
    Number upper;
};

template <typename Level>
struct RangeBins {
    template <typename Sample>
    WARPDESK_EMU_INLINE int operator()(Sample sample) const
    {
        const int bin = UpperBound(levels, count + 1, static_cast<Level>(sample)) - 1;
        return bin < count ? bin : -1;
    }
    bool isValid() const { return count > 0; }

    int count;
    const Level* levels;
};

struct Image {
    Index width;
    Index height;
    std::size_t rowBytes;
    int channels;
};

template <typename Samples, typename Counter, typename Bins>
void countChannel(Call& call, Samples samples, Image image, int channel, Counter* histogram, Bins bins)
{
    const Tiles binTiles(bins.count);
    call.run(0, binTiles.count, [=](Index tile) {
        for (Index bin = binTiles.begin(tile); bin < binTiles.end(tile); ++bin)
            histogram[bin] = 0;
    });
    const Tiles tiles(image.width * image.height, 16384);
    const Index rowSamples = image.rowBytes / sizeof(ValueOf<Samples>);
    call.run(0, tiles.count, [=](Index tile) mutable {
        constexpr int mostOwnBins = 2048;
        unsigned own[mostOwnBins] = {};
        for (Index pixel = tiles.begin(tile), end = tiles.end(tile); pixel < end;) {
            const Index row = pixel / image.width;
            Index index = row * rowSamples + pixel % image.width * image.channels + channel;
            for (const Index rowEnd = lesser((row + 1) * image.width, end); pixel < rowEnd;
                 ++pixel, index += image.channels) {
                const int bin = bins(itemAt(samples, index));
                if (bin >= mostOwnBins)
                    atomicAdd(histogram + bin, Counter(1));
                else if (bin >= 0)
                    ++own[bin];
            }
        }
        for (int bin = 0; bin < lesser(bins.count, mostOwnBins); ++bin)
            if (own[bin] > 0)
                atomicAdd(histogram + bin, static_cast<Counter>(own[bin]));
    });
}

template <int activeChannels, typename Samples, typename Histograms, typename BinsOf>
Status countChannels(Call call, Samples samples, Image image, const Histograms& histograms, BinsOf binsOf)
{
    for (int channel = 0; channel < activeChannels; ++channel)
        if (!binsOf(channel).isValid())
            return cudaErrorInvalidValue;
    call.take<char>(1); // a GPU needs some, so it is an error to give none
    if (call.begin())
        for (int channel = 0; channel < activeChannels; ++channel)
            countChannel(call, samples, image, channel, histograms[channel], binsOf(channel));
    return call.status();
}

} // namespace detail

// What is given for each channel may be in a plain array or a cuda::std::array.
struct DeviceHistogram {
    template <int channels, int activeChannels, typename Samples, typename Histograms, typename LevelCounts,
        typename Lowers, typename Uppers, typename Offset>
    static detail::Status MultiHistogramEven(void* storage, size_t& bytes, Samples samples, Histograms histograms,
        LevelCounts levelCounts, Lowers lowers, Uppers uppers, Offset width, Offset height, size_t rowBytes,
        cudaStream_t stream = nullptr)
    {
        using Bins = detail::EvenBins<detail::ValueOf<Samples>, std::decay_t<decltype(lowers[0])>>;
        using Number = typename Bins::Number;
        return detail::countChannels<activeChannels>({storage, bytes, stream}, samples,
            {detail::Index(width), detail::Index(height), rowBytes, channels}, histograms, [&](int channel) {
                return Bins{levelCounts[channel] - 1, Number(lowers[channel]), Number(uppers[channel])};
            });
    }
    template <int channels, int activeChannels, typename Samples, typename Histograms, typename LevelCounts,
        typename Lowers, typename Uppers, typename Offset>
    static detail::Status MultiHistogramEven(void* storage, size_t& bytes, Samples samples, Histograms histograms,
        LevelCounts levelCounts, Lowers lowers, Uppers uppers, Offset pixels, cudaStream_t stream = nullptr)
    {
        return MultiHistogramEven<channels, activeChannels>(
            storage, bytes, samples, histograms, levelCounts, lowers, uppers, pixels, Offset(1), 0, stream);
    }
    template <typename Samples, typename Counter, typename Level, typename Offset>
    static detail::Status HistogramEven(void* storage, size_t& bytes, Samples samples, Counter* histogram,
        int levelCount, Level lower, Level upper, Offset width, Offset height, size_t rowBytes,
        cudaStream_t stream = nullptr)
    {
        return MultiHistogramEven<1, 1>(
            storage, bytes, samples, &histogram, &levelCount, &lower, &upper, width, height, rowBytes, stream);
    }
    template <typename Samples, typename Counter, typename Level, typename Offset>
    static detail::Status HistogramEven(void* storage, size_t& bytes, Samples samples, Counter* histogram,
        int levelCount, Level lower, Level upper, Offset count, cudaStream_t stream = nullptr)
    {
        return HistogramEven(storage, bytes, samples, histogram, levelCount, lower, upper, count, Offset(1), 0, stream);
    }

    template <int channels, int activeChannels, typename Samples, typename Histograms, typename LevelCounts,
        typename Levels, typename Offset>
    static detail::Status MultiHistogramRange(void* storage, size_t& bytes, Samples samples, Histograms histograms,
        LevelCounts levelCounts, Levels levels, Offset width, Offset height, size_t rowBytes,
        cudaStream_t stream = nullptr)
    {
        using Bins = detail::RangeBins<std::decay_t<decltype(levels[0][0])>>;
        return detail::countChannels<activeChannels>({storage, bytes, stream}, samples,
            {detail::Index(width), detail::Index(height), rowBytes, channels}, histograms, [&](int channel) {
                return Bins{levelCounts[channel] - 1, levels[channel]};
            });
    }
    template <int channels, int activeChannels, typename Samples, typename Histograms, typename LevelCounts,
        typename Levels, typename Offset>
    static detail::Status MultiHistogramRange(void* storage, size_t& bytes, Samples samples, Histograms histograms,
        LevelCounts levelCounts, Levels levels, Offset pixels, cudaStream_t stream = nullptr)
    {
        return MultiHistogramRange<channels, activeChannels>(
            storage, bytes, samples, histograms, levelCounts, levels, pixels, Offset(1), 0, stream);
    }
    template <typename Samples, typename Counter, typename Level, typename Offset>
    static detail::Status HistogramRange(void* storage, size_t& bytes, Samples samples, Counter* histogram,
        int levelCount, const Level* levels, Offset width, Offset height, size_t rowBytes,
        cudaStream_t stream = nullptr)
    {
        return MultiHistogramRange<1, 1>(
            storage, bytes, samples, &histogram, &levelCount, &levels, width, height, rowBytes, stream);
    }
    template <typename Samples, typename Counter, typename Level, typename Offset>
    static detail::Status HistogramRange(void* storage, size_t& bytes, Samples samples, Counter* histogram,
        int levelCount, const Level* levels, Offset count, cudaStream_t stream = nullptr)
    {
        return HistogramRange(storage, bytes, samples, histogram, levelCount, levels, count, Offset(1), 0, stream);
    }
};

} // namespace cub
