// SPDX-License-Identifier: MIT
#include "checks/recording_file.h"

#include "checks/counts.h"
#include "checks/recorded_steps.h"
#include "runtime/events.h"

#include <cstdio>

namespace warpdesk_emu::checks {
namespace {

// A stray pointer that is further than this from every array has nothing to do with any.
constexpr std::int64_t furthestOverrun = std::int64_t{1} << 40;
constexpr std::size_t lineBytes = 128; // an address's sector and bank follow from its place within so many

std::string object(std::initializer_list<std::pair<const char*, std::string>> members)
{
    std::string json;
    for (const auto& [key, value] : members)
        json.append(json.empty() ? "{\"" : ",\"").append(key).append("\":").append(value);
    return json + '}';
}

template <typename Items, typename Write>
std::string list(const Items& items, Write write)
{
    std::string json = "[";
    for (const auto& item : items)
        json.append(json.size() > 1 ? "," : "").append(write(item));
    return json + ']';
}

std::string listOf(const std::vector<std::string>& values)
{
    return list(values, [](const std::string& value) { return value; });
}

std::string point(uint3 index)
{
    return object({{"x", std::to_string(index.x)}, {"y", std::to_string(index.y)}, {"z", std::to_string(index.z)}});
}

std::string boolean(bool value)
{
    return value ? "true" : "false";
}

std::string base64(const std::string& bytes)
{
    const char* digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text = "\"";
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        unsigned group = 0;
        for (std::size_t j = i; j < i + 3; ++j)
            group = group << 8U | (j < bytes.size() ? static_cast<unsigned char>(bytes[j]) : 0U);
        for (unsigned j = 0; j < 4; ++j)
            text += i + j <= bytes.size() ? digits[group >> (18 - 6 * j) & 63U] : '=';
    }
    return text + '"';
}

class Writer {
public:
    explicit Writer(const Recording& recording)
        : m_recording(recording)
    {
    }

    std::string write()
    {
        std::vector<std::string> steps;
        for (; m_block < m_recording.blocks.size(); ++m_block)
            for (const RecordedStep& step : stepsOf(m_recording.blocks[m_block], m_paths))
                steps.push_back(stepAsJson(step));
        const dim3 grid = m_recording.grid;
        const std::optional<Finding>& problem = m_recording.problem;
        return object({{"kernel", jsonString(m_recording.kernel)}, {"launch", std::to_string(m_recording.launch)},
            {"gridSize", point(grid)}, {"blockSize", point(m_recording.block)},
            {"blocks",
                list(
                    m_recording.blocks, [&](const BlockRecord& each) { return point(indexWithin(grid, each.index)); })},
            {"files",
                list(m_paths.files(),
                    [](const std::string& file) {
                        return object({{"path", jsonString(file)}});
                    })},
            {"arrays", list(m_arrays, [this](const Array& array) { return arrayAsJson(array); })},
            {"steps", listOf(steps)}, {"isCutShort", boolean(m_recording.reachedLimit)},
            {"problem",
                problem ? object({{"id", jsonString("emu-" + problem->id)},
                    {"arguments", list(problem->arguments, jsonString)}, {"evidence", jsonString("")}})
                        : "null"}});
    }

private:
    struct Array {
        const Allocation* allocation;
        Address start; // which its name points to
        std::size_t block; // each has its own shared memory

        bool operator==(const Array& other) const { return start == other.start && block == other.block; }
    };

    // Several parameters may point into one allocation. An address belongs to the nearest one before it.
    std::optional<std::size_t> arrayAt(Address address)
    {
        const Allocation* allocation = memory().nearest(address);
        if (allocation == nullptr
            || std::abs(static_cast<std::int64_t>(address - allocation->span.begin)) > furthestOverrun)
            return std::nullopt;
        const Span span = allocation->span;
        Array array{allocation, span.begin, allocation->isShared() ? m_block : 0};
        auto name = m_recording.names.lower_bound(span.begin);
        for (bool isFirst = true; name != m_recording.names.end() && span.contains(name->first); ++name)
            if (std::exchange(isFirst, false) || name->first <= address)
                array.start = name->first;
        auto known = std::find(m_arrays.begin(), m_arrays.end(), array);
        if (known == m_arrays.end())
            known = m_arrays.insert(known, array);
        return known - m_arrays.begin();
    }

    [[nodiscard]] std::string arrayAsJson(const Array& array) const
    {
        const Allocation& allocation = *array.allocation;
        const auto named = m_recording.names.find(array.start);
        const bool hasOwnName = allocation.name != nullptr && allocation.space != Space::DynamicShared;
        const auto [name, type]
            = named != m_recording.names.end() ? named->second : ArrayName{hasOwnName ? allocation.name : "", {}};
        const auto offsetOf = [&](Address at) { return std::to_string(static_cast<std::int64_t>(at - array.start)); };
        constexpr std::array kinds{"unknown", "real", "signed", "unsigned"};
        return object({{"name", jsonString(name)}, {"isShared", boolean(allocation.isShared())},
            {"block", std::to_string(array.block)}, {"numbers", jsonString(kinds[static_cast<unsigned>(type.kind)])},
            {"elementBytes", std::to_string(type.elementBytes)}, {"rowBytes", std::to_string(type.rowBytes)},
            {"begin", offsetOf(allocation.span.begin)}, {"end", offsetOf(allocation.span.end())},
            {"misalignment", std::to_string(array.start % lineBytes)}});
    }

    [[nodiscard]] std::string requestAsJson(std::size_t index, const RecordedRequest& request) const
    {
        const Array& array = m_arrays[index];
        const Event& first = *request.accesses.front();
        std::vector<Address> addresses;
        std::string values;
        for (const Event* access : request.accesses) {
            addresses.push_back(access->address);
            values.append(access->value.begin(), access->value.begin() + std::min<std::size_t>(first.size, 16));
        }
        const Cost cost = costOf(addresses, first.size, array.allocation->isShared());
        const char* kind = first.kind == Event::Kind::Read ? "load"
            : first.kind == Event::Kind::Write             ? "store"
                                                           : "atomic";
        return object({{"array", std::to_string(index)}, {"kind", jsonString(kind)},
            {"bytes", std::to_string(first.size)}, {"lanes", std::to_string(request.lanes)},
            {"offsets",
                list(addresses,
                    [&](Address at) { return std::to_string(static_cast<std::int64_t>(at - array.start)); })},
            {"values", base64(values)}, {"transactions", std::to_string(cost.transactions)},
            {"ideal", std::to_string(cost.ideal)}});
    }

    std::string stepAsJson(const RecordedStep& step)
    {
        std::vector<std::string> requests;
        for (const RecordedRequest& whole : step.requests) {
            std::map<std::size_t, RecordedRequest> byArray; // the lanes may have chosen different pointers
            auto access = whole.accesses.begin();
            forEachLane(whole.lanes, [&](unsigned lane) {
                if (const std::optional<std::size_t> array = arrayAt((*access)->address)) {
                    byArray[*array].lanes |= Lanes{1} << lane;
                    byArray[*array].accesses.push_back(*access);
                }
                ++access;
            });
            for (const auto& [array, request] : byArray)
                requests.push_back(requestAsJson(array, request));
        }
        return object({{"block", std::to_string(m_block)}, {"warp", std::to_string(step.warp)},
            {"phase", std::to_string(step.phase)}, {"file", std::to_string(step.line.file)},
            {"line", std::to_string(step.line.number)}, {"lanes", std::to_string(step.lanes)},
            {"isBarrier", boolean(step.isBarrier)}, {"requests", listOf(requests)}});
    }

    const Recording& m_recording;
    RecordedPaths m_paths;
    std::vector<Array> m_arrays;
    std::size_t m_block = 0;
};

} // namespace

void writeRecording(const Recording& recording, const std::string& path)
{
    const std::string json = Writer(recording).write();
    std::FILE* file = std::fopen(path.c_str(), "w");
    if (file == nullptr || std::fputs(json.c_str(), file) < 0 || std::fclose(file) != 0)
        std::perror(path.c_str());
}

} // namespace warpdesk_emu::checks
