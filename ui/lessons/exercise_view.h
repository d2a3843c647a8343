#pragma once

#include "core/project/templates.h"

#include <QWidget>

class QBoxLayout;

namespace warpdesk {

// A lesson's exercises, and those that belong to no lesson.
class ExerciseView : public QWidget {
    Q_OBJECT

public:
    ExerciseView();

    void setLesson(const QString& lessonId);

signals:
    // The user wants a project made from this exercise. The id is one that findTemplate takes.
    void projectRequested(const QString& templateId);

protected:
    // The folders are read afresh, so that a teacher's new one shows at once.
    void showEvent(QShowEvent* event) override;

private:
    void list(const QString& error = {});
    [[nodiscard]] QWidget* makeEntry(const Template& exercise);
    void openFolder();

    QString m_lessonId;
    QBoxLayout* m_list;
};

} // namespace warpdesk
