// SPDX-License-Identifier: MIT
#include "harness/array.h"

#include "harness/device.h"

namespace bench {
namespace {

constexpr std::size_t guardBytes = 8192;
constexpr unsigned char outputGuardByte = 0xA5;

// It compares a piece at a time, so that it needs little memory.
std::optional<std::size_t> firstDifferenceFrom(const unsigned char* onGpu, const void* onHost, std::size_t bytes)
{
    std::vector<unsigned char> piece(std::min<std::size_t>(bytes, 4U << 20U));
    for (std::size_t done = 0; done < bytes; done += piece.size()) {
        const std::size_t length = std::min(piece.size(), bytes - done);
        gpu().download(piece.data(), onGpu + done, length);
        if (const auto offset = firstDifference(piece.data(), static_cast<const char*>(onHost) + done, length))
            return done + *offset;
    }
    return std::nullopt;
}

} // namespace

std::optional<std::size_t> firstDifference(const void* a, const void* b, std::size_t bytes)
{
    if (bytes == 0 || std::memcmp(a, b, bytes) == 0)
        return std::nullopt;
    const auto* first = static_cast<const unsigned char*>(a);
    return std::mismatch(first, first + bytes, static_cast<const unsigned char*>(b)).first - first;
}

Array::Array(Use use, Element element, std::size_t count, Action placeOnGpu)
    : m_use(use)
    , m_element(element)
    , m_host(count * element.bytes)
    , m_placeOnGpu(std::move(placeOnGpu))
{
}

unsigned char* Array::start() const
{
    return static_cast<unsigned char*>(m_device.get()) + m_guard.size();
}

void* Array::device() const
{
    if (!isOnGpu())
        m_placeOnGpu();
    return isOnGpu() ? start() : nullptr;
}

// A GPU lets a kernel stray outside an array. So each has guard bytes on both sides, which must stay as they are, and
// which spoil an answer if they are read. Not under a checker, which names the very line if there are none.
void Array::allocateOnGpu()
{
    const std::vector<unsigned char> value = isRead() ? spoilerOf(m_element.scalar) : std::vector{outputGuardByte};
    while (m_guard.size() < guardBytes && !gpu().isUnderChecker())
        m_guard.insert(m_guard.end(), value.begin(), value.end());
    m_device = gpu().allocate(std::max<std::size_t>(m_host.size() + 2 * m_guard.size(), 1));
    if (!m_guard.empty())
        for (unsigned char* place : {start() - m_guard.size(), start() + m_host.size()})
            gpu().upload(place, m_guard.data(), m_guard.size());
}

void Array::upload(const HostBytes& from)
{
    gpu().upload(start(), from.data(), from.size());
}

void Array::download()
{
    gpu().download(m_host.data(), start(), m_host.size());
}

void Array::fillHost(Rubbish rubbish)
{
    const std::vector<unsigned char> value = bytesOf(rubbish, m_element.scalar);
    fillWithCopies(m_host.data(), m_host.size() / value.size(), value.data(), value.size());
}

void Array::fillDevice(Rubbish rubbish)
{
    if (rubbish == Rubbish::Poison || rubbish == Rubbish::Zero) {
        gpu().fill(start(), bytesOf(rubbish, m_element.scalar).front(), m_host.size());
    } else {
        fillHost(rubbish);
        upload(m_host);
    }
}

std::optional<std::size_t> Array::firstDifferenceOnGpu() const
{
    const auto offset = firstDifferenceFrom(start(), m_host.data(), m_host.size());
    return offset ? std::optional(*offset / m_element.bytes) : std::nullopt;
}

std::optional<std::ptrdiff_t> Array::findStrayWrite() const
{
    const std::size_t width = m_element.bytes;
    if (const auto offset = firstDifferenceFrom(start() + m_host.size(), m_guard.data(), m_guard.size()))
        return static_cast<std::ptrdiff_t>(size() + *offset / width);
    if (const auto offset = firstDifferenceFrom(start() - m_guard.size(), m_guard.data(), m_guard.size()))
        return -static_cast<std::ptrdiff_t>((m_guard.size() - *offset + width - 1) / width);
    return std::nullopt;
}

} // namespace bench
