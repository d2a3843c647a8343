// SPDX-License-Identifier: MIT
#pragma once

#include "tracer/log_format.h"

#include <cstddef>

// Writes this process's log. Any thread may call these functions.
namespace tracer {

[[nodiscard]] Nanoseconds now();
[[nodiscard]] std::uint32_t thisThread();

namespace log {

// Returns false if the log cannot be made.
[[nodiscard]] bool open();
// False in a child that was forked after the log was opened.
[[nodiscard]] bool isOurs();

[[nodiscard]] bool isToldToStop();

// Holds the log's lock while the header is changed, and then saves it with all the entries so far.
class EditHeader {
public:
    EditHeader();
    ~EditHeader();
    EditHeader(const EditHeader&) = delete;
    EditHeader& operator=(const EditHeader&) = delete;

    Header* operator->() const;
};

// Keeps only the first problem. `detail` may be null.
void noteProblem(Problem problem, const char* detail);
// Adds the text to the log, unless it was added lately.
[[nodiscard]] NameId name(const char* text);

void append(Tag tag, const void* entry, std::size_t size);
// Counts an activity that starts then, and says whether the log has room for it.
[[nodiscard]] bool admits(Nanoseconds start);
[[nodiscard]] bool isFull();

template <typename Entry>
void add(const Entry& entry)
{
    append(Entry::tag, &entry, sizeof entry);
}

template <typename Entry>
void addActivity(const Entry& entry, Nanoseconds start)
{
    if (admits(start))
        add(entry);
}

} // namespace log
} // namespace tracer
