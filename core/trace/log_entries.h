#pragma once

#include "core/trace/estimate_pool.h"
#include "core/trace/trace_builder.h"

#include <QIODevice>

// Turns the entries of the tracer's logs into activities.
namespace warpdesk {

// What the logs of all the processes add up to.
struct Gathered {
    TraceBuilder builder;
    QList<TracedGpu> gpus;
    QList<TraceStep> steps;
    int buffers = 0;
    EstimatePool estimates;
    QList<Finding> unfinished; // one for each process that left work with no times
    // Finds an operation by what its entry says of it.
    std::map<std::array<quint64, 8>, int> operations;
};

// Returns false if the log ends first.
template <typename Entry>
[[nodiscard]] bool readInto(Entry& entry, QIODevice& log)
{
    return log.read(reinterpret_cast<char*>(&entry), sizeof entry) == sizeof entry;
}

// Reads what follows the header of one process's log, up to the first entry that is cut off.
void gatherEntries(Gathered& gathered, int process, QIODevice& log);

} // namespace warpdesk
