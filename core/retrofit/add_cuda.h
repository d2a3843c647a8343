#pragma once

#include "core/retrofit/draft.h"

namespace warpdesk {

// Plans the files and edits that add CUDA to one target. Throws InputError and Refusal.
void addCuda(Draft& draft);

// The part of add-cuda that every build system shares: a folder TARGET_cuda, with the example and the settings in it.
class CudaAddition {
public:
    explicit CudaAddition(Draft& draft);

    // The index in `names` of the target that was asked for, or of the only one.
    [[nodiscard]] qsizetype chooseTarget(const QStringList& names);
    // The targets' names, where a name that several project files share is replaced by the file's path.
    [[nodiscard]] QStringList disambiguated(const QStringList& names, const QStringList& files) const;
    // Chooses the id and the folder, beside the build file in `base`. `hasCuda` is asked once the id is known.
    void placeIn(const QString& base, const std::function<bool()>& hasCuda);

    // The folder's name, such as "demo_cuda", which every build system also takes as a prefix for variables.
    [[nodiscard]] const QString& id() const { return m_id; }
    [[nodiscard]] QString folder() const { return m_base + '/' + m_id; }
    // Whether there is nothing to add, because the target has CUDA and no file was named.
    [[nodiscard]] bool hasNothingToAdd() const { return sources.isEmpty(); }

    // A file of resources/add-cuda/, with its blanks filled.
    [[nodiscard]] QString filled(const QString& name) const;
    // Makes the file `name` in the folder, or adds the sources that it lacks.
    void writeSettings(const QString& name);
    // Adds the example kernel, unless the user's own files take its place. `programFiles` are searched for main.
    void writeExample(const QStringList& programFiles, bool isOnIncludePath);
    [[noreturn]] void refuse(const Finding& reason) const;

    QStringList sources; // full paths
    QString projectFlags; // the -I and -D flags of a Makefile, which has no one place for them
    bool linksAsC = false;
    bool compilesCuda = false; // the target itself, as CMake's own language

private:
    [[nodiscard]] QString filledLine(const QString& line, const QString& source) const;
    [[nodiscard]] QString pathInBuildFile(const QString& source) const;

    Draft& m_draft;
    QString m_base;
    QString m_id = "cuda";
};

void addToCmake(Draft& draft, CudaAddition& addition);
void addToMakefile(Draft& draft, CudaAddition& addition);
void addToQmake(Draft& draft, CudaAddition& addition);
void addToVisualStudio(Draft& draft, CudaAddition& addition);

} // namespace warpdesk
