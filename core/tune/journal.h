#pragma once

#include "core/tune/tune_request.h"
#include "core/tune/tuning.h"

namespace warpdesk {

// The trials of a search that has not ended, kept in the cache so that the next one can go on from them. They are
// named by their values, so they still count when the lists have changed.
class Journal {
public:
    // `conditions` is all that a trial's result depends on, besides its setting.
    explicit Journal(const QByteArray& conditions);

    // Those of its trials that are in this space, by rising setting. A journal that cannot be read is empty.
    [[nodiscard]] QList<TuningTrial> read(const SearchSpace& space) const;
    // Throws InputError.
    void write(const Tuning& tuning) const;
    void remove() const;

private:
    QString m_path;
};

// Throws InputError.
[[nodiscard]] QList<TuningTrial> parseJournal(const QByteArray& stored, const SearchSpace& space);

} // namespace warpdesk
