#pragma once

#include <QList>
#include <QThread>

#include <atomic>
#include <functional>
#include <future>
#include <memory>
#include <vector>

namespace warpdesk {

// Runs each task on a thread of its own and waits for them all. Interrupting the caller's thread interrupts them.
// If any of them threw, this then throws what the first in the list did.
inline void inParallel(const QList<std::function<void()>>& tasks)
{
    std::vector<std::unique_ptr<QThread>> threads;
    std::vector<std::future<void>> outcomes;
    for (const auto& task : tasks) {
        std::packaged_task<void()> packaged(task);
        outcomes.push_back(packaged.get_future());
        threads.emplace_back(QThread::create(std::move(packaged)))->start();
    }
    for (const auto& awaited : threads)
        while (!awaited->wait(20))
            if (QThread::currentThread()->isInterruptionRequested())
                for (const auto& thread : threads)
                    thread->requestInterruption();
    for (std::future<void>& outcome : outcomes)
        outcome.get();
}

// Returns what `work` makes of each item, in the items' order. Each thread takes the next item when it is free.
template <typename Items, typename Work>
[[nodiscard]] auto mapInParallel(const Items& items, qsizetype mostThreads, Work work)
{
    const qsizetype count = std::ssize(items);
    std::vector<std::invoke_result_t<Work, typename Items::value_type>> results(count);
    std::atomic<qsizetype> next = 0;
    const auto takeItems = [&] {
        for (qsizetype index = next++; index < count; index = next++)
            results[index] = work(items[index]);
    };
    inParallel(QList<std::function<void()>>(std::min(count, mostThreads), takeItems));
    return results;
}

} // namespace warpdesk
