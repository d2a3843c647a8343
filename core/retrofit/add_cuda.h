#pragma once

#include "core/retrofit/draft.h"

namespace warpdesk {

// Throws InputError and Refusal.
void addCuda(Draft& draft);

// What is alike for every build system: a folder TARGET_cuda, with the example and the settings in it.
class Addition {
public:
    explicit Addition(Draft& draft);

    // The index of the one that was asked for, or of the only one.
    [[nodiscard]] qsizetype chooseTarget(const QStringList& names);
    // A name that several project files share gives way to the file's path.
    [[nodiscard]] QStringList madeDistinct(const QStringList& names, const QStringList& files) const;
    // Beside the build file in `base`. `hasCuda` is asked once the id is known.
    void placeIn(const QString& base, const std::function<bool()>& hasCuda);

    // Such as "demo_cuda": the folder's name, and a prefix that every build system takes.
    [[nodiscard]] const QString& id() const { return m_id; }
    [[nodiscard]] QString folder() const { return m_base + '/' + m_id; }
    // Whether there is nothing to add, because the target has CUDA and no file was named.
    [[nodiscard]] bool isNeedless() const { return sources.isEmpty(); }

    // A file of resources/add-cuda/, with its blanks filled.
    [[nodiscard]] QString filled(const QString& name) const;
    // Makes that file in the folder, or adds the sources that it lacks.
    void writeSettings(const QString& name);
    // Unless the user's own files take its place. `programFiles` are searched for main.
    void writeExample(const QStringList& programFiles, bool isOnIncludePath);
    [[noreturn]] void refuse(const Finding& reason) const;

    QStringList sources; // full paths
    QString projectFlags; // the -I and -D flags of a Makefile, which has no one place for them
    bool linksAsC = false;
    bool compilesCuda = false; // the target itself, as CMake's own language

private:
    [[nodiscard]] QString filledLine(const QString& line, const QString& source) const;
    [[nodiscard]] QString spell(const QString& source) const;

    Draft& m_draft;
    QString m_base;
    QString m_id = "cuda";
};

void addToCmake(Draft& draft, Addition& addition);
void addToMakefile(Draft& draft, Addition& addition);
void addToQmake(Draft& draft, Addition& addition);
void addToVisualStudio(Draft& draft, Addition& addition);

} // namespace warpdesk
