#pragma once

#include "core/project/project.h"
#include "core/retrofit/text_file.h"
#include "core/tune/search_space.h"

namespace warpdesk {

// The places where a project gives a search's parameters their values. The same rewriting makes each setting that is
// tried and writes the winner, so the project ends up as the code that was timed.
class CodeValues {
public:
    // It reads the project's sources. Throws InputError.
    CodeValues(const Project& project, SearchSpace space);

    // Throws InputError for a name that the code never uses, or for blocks that it never asks for.
    void requireAllUsed() const;

    // The files that define a parameter, with this setting's values in place. A program is told its block when it is
    // started, so `withBlock` is only for the winner.
    [[nodiscard]] QList<TextFile> filesFor(qsizetype setting, bool withBlock) const;
    // These flags with a -D for each name that they define already, or that no source does.
    [[nodiscard]] QStringList flagsFor(qsizetype setting, QStringList flags) const;

private:
    struct Place {
        qsizetype parameter;
        Span value;
        bool takesThreadCount = false; // it is the argument of blockSize(), and not of block()
    };
    struct Source {
        TextFile file;
        QList<Place> places;
    };

    SearchSpace m_space;
    QList<Source> m_sources;
    QSet<qsizetype> m_used;
    QSet<qsizetype> m_defined;
};

} // namespace warpdesk
