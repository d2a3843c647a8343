#include "core/replay/array_cells.h"

#include <QMap>
#include <QSet>

#include <bit>
#include <cstring>

namespace warpdesk {
namespace {

constexpr int mostCellsOfAnAccess = 64;
constexpr int widestRow = 136;
constexpr qint64 mostCellsShownWhole = 256; // of global memory
constexpr qint64 mostSharedCells = 256 << 10;

qint64 floorDivide(qint64 number, qint64 divisor)
{
    return number / divisor - (number % divisor < 0 ? 1 : 0);
}

template <typename Number>
Number numberAt(const char* bytes, std::size_t count = sizeof(Number))
{
    Number number{};
    std::memcpy(&number, bytes, count);
    return number;
}

// The emulator fills memory with such bytes until it is written.
bool isUnwrittenPattern(QByteArrayView bytes)
{
    return bytes.size() >= 4 && std::ranges::all_of(bytes, [](char byte) { return (byte & 0xF8) == 0xD8; });
}

QString formatCell(QByteArrayView bytes, Numbers numbers)
{
    if (numbers == Numbers::Unknown || bytes.size() > 8 || isUnwrittenPattern(bytes))
        return {};
    if (numbers == Numbers::Real)
        return QString::number(
            bytes.size() == 8 ? numberAt<double>(bytes.data()) : numberAt<float>(bytes.data()), 'g', 4);
    const auto bits = numberAt<quint64>(bytes.data(), bytes.size());
    const auto unused = 64 - 8 * bytes.size();
    return numbers == Numbers::Signed ? QString::number(static_cast<qint64>(bits << unused) >> unused)
                                      : QString::number(bits);
}

int smallestAccessTo(int array, const Replay& replay)
{
    int bytes = WarpRequest::mostValueBytes;
    for (const ReplayStep& step : replay.steps)
        for (const WarpRequest& request : step.requests)
            if (request.array == array)
                bytes = std::gcd(bytes, request.bytes);
    return bytes;
}

} // namespace

ArrayCells::ArrayCells(const Replay& replay, int index)
    : m_array(replay.arrays[index])
    , m_cellBytes(m_array.elementBytes > 0 ? m_array.elementBytes : smallestAccessTo(index, replay))
{
    if (m_array.rowBytes > 0 && m_array.rowBytes < m_array.end - m_array.begin)
        m_rowCells = m_array.rowBytes / m_cellBytes;
    for (int step = 0; step < replay.steps.size(); ++step)
        for (qsizetype request = 0; request < replay.steps[step].requests.size(); ++request)
            if (replay.steps[step].requests[request].array == index)
                addTouches(replay.steps[step], step, static_cast<qint16>(request));
    std::ranges::stable_sort(m_touches, {}, &Touch::cell);
    findRows();
}

void ArrayCells::addTouches(const ReplayStep& step, int stepIndex, qint16 requestIndex)
{
    const WarpRequest& request = step.requests[requestIndex];
    LaneSet lanes = request.lanes;
    for (const qint64 offset : request.offsets) {
        const auto thread = static_cast<qint16>(step.warp * lanesInWarp + std::countr_zero(lanes));
        lanes &= lanes - 1;
        const qint64 first = cellAt(offset);
        const qint64 last = std::min(cellAt(offset + request.bytes - 1), first + mostCellsOfAnAccess - 1);
        for (qint64 cell = first; cell <= last; ++cell)
            m_touches.push_back({cell, stepIndex, requestIndex, thread, request.kind});
    }
}

void ArrayCells::findRows()
{
    const bool keepsShape = m_rowCells > 0 && m_rowCells <= widestRow;
    const qint64 cells = (m_array.end - m_array.begin) / m_cellBytes;
    const bool isWhole = cells <= (m_array.isShared ? mostSharedCells : mostCellsShownWhole);
    if (keepsShape)
        m_columns = static_cast<int>(m_rowCells);
    const auto startOfRow = [&](qint64 cell) { return floorDivide(cell, m_columns) * m_columns; };
    qint64 widest = isWhole ? std::min<qint64>(cells, m_columns) : 1;
    for (const Touch& touch : m_touches) {
        if (m_rows.isEmpty() || touch.cell >= m_rows.last() + m_columns)
            m_rows << (keepsShape || isWhole ? startOfRow(touch.cell) : touch.cell);
        widest = std::max(widest, touch.cell - m_rows.last() + 1);
    }
    for (qint64 cell = startOfRow(cellAt(m_array.begin)); isWhole && cell < cellAt(m_array.end); cell += m_columns)
        m_rows << cell;
    std::ranges::sort(m_rows);
    m_rows.erase(std::ranges::unique(m_rows).begin(), m_rows.end());
    if (!keepsShape && (!isWhole || m_rows.size() == 1))
        m_columns = static_cast<int>(std::max<qint64>(widest, 1));
}

qsizetype ArrayCells::rowOf(qint64 cell) const
{
    return std::max<qsizetype>(std::ranges::upper_bound(m_rows, cell) - m_rows.begin() - 1, 0);
}

qint64 ArrayCells::cellAt(qint64 offset) const
{
    return floorDivide(offset, m_cellBytes);
}

bool ArrayCells::isInBounds(qint64 cell) const
{
    return cell * m_cellBytes >= m_array.begin && (cell + 1) * m_cellBytes <= m_array.end;
}

QString ArrayCells::nameOf(qint64 cell) const
{
    if (m_array.elementBytes == 0)
        return QString("((char*)%1)[%2]").arg(m_array.name, QString::number(cell * m_cellBytes));
    if (m_rowCells == 0)
        return m_array.name + QString("[%1]").arg(cell);
    const qint64 row = floorDivide(cell, m_rowCells);
    return m_array.name + QString("[%1][%2]").arg(row).arg(cell - row * m_rowCells);
}

QString ArrayCells::labelOfRow(qsizetype row) const
{
    if (m_rowCells == m_columns)
        return QString::number(m_rows[row] / m_rowCells);
    return QString::number(m_rows[row] * (m_array.elementBytes == 0 ? m_cellBytes : 1));
}

std::span<const Touch> ArrayCells::touchesOf(qint64 cell) const
{
    return std::ranges::equal_range(m_touches, cell, {}, &Touch::cell);
}

CellState ArrayCells::stateOf(qint64 cell, int step) const
{
    CellState state;
    for (const Touch& touch : touchesOf(cell)) {
        if (touch.step < step) {
            (touch.writes() ? state.writtenBefore : state.readBefore) = &touch;
        } else if (touch.step == step) {
            (touch.writes() ? state.writtenNow : state.readNow) = &touch;
        } else if (touch.writes()) {
            state.writtenLater = &touch;
            break;
        }
    }
    return state;
}

bool ArrayCells::isReadUnwritten(const CellState& state) const
{
    return m_array.isShared && state.readNow != nullptr && isInBounds(state.readNow->cell)
        && state.writtenBefore == nullptr && (state.writtenNow == nullptr || state.writtenNow > state.readNow);
}

QString ArrayCells::valueAt(const CellState& state, const Replay& replay) const
{
    for (const Touch* write : {state.writtenNow, state.writtenBefore})
        if (write != nullptr)
            return valueOf(*write, replay);
    const Touch* read = state.readNow != nullptr ? state.readNow : state.readBefore;
    return read != nullptr && !m_array.isShared ? valueOf(*read, replay) : QString();
}

QString ArrayCells::valueOf(const Touch& touch, const Replay& replay) const
{
    const WarpRequest& request = replay.steps[touch.step].requests[touch.request];
    const int place = std::popcount(request.lanes & ((LaneSet{1} << touch.thread % lanesInWarp) - 1));
    const qint64 within = touch.cell * m_cellBytes - request.offsets[place];
    if (within < 0 || within + m_cellBytes > request.valueBytes() || !isInBounds(touch.cell))
        return {};
    return formatCell(
        QByteArrayView(request.values).sliced(place * request.valueBytes() + within, m_cellBytes), m_array.numbers);
}

QList<int> spreadOf(const WarpRequest& request, const ReplayArray& array)
{
    constexpr int banks = 32;
    constexpr int sectorBytes = 32;
    const int unit = array.isShared ? 4 : 1;
    QSet<qint64> wanted;
    for (const qint64 offset : request.offsets)
        for (int byte = 0; byte < std::min(request.bytes, banks * sectorBytes); ++byte)
            wanted << floorDivide(offset + array.misalignment + byte, unit);
    QMap<qint64, int> counts;
    for (int bank = 0; bank < banks && array.isShared; ++bank)
        counts[bank] = 0;
    for (const qint64 piece : std::as_const(wanted))
        ++counts[array.isShared ? piece & (banks - 1) : floorDivide(piece, sectorBytes)];
    return counts.values();
}

} // namespace warpdesk
