#pragma once

#include "core/base/input_error.h"

#include <QThread>

#include <memory>
#include <variant>

namespace warpdesk {

// Runs blocking work on a thread of its own, and hands the result back on this object's. Work that is still
// running when this object goes is interrupted and waited for, and its result is dropped.
class Background : public QObject {
public:
    using QObject::QObject;
    ~Background() override
    {
        interrupt();
        for (QThread* thread : findChildren<QThread*>())
            thread->wait();
    }

    // Cancels the children that the work is waiting for. Its result is still delivered.
    void interrupt()
    {
        for (QThread* thread : findChildren<QThread*>())
            thread->requestInterruption();
    }

    template <typename Work, typename Deliver>
    void run(const Work& work, const Deliver& deliver)
    {
        const auto result = std::make_shared<std::invoke_result_t<Work>>();
        QThread* thread = QThread::create([work, result] { *result = work(); });
        thread->setParent(this);
        connect(thread, &QThread::finished, this, [thread, deliver, result] {
            thread->deleteLater();
            deliver(*result);
        });
        thread->start();
    }

    // A function for the work to call on its thread, which passes the value to `receive` on this object's.
    template <typename Value, typename Receive>
    [[nodiscard]] std::function<void(const Value&)> relay(Receive receive)
    {
        return [this, receive](const Value& value) {
            QMetaObject::invokeMethod(
                this, [receive, value] { receive(value); }, Qt::QueuedConnection);
        };
    }

    // Runs work that may throw InputError, whose message goes to `fail`.
    template <typename Work, typename Deliver, typename Fail>
    void run(const Work& work, const Deliver& deliver, const Fail& fail)
    {
        using Result = std::variant<std::invoke_result_t<Work>, InputError>;
        run(
            [work]() -> Result {
                try {
                    return work();
                } catch (const InputError& error) {
                    return error;
                }
            },
            [deliver, fail](const Result& result) {
                if (result.index() == 0)
                    deliver(std::get<0>(result));
                else
                    fail(std::get<1>(result).message());
            });
    }
};

} // namespace warpdesk
