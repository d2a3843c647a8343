#pragma once

#include "core/base/language.h"

#include <QFrame>

class QListWidget;

namespace warpdesk {

class SideBar : public QFrame {
    Q_OBJECT

public:
    SideBar();

    // Ctrl+1 opens the first page, and so on.
    void addPage(const QString& icon, const QString& title);
    void choosePage(int index);
    [[nodiscard]] int page() const;
    // A small icon after the page's title, and the same in words.
    void setBadge(int index, const QIcon& icon, const QString& meaning);

signals:
    void pageChosen(int index);
    void languageChosen(warpdesk::Language language);

private:
    [[nodiscard]] QLayout* makeFooter();

    QListWidget* m_pages;
};

} // namespace warpdesk
