#include "core/trace/trace.h"

namespace warpdesk {

Trace excerptOf(const Trace& trace, const QList<TimeSpan>& spans)
{
    const Activities& all = trace.activities;
    const auto firstFrom = [&all](Nanoseconds time) {
        const auto startOf = [](const Activity& activity) { return activity.span.start; };
        return static_cast<int>(std::ranges::lower_bound(all, time, {}, startOf) - all.begin());
    };
    Trace excerpt = trace;
    excerpt.activities = {};
    excerpt.steps.clear();
    excerpt.length = {};
    for (const TimeSpan& span : spans) {
        const int first = firstFrom(span.start);
        const int last = firstFrom(span.end);
        const int shift = first - static_cast<int>(excerpt.activities.size());
        const Nanoseconds skipped = span.start - excerpt.length;
        for (int index = first; index < last; ++index) {
            Activity activity = all[index];
            activity.span = {activity.span.start - skipped, std::min(activity.span.end, span.end) - skipped};
            const bool keepsCause = activity.cause >= first && activity.cause < last;
            activity.cause = keepsCause ? activity.cause - shift : Activity::none;
            excerpt.activities << activity;
        }
        excerpt.length += span.length();
    }
    return excerpt;
}

} // namespace warpdesk
