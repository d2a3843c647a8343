// SPDX-License-Identifier: MIT
#include "checks/shadow.h"

#include "runtime/findings.h"
#include "runtime/platform.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace warpdesk_emu::checks {

bool holdsPoison(Span span)
{
    return std::all_of(pointerTo(span.begin), pointerTo(span.end()), [](unsigned char byte) { return byte == poison; });
}

template <typename Element>
SparseArray<Element>::SparseArray(std::size_t count)
    : m_elements(static_cast<Element*>(std::calloc(count, sizeof(Element))))
{
    if (!m_elements)
        stop({"no-room-for-checks"});
    const std::size_t bytes = count * sizeof(Element);
    if (bytes > 2 * platform::hugePageBytes)
        platform::preferHugePages(
            {roundUp(addressOf(m_elements.get()), platform::pageBytes), bytes - platform::pageBytes});
}

template class SparseArray<Stamp>;
template class SparseArray<unsigned char>;

void WrittenBytes::markSlowly(Span offsets)
{
    if (offsets.bytes == m_bytes) {
        *this = {m_bytes, true};
        return;
    }
    if (!m_flags)
        m_flags = SparseArray<unsigned char>(m_bytes);
    std::fill_n(&m_flags[offsets.begin], offsets.bytes, 1);
}

// Bytes that were written stay so: a report needs them to hold poison as well, and errs towards silence.
void WrittenBytes::copy(const WrittenBytes& source, Span sourceOffsets, std::size_t offset)
{
    if (source.hasAll(sourceOffsets)) {
        mark({offset, sourceOffsets.bytes});
    } else if (source.m_flags && !m_areAllWritten) {
        markSlowly({offset, 0});
        std::memmove(&m_flags[offset], &source.m_flags[sourceOffsets.begin], sourceOffsets.bytes);
    }
}

bool WrittenBytes::contains(Span offsets, unsigned char flag) const
{
    return m_flags ? std::memchr(&m_flags[offsets.begin], flag, offsets.bytes) != nullptr : flag == 0;
}

void Shadow::splitCells(unsigned shift)
{
    const unsigned finer = std::exchange(cellShift, shift) - shift;
    for (SparseArray<Stamp>* stamps : {&writes, &reads[0], &reads[1]}) {
        if (!*stamps)
            continue;
        const SparseArray<Stamp> coarse = std::exchange(*stamps, makeStamps());
        for (std::size_t cell = 0; cell <= bytes >> shift; ++cell)
            if (coarse[cell >> finer].time() != 0)
                (*stamps)[cell] = coarse[cell >> finer];
    }
}

} // namespace warpdesk_emu::checks
